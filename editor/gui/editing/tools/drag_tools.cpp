// The tools that draw a shape in one drag.
#include "geometry/rotation.hpp"
#include "gui/editing/tools/drawing.hpp"
#include "gui/editing/tools/tools.hpp"

#include <QLineF>

namespace colisa {
namespace {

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
        m_feedback.problem = drawingProblem(m_context.document);
        if (!m_feedback.problem) {
            m_from = snapped(pointer);
            m_pressedAt = pointer.screen;
        }
    }

    void move(const Pointer& pointer) override {
        const Vec2 to = snapped(pointer);
        if (!m_from || (!m_edit && QLineF(m_pressedAt, pointer.screen).length() < dragThreshold)) {
            return;
        }
        const Geometry geometry =
            draggedShape(m_kind, *m_from, to, pointer.shift(), m_context.gridStep());
        if (!m_edit) {
            m_edit = drawEdit(m_context.document, geometry);
        }
        m_edit->shapes[0].shape.geometry = geometry;
        m_isPoint = to == *m_from;
        m_feedback.problem = m_context.document.preview(m_edit->shapes);
        m_feedback.readout = sizeReadout(geometry);
    }

    void release(const Pointer& pointer) override {
        if (!m_from) {
            return;
        }
        move(pointer);
        std::optional<Edit> edit = std::move(m_edit);
        m_context.document.endPreview();
        reset();
        if (edit && !m_isPoint) {
            m_feedback.problem = m_context.document.apply(std::move(*edit));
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
            snapPoint(m_context.document.live(), pointer.place, m_context.snapRules(pointer, own));
        return m_feedback.snap->to;
    }

    std::uint32_t m_kind;
    std::optional<Vec2> m_from;
    QPointF m_pressedAt;
    std::optional<Edit> m_edit; ///< From when the press becomes a drag.
    bool m_isPoint = false;
};

} // namespace

std::unique_ptr<Tool> makeDragTool(std::uint32_t kind, const ToolContext& context) {
    return std::make_unique<DragTool>(context, kind);
}

} // namespace colisa
