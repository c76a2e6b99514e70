#include "scene/subset.hpp"

#include "common/mapped.hpp"
#include "scene/picking.hpp"
#include "scene/transform.hpp"

#include <set>

namespace colisa {

Scene subsetOf(const Scene& scene, std::span<const Slot> chosen) {
    Scene subset;
    std::set<std::string> layers;
    for (const Slot slot : chosen) {
        subset.add(scene[slot]);
        layers.insert(scene[slot].layer);
    }
    subset.info.world = scene.info.world;
    std::ranges::copy_if(scene.info.layers, std::back_inserter(subset.info.layers),
                         [&](const Layer& layer) { return layers.contains(layer.name); });
    std::ranges::copy_if(
        scene.info.ignore, std::back_inserter(subset.info.ignore),
        [&](const auto& pair) { return layers.contains(pair[0]) && layers.contains(pair[1]); });
    return subset;
}

Scene middleOf(const Scene& scene, std::size_t count) {
    if (count >= scene.size()) {
        return scene;
    }
    std::vector<std::pair<Vec2, Slot>> pivots;
    scene.forEach(
        [&](Slot slot, const Shape& shape) { pivots.emplace_back(pivotOf(shape.geometry), slot); });
    const auto nth = [&](std::size_t place, const auto& key) {
        const auto found = pivots.begin() + static_cast<std::ptrdiff_t>(place);
        std::nth_element(pivots.begin(), found, pivots.end(),
                         [&](const auto& a, const auto& b) { return key(a.first) < key(b.first); });
        return found->first;
    };
    const Vec2 middle{nth(pivots.size() / 2, [](Vec2 point) { return point.x; }).x,
                      nth(pivots.size() / 2, [](Vec2 point) { return point.y; }).y};
    nth(count, [&](Vec2 point) { return magnitude(point - middle); });

    std::vector<Slot> chosen =
        mapped(std::span(pivots).first(count), [&](const auto& entry) { return entry.second; });
    std::ranges::sort(chosen);
    return subsetOf(scene, chosen);
}

Scene resized(const Scene& scene, std::size_t count) {
    if (count <= scene.size() || scene.size() == 0) {
        return middleOf(scene, count);
    }
    const Aabb extent = boundsOf(scene, scene.slots());
    // The gap keeps each copy from touching the next.
    const double gap = magnitude(sizeOf(extent)) > 0 ? magnitude(sizeOf(extent)) / 64 : 1;
    const Vec2 pitch = sizeOf(extent) + Vec2{gap, gap};
    const std::size_t copies = (count + scene.size() - 1) / scene.size();
    const auto columns =
        static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(copies))));
    const Scene part = middleOf(scene, count - (copies - 1) * scene.size());
    Scene larger;
    larger.info.ignore = scene.info.ignore;
    for (std::size_t copy = 0; copy < copies; ++copy) {
        const std::size_t row = copy / columns;
        const Vec2 shift{pitch.x * static_cast<double>(copy % columns),
                         pitch.y * static_cast<double>(row)};
        (copy + 1 < copies ? scene : part).forEach([&](Slot /*slot*/, const Shape& shape) {
            larger.add({.id = larger.highestId() + 1,
                        .geometry = translated(shape.geometry, shift),
                        .layer = shape.layer,
                        .isStatic = shape.isStatic});
        });
    }
    return larger;
}

} // namespace colisa
