#include "gui/editing/tools/tool.hpp"

#include "geometry/rotation.hpp"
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

} // namespace colisa
