#pragma once

#include <colisa/bounds.hpp>
#include <colisa/shapes.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace colisa {

/// Box2D's margins are fixed, and tuned for bodies of about a metre, so a game scales its units to
/// suit. This gives such a scale, from a sample of the shapes. It is a power of two, which rounds
/// nothing.
inline double metresPerUnit(const Shapes& shapes) {
    constexpr std::uint32_t mostSamples = 64;
    std::vector<double> sizes;
    for (std::uint32_t index = 0; index < shapes.size(); index += shapes.size() / mostSamples + 1) {
        const Aabb box = bounds(shapes[index]);
        if (const double size = magnitude(box.max - box.min); size > 0) {
            sizes.push_back(size);
        }
    }
    if (sizes.empty()) {
        return 1;
    }
    std::ranges::sort(sizes);
    return std::exp2(std::clamp(-std::round(std::log2(sizes[sizes.size() / 2])), -200.0, 200.0));
}

/// A point in metres, kept where a float, and the perimeters that a tree adds up, stay finite.
template <class Point>
Point inMetres(Vec2 point, double scale) {
    constexpr double farthest = 1e35;
    return {static_cast<float>(std::clamp(point.x * scale, -farthest, farthest)),
            static_cast<float>(std::clamp(point.y * scale, -farthest, farthest))};
}

} // namespace colisa
