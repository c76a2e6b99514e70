// The tools that draw a shape point by point.
#include "gui/editing/tools/drawing.hpp"
#include "gui/editing/tools/handles.hpp"
#include "gui/editing/tools/tools.hpp"
#include "scene/validation.hpp"

#include <QLineF>

namespace colisa {
namespace {

class PointTool : public Tool {
public:
    PointTool(const ToolContext& context, bool closed) : Tool(context), m_closed(closed) {}

    void press(const Pointer& pointer) override {
        move(pointer);
        if (const auto problem = drawingProblem(m_context.document)) {
            m_feedback.problem = problem;
        } else if (wouldClose(pointer)) {
            finish();
        } else if (m_points.empty() || m_next != m_points.back()) {
            m_points.push_back(m_next);
            showGhost(true);
        }
    }

    void move(const Pointer& pointer) override {
        m_feedback.snap =
            snapPoint(m_context.document.live(), pointer.place, m_context.snapRules(pointer));
        m_next = m_feedback.snap->to;
        if (pointer.shift() && !m_points.empty()) {
            m_next = constrainedAngle(m_points.back(), m_next, 15);
            m_feedback.snap.reset();
        }
        showGhost(!wouldClose(pointer));
    }

    void doubleClick(const Pointer& pointer) override {
        if (m_points.size() >= leastPoints() &&
            isOver(pointer, m_points.back(), m_context.gridStep() * m_context.camera.scale)) {
            finish();
        } else {
            press(pointer);
        }
    }

    bool takesKey(const QKeyEvent& event) const override {
        const int key = event.key();
        return isBusy() &&
               (event.matches(QKeySequence::Undo) || key == Qt::Key_Return ||
                key == Qt::Key_Enter || key == Qt::Key_Backspace || key == Qt::Key_Delete);
    }

    void keyPress(const QKeyEvent& event) override {
        if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
            finish();
        } else {
            m_points.pop_back();
            showGhost(true);
        }
    }

    bool isBusy() const override { return !m_points.empty(); }

    void reset() override {
        Tool::reset();
        m_points.clear();
    }

    void paint(QPainter& painter) const override {
        for (const Vec2 point : m_points) {
            paintHandle(painter, Handle::Vertex, m_context.camera.toScreen(point),
                        m_context.preferences.theme(), false);
        }
    }

private:
    std::size_t leastPoints() const { return m_closed ? 3 : 2; }

    bool isOver(const Pointer& pointer, Vec2 point, double pixels = handleReach) const {
        return QLineF(m_context.camera.toScreen(point), pointer.screen).length() <= pixels;
    }

    bool wouldClose(const Pointer& pointer) const {
        return m_closed && m_points.size() > 2 && isOver(pointer, m_points.front());
    }

    Geometry shapeOf(std::vector<Vec2> points) const {
        return m_closed ? Geometry(Polygon{std::move(points)})
                        : Geometry(Polyline{std::move(points)});
    }

    void showGhost(bool withNext) {
        m_feedback.ghost.reset();
        m_feedback.problem.reset();
        if (isBusy()) {
            std::vector<Vec2> points = m_points;
            if (withNext) {
                points.push_back(m_next);
            }
            m_feedback.ghost = shapeOf(std::move(points));
            m_feedback.problem = problemWith(*m_feedback.ghost);
        }
    }

    /// If the shape is refused, its points are kept so that the user can correct them.
    void finish() {
        showGhost(false);
        if (m_points.size() < leastPoints()) {
            m_feedback.problem = Message::tr("it needs at least %1 points").arg(leastPoints());
        }
        if (!m_feedback.problem) {
            m_feedback.problem =
                m_context.document.apply(drawEdit(m_context.document, shapeOf(m_points)));
        }
    }

    bool m_closed;
    std::vector<Vec2> m_points;
    Vec2 m_next{}; ///< Where a click would put a point.
};

} // namespace

std::unique_ptr<Tool> makePointTool(std::uint32_t kind, const ToolContext& context) {
    return std::make_unique<PointTool>(context, kind == COLISA_POLYGON);
}

} // namespace colisa
