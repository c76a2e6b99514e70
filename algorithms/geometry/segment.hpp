// Distances and crossings of points and segments. A segment's ends may coincide.
#pragma once

#include "geometry/orientation.hpp"

namespace colisa {

struct Segment {
    Vec2 a, b;
};

/// Whether `offset` is no longer than `reach`. It compares squares, so whole numbers are exact.
inline bool within(Vec2 offset, double reach) {
    if (reach < 1e-140) [[unlikely]] { // the squares would underflow
        return magnitude(offset) <= reach && length(offset) <= reach;
    }
    return dot(offset, offset) <= reach * reach;
}

/// Where the segment is closest to `point`, from 0 at `a` to 1 at `b`: its projection, clamped.
inline double closestFraction(const Segment& segment, Vec2 point) {
    Vec2 along = segment.b - segment.a;
    Vec2 toPoint = point - segment.a;
    if (dot(along, along) < 1e-280) [[unlikely]] { // scale up, or the squares would underflow
        if (segment.a == segment.b) {
            return 0;
        }
        along = along * 0x1p600;
        toPoint = toPoint * 0x1p600;
    }
    return std::clamp(dot(toPoint, along) / dot(along, along), 0.0, 1.0);
}

/// The shortest vector from the segment to `point`.
inline Vec2 offsetFrom(const Segment& segment, Vec2 point) {
    const double fraction = closestFraction(segment, point);
    return fraction == 1 ? point - segment.b
                         : (point - segment.a) - (segment.b - segment.a) * fraction;
}

/// The least distance from an end of either segment to the other segment. If they are apart, this
/// is the gap between them. If they cross, it is how far one must move before they no longer do.
inline double nearestEndDistance(const Segment& s, const Segment& t) {
    return std::min({length(offsetFrom(s, t.a)), length(offsetFrom(s, t.b)),
                     length(offsetFrom(t, s.a)), length(offsetFrom(t, s.b))});
}

/// Whether two segments share a point: neither is wholly on one side of the other's line. Exact.
inline bool segmentsMeet(const Segment& s, const Segment& t) {
    const Vec2 low = highest(lowest(s.a, s.b), lowest(t.a, t.b));
    const Vec2 high = lowest(highest(s.a, s.b), highest(t.a, t.b));
    // The bounds decide for segments on one line, where every orientation is 0.
    return low.x <= high.x && low.y <= high.y &&
           orientation(s.a, s.b, t.a) * orientation(s.a, s.b, t.b) <= 0 &&
           orientation(t.a, t.b, s.a) * orientation(t.a, t.b, s.b) <= 0;
}

/// Whether two segments come within `reach`. Unless they meet, they are closest at an end of one.
inline bool segmentsWithin(const Segment& s, const Segment& t, double reach) {
    return segmentsMeet(s, t) ||
           (reach > 0 && (within(offsetFrom(s, t.a), reach) || within(offsetFrom(s, t.b), reach) ||
                          within(offsetFrom(t, s.a), reach) || within(offsetFrom(t, s.b), reach)));
}

} // namespace colisa
