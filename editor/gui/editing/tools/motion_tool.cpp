// Drags out a shape's velocity, or its spin.
#include "gui/editing/commands/shape_edits.hpp"
#include "gui/editing/tools/tools.hpp"
#include "gui/widgets/number_text.hpp"
#include "paint/contact_painter.hpp"
#include "scene/motion.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

class MotionTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        const std::vector<Slot> stack = m_context.shapesUnder(pointer);
        reset();
        if (stack.empty()) {
            return;
        }
        if (!document().isSelected(stack.front())) {
            document().select({stack.front()});
        }
        m_pivot = pivotOf(document().scene()[stack.front()].geometry);
        m_pressed = pointer;
    }

    void move(const Pointer& pointer) override {
        if (!m_pressed || (m_feedback.readout.isEmpty() &&
                           pointer.pixelsFrom(m_pressed->screen) < dragThreshold)) {
            return;
        }
        const double step = m_context.snapRules(pointer).gridStep;
        const auto tidy = [&](double value) {
            return step > 0 ? std::round(value / step) * step + 0.0 // turns -0 into 0
                            : tidied(value, m_context.camera.pixel());
        };
        const Vec2 arrow = pointer.place - m_pivot;
        const Vec2 velocity{tidy(arrow.x), tidy(arrow.y)};
        const double spin = std::round((m_pressed->screen.x() - pointer.screen.x()) / 5) * 5 + 0.0;
        m_feedback.readout =
            setsSpin()
                ? Tool::tr("%1° a second").arg(numberText(spin))
                : Tool::tr("%1, %2 a second").arg(numberText(velocity.x), numberText(velocity.y));
        const auto setMotion = [&](Shape& shape) {
            if (setsSpin()) {
                shape.spin = spin;
            } else {
                shape.velocity = velocity;
            }
            shape.isStatic =
                shape.isStatic && !moves({.velocity = shape.velocity, .spin = shape.spin});
            if (shape.spin != 0 && std::holds_alternative<Aabb>(shape.geometry)) {
                shape.geometry = fitted(shape.geometry, COLISA_OBB);
            }
        };
        document().endPreview();
        m_feedback.problem =
            document().preview(ShapeEdits(document()).modify({}, setMotion).shapes);
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        const QString text =
            m_pressed && setsSpin() ? Tool::tr("Set Spin") : Tool::tr("Set Velocity");
        reset();
        m_feedback.problem = document().apply({text, document().endPreview()});
    }

    bool isBusy() const override { return m_pressed.has_value(); }

    void reset() override {
        Tool::reset();
        m_pressed.reset();
    }

    /// An arrow shows where a shape would be in a second, and an arc which way it spins.
    void paint(QPainter& painter) const override {
        const LiveScene& live = document().live();
        const Camera& camera = m_context.camera;
        painter.setPen(QPen(m_context.preferences.theme().text, 1.3));
        painter.setBrush(Qt::NoBrush);
        int seen = 0;
        live.index().any(camera.visible(), [&](Slot slot) {
            const Shape& shape = live.scene()[slot];
            const Vec2 pivot = pivotOf(shape.geometry);
            if (moves(shape) && !live.layers().layerOf(slot).hidden &&
                !document().whyNotEditable()) {
                paintArrow(painter, pivot, pivot + shape.velocity, camera);
                const double sweep = std::clamp(shape.spin, -330.0, 330.0);
                const auto onArc = [&](double degrees) {
                    return pivot + unitAxis(degrees) * (14 * camera.pixel());
                };
                if (sweep != 0 && contains(camera.visible(), {pivot, pivot})) {
                    painter.drawArc(
                        QRectF(camera.toScreen(pivot) - QPointF(14, 14), QSizeF(28, 28)), 0,
                        static_cast<int>(sweep * 16));
                    paintArrow(painter, onArc(sweep - std::copysign(20, sweep)), onArc(sweep),
                               camera);
                }
            }
            return ++seen > 2000;
        });
    }

private:
    bool setsSpin() const { return m_pressed->shift(); }

    std::optional<Pointer> m_pressed;
    Vec2 m_pivot{};
};

} // namespace

std::unique_ptr<Tool> makeMotionTool(const ToolContext& context) {
    return std::make_unique<MotionTool>(context);
}

} // namespace colisa
