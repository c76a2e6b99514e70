#include "gui/documents/document_panel.hpp"

namespace colisa {

DocumentPanel::DocumentPanel(Workspace& workspace)
    : m_detectors(workspace.detectors()), m_preferences(workspace.preferences()),
      m_workspace(workspace) {
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, [this] {
        if (isVisible() && m_inFront) {
            refreshNow(0);
        }
    });
    connect(&workspace, &Workspace::pageChanged, this, &DocumentPanel::follow);
    connect(&m_detectors, &Detectors::changed, this, [this] { scheduleRefresh(Plugins); });
    follow();
}

void DocumentPanel::follow() {
    m_followed = &m_workspace.page();
    m_connections = std::make_unique<QObject>();
    const auto watch = [this](const auto* sender, auto signal, Aspect aspect) {
        connect(sender, signal, m_connections.get(), [this, aspect] { scheduleRefresh(aspect); });
    };
    watch(&document(), &Document::changed, Shapes);
    watch(&document(), &Document::structureChanged, Structure);
    watch(&document(), &Document::selectionChanged, Selection);
    watch(&document(), &Document::momentChanged, Moment);
    watch(&document(), &Document::probesChanged, Probes);
    watch(&page().listings(), &Listings::changed, Results);
    scheduleRefresh(WholePage);
}

void DocumentPanel::scheduleRefresh(unsigned changed) {
    m_changed |= changed;
    m_refreshTimer.start(0);
}

void DocumentPanel::refreshNow(unsigned changed) {
    m_refreshTimer.stop();
    refresh(changed | std::exchange(m_changed, 0));
}

void DocumentPanel::setInFront(bool inFront) {
    const bool wasInFront = std::exchange(m_inFront, inFront);
    if (wasInFront && !inFront && m_followed) {
        wentOutOfView();
    }
    scheduleRefresh(0);
}

void DocumentPanel::reveal() {
    Q_EMIT revealRequested();
    refreshNow(0);
}

} // namespace colisa
