#pragma once

#include "formats/write_back.hpp"
#include "gui/documents/disk_watch.hpp"
#include "gui/documents/recovery.hpp"
#include "gui/panes/pane_grid.hpp"
#include "gui/widgets/banner.hpp"

#include <QPointer>

namespace colisa {

/// A scene, read and indexed off the window's thread.
struct OpenedScene {
    LiveScene live;
    std::vector<Message> notes{};
    FileStamp stamp{};
    std::vector<SourceLayer> layers{};
    std::vector<SourceColumn> columns{};
    FileStamps otherFiles{};
    ImportOptions options{};
    std::shared_ptr<ArtImages> images = std::make_shared<ArtImages>();

    /// Those that ImportDialog starts with.
    static ImportOptions suggestedOptions() { return {{"--suggest"}}; }

    static OpenedScene read(const QString& path, Progress& progress,
                            const ImportOptions& options = {});
};

/// A row of the Pairs panel: two shapes that a chain reported or missed, that touch as they move,
/// or that collide in the scene as it is shown.
struct ListedPair {
    enum Source : std::uint8_t { ChosenRow, Timeline, SourceCount };

    std::string chain;
    std::optional<JudgedPair::Kind> kind; ///< Only for a chain's.
    Slot a{}, b{};
    double time = 0;
    bool tunnelled = false;       ///< For a touch: whether it falls between two frames.
    std::optional<Touch> touch{}; ///< Only for one of the scene's own collisions.
    bool operator==(const ListedPair&) const = default;
};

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

    /// The panes' disagreements, and what others have listed since the scene last changed.
    std::vector<ListedPair> listed();
    void setListed(ListedPair::Source source, std::vector<ListedPair> pairs);

    /// Replaces any banner of the same topic.
    Banner* showBanner(const QString& topic, const QString& text);
    void showNotes(const std::vector<Message>& notes);

Q_SIGNALS:
    void titleChanged();
    void listedChanged();

private:
    void dismissBanner(const QString& topic);

    /// For when the file is gone or unreadable, so that closing the tab asks first.
    void markAsOnlyCopy();
    void fileChanged(const QString& path);
    void reload();

    Document m_document;
    Autosave m_autosave{m_document};
    DiskWatch m_watch;
    Job m_reloading;
    PaneGrid* m_panes;
    std::array<std::vector<ListedPair>, ListedPair::SourceCount> m_listed;
    FileStamp m_stamp; ///< The version on disk that the user has seen or chosen to replace.

    /// While the scene is at this revision, it counts as unsaved only for lack of its file.
    std::optional<std::uint64_t> m_revisionAsLastRead;
    QString m_path;
    QString m_untitledName;
    QString m_importedFrom;
    ImportOptions m_importOptions;
    SceneInfo m_infoAsRead;
    FileStamps m_otherFiles; ///< Those that the import drew on.
    QMap<QString, QPointer<Banner>> m_banners;
};

} // namespace colisa
