#include "geometry/track.hpp"

#include <numbers>

namespace colisa {
namespace {

/// A dent in a filled shape cannot touch anything, so it is left out.
template <class Visit>
void forEachCorner(OutlineEdge edge, const Visit& visit) {
    const Outline& outline = edge.outline;
    const bool isLast = !outline.filled() && edge.index + 2 == outline.points().size();
    for (std::size_t index = edge.index; index <= edge.index + (isLast ? 1 : 0); ++index) {
        const Corner corner = outline.corner(index);
        if (orientation(corner.before, corner.at, corner.after) * outline.sense() >= 0) {
            visit(corner);
        }
    }
}

void addLine(Vec2 from, Vec2 to, Vec2 forward, Vec2 normal, const TrackSink& add) {
    const double first = dot(from, forward);
    const double last = dot(to, forward);
    if (first > 0) {
        add({from, forward, normal, last - first});
    } else if (last < 0) {
        add({to, -forward, normal, last - first});
    } else {
        const Vec2 foot = normal * dot(normal, from);
        add({foot, forward, normal, last, 0, true});
        add({foot, -forward, normal, -first, 0, true});
    }
}

/// The corners of `resting` slide along the outside of `edge`. `sign` is 1 if the edge is A's.
void addSlides(OutlineEdge edge, OutlineEdge resting, double sign, double reach, double margin,
               const TrackSink& add) {
    const Segment segment = edge.outline.edge(edge.index);
    if (segment.a == segment.b) {
        return;
    }
    const Vec2 forward = normalised(segment.b - segment.a);
    forEachCorner(resting, [&](const Corner& corner) {
        for (const int side : {1, -1}) {
            const Vec2 outward = perpendicular(forward) * side;
            const bool digsIn = dot(corner.before - corner.at, outward) < -margin ||
                                dot(corner.after - corner.at, outward) < -margin;
            if (side != edge.outline.sense() && !digsIn) {
                addLine((segment.a - corner.at + outward * reach) * sign,
                        (segment.b - corner.at + outward * reach) * sign, forward * sign,
                        outward * sign, add);
            }
        }
    });
}

} // namespace

void forEachTrack(OutlineEdge ofA, OutlineEdge ofB, double reach, double margin,
                  const TrackSink& add) {
    addSlides(ofA, ofB, 1, reach, margin, add);
    addSlides(ofB, ofA, -1, reach, margin, add);
    if (ofA.outline.radius() + ofB.outline.radius() == 0) {
        return;
    }
    forEachCorner(ofA, [&](const Corner& cornerOfA) {
        forEachCorner(ofB, [&](const Corner& cornerOfB) {
            const Vec2 center = cornerOfA.at - cornerOfB.at;
            const Vec2 normal = center == Vec2{0, 0} ? Vec2{1, 0} : -normalised(center);
            for (const Vec2 direction : {perpendicular(normal), -perpendicular(normal)}) {
                add({center + normal * reach, direction, normal, std::numbers::pi * reach, reach,
                     true});
            }
        });
    });
}

} // namespace colisa
