#include "gui/documents/workspace.hpp"

#include "gui/widgets/file_chooser.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/labels.hpp"
#include "gui/widgets/tables.hpp"

#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QTabBar>
#include <QToolButton>

namespace colisa {

Workspace::Workspace(Preferences& preferences, const Detectors& detectors)
    : m_preferences(preferences), m_detectors(detectors),
      m_opener(*this, preferences, std::bind_front(&Workspace::showIfOpen, this),
               std::bind_front(&Workspace::finishOpening, this)) {
    setDocumentMode(true);

    setMovable(true);
    tabBar()->setFocusPolicy(Qt::NoFocus);

    connect(this, &QTabWidget::currentChanged, this, [this] {
        updateTitles();
        page().setFocus();
        m_history.setActiveStack(&document().history());
        Q_EMIT pageChanged();
        Q_EMIT selectionChanged();
    });
    newScene();
    m_placeholder = &page();
}

Workspace::~Workspace() {
    disconnect();
    while (count() > 0) {
        delete widget(0);
    } // before the history that they belong to
}

void Workspace::newScene() {
    addScene({LiveScene(Scene())}, tr("Untitled"), false);
}

Page& Workspace::addScene(OpenedScene opened, const QString& name, bool unsaved) {
    auto* added = new Page(std::move(opened), name, m_preferences, m_detectors);
    connect(added, &Page::titleChanged, this, &Workspace::updateTitles);
    connect(&added->document(), &Document::selectionChanged, this, &Workspace::selectionChanged);
    connect(&added->panes(), &PaneGrid::escaped, this, &Workspace::escaped);
    connect(&added->panes(), &PaneGrid::menuRequested, this, &Workspace::menuRequested);
    m_history.addStack(&added->document().history());
    setCurrentIndex(addTab(added, {}));
    QToolButton* close = iconButton("close", tr("Close"));
    close->setFixedSize(18, 18);
    close->setFocusPolicy(Qt::NoFocus);
    connect(
        close, &QToolButton::clicked, added, [this, added] { closePage(indexOf(added)); },
        Qt::QueuedConnection);
    tabBar()->setTabButton(indexOf(added), QTabBar::RightSide, close);
    if (unsaved) {
        added->document().history().resetClean();
    }
    if (Page* old = std::exchange(m_placeholder, nullptr);
        old && old->document().history().count() == 0 && old->path().isEmpty()) {
        removePage(*old);
    }
    updateTitles();
    return *added;
}

void Workspace::open(const QStringList& paths) {
    for (const QString& path : paths) {
        m_opener.add({QFileInfo(path).absoluteFilePath()});
    }
}

bool Workspace::showIfOpen(const QString& path) {
    for (int index = 0; index < count(); ++index) {
        if (isSameFile(path, pageAt(index).path())) {
            setCurrentIndex(index);
            return true;
        }
    }
    return false;
}

void Workspace::finishOpening(const Opener::Request& request, OpenedScene opened) {
    const DiskWatch::Stamp stamp = opened.stamp;
    if (!request.recovery) {
        addScene(std::move(opened), {}, false).setPath(request.path, stamp);
        m_preferences.addRecentFile(request.path);
        return;
    }
    // The recovered work takes the place of its file, if that is open and unchanged.
    const auto [origin, name, knownStamp] = request.recovery->origin();
    Page& recovered = addScene(std::move(opened), name, true);
    for (int index = count() - 1; index >= 0 && !origin.isEmpty(); --index) {
        if (pageAt(index).path() == origin && !pageAt(index).isModified()) {
            removePage(pageAt(index));
        }
    }
    recovered.setPath(origin, knownStamp);
    recovered.autosave().adopt(request.recovery);
}

std::vector<Workspace::Example> Workspace::examples() {
    return {{tr("Platform Level"), ":/examples/platform.colisa"},
            {tr("Four Volumes"), ":/examples/volumes.colisa"},
            {tr("In Motion"), ":/examples/motion.colisa"}};
}

Page& Workspace::openPassing(const Example& example) {
    Progress unwatched;
    m_placeholder = &addScene(OpenedScene::read(example.resource, unwatched), example.title, false);
    return *m_placeholder;
}

void Workspace::openExample(const Example& example) {
    openPassing(example);
    offerExamples();
}

void Workspace::welcome() {
    openExample(examples().front());
}

void Workspace::offerExamples() {
    Banner* banner = page().showBanner("examples", tr("Examples:"));
    for (const Example& example : examples()) {
        banner->addChoice(example.title, [this, example] { openExample(example); });
    }
    banner->addChoice(tr("Empty Scene"), [this] { newScene(); });
}

void Workspace::offerRecovery() {
    for (const std::shared_ptr<RecoveryCopy>& copy : RecoveryCopy::findAbandoned()) {
        const Origin origin = copy->origin();
        const QString when =
            locale().toString(QFileInfo(copy->scenePath()).lastModified(), QLocale::ShortFormat);
        auto* banner =
            new Banner(tr("colisa ended with unsaved work in %1, from %2.")
                           .arg(origin.path.isEmpty() ? origin.name : origin.path, when));
        banner->addChoice(tr("Recover"), [this, copy] { m_opener.add({copy->scenePath(), copy}); });
        banner->addChoice(tr("Discard..."), [this, copy] {
            if (QMessageBox::warning(this, tr("Discard"),
                                     tr("Delete that unsaved work for good? If not, it is offered "
                                        "again at the next start."),
                                     QMessageBox::Discard | QMessageBox::Cancel,
                                     QMessageBox::Cancel) == QMessageBox::Discard) {
                copy->remove();
            }
        });
        Q_EMIT bannerRaised(banner);
    }
}

void Workspace::updateTitles() {
    for (int index = 0; index < count(); ++index) {
        setTabText(index, withoutMnemonics(pageAt(index).name()) +
                              (pageAt(index).isModified() ? "*" : ""));
        setTabToolTip(index, plainToolTip(pageAt(index).path()));
    }
    Q_EMIT titleChanged();
}

QStringList Workspace::paths() {
    QStringList all;
    for (int index = 0; index < count(); ++index) {
        all << pageAt(index).path();
    }
    all.removeAll(QString());
    return all;
}

QString Workspace::currentFolder() {
    return page().path().isEmpty() ? QDir::currentPath() : QFileInfo(page().path()).absolutePath();
}

bool Workspace::save() {
    page().setFocus(); // so that a field that is being typed in takes effect
    return page().path().endsWith(".colisa", Qt::CaseInsensitive) ? page().saveTo(page().path())
                                                                  : saveAs();
}

QString Workspace::askSavePath(const QString& title, const QStringList& filters,
                               const QString& nameEnding) {
    QString path = chooseFileToWrite(
        this, title, filters,
        QDir(currentFolder()).filePath(QFileInfo(page().name()).completeBaseName() + nameEnding));
    for (int index = 0; index < count(); ++index) {
        if (isSameFile(path, pageAt(index).importedFrom())) {
            showError(this, title,
                      tr("%1 was imported, and colisa never writes over a file that it imports. "
                         "Choose another name.")
                          .arg(path));
            return {};
        }
    }
    return path;
}

bool Workspace::saveAs() {
    const QPointer<Page> saved(&page());
    saved->setFocus();
    m_placeholder = nullptr; // a file that opens meanwhile must not take its place
    const QString path = askSavePath(tr("Save As"), {tr("colisa scene (*.colisa)")});
    if (path.isEmpty() || !saved || !saved->saveTo(path)) {
        return false;
    }
    m_preferences.addRecentFile(saved->path());
    return true;
}

bool Workspace::mayClose(int index) {
    page().setFocus();
    if (!pageAt(index).isModified()) {
        return true;
    }
    setCurrentIndex(index);
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Changes"),
                         tr("Save the changes to %1?").arg(page().name()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    setCurrentIndex(index); // a file may have finished opening meanwhile
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Workspace::closePage(int index) {
    const QPointer<Page> closing(&pageAt(index));
    if (!mayClose(index) || !closing) {
        return false;
    }
    if (count() == 1) {
        m_placeholder = nullptr;
        newScene();
        m_placeholder = &page();
        offerExamples();
    }
    removePage(*closing);
    return true;
}

void Workspace::removePage(Page& page) {
    page.document().interruptGesture();
    removeTab(indexOf(&page));
    page.disconnect(this);
    page.deleteLater(); // one of its own buttons may have asked for this
}

bool Workspace::mayCloseAll() {
    m_opener.reading().cancel();
    for (int index = 0; index < count(); ++index) {
        if (!mayClose(index)) {
            return false;
        }
    }
    return true;
}

} // namespace colisa
