#include "gui/panels.hpp"

#include "gui/documents/document_panel.hpp"
#include "gui/widgets/controls.hpp"

#include <QApplication>
#include <QMenuBar>
#include <QStyle>

#include <ranges>

namespace colisa {
namespace {

/// Qt restores only a layout of this version, which is also that of the first release.
constexpr int layoutVersion = 4;

QString lowerShareKey(Mode mode) {
    return QString("window/lowerShare%1").arg(static_cast<int>(mode));
}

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
        if (info.startsOpen) {         // its tab or its mode names it, and height is scarce
            dock->setTitleBarWidget(new QWidget);
        }
        const auto first = std::ranges::find_if(m_panels, std::bind_front(&Panels::isLower, this));
        if (first != m_panels.end()) {
            m_window.tabifyDockWidget(first->dock, dock);
        }
    }
    Panel& panel = m_panels.emplace_back(Panel{info, dock, info.startsOpen});

    QAction* action = named("show-" + info.name, m_menu->addAction(info.title));
    action->setShortcut(info.key);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, action, &panel] {
        toggle(panel);
        action->setChecked(!panel.dock->isHidden());
    });
    connect(dock, &QDockWidget::visibilityChanged, this, [action, &panel](bool inFront) {
        panel.isInFront = inFront;
        action->setChecked(!panel.dock->isHidden());
    });
    if (auto* own = qobject_cast<DocumentPanel*>(content)) {
        connect(dock, &QDockWidget::visibilityChanged, own, &DocumentPanel::setInFront);
        connect(own, &DocumentPanel::revealRequested, this, [this, dock] { reveal(dock); });
    }
    return dock;
}

bool Panels::belongsHere(const Panel& panel) const {
    return m_mode != Mode::Start && panel.info.mode.value_or(m_mode) == m_mode;
}

bool Panels::isOpen(const Panel& panel) const {
    return belongsHere(panel) ? !panel.dock->isHidden() : panel.isOpen;
}

bool Panels::isLower(const Panel& panel) const {
    return m_window.dockWidgetArea(panel.dock) == Qt::BottomDockWidgetArea &&
           !panel.dock->isFloating();
}

const Panels::Panel* Panels::lowerInFront() const {
    const auto found = std::ranges::find_if(
        m_panels, [this](const Panel& panel) { return panel.isInFront && isLower(panel); });
    return found == m_panels.end() ? nullptr : &*found;
}

void Panels::setMode(Mode mode) {
    if (mode == m_mode) {
        return;
    }
    Q_EMIT modeChanging();
    rememberLowerHeight();
    for (Panel& panel : m_panels) {
        if (belongsHere(panel)) {
            panel.isOpen = isOpen(panel);
            panel.wasInFront = panel.isInFront;
        }
    }
    m_sidesHaveSizes = m_sidesHaveSizes || (m_mode == Mode::Edit && m_window.isVisible());
    m_mode = mode;
    m_lastJob = mode == Mode::Start ? m_lastJob : mode;
    showPanelsOfMode();
}

void Panels::showPanelsOfMode() {
    // Hiding comes first, so that the window never has to grow to hold two modes' panels.
    for (const Panel& panel : m_panels) {
        if (!belongsHere(panel) || !panel.isOpen) {
            panel.dock->hide();
        }
    }
    // Backwards, so that the first of some tabs ends up in front unless another was there before.
    for (const Panel& panel : m_panels | std::views::reverse) {
        if (belongsHere(panel) && panel.isOpen) {
            panel.dock->show();
            panel.dock->raise();
        }
    }
    for (const Panel& panel : m_panels) {
        if (belongsHere(panel) && panel.wasInFront) {
            panel.dock->raise();
        }
    }
    if (m_mode == Mode::Edit && !m_sidesHaveSizes) {
        Q_EMIT sidesNeedSizes();
    }
    restoreLowerHeight();
    Q_EMIT modeChanged();
}

void Panels::rememberLowerHeight() {
    if (const Panel* lower = lowerInFront()) {
        const int top = m_window.centralWidget()->geometry().bottom();
        m_lowerShares[m_mode] =
            static_cast<double>(lower->dock->geometry().bottom() - top) / m_window.height();
    }
}

void Panels::restoreLowerHeight() {
    for (const Panel& panel : m_panels) {
        if (isLower(panel) && !panel.dock->isHidden()) {
            const int separator =
                m_window.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent);
            m_window.resizeDocks({panel.dock},
                                 {qRound(m_lowerShares[m_mode] * m_window.height()) - separator},
                                 Qt::Vertical);
        }
    }
}

void Panels::reveal(QDockWidget* dock) {
    const Panel& panel = *std::ranges::find(m_panels, dock, &Panel::dock);
    setMode(panel.info.mode.value_or(m_lastJob));
    if (dock->isHidden()) {
        rememberLowerHeight();
        dock->show();
        restoreLowerHeight();
    }
    dock->raise();
}

void Panels::toggle(const Panel& panel) {
    if (panel.isInFront) {
        rememberLowerHeight();
        panel.dock->hide();
    } else {
        reveal(panel.dock);
    }
}

void Panels::toggleLower() {
    const bool shows = lowerInFront() == nullptr;
    m_sidesHaveSizes = m_sidesHaveSizes || m_mode == Mode::Edit;
    rememberLowerHeight();
    for (Panel& panel : m_panels) {
        if (belongsHere(panel)) {
            panel.isOpen = isLower(panel) ? shows : isOpen(panel);
            panel.wasInFront = isLower(panel) && shows ? panel.wasInFront : panel.isInFront;
        }
    }
    showPanelsOfMode();
}

void Panels::focusNext(QWidget& canvas) {
    const auto holdsFocus = [](const Panel& panel) {
        return panel.dock->isAncestorOf(QApplication::focusWidget());
    };
    auto next = std::ranges::find_if(m_panels, holdsFocus);
    next = std::find_if(next == m_panels.end() ? m_panels.begin() : next + 1, m_panels.end(),
                        [](const Panel& panel) { return panel.isInFront; });
    if (next == m_panels.end()) {
        canvas.setFocus();
    } else {
        focusFirstControlOf(*next->dock);
    }
}

QString Panels::manualPage() const {
    for (const Panel& panel : m_panels) {
        if (panel.isInFront && panel.dock->isAncestorOf(QApplication::focusWidget())) {
            return panel.info.manualPage;
        }
    }
    const Panel* lower = lowerInFront();
    return lower ? lower->info.manualPage : QString();
}

void Panels::save(QSettings& settings) {
    rememberLowerHeight();
    QVariantMap open;
    for (const Panel& panel : m_panels) {
        open[panel.info.name] = isOpen(panel);
    }
    settings.setValue("window/state", m_window.saveState(layoutVersion));
    settings.setValue("window/openPanels", open);
    settings.setValue("window/sidesHaveSizes", m_sidesHaveSizes || m_mode == Mode::Edit);
    settings.setValue("window/job", static_cast<int>(m_lastJob));
    for (const auto& [mode, share] : m_lowerShares) {
        settings.setValue(lowerShareKey(mode), share);
    }
}

void Panels::restore(const QSettings& settings) {
    for (const Panel& panel : m_panels) {
        panel.dock->setVisible(panel.isOpen);
    }
    m_sidesHaveSizes =
        m_window.restoreState(settings.value("window/state").toByteArray(), layoutVersion) &&
        settings.value("window/sidesHaveSizes", true).toBool();
    // The first release had no modes, and so a panel that its layout hides is one that was closed.
    const QVariantMap open = settings.value("window/openPanels").toMap();
    for (Panel& panel : m_panels) {
        panel.isOpen = open.value(panel.info.name, !panel.dock->isHidden()).toBool();
    }
    for (auto& [mode, share] : m_lowerShares) {
        share = std::clamp(settings.value(lowerShareKey(mode), share).toDouble(), 0.1, 0.8);
    }
    const auto job = static_cast<Mode>(settings.value("window/job").toUInt() & 0xFFU);
    m_mode = m_lastJob = m_lowerShares.contains(job) ? job : Mode::Edit;
    showPanelsOfMode();
}

} // namespace colisa
