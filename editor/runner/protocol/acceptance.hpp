// Which shapes a detector's conventions accept, and how they are handed to it. The worker hides
// the others by this, and the host knows by it which pairs were never asked about.
#pragma once

#include "runner/protocol/detector_conventions.hpp"

#include <colisa/shapes.hpp>

#include <array>

namespace colisa {

/// Whether it has no size, or no width where its kind usually has some.
bool isDegenerate(const ShapeView& shape);

/// The least of its radius, sides, edges, width and length that is not zero; 0 for a point.
double leastSizeOf(const ShapeView& shape);

/// Whether the shape is within the limits that the conventions set. Its kind is not checked here,
/// and its holes count only if the detector is given holes. `angle` is an obb's, in degrees.
bool accepts(const DetectorConventions& conventions, const ShapeView& shape, double angle);

inline bool accepts(const DetectorConventions& conventions, const colisa_scene& scene,
                    std::uint32_t index) {
    return !conventions.refusesSomeShapes() ||
           accepts(conventions, Shapes(scene)[index], scene.angles[index]);
}

/// A ray, or a cast's move, is accepted as a line between its two ends would be.
inline bool accepts(const DetectorConventions& conventions, const colisa_ray& ray) {
    return !conventions.refusesSomeShapes() ||
           accepts(conventions, PolylineView{std::array{ray.start, ray.end}}, 0);
}
inline bool accepts(const DetectorConventions& conventions, const colisa_cast& cast) {
    return accepts(conventions, colisa_ray{{0, 0}, cast.move});
}

/// Whether a cast of one shape can hit another. They must be two shapes whose layers do not ignore
/// each other. Unlike in finding pairs, both may be static.
inline bool mayHit(const colisa_scene& scene, std::uint32_t mover, std::uint32_t other) {
    if (!scene.groups) {
        return mover != other;
    }
    const std::array groups{scene.groups[mover] & ~1U, scene.groups[other]};
    colisa_scene both = scene;
    both.groups = groups.data();
    return mover != other && colisa_can_pair(&both, 0, 1) != 0;
}

/// A polygon's or polyline's points as the detector gets them: wound its way, and with no point
/// repeated if it takes no zero sizes or only convex polygons.
std::vector<Vec2> shownPoints(const DetectorConventions& conventions, std::span<const Vec2> points,
                              bool isRing);

} // namespace colisa
