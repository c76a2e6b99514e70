#include "scene/static_cells.hpp"

namespace colisa {

Scene withStaticCells(Scene scene) {
    std::map<ShapeId, ShapeId> firstByLast; // of each run of cells
    for (const ImportedCells& run : scene.source.origins->cells) {
        firstByLast[run.first + (std::ssize(run.shapes) - 1)] = run.first;
    }
    for (const Slot slot : firstByLast.empty() ? std::vector<Slot>() : scene.slots()) {
        const auto run = firstByLast.lower_bound(scene[slot].id);
        if (!scene[slot].isStatic && run != firstByLast.end() && run->second <= scene[slot].id) {
            Shape shape = scene[slot];
            shape.isStatic = true;
            scene.exchange(slot, std::move(shape));
        }
    }
    return scene;
}

} // namespace colisa
