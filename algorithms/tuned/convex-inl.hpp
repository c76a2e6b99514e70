// The exact test for convex polygons, with each other or with the basic kinds, several pairs at a
// time. Two convex cores are apart if one is wholly outside an edge of the other. They are then
// nearest where a point of one is nearest to an edge of the other.

namespace colisa::tuned::HWY_NAMESPACE {

/// How far `other` is outside that edge of `ring`, times the edge's length.
HWY_INLINE Vector gapOutside(const RingLanes& ring, std::size_t edge, const RingLanes& other) {
    const Points normal = ring.normalOf(edge);
    Vector least = dot(normal, other.points[0]);
    for (std::size_t index = 1; index < other.count; ++index) {
        least = hn::Min(least, dot(normal, other.points[index]));
    }
    return least - dot(normal, ring.points[edge]);
}

/// The nearest that any point of one core comes to an edge of the other.
struct NearestLanes {
    HWY_INLINE explicit NearestLanes(const PairLanes& pair) {
        if (pair.a.count + pair.b.count == 2) {
            offset = point = pair.b.points[0];
            squared = dot(offset, offset);
            return;
        }
        tryPoints(pair.b, pair.a);
        const Vector nearestOfB = squared;
        tryPoints(pair.a, pair.b);
        isOnA = squared < nearestOfB;
        offset = either(isOnA, {hn::Neg(offset.x), hn::Neg(offset.y)}, offset);
    }

    Vector squared = splat(HUGE_VAL);
    Points offset{splat(0), splat(0)}; ///< From A to B.
    Points point{splat(0), splat(0)};  ///< One end of that.
    Mask isOnA = hn::FirstN(Doubles(), 0);

private:
    HWY_INLINE void tryPoints(const RingLanes& own, const RingLanes& other) {
        const std::size_t edges = other.count == 2 ? 1 : other.edgeCount();
        for (std::size_t edge = 0; edge < edges; ++edge) {
            const Points along = other.edges[edge];
            const Vector inverse = splat(1) / hn::Max(dot(along, along), splat(1e-300));
            for (std::size_t index = 0; index < own.count; ++index) {
                const Points from = own.points[index] - other.points[edge];
                const Vector fraction =
                    hn::Min(hn::Max(dot(from, along) * inverse, splat(0)), splat(1));
                const Points gap = from - along * fraction;
                const Vector length = dot(gap, gap);
                const Mask isNearer = length < squared;
                squared = hn::Min(length, squared);
                offset = either(isNearer, gap, offset);
                point = either(isNearer, own.points[index], point);
            }
        }
    }
};

/// Polygons that were drawn to touch, such as tiles, most often share a point.
HWY_INLINE Mask shareAPoint(const colisa_scene& scene, const PairLanes& pair) {
    RingLanes a; // as they are, since moving the origin can round two points into one
    RingLanes b;
    a.load(scene, pair.forms / formCount, pair.ones);
    b.load(scene, pair.forms % formCount, pair.twos);
    Vector least = splat(HUGE_VAL);
    for (std::size_t own = 0; own < a.count; ++own) {
        for (std::size_t other = 0; other < b.count; ++other) {
            least = hn::Min(least, magnitude(a.points[own] - b.points[other]));
        }
    }
    return least == splat(0);
}

/// Bits for the pairs that surely meet, and for those that are surely apart.
HWY_INLINE std::pair<unsigned, unsigned> classifyRings(const colisa_scene& scene,
                                                       const PairLanes& pair) {
    Vector gap = splat(-HUGE_VAL);
    for (std::size_t edge = 0; edge < pair.a.edgeCount(); ++edge) {
        gap = hn::Max(gap, gapOutside(pair.a, edge, pair.b));
    }
    for (std::size_t edge = 0; edge < pair.b.edgeCount(); ++edge) {
        gap = hn::Max(gap, gapOutside(pair.b, edge, pair.a));
    }
    // The margin far exceeds this test's rounding and the plain one's.
    const Vector margin = pair.rounding * splat(8);
    const Vector scaledMargin = margin * pair.size * splat(4);
    const Mask hasEdges = gap > splat(-HUGE_VAL);
    Mask meets = hn::And(hasEdges, gap < hn::Neg(scaledMargin));
    Mask parts = gap > scaledMargin;
    if (!hn::AllTrue(Doubles(), hn::Or(meets, pair.reach == splat(0)))) {
        const Vector distance = hn::Sqrt(NearestLanes(pair).squared);
        meets = hn::Or(meets, distance < pair.reach - margin);
        parts = hn::And(parts, distance > pair.reach + margin);
    }
    meets = hn::And(meets, pair.isFit);
    parts = hn::And(parts, pair.isFit);
    const bool hasObb = 1U << pair.forms / formCount == COLISA_OBB; // whose corners are rounded
    if (!hasObb && !hn::AllTrue(Doubles(), hn::Or(meets, parts))) {
        meets = hn::Or(meets, shareAPoint(scene, pair));
    }
    return {bitsOf(Doubles(), meets), bitsOf(Doubles(), parts)};
}

inline void classifyOutlines(const colisa_scene& scene, std::span<const Pair> pairs,
                             Outcome* outcomes) {
    forEachGroup<true>(
        scene, pairs, [&](std::size_t place) { return outcomes[place] == HasOutline; },
        [&](const PairLanes& lanes, const std::array<std::size_t, width>& places) HWY_ATTR {
            const auto [meeting, apart] = classifyRings(scene, lanes);
            for (std::size_t lane = 0; lane < width; ++lane) {
                outcomes[places[lane]] = static_cast<Outcome>(
                    (meeting >> lane & 1U) * Meeting + (~(meeting | apart) >> lane & 1U) * Unsure);
            }
        });
}

} // namespace colisa::tuned::HWY_NAMESPACE
