#include "gui/documents/workspace.hpp"

#include "gui/widgets/controls.hpp"
#include "gui/widgets/tables.hpp"

#include <QDir>
#include <QTabBar>

namespace colisa {

Workspace::Workspace(Preferences& preferences, Detectors& detectors)
    : m_preferences(preferences), m_detectors(detectors) {
    setAccessibleName(tr("Open scenes"));
    setDocumentMode(true);
    setMovable(true);
    tabBar()->setFocusPolicy(Qt::NoFocus);

    connect(this, &QTabWidget::currentChanged, this, [this] {
        updateTitles();
        canvas().setFocus();
        m_history.setActiveStack(&document().history());
        Q_EMIT pageChanged();
        Q_EMIT selectionChanged();
    });
    addPlaceholder({LiveScene(Scene())}, tr("Untitled"));
}

Workspace::~Workspace() {
    disconnect();
    while (count() > 0) { // the pages must go before the undo group that they belong to
        delete widget(0);
    }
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
    connect(added, &Page::auditRequested, this, &Workspace::auditRequested);
    m_history.addStack(&added->document().history());
    setCurrentIndex(addTab(added, {}));
    QToolButton* close = iconButton("close", tr("Close"));
    close->setFixedSize(18, 18);
    close->setFocusPolicy(Qt::NoFocus);
    connect(
        close, &QToolButton::clicked, added,
        [this, added] {
            if (const int index = indexOf(added); index >= 0) { // a double click asks twice
                Q_EMIT tabCloseRequested(index);
            }
        },
        Qt::QueuedConnection);
    tabBar()->setTabButton(indexOf(added), QTabBar::RightSide, close);
    if (unsaved) {
        added->document().history().resetClean();
    }
    Page* old = std::exchange(m_placeholder, nullptr);
    if (old && old->document().history().count() == 0 && old->path().isEmpty()) {
        removePage(*old);
    }
    updateTitles();
    return *added;
}

void Workspace::addPlaceholder(OpenedScene opened, const QString& name) {
    m_placeholder = &addScene(std::move(opened), name, false);
}

bool Workspace::showIfOpen(const QString& path) {
    for (int index = 0; index < count(); ++index) {
        if (isSameFile(path, pageAt(index).path())) {
            setCurrentIndex(index);
            Q_EMIT pageAskedFor();
            return true;
        }
    }
    return false;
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

void Workspace::removePage(Page& page) {
    const bool isLast = count() == 1;
    if (isLast) {
        keepPlaceholder(); // or the new tab might remove this page a second time
        addPlaceholder({LiveScene(Scene())}, tr("Untitled"));
    }
    page.document().interruptGesture();
    removeTab(indexOf(&page));
    page.disconnect(this);
    page.deleteLater(); // one of its own buttons may have asked for this
    if (isLast) {
        Q_EMIT lastPageClosed();
    }
}

} // namespace colisa
