#pragma once

#include "gui/documents/workspace.hpp"
#include "gui/widgets/controls.hpp"

#include <QStatusBar>

namespace colisa {

/// The current tool's hint, the counts of shapes, the pointer's coordinates and the grid's step.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    /// It shows the progress of `opening` while files are read.
    StatusLine(Workspace& workspace, Job& opening);

    void setHint(const QString& hint);

    /// With no scene in view, it shows only the progress of opening a file.
    void showScene(bool shown);

private:
    void follow();
    void showCounts();
    void showPlace(Vec2 place);
    void showGrid();

    Workspace& m_workspace;
    QLabel* m_hint = plainLabel();
    QLabel* m_counts = named("counts", new QLabel);
    QLabel* m_place = new QLabel;
    QLabel* m_grid = new QLabel;
    std::unique_ptr<QObject> m_connections; ///< Owns the connections to the current page.
};

} // namespace colisa
