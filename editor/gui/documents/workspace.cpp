#include "gui/documents/workspace.hpp"

#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/labels.hpp"
#include "gui/widgets/tables.hpp"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QTabBar>
#include <QToolButton>

namespace colisa {

Workspace::Workspace(Preferences& preferences, const Detectors& detectors)
    : m_preferences(preferences), m_detectors(detectors) {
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
    connect(&m_opening, &Job::failed, this, [this](const QString& cause) {
        m_openingEnded = true;
        showError(this, tr("Open"), cause);
    });
    connect(&m_opening, &Job::runningChanged, this, [this](bool running) {
        if (running) {
            return;
        }
        if (!std::exchange(m_openingEnded, false)) {
            m_waiting.clear();
        } // cancelled
        QTimer::singleShot(0, this, &Workspace::openNext);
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
        m_waiting.push_back({QFileInfo(path).absoluteFilePath()});
    }
    openNext();
}

void Workspace::openNext() {
    if (m_opening.isRunning() || m_waiting.empty()) {
        return;
    }
    const Waiting next = std::move(m_waiting.front());
    m_waiting.pop_front();
    for (int index = 0; index < count() && QFileInfo::exists(next.path); ++index) {
        if (QFileInfo(pageAt(index).path()) == QFileInfo(next.path)) {
            setCurrentIndex(index);
            openNext();
            return;
        }
    }
    m_opening.start(
        [path = next.path](Progress& progress) { return OpenedScene::read(path, progress); },
        [this, next](OpenedScene opened) { finishOpening(next, std::move(opened)); });
}

void Workspace::finishOpening(const Waiting& waiting, OpenedScene opened) {
    m_openingEnded = true;
    const DiskWatch::Stamp stamp = opened.stamp;
    if (!waiting.recovery) {
        addScene(std::move(opened), {}, false).setPath(waiting.path, stamp);
        m_preferences.addRecentFile(waiting.path);
        return;
    }
    // The recovered work takes the place of its file, if that is open and unchanged.
    const auto [origin, name, knownStamp] = waiting.recovery->origin();
    Page& recovered = addScene(std::move(opened), name, true);
    for (int index = count() - 1; index >= 0 && !origin.isEmpty(); --index) {
        if (pageAt(index).path() == origin && !pageAt(index).isModified()) {
            removePage(pageAt(index));
        }
    }
    recovered.setPath(origin, knownStamp);
    recovered.autosave().adopt(waiting.recovery);
}

std::vector<Workspace::Example> Workspace::examples() {
    return {{tr("Platform Level"), ":/examples/platform.colisa"},
            {tr("Four Volumes"), ":/examples/volumes.colisa"},
            {tr("In Motion"), ":/examples/motion.colisa"}};
}

void Workspace::openExample(const Example& example) {
    Progress unwatched;
    m_placeholder = &addScene(OpenedScene::read(example.resource, unwatched), example.title, false);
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
        banner->addChoice(tr("Recover"), [this, copy] {
            m_waiting.push_back({copy->scenePath(), copy});
            openNext();
        });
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
    QFileDialog dialog(this, title, currentFolder());
    const auto suffixOf = [](const QString& filter) { return filter.section("*.", -1).chopped(1); };
    dialog.setNameFilters(filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixOf(filters.front()));
    dialog.selectFile(QFileInfo(page().name()).completeBaseName() + nameEnding + "." +
                      dialog.defaultSuffix());
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(suffixOf(filter)); });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }

    // "level.2" has a suffix already, so the dialog adds none, and has not asked about replacing.
    const QString path = dialog.selectedFiles().front();
    const QString longer = path + "." + dialog.defaultSuffix();
    const bool known = std::any_of(filters.begin(), filters.end(), [&](const QString& filter) {
        return path.endsWith("." + suffixOf(filter), Qt::CaseInsensitive);
    });
    return known || QFileInfo::exists(longer) ? path : longer;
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
    m_opening.cancel();
    for (int index = 0; index < count(); ++index) {
        if (!mayClose(index)) {
            return false;
        }
    }
    return true;
}

} // namespace colisa
