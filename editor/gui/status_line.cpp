#include "gui/status_line.hpp"

#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/number_text.hpp"

namespace colisa {

StatusLine::StatusLine(Workspace& workspace, Job& opening) : m_workspace(workspace) {
    setSizeGripEnabled(false);
    m_place->setMinimumWidth(fontMetrics().horizontalAdvance("x -0000.00  y -0000.00"));
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_hint->setFixedHeight(2 * fontMetrics().lineSpacing()); // a narrow window needs both lines
    addWidget(m_hint, 1);
    auto* progress = new JobBar(opening);
    addPermanentWidget(progress, 1);
    progress->hide();
    m_hint->setContentsMargins(6, 0, 6, 0);
    for (QLabel* label : {m_counts, m_place, m_grid}) {
        label->setContentsMargins(6, 0, 6, 0);
        addPermanentWidget(label);
    }
    connect(&workspace, &Workspace::pageChanged, this, &StatusLine::follow);
    follow();
}

void StatusLine::setHint(const QString& hint) {
    m_hint->setText(hint);
}

void StatusLine::showScene(bool shown) {
    for (QLabel* label : {m_hint, m_counts, m_place, m_grid}) {
        label->setVisible(shown);
    }
}

void StatusLine::follow() {
    m_connections = std::make_unique<QObject>();
    for (const auto signal :
         {&Document::changed, &Document::collisionsChanged, &Document::momentChanged}) {
        connect(&m_workspace.document(), signal, m_connections.get(), [this] { showCounts(); });
    }
    connect(&m_workspace.page().panes(), &PaneGrid::pointerMoved, m_connections.get(),
            [this](Vec2 place) { showPlace(place); });
    connect(&m_workspace.page().panes(), &PaneGrid::cameraChanged, m_connections.get(),
            [this] { showGrid(); });
    m_place->clear();
    showCounts();
    showGrid();
}

void StatusLine::showCounts() {
    const LiveScene& live = m_workspace.document().shown();
    const QString pattern = live.isSettled() ? tr("Shapes: %L1 (%L2 colliding)")
                                             : tr("Shapes: %L1 (%L2 colliding so far)");
    m_counts->setText(pattern.arg(live.scene().size()).arg(live.collidingCount()));
}

void StatusLine::showPlace(Vec2 place) {
    const double pixel = m_workspace.canvas().camera().pixel();
    m_place->setText(
        tr("x %1  y %2")
            .arg(numberText(tidied(place.x, pixel)), numberText(tidied(place.y, pixel))));
}

void StatusLine::showGrid() {
    m_grid->setText(tr("Grid: %1").arg(numberText(roundedTo(5, m_workspace.canvas().gridStep()))));
}

} // namespace colisa
