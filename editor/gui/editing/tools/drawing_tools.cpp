// The tools that draw new shapes, in one drag or point by point.
#include "geometry/rotation.hpp"
#include "gui/editing/commands/shape_edits.hpp"
#include "gui/editing/tools/handles.hpp"
#include "gui/editing/tools/tools.hpp"
#include "scene/validation.hpp"

namespace colisa {
namespace {

/// The edit that adds a shape to the current layer.
Edit drawEdit(const Document& document, Geometry geometry) {
    const LayerTable::Entry* layer = document.live().layers().find(document.currentLayer());
    const bool isStatic = layer && layer->nextShapeIsStatic();
    const QString text = Tool::tr("Draw %1").arg(kindName(kindOf(geometry)));
    return ShapeEdits(document).add(text, {{.geometry = std::move(geometry),
                                            .layer = document.currentLayer(),
                                            .isStatic = isStatic}});
}

/// Says so if the current layer is hidden or locked.
std::optional<Message> drawingProblem(const Document& document) {
    const LayerTable::Entry* entry = document.live().layers().find(document.currentLayer());
    if (entry && (entry->layer.hidden || entry->layer.locked)) {
        return Message::tr("the current layer is hidden or locked; choose another under Layers");
    }
    return std::nullopt;
}

/// The shape of that kind that a drag draws. It is `constrained` while Shift is held.
Geometry draggedShape(std::uint32_t kind, Vec2 from, Vec2 to, bool constrained, double gridStep) {
    const Vec2 across = to - from;
    if (kind == COLISA_AABB) {
        const Vec2 square{std::copysign(magnitude(across), across.x),
                          std::copysign(magnitude(across), across.y)};
        return spanning(from, constrained ? from + square : to);
    }
    if (kind == COLISA_CIRCLE) {
        const double radius = length(across);
        return Circle{from, constrained ? std::round(radius / gridStep) * gridStep : radius};
    }
    // The drag gives only a length, so the width is a round number in proportion to it.
    const double halfWidth = gridStep * std::max(0.5, std::round(length(across) / 5 / gridStep));
    const Vec2 end = constrained ? constrainedAngle(from, to, 15) : to;
    if (kind == COLISA_CAPSULE) {
        return Capsule{from, end, halfWidth};
    }
    const double angle = constrained ? std::round(angleOf(end - from)) : angleOf(end - from);
    return AngledBox{
        (from + end) * 0.5, {length(end - from) / 2, halfWidth}, angle + 0.0}; // never -0
}

class DragTool : public Tool {
public:
    DragTool(const ToolContext& context, std::uint32_t kind) : Tool(context), m_kind(kind) {}

    void press(const Pointer& pointer) override {
        m_feedback.problem = drawingProblem(document());
        if (!m_feedback.problem) {
            m_from = snapped(pointer);
            m_pressedAt = pointer.screen;
        }
    }

    void move(const Pointer& pointer) override {
        const Vec2 to = snapped(pointer);
        if (!m_from || (!m_edit && pointer.pixelsFrom(m_pressedAt) < dragThreshold)) {
            return;
        }
        const Geometry geometry =
            draggedShape(m_kind, *m_from, to, pointer.shift(), m_context.gridStep());
        if (!m_edit) {
            m_edit = drawEdit(document(), geometry);
        }
        m_edit->shapes[0].shape.geometry = geometry;
        m_isPoint = to == *m_from;
        m_feedback.problem = document().preview(m_edit->shapes);
        m_feedback.readout = sizeReadout(geometry);
    }

    void release(const Pointer& pointer) override {
        if (!m_from) {
            return;
        }
        move(pointer);
        std::optional<Edit> edit = std::move(m_edit);
        document().endPreview();
        reset();
        if (edit && !m_isPoint) {
            m_feedback.problem = document().apply(std::move(*edit));
        }
    }

    bool isBusy() const override { return m_from.has_value(); }

    void reset() override {
        Tool::reset();
        m_from.reset();
        m_edit.reset();
    }

private:
    Vec2 snapped(const Pointer& pointer) {
        const auto own =
            m_edit ? std::span<const Slot>(*m_edit->selection) : std::span<const Slot>();
        m_feedback.snap =
            snapPoint(document().live(), pointer.place, m_context.snapRules(pointer, own));
        return m_feedback.snap->to;
    }

    std::uint32_t m_kind;
    std::optional<Vec2> m_from;
    QPointF m_pressedAt;
    std::optional<Edit> m_edit; ///< From when the press becomes a drag.
    bool m_isPoint = false;
};

class PointTool : public Tool {
public:
    PointTool(const ToolContext& context, bool closed) : Tool(context), m_closed(closed) {}

    void press(const Pointer& pointer) override {
        move(pointer);
        if (const auto problem = drawingProblem(document())) {
            m_feedback.problem = problem;
        } else if (wouldClose(pointer)) {
            finish();
        } else if (m_points.empty() || m_next != m_points.back()) {
            m_firstClick = m_points.empty() ? pointer.place : m_firstClick;
            m_points.push_back(m_next);
            showGhost(true);
        }
    }

    void move(const Pointer& pointer) override {
        m_feedback.snap = snapPoint(document().live(), pointer.place, m_context.snapRules(pointer));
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
        return pointer.pixelsFrom(m_context.camera.toScreen(point)) <= pixels;
    }

    /// Snapping moves a point away from the pointer, so a click that would give the first point
    /// again counts too.
    bool wouldClose(const Pointer& pointer) const {
        return m_closed && m_points.size() > 2 &&
               (isOver(pointer, m_points.front()) || m_next == m_points.front() ||
                pointer.pixelsFrom(m_context.camera.toScreen(m_firstClick)) <= dragThreshold);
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
            m_feedback.problem = document().apply(drawEdit(document(), shapeOf(m_points)));
        }
    }

    bool m_closed;
    std::vector<Vec2> m_points;
    Vec2 m_firstClick{}; ///< Where the pointer was, before the first point snapped.
    Vec2 m_next{};       ///< Where a click would put a point.
};

} // namespace

std::unique_ptr<Tool> makeDrawingTool(std::uint32_t kind, const ToolContext& context) {
    if (kind == COLISA_POLYGON || kind == COLISA_POLYLINE) {
        return std::make_unique<PointTool>(context, kind == COLISA_POLYGON);
    }
    return std::make_unique<DragTool>(context, kind);
}

} // namespace colisa
