#include "scene/subset.hpp"

#include "common/mapped.hpp"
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

} // namespace colisa
