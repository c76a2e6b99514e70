#include "shaping/level_tolerance.hpp"

#include "common/mapped.hpp"
#include "shaping/rings.hpp"

namespace colisa {
namespace {

/// A concave outline, such as a merged wall, may be far thinner than its bounds. Four times its
/// area over its perimeter is a square's side, and twice a long wall's thickness.
double shorterSideOf(const Geometry& geometry) {
    if (const auto* box = std::get_if<AngledBox>(&geometry)) {
        return 2 * std::min(box->half.x, box->half.y);
    }
    const Vec2 size = sizeOf(boundsOf(geometry));
    const auto* polygon = std::get_if<Polygon>(&geometry);
    if (!polygon || isConvex(*polygon) || areaOf(*polygon) <= 0) {
        return std::min(size.x, size.y);
    }
    double perimeter = 0;
    forEachRing(*polygon, [&](const Ring& ring) { perimeter += perimeterOf(ring); });
    return std::min({size.x, size.y, 4 * areaOf(*polygon) / perimeter});
}

/// A level line has no shorter side, so it is taken as an eighth as thick as it is long.
double thicknessOfLine(const Geometry& geometry) {
    return magnitude(sizeOf(boundsOf(geometry))) / 8;
}

/// Returns the median of `measure` over the shapes, ignoring those for which it is zero.
std::optional<double> medianOver(const Scene& scene, std::span<const Slot> slots,
                                 double (*measure)(const Geometry&)) {
    std::vector<double> sizes =
        mapped(slots, [&](Slot slot) { return measure(scene[slot].geometry); });
    std::erase(sizes, 0.0);
    if (sizes.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(sizes);
    return (sizes[(sizes.size() - 1) / 2] + sizes[sizes.size() / 2]) / 2;
}

} // namespace

double levelToleranceOf(const Scene& scene) {
    if (scene.info.lintTolerance) {
        return *scene.info.lintTolerance;
    }
    const std::vector<Slot> statics = scene.staticSlots();
    std::optional<double> side = medianOver(scene, statics, shorterSideOf);
    side = side ? side : medianOver(scene, scene.slots(), shorterSideOf);
    side = side ? side : medianOver(scene, statics, thicknessOfLine);
    return side.value_or(0) / 8;
}

} // namespace colisa
