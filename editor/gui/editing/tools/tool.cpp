#include "gui/editing/tools/tool.hpp"

#include "common/overloaded.hpp"
#include "gui/widgets/number_text.hpp"
#include "paint/grid_painter.hpp"
#include "scene/picking.hpp"

namespace colisa {

double ToolContext::gridStep() const {
    return colisa::gridStep(camera, preferences.values().gridSize);
}

std::vector<Slot> ToolContext::shapesUnder(const Pointer& pointer) const {
    return shapesAt(document.shown(), pointer.place, 4 * camera.pixel());
}

SnapRules ToolContext::snapRules(const Pointer& pointer, std::span<const Slot> excluded) const {
    bool toGrid = preferences.values().snapToGrid;
    bool toShapes = preferences.values().snapToShapes;
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
        toGrid = toShapes = !toGrid && !toShapes;
    }
    return {.pixel = camera.pixel(),
            .gridStep = toGrid ? gridStep() : 0,
            .toShapes = toShapes,
            .excluded = excluded};
}

Vec2 constrainedAngle(Vec2 from, Vec2 to, double degrees) {
    const Vec2 axis = unitAxis(std::round(angleOf(to - from) / degrees) * degrees);
    if (axis.x == 0 || axis.y == 0) {
        return {axis.x == 0 ? from.x : to.x, axis.y == 0 ? from.y : to.y};
    }
    return from + axis * dot(to - from, axis);
}

QString sizeReadout(const Geometry& geometry) {
    const auto brief = [](double value) { return numberText(roundedTo(6, value)); };
    return std::visit(
        Overloaded{
            [&](const Aabb& box) {
                return Tool::tr("%1 × %2").arg(brief(sizeOf(box).x), brief(sizeOf(box).y));
            },
            [&](const Circle& circle) { return Tool::tr("radius %1").arg(brief(circle.radius)); },
            [&](const AngledBox& box) {
                return Tool::tr("%1 × %2 at %3°")
                    .arg(brief(2 * box.half.x), brief(2 * box.half.y), brief(box.angle));
            },
            [&](const Capsule& capsule) {
                return Tool::tr("length %1, radius %2")
                    .arg(brief(length(capsule.b - capsule.a)), brief(capsule.radius));
            },
            [](const auto&) { return QString(); }},
        geometry);
}

} // namespace colisa
