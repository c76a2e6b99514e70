#pragma once

#include "files/paths.hpp"

#include <QTimer>

namespace colisa {

/// Says when another program has changed or removed one of some files. It looks at them in turn,
/// because the system's notices miss a file on a network, or in a folder that has been replaced.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch();

    /// Watches these in place of any before. Each stamp is of the version that we read or wrote.
    void watch(const FileStamps& known);

Q_SIGNALS:
    /// If several have changed together, it names one.
    void changed(const QString& path);

private:
    void look();

    QTimer m_timer;
    FileStamps m_known;
    FileStamps m_lastSeen;
};

} // namespace colisa
