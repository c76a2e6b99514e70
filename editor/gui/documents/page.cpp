#include "gui/documents/page.hpp"

#include "formats/formats.hpp"
#include "gui/widgets/job_bar.hpp"
#include "support/text.hpp"

#include <QBoxLayout>
#include <QFileInfo>

namespace colisa {

OpenedScene OpenedScene::read(const QString& path, Progress& progress) {
    const DiskWatch::Stamp stamp = DiskWatch::stampOf(path);
    LoadedScene loaded = loadScene(path, progress);
    progress.begin(Message::tr("Indexing the shapes"));
    return {LiveScene(std::move(loaded.scene)), std::move(loaded.notes), stamp};
}

Page::Page(OpenedScene opened, QString untitledName, const Preferences& preferences)
    : m_document(std::move(opened.live)), m_canvas(new Canvas(m_document, preferences)),
      m_untitledName(std::move(untitledName)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_canvas, 1);
    setFocusProxy(m_canvas);
    showNotes(opened.notes);

    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &Page::titleChanged);
    connect(&m_watch, &DiskWatch::changed, this, &Page::fileChanged);
    connect(&m_watch, &DiskWatch::removed, this, [this] {
        m_document.history().resetClean();
        showBanner("disk", tr("%1 is no longer on disk. Save to keep this scene.").arg(name()));
    });
    connect(&m_reloading, &Job::failed, this, [this](const QString& cause) {
        m_document.history().resetClean();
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
    delete m_canvas; // before the document that it shows
}

QString Page::name() const {
    return m_path.isEmpty() ? m_untitledName : QFileInfo(m_path).fileName();
}

void Page::setPath(const QString& path, const DiskWatch::Stamp& stamp) {
    m_path = path;
    m_autosave.setOrigin(path);
    m_watch.watch(path, stamp);
    Q_EMIT titleChanged();
}

bool Page::saveTo(const QString& path) {
    m_document.interruptGesture();
    m_reloading.cancel();
    const QSignalBlocker ourOwnWrite(m_watch);
    if (!JobBar::runAndWait(this, tr("Save"), [&, scene = m_document.scene()](Progress& progress) {
            saveScene(scene, path, progress);
        })) {
        return false;
    }
    m_document.history().setClean();
    setPath(QFileInfo(path).absoluteFilePath(), DiskWatch::stampOf(path));
    dismissBanner("disk");
    return true;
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
    QStringList lines;
    for (const Message& note : std::span(notes).first(std::min(notes.size(), mostShown))) {
        lines.append(toQString(note));
    }
    if (notes.size() > mostShown) {
        lines.append(tr("Further notes: %1").arg(notes.size() - mostShown));
    }
    dismissBanner("notes");
    if (!notes.empty()) {
        showBanner("notes", lines.join('\n'));
    }
}

void Page::fileChanged() {
    if (!isModified()) {
        reload();
        return;
    }
    m_document.history().resetClean(); // no step of the history matches the file now
    Banner* banner = showBanner(
        "disk", tr("%1 has changed on disk, and you have unsaved changes here.").arg(name()));
    banner->addChoice(tr("Reload, and Lose Mine"), [this] { reload(); });
    banner->addChoice(tr("Keep Mine"), [] {});
}

void Page::reload() {
    m_reloading.start(
        [path = m_path](Progress& progress) { return OpenedScene::read(path, progress); },
        [this, revision = m_document.revision()](OpenedScene opened) {
            if (revision != m_document.revision()) { // edited while the file was being read
                fileChanged();
                return;
            }
            m_document.replace(std::move(opened.live));
            dismissBanner("disk");
            showNotes(opened.notes);
        });
}

} // namespace colisa
