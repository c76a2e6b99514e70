#pragma once

#include "formats/write_back.hpp"
#include "gui/documents/disk_watch.hpp"
#include "gui/documents/listings.hpp"
#include "gui/documents/opened_scene.hpp"
#include "gui/documents/recovery.hpp"
#include "gui/widgets/banner.hpp"

#include <QPointer>

namespace colisa {

/// One tab: a document, its views, and the file that it came from.
class Page : public QWidget {
    Q_OBJECT

public:
    /// `untitledName` is its name for as long as it has no file.
    Page(OpenedScene opened, QString untitledName, const Preferences& preferences,
         const Detectors& detectors);
    ~Page() override;

    Document& document() { return m_document; }
    PaneGrid& panes() { return *m_panes; }
    Canvas& canvas() { return m_panes->canvas(); }
    Listings& listings() { return *m_listings; }
    Autosave& autosave() { return m_autosave; }

    const QString& path() const { return m_path; }
    void setPath(const QString& path, const FileStamp& stamp);
    QString name() const;

    /// The file of another format that it came from, if any, which is never written over.
    const QString& importedFrom() const { return m_importedFrom; }
    const ImportOptions& importOptions() const { return m_importOptions; }
    bool isModified() { return !m_document.history().isClean(); }

    /// On failure it shows the cause, and leaves the old file and the open scene as they were.
    bool saveTo(const QString& path, bool keepsBackup = false);

    /// Applies a patch for the scene's source, in the same way.
    bool writeBack(const Patch& patch);

    /// Puts it under the recording, in place of any other. It stays there if that is read again.
    void setLevel(const OpenedScene& level);

    /// Replaces any banner of the same topic.
    Banner* showBanner(const QString& topic, const QString& text);
    void dismissBanner(const QString& topic);
    void showNotes(const std::vector<Message>& notes);

Q_SIGNALS:
    void titleChanged();

    /// The user has taken up the offer to audit the pairs that were logged beside the recording.
    void auditRequested(const QString& path);

private:
    /// For when the file is gone or unreadable, so that closing the tab asks
    /// first.
    void markAsOnlyCopy();
    void fileChanged(const QString& path);
    void reload();
    void replaceScene(OpenedScene opened);
    void offerAudit();

    /// Whether its file is a recording that a game wrote, and may write again.
    bool isGamesLog() const;

    Document m_document;
    Autosave m_autosave{m_document};
    DiskWatch m_watch;
    Job m_reloading;
    PaneGrid* m_panes;
    std::unique_ptr<Listings> m_listings;
    FileStamp m_stamp; ///< The version on disk that the user has seen or chosen to replace.

    /// The revision at which the file vanished or became unreadable. If there has been no edit
    /// since, reloading loses nothing.
    std::optional<std::uint64_t> m_revisionAsLastRead;
    QString m_path;
    QString m_untitledName;
    QString m_importedFrom;
    ImportOptions m_importOptions;
    std::optional<Scene> m_level; ///< Under the recording, though not in its file.
    SceneInfo m_infoAsRead;
    FileStamps m_otherFiles; ///< Those that the import drew on.
    QMap<QString, QPointer<Banner>> m_banners;
};

} // namespace colisa
