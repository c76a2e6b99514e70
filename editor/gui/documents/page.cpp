#include "gui/documents/page.hpp"

#include "formats/table/pair_table.hpp"
#include "formats/under_recording.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "paint/layer_colors.hpp"
#include "scene/over_level.hpp"
#include "translation/text.hpp"

#include <QMessageBox>

namespace colisa {

Page::Page(OpenedScene opened, QString untitledName, const Preferences& preferences,
           const Detectors& detectors)
    : m_document(std::move(opened.live), opened.images),
      m_panes(new PaneGrid(m_document, preferences, detectors)),
      m_listings(std::make_unique<Listings>(m_document, *m_panes)),
      m_untitledName(std::move(untitledName)), m_importOptions(opened.options),
      m_infoAsRead(m_document.scene().info), m_otherFiles(opened.otherFiles) {
    layOut(*this, columnOf({{m_panes, 1}}), {}, 0);
    m_autosave.setOrigin({{}, m_untitledName, {}});
    showNotes(opened.notes);

    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &Page::titleChanged);
    connect(&m_document, &Document::changed, this, [this] { dismissBanner("map"); });
    connect(&m_watch, &DiskWatch::changed, this, &Page::fileChanged);
    connect(&m_reloading, &Job::failed, this, [this](const QString& cause) {
        markAsOnlyCopy();
        showBanner(
            "disk",
            tr("The file changed on disk, but cannot be read, so the scene here is as it was. %1")
                .arg(cause));
    });
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& cause) {
        if (!m_banners.contains("autosave")) {
            showBanner("autosave",
                       tr("Unsaved work is not protected against a crash. %1").arg(cause));
        }
    });
}

Page::~Page() {
    m_listings.reset();
    delete m_panes; // before the document that it shows
}

QString Page::name() const {
    return m_path.isEmpty() ? m_untitledName : shownName(m_path);
}

void Page::setPath(const QString& path, const FileStamp& stamp) {
    m_path = path;
    m_stamp = stamp;
    if (path.endsWith(".colisa", Qt::CaseInsensitive)) {
        m_importOptions = {};
        m_otherFiles.clear();
    } else if (!path.isEmpty()) {
        m_importedFrom = path;
    }
    m_autosave.setOrigin({path, name(), stamp});
    FileStamps watched = m_otherFiles;
    if (!path.isEmpty()) {
        watched[path] = stamp;
    }
    m_watch.watch(watched);
    offerAudit();
    Q_EMIT titleChanged();
}

bool Page::isGamesLog() const {
    return m_document.scene().isRecording() && !m_path.isEmpty() && m_path == m_importedFrom;
}

void Page::offerAudit() {
    constexpr std::string_view header =
        "frame,a,b\r\n"; // all that a game leaves if it logs no pairs
    const QString log = table::pairLogBeside(m_path);
    dismissBanner("audit");
    if (isGamesLog() && stampOf(log).size > std::ssize(header)) {
        showBanner("audit",
                   tr("The game also logged the pairs that it found, in %1.").arg(shownName(log)))
            ->addChoice(tr("Audit Them"), [this, log] { Q_EMIT auditRequested(log); });
    }
}

bool Page::saveTo(const QString& path, bool keepsBackup) {
    m_document.interruptGesture();
    if (const FileStamp now = stampOf(path); path == m_path && now.size >= 0 && now != m_stamp) {
        QMessageBox question(
            QMessageBox::Warning, tr("Save"),
            tr("%1 has changed on disk since it was read. Replace it with this scene?").arg(name()),
            QMessageBox::Yes | QMessageBox::Cancel, this);
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(QMessageBox::Cancel);
        if (question.exec() != QMessageBox::Yes) {
            return false;
        }
    }
    m_reloading.cancel();
    const QSignalBlocker ourOwnWrite(m_watch);
    Scene scene = m_document.scene();
    const std::vector<LayerTable::Entry> layers = m_document.live().layers().inOrder();
    if (!JobBar::runAndWait(this, tr("Save"), [&](Progress& progress) {
            keepLayersAsShown(scene, layers);
            saveScene(scene, path, progress, keepsBackup);
        })) {
        return false;
    }
    m_document.history().setClean();
    m_level.reset();
    setPath(absolutePath(path), stampOf(path));
    dismissBanner("disk");
    return true;
}

bool Page::writeBack(const Patch& patch) {
    const QString target = QString::fromStdString(patch.source.file);
    const bool isOwnFile = isSameFile(target, m_path);
    const bool hadChanged = stampOf(m_path) != m_stamp;
    m_reloading.cancel();
    const QSignalBlocker ourOwnWrite(m_watch);
    if (!JobBar::runAndWait(this, tr("Save to Map"),
                            [&](Progress& /*progress*/) { applyPatch(patch, target); })) {
        return false;
    }
    m_document.setSource(patch.source);
    // The tab counts as saved only if its own file is the map, and nothing has changed that a map
    // cannot store, such as probes.
    const SceneInfo& info = m_document.scene().info;
    const auto beyondMap = [](const SceneInfo& of) {
        return std::tie(of.probes, of.ignore, of.world, of.art.pieces, of.dismissed);
    };
    if (isOwnFile && beyondMap(info) == beyondMap(m_infoAsRead)) {
        m_document.history().setClean();
    } else {
        m_document.history().resetClean();
    }
    if (isOwnFile) {
        setPath(m_path, stampOf(m_path));
        dismissBanner("disk");
    }
    if (isOwnFile && hadChanged && !isModified()) { // to show what the other program did
        reload();
    }
    return true;
}

void Page::setLevel(const OpenedScene& level) {
    std::optional<OpenedScene> both;
    const LoadedScene recording{m_document.scene(), {}};
    if (!JobBar::runAndWait(
            this, tr("Open Level Under Recording"),
            [&](Progress& progress) {
                both = OpenedScene::from(
                    withLevel(recording, {level.live.scene(), level.notes}, progress), progress);
            }) ||
        !both) {
        return;
    }
    m_reloading.cancel();
    m_level = level.live.scene();
    replaceScene(std::move(*both));
    m_document.history().resetClean();
}

Banner* Page::showBanner(const QString& topic, const QString& text) {
    dismissBanner(topic);
    auto* banner = new Banner(text);
    static_cast<QBoxLayout*>(layout())->insertWidget(0, banner);
    m_banners[topic] = banner;
    return banner;
}

void Page::dismissBanner(const QString& topic) {
    if (Banner* banner = m_banners.take(topic)) {
        banner->dismiss();
    }
}

void Page::showNotes(const std::vector<Message>& notes) {
    constexpr std::size_t mostShown = 3;
    if (notes.empty()) {
        dismissBanner("notes");
    } else if (notes.size() <= mostShown) {
        showBanner("notes", linesOf(notes));
    } else {
        const QString first = linesOf({notes.begin(), notes.begin() + mostShown});
        showBanner("notes", first + '\n' + tr("Further notes: %1").arg(notes.size() - mostShown))
            ->addChoice(tr("Show All"), [this, all = linesOf(notes)] { showBanner("notes", all); });
    }
}

void Page::markAsOnlyCopy() {
    if (!isModified()) {
        m_revisionAsLastRead = m_document.revision();
    }
    m_document.history().resetClean();
}

void Page::fileChanged(const QString& path) {
    if (!pathExists(m_path)) {
        markAsOnlyCopy();
        showBanner("disk", tr("%1 is no longer on disk. Save to keep this scene.").arg(name()));
        return;
    }
    if (!isModified() || m_revisionAsLastRead == m_document.revision() || isGamesLog()) {
        reload();
        return;
    }
    m_document.history().resetClean(); // no step of the history matches the file now
    Banner* banner = showBanner(
        "disk",
        tr("%1 has changed on disk, and you have unsaved changes here.").arg(shownName(path)));
    banner->addChoice(tr("Reload, and Lose Mine"), [this] { reload(); });
    banner->addChoice(tr("Keep Mine"), [this] {
        for (auto& [other, stamp] : m_otherFiles) {
            stamp = stampOf(other);
        }
        setPath(m_path, stampOf(m_path));
    });
}

void Page::reload() {
    m_reloading.start(
        [path = m_path, options = m_importOptions, level = m_level](Progress& progress) {
            return OpenedScene::read(path, progress, options, level);
        },
        [this, revision = m_document.revision()](OpenedScene opened) {
            if (revision != m_document.revision()) { // edited while the file was being read
                fileChanged(m_path);
                return;
            }
            m_otherFiles = opened.otherFiles;
            const FileStamp stamp = opened.stamp;
            // A log's shapes cannot have been edited, and all else that the user has set stays.
            const bool keepsSettings = isGamesLog() && isModified();
            if (keepsSettings && !opened.live.scene().isRecording()) {
                return; // the game has only just started it
            }
            if (keepsSettings) {
                SceneInfo kept = infoCarriedOver(m_document.scene(), opened.live.scene());
                opened.live.exchange(kept);
                opened.images = m_document.sharedImages();
            }
            replaceScene(std::move(opened));
            if (keepsSettings) {
                m_document.history().resetClean();
            }
            setPath(m_path, stamp);
            dismissBanner("disk");
        });
}

void Page::replaceScene(OpenedScene opened) {
    const double time = m_document.time();
    m_document.replace(std::move(opened.live), opened.images);
    m_infoAsRead = m_document.scene().info;
    showNotes(opened.notes);
    if (const Scene& scene = m_document.scene(); scene.isRecording()) {
        m_panes->inspector().seek(recordedTimeOf(scene, recordedIndexAt(scene, time)));
    }
}

} // namespace colisa
