// The drawings that several detectors use to explain a decision.
#pragma once

#include <colisa/drawing.hpp>

namespace colisa {

struct Interval {
    double low, high;
};

Interval intervalOf(std::span<const Vec2> points, Vec2 axis);

/// The distance between two intervals, which is negative if they overlap.
inline double gapBetween(Interval a, Interval b) {
    return std::max(a.low, b.low) - std::min(a.high, b.high);
}

template <class Volume>
void drawPair(const Volume& a, const Volume& b, const Drawing& drawing) {
    drawing.add(a, COLISA_FIRST);
    drawing.add(b, COLISA_SECOND);
}

/// Draws the distance that decides a pair, with its two ends.
void drawSpan(Vec2 onA, Vec2 onB, bool meet, const Drawing& drawing);

/// Draws an axis, the projections of two sets of points on it, and their gap or overlap.
void drawProjections(std::span<const Vec2> a, std::span<const Vec2> b, Vec2 axis,
                     const Drawing& drawing);

/// Explains a broad phase's last step: comparing the bounds of two shapes that it has not parted.
void explainLeafTest(const Aabb& a, const Aabb& b, const Drawing& drawing);

} // namespace colisa
