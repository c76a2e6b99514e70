// How the library turns down an argument. No shape has been changed when these throw.
#pragma once

#include <colisa/bounds.hpp>
#include <colisa/world.h>

namespace colisa::world {

/// This exception never leaves the library: the C call catches it, and returns the error.
struct Refusal {
    int error;
};

inline void require(bool holds, int error) {
    if (!holds) [[unlikely]] {
        throw Refusal{error};
    }
}

/// The limit is that of a scene file.
inline void requireNumber(double number) {
    require(std::abs(number) <= 1e30, COLISA_BAD_NUMBER);
}

inline void requirePoint(Vec2 point) {
    requireNumber(point.x);
    requireNumber(point.y);
}

inline void requireBox(const Aabb& box) {
    requirePoint(box.min);
    requirePoint(box.max);
    require(box.min.x <= box.max.x && box.min.y <= box.max.y, COLISA_BAD_SIZE);
}

inline void requireLayer(std::uint32_t layer) {
    require(layer < COLISA_LAYER_COUNT, COLISA_BAD_FILTER);
}

/// As in a run of a chain, more pairs than this would take 400 MB, and are surely a mistake.
inline void requireFewPairs(std::size_t count) {
    require(count <= 50'000'000, COLISA_TOO_MANY);
}

} // namespace colisa::world
