#include "lint/rules.hpp"
#include "shaping/operations.hpp"

namespace colisa {

std::vector<LintFinding> findUnfitForEngine(const LintInput& input) {
    std::vector<LintFinding> findings;
    if (!input.mostVertices) {
        return findings;
    }
    const std::size_t most = *input.mostVertices;
    input.scene.forEach([&](Slot slot, const Shape& shape) {
        const auto* polygon = std::get_if<Polygon>(&shape.geometry);
        const std::size_t count = vertexCountOf(shape.geometry);
        // One that has no area is a sliver.
        if (!polygon || (count <= most && (isConvex(*polygon) || !polygonOf(shape.geometry)))) {
            return;
        }
        const Message name = nameInFinding(shape);
        Message message = Message::tr("Shape %1 has %2 vertices, and the engine takes at most %3.")
                              .arg(name, count, most);
        if (!isConvex(*polygon)) {
            message = (polygon->holes.empty()
                           ? Message::tr(
                                 "Shape %1 is concave, and the engine takes only convex polygons.")
                           : Message::tr(
                                 "Shape %1 has a hole, and the engine takes only convex polygons."))
                          .arg(name);
        }
        const auto split = [slot, most](const Scene& scene, Progress& progress) {
            return splitShapes(scene, {&slot, 1}, most, progress);
        };
        const Aabb box = bounds(polygon->points);
        findings.push_back({{slot},
                            centerOf(box),
                            static_cast<double>(count),
                            message,
                            box,
                            Fix{Message::tr("Split the polygon"), split}});
    });
    return findings;
}

} // namespace colisa
