#include "geometry/passage.hpp"

#include <optional>

namespace colisa {
namespace {

void enterAt(Passage& passage, double t, Vec2 normal) {
    if (t < passage.from) {
        passage.from = t;
        passage.normalIn = normal;
    }
}

void leaveAt(Passage& passage, double t, Vec2 normal) {
    if (t > passage.to) {
        passage.to = t;
        passage.normalOut = normal;
    }
}

/// Where the line crosses the side from `p` to `q`, once that is moved by `aside`.
std::optional<double> crossingOf(Vec2 p, Vec2 q, Vec2 aside, const Heading& heading) {
    const double first = heading.across(p) + heading.across(aside);
    const double second = heading.across(q) + heading.across(aside);
    if (first == second || std::min(first, second) > 0 || std::max(first, second) < 0) {
        return std::nullopt;
    }
    return std::lerp(heading.along(p), heading.along(q), first / (first - second)) +
           heading.along(aside);
}

} // namespace

Passage passageThrough(std::span<const Vec2> corners, double radius, const Heading& heading) {
    const Vec2 forward = heading.direction();
    Passage passage;
    const std::size_t sides = corners.size() == 2 ? 1 : corners.size();
    for (std::size_t index = 0; index < sides; ++index) {
        const Vec2 p = corners[index];
        const Vec2 q = corners[(index + 1) % corners.size()];
        if (p == q) {
            continue;
        }
        Vec2 facing = normalised(perpendicular(q - p));
        facing = dot(facing, forward) > 0 ? -facing : facing;
        if (const auto t = crossingOf(p, q, facing * radius, heading)) {
            enterAt(passage, *t, facing);
        }
        if (const auto t = crossingOf(p, q, facing * -radius, heading)) {
            leaveAt(passage, *t, -facing);
        }
    }

    // The circle round each corner. Going by the distance across, and not by a quadratic's
    // discriminant, keeps the digits for a small circle that is far along the path.
    for (const Vec2 corner : corners) {
        const double across = heading.across(corner);
        if (std::abs(across) <= radius) {
            const double sine = radius > 0 ? across / radius : 0;
            const Vec2 ahead = forward * std::sqrt((1 - sine) * (1 + sine));
            const Vec2 aside = perpendicular(forward) * sine;
            const double half = heading.along(ahead * radius);
            enterAt(passage, heading.along(corner) - half, -ahead - aside);
            leaveAt(passage, heading.along(corner) + half, ahead - aside);
        }
    }
    // A line that only grazes the shape may, by rounding, enter it and never leave.
    if (passage.from > passage.to && passage.from < HUGE_VAL) {
        leaveAt(passage, passage.from, passage.normalIn);
    }
    return passage;
}

} // namespace colisa
