// Figures that several detectors' explanations share.
#pragma once

#include <colisa/drawing.hpp>

namespace colisa {

struct Interval {
    double low, high;
};

Interval intervalOf(std::span<const Vec2> points, Vec2 axis);

/// Negative where they overlap.
inline double gapBetween(Interval a, Interval b) {
    return std::max(a.low, b.low) - std::min(a.high, b.high);
}

template <class Volume>
void drawPair(const Volume& a, const Volume& b, const Drawing& drawing) {
    drawing.add(a, COLISA_FIRST);
    drawing.add(b, COLISA_SECOND);
}

/// The distance that decides a pair, with its two ends.
void drawSpan(Vec2 onA, Vec2 onB, bool meet, const Drawing& drawing);

/// An axis beside two sets of points, with their shadows on it, and the gap or overlap of those.
void drawProjections(std::span<const Vec2> a, std::span<const Vec2> b, Vec2 axis,
                     const Drawing& drawing);

/// A tree's last step, for two shapes that nothing has parted.
void explainLeafTest(const Aabb& a, const Aabb& b, const Drawing& drawing);

} // namespace colisa
