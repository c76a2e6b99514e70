#include "gui/panels.hpp"

#include "gui/documents/document_panel.hpp"
#include "gui/widgets/controls.hpp"

#include <QApplication>
#include <QLayout>
#include <QMenuBar>
#include <QTimer>

#include <ranges>

namespace colisa {
namespace {

/// Qt restores only a layout of this version, which is also that of the first release.
constexpr int layoutVersion = 4;

const std::map<Mode, QString> layoutKeys{{Mode::Edit, "window/edit"},
                                         {Mode::Compare, "window/compare"},
                                         {Mode::Plugins, "window/plugins"}};

void focusFirstControlOf(QWidget& panel) {
    for (QWidget* next = panel.nextInFocusChain(); next != &panel;
         next = next->nextInFocusChain()) {
        if (panel.isAncestorOf(next) && next->isVisibleTo(&panel) && next->isEnabled() &&
            (next->focusPolicy() & Qt::TabFocus) != 0) {
            next->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

} // namespace

Panels::Panels(QMainWindow& window)
    : m_window(window), m_menu(new QMenu(tr("&Panels"), window.menuBar())) {
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    window.setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::North);
    window.setAnimated(false);
}

QDockWidget* Panels::add(const PanelInfo& info, QWidget* content) {
    auto* dock = named(info.name, new QDockWidget(info.title));
    dock->setWidget(content);
    m_window.addDockWidget(info.area, dock);
    if (info.area == Qt::BottomDockWidgetArea) {
        content->setMinimumWidth(300); // cramped is better than a window wider than the screen
        if (info.mode != Mode::Edit) { // a tab or the mode's button names it, so save the height
            dock->setTitleBarWidget(new QWidget);
        }
        const auto first = std::ranges::find(m_panels, info.area,
                                             [](const Panel& each) { return each.info.area; });
        if (first != m_panels.end()) {
            m_window.tabifyDockWidget(first->dock, dock);
        }
    }
    dock->setVisible(info.startsOpen);
    const Panel& panel = m_panels.emplace_back(Panel{info, dock});

    QAction* action = named("show-" + info.name, m_menu->addAction(info.title));
    action->setShortcut(info.key);
    action->setCheckable(true);
    const auto showTick = [action, dock] { action->setChecked(!dock->isHidden()); };
    connect(action, &QAction::triggered, this, [this, &panel, showTick] {
        if (panel.isInFront()) {
            panel.dock->hide();
        } else {
            reveal(panel.dock);
        }
        showTick();
    });
    connect(m_menu, &QMenu::aboutToShow, action, showTick);
    if (auto* own = qobject_cast<DocumentPanel*>(content)) {
        connect(dock, &QDockWidget::visibilityChanged, own, &DocumentPanel::setInFront);
        connect(own, &DocumentPanel::revealRequested, this, [this, dock] { reveal(dock); });
    }
    return dock;
}

bool Panels::isLowerOfMode(const Panel& panel) const {
    return panel.info.mode == m_mode && panel.info.area == Qt::BottomDockWidgetArea;
}

bool Panels::hasLowerOpen() const {
    return std::ranges::any_of(m_panels, [this](const Panel& panel) {
        return isLowerOfMode(panel) && !panel.dock->isHidden();
    });
}

void Panels::openLower() {
    // Backwards, so that the first tab ends up in front.
    for (const Panel& panel : m_panels | std::views::reverse) {
        if (isLowerOfMode(panel)) {
            panel.dock->show();
            panel.dock->raise();
        }
    }
    sizeLower();
}

void Panels::sizeLower() {
    static const std::map<Mode, int> percents{
        {Mode::Edit, 34}, {Mode::Compare, 42}, {Mode::Plugins, 46}};
    for (const Panel& panel : m_panels) {
        if (isLowerOfMode(panel) && !panel.dock->isHidden()) {
            m_window.resizeDocks({panel.dock}, {m_window.height() * percents.at(m_mode) / 100},
                                 Qt::Vertical);
        }
    }
}

void Panels::setMode(Mode mode) {
    if (mode == m_mode) {
        return;
    }
    Q_EMIT modeChanging();
    rememberLayout();
    m_mode = mode;
    m_lastMode = mode == Mode::Start ? m_lastMode : mode;
    applyLayout();
}

void Panels::rememberLayout() {
    if (m_mode != Mode::Start && m_window.isVisible()) { // until then, the panels have no sizes
        m_window.layout()->activate();
        m_layouts[m_mode] = m_window.saveState(layoutVersion);
    }
}

void Panels::applyLayout() {
    std::map<QDockWidget*, bool> shownAsBefore;
    for (const Panel& panel : m_panels) {
        if (!panel.info.mode) {
            shownAsBefore[panel.dock] = m_mode != Mode::Start && !panel.dock->isHidden();
        }
    }
    const bool isNew =
        m_mode != Mode::Start && !m_window.restoreState(m_layouts[m_mode], layoutVersion);
    if (isNew) {
        m_window.restoreState(m_firstLayout, layoutVersion);
    }
    for (const Panel& panel : m_panels) {
        if (panel.info.mode != m_mode) {
            panel.dock->setVisible(shownAsBefore[panel.dock]);
        }
    }
    // Compare and Plugins are nothing without their panels, so they never start with none.
    if (m_mode != Mode::Edit && (isNew || !hasLowerOpen())) {
        openLower();
    }
    Q_EMIT modeChanged();
}

void Panels::reveal(QDockWidget* dock) {
    const Panel& panel = *std::ranges::find(m_panels, dock, &Panel::dock);
    setMode(panel.info.mode.value_or(m_lastMode));
    if (isLowerOfMode(panel) && !hasLowerOpen()) {
        openLower();
    }
    dock->show();
    dock->raise();
}

void Panels::toggleLower() {
    if (!hasLowerOpen()) {
        openLower();
        return;
    }
    for (const Panel& panel : m_panels) {
        if (isLowerOfMode(panel)) {
            panel.dock->hide();
        }
    }
}

void Panels::reset() {
    m_layouts.clear();
    applyLayout();
}

void Panels::focusNext(QWidget& canvas) {
    const auto holdsFocus = [](const Panel& panel) {
        return panel.dock->isAncestorOf(QApplication::focusWidget());
    };
    auto next = std::ranges::find_if(m_panels, holdsFocus);
    next = std::find_if(next == m_panels.end() ? m_panels.begin() : next + 1, m_panels.end(),
                        [](const Panel& panel) { return panel.isInFront(); });
    if (next == m_panels.end()) {
        canvas.setFocus();
    } else {
        focusFirstControlOf(*next->dock);
    }
}

QString Panels::manualPage() const {
    for (const Panel& panel : m_panels) {
        if (panel.isInFront() && panel.dock->isAncestorOf(QApplication::focusWidget())) {
            return panel.info.manualPage;
        }
    }
    const auto lower = std::ranges::find_if(
        m_panels, [this](const Panel& panel) { return isLowerOfMode(panel) && panel.isInFront(); });
    return lower == m_panels.end() ? QString() : lower->info.manualPage;
}

void Panels::save(QSettings& settings) {
    rememberLayout();
    for (const auto& [mode, key] : layoutKeys) {
        settings.setValue(key, m_layouts[mode]);
    }
    settings.setValue("window/mode", layoutKeys.at(m_lastMode));
}

void Panels::restore(const QSettings& settings) {
    m_firstLayout = m_window.saveState(layoutVersion);
    for (const auto& [mode, key] : layoutKeys) {
        // The first release saved one layout, of all the panels, from which each mode starts.
        m_layouts[mode] = settings.value(key, settings.value("window/state")).toByteArray();
        if (settings.value("window/mode") == key) {
            m_mode = m_lastMode = mode;
        }
    }
    applyLayout();

    // A floating panel that is shown before the window ends up behind it.
    QTimer::singleShot(0, this, [this] {
        for (const Panel& panel : m_panels) {
            if (panel.dock->isFloating() && panel.dock->isVisible()) {
                panel.dock->hide();
                panel.dock->show();
            }
        }
    });
}

} // namespace colisa
