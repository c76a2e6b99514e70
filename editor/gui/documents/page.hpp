#pragma once

#include "gui/canvas/canvas.hpp"
#include "gui/documents/disk_watch.hpp"
#include "gui/documents/recovery.hpp"
#include "gui/widgets/banner.hpp"

#include <QPointer>

namespace colisa {

/// A scene, read and indexed off the window's thread.
struct OpenedScene {
    LiveScene live;
    std::vector<Message> notes{};
    DiskWatch::Stamp stamp{};

    static OpenedScene read(const QString& path, Progress& progress);
};

/// One tab: a document, its canvas, and its tie to a file.
class Page : public QWidget {
    Q_OBJECT

public:
    /// `untitledName` is its name for as long as it has no file.
    Page(OpenedScene opened, QString untitledName, const Preferences& preferences);
    ~Page() override;

    Document& document() { return m_document; }
    Canvas& canvas() { return *m_canvas; }
    Autosave& autosave() { return m_autosave; }

    const QString& path() const { return m_path; }
    void setPath(const QString& path, const DiskWatch::Stamp& stamp);
    QString name() const;
    bool isModified() { return !m_document.history().isClean(); }

    /// If it fails it says why, and both the old file and the work stay whole.
    bool saveTo(const QString& path);

    /// Replaces any banner of the same topic.
    Banner* showBanner(const QString& topic, const QString& text);

Q_SIGNALS:
    void titleChanged();

private:
    void dismissBanner(const QString& topic);
    void showNotes(const std::vector<Message>& notes);
    void fileChanged();
    void reload();

    Document m_document;
    Autosave m_autosave{m_document};
    DiskWatch m_watch;
    Job m_reloading;
    Canvas* m_canvas;
    QString m_path;
    QString m_untitledName;
    QMap<QString, QPointer<Banner>> m_banners;
};

} // namespace colisa
