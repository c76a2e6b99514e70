#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace colisa {

/// Says when another program has changed or removed a file.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    /// What tells one version of a file from another.
    struct Stamp {
        QDateTime modified;
        qint64 size = -1; ///< -1 if there is no file.
        bool operator==(const Stamp&) const = default;
    };

    DiskWatch();

    static Stamp stampOf(const QString& path);

    /// `known` is the version that we read or wrote. An empty path stops the watch.
    void watch(const QString& path, const Stamp& known);

Q_SIGNALS:
    void changed();
    void removed();

private:
    void checkFile();

    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QString m_path;
    Stamp m_known;
};

} // namespace colisa
