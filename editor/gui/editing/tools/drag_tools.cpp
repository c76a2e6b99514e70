// The tools that draw a shape in one drag.
#include "geometry/rotation.hpp"
#include "gui/editing/tools/drawing.hpp"
#include "gui/editing/tools/tools.hpp"

#include <QLineF>

namespace colisa {
namespace {

struct Stroke {
    Vec2 from, to;
    bool constrained;
    double gridStep;

    /// The end, at a multiple of 15 degrees from the start if constrained.
    Vec2 end() const { return constrained ? constrainedAngle(from, to, 15) : to; }

    /// A round size in proportion to the stroke, for the one dimension that it does not give.
    double halfWidth() const {
        return gridStep * std::max(0.5, std::round(length(to - from) / 5 / gridStep));
    }
};

class DragTool : public Tool {
public:
    using Maker = Geometry (*)(const Stroke&);

    DragTool(const ToolContext& context, Maker make) : Tool(context), m_make(make) {}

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
        const Geometry geometry = m_make({*m_from, to, pointer.shift(), m_context.gridStep()});
        if (!m_edit) {
            m_edit = drawingOf(m_context.document, geometry);
        }
        m_edit->shapes[0].shape.geometry = geometry;
        m_isPoint = to == *m_from;
        m_feedback.problem = m_context.document.preview(m_edit->shapes);
        m_feedback.readout = sizesOf(geometry);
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

    Maker m_make;
    std::optional<Vec2> m_from;
    QPointF m_pressedAt;
    std::optional<Edit> m_edit; ///< From when the press becomes a drag.
    bool m_isPoint = false;
};

Geometry strokeBox(const Stroke& stroke) {
    const Vec2 across = stroke.to - stroke.from;
    const Vec2 square{std::copysign(magnitude(across), across.x),
                      std::copysign(magnitude(across), across.y)};
    return spanning(stroke.from, stroke.constrained ? stroke.from + square : stroke.to);
}

Geometry strokeOrientedBox(const Stroke& stroke) {
    const Vec2 along = stroke.end() - stroke.from;
    const double angle = stroke.constrained ? std::round(angleOf(along)) : angleOf(along);
    return AngledBox{
        (stroke.from + stroke.end()) * 0.5, {length(along) / 2, stroke.halfWidth()}, angle + 0.0};
}

Geometry strokeCircle(const Stroke& stroke) {
    const double radius = length(stroke.to - stroke.from);
    return Circle{stroke.from, stroke.constrained
                                   ? std::round(radius / stroke.gridStep) * stroke.gridStep
                                   : radius};
}

Geometry strokeCapsule(const Stroke& stroke) {
    return Capsule{stroke.from, stroke.end(), stroke.halfWidth()};
}

} // namespace

std::unique_ptr<Tool> makeBoxTool(const ToolContext& context) {
    return std::make_unique<DragTool>(context, strokeBox);
}
std::unique_ptr<Tool> makeOrientedBoxTool(const ToolContext& context) {
    return std::make_unique<DragTool>(context, strokeOrientedBox);
}
std::unique_ptr<Tool> makeCircleTool(const ToolContext& context) {
    return std::make_unique<DragTool>(context, strokeCircle);
}
std::unique_ptr<Tool> makeCapsuleTool(const ToolContext& context) {
    return std::make_unique<DragTool>(context, strokeCapsule);
}

} // namespace colisa
