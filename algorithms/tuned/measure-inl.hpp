// Distances and contacts of convex shapes, several pairs at a time. If two cores overlap, the least
// move that parts them is out through one of their edges. Otherwise it is along the line between
// their nearest points. No fused arithmetic is used, so the answers are the same at every width.

namespace colisa::tuned::HWY_NAMESPACE {

/// The edge of either core that the other is farthest outside of, or least far inside.
struct FaceLanes {
    HWY_INLINE explicit FaceLanes(const PairLanes& pair) {
        tryEdges(pair.a, pair.b, splat(1));
        tryEdges(pair.b, pair.a, splat(-1));
        const Vector length = hn::Sqrt(hn::Max(dot(normal, normal), splat(1e-300)));
        normal = {normal.x / length, normal.y / length};
        gap = pair.a.count + pair.b.count == 2 ? splat(0) : gap / length;
    }

    Vector gap = splat(0);
    Points normal{splat(1), splat(0)}; ///< From A towards B.

private:
    /// Gaps are compared by their signed squares, which needs no square root.
    HWY_INLINE void tryEdges(const RingLanes& ring, const RingLanes& other, Vector sign) {
        for (std::size_t edge = 0; edge < ring.edgeCount(); ++edge) {
            const Points own = ring.normalOf(edge);
            const Vector scaled = gapOutside(ring, edge, other);
            const Vector squared = scaled / hn::Max(dot(own, own), splat(1e-300)) * hn::Abs(scaled);
            const Mask isBetter = squared > m_squared;
            m_squared = hn::Max(squared, m_squared);
            gap = hn::IfThenElse(isBetter, scaled, gap);
            normal = either(isBetter, own * sign, normal);
        }
    }

    Vector m_squared = splat(-HUGE_VAL);
};

/// The mean of the corners of the overlap of two cores, as `contactBetween` has it.
class OverlapLanes {
public:
    HWY_INLINE explicit OverlapLanes(const PairLanes& pair) {
        findSides(pair.a, pair.b, m_sidesOfB);
        findSides(pair.b, pair.a, m_sidesOfA);
        addCrossings(pair.a, pair.b);
        const Vector count = hn::Max(m_count, splat(1));
        middle = {m_sum.x / count, m_sum.y / count};
        // Edges that lie along one line may seem to cross anywhere on it.
        isSound = hn::And(m_count > splat(0),
                          hn::And(holdsMiddle(pair.a, pair), holdsMiddle(pair.b, pair)));
    }

    Points middle;
    Mask isSound;

private:
    /// For each edge of one ring, how far outside it each point of the other is.
    using Sides = Vector[mostRingPoints][mostRingPoints + 1]; // NOLINT(*-c-arrays): see Points

    HWY_INLINE void add(Mask isCorner, const Points& point) {
        m_sum = m_sum + Points{hn::IfThenElseZero(isCorner, point.x),
                               hn::IfThenElseZero(isCorner, point.y)};
        m_count = m_count + hn::IfThenElseZero(isCorner, splat(1));
    }

    /// Also adds the points that are inside the ring.
    HWY_INLINE void findSides(const RingLanes& ring, const RingLanes& other, Sides& sides) {
        for (std::size_t index = 0; index < other.count; ++index) {
            Vector farthest = splat(ring.count > 2 ? -HUGE_VAL : 1);
            for (std::size_t edge = 0; edge < ring.edgeCount(); ++edge) {
                const Vector side =
                    cross(other.points[index] - ring.points[edge], ring.edges[edge]) ^
                    ring.clockwise;
                sides[edge][index] = side;
                farthest = hn::Max(farthest, side);
            }
            add(farthest <= splat(0), other.points[index]);
        }
        for (std::size_t edge = 0; edge < ring.edgeCount(); ++edge) {
            sides[edge][other.count] = sides[edge][0];
        }
    }

    HWY_INLINE void addCrossings(const RingLanes& a, const RingLanes& b) {
        const auto straddles = [](Vector from, Vector to)
                                   HWY_ATTR { return hn::Xor(from > splat(0), to > splat(0)); };
        for (std::size_t own = 0; own < (a.count == 2 ? 1 : a.edgeCount()); ++own) {
            Vector fractions = splat(0);
            Vector crossings = splat(0);
            for (std::size_t other = 0; other < (b.count == 2 ? 1 : b.edgeCount()); ++other) {
                const Vector from = m_sidesOfA[other][own];
                const Vector to = m_sidesOfA[other][own + 1];
                const Mask crosses =
                    hn::And(straddles(from, to),
                            straddles(m_sidesOfB[own][other], m_sidesOfB[own][other + 1]));
                fractions = fractions + hn::IfThenElseZero(crosses, from / (from - to));
                crossings = crossings + hn::IfThenElseZero(crosses, splat(1));
            }
            m_sum = m_sum + a.points[own] * crossings + a.edges[own] * fractions;
            m_count = m_count + crossings;
        }
    }

    HWY_INLINE Mask holdsMiddle(const RingLanes& ring, const PairLanes& pair) const {
        Vector farthest = splat(0);
        for (std::size_t edge = 0; edge < ring.edgeCount(); ++edge) {
            const Points normal = ring.normalOf(edge);
            farthest = hn::Max(farthest, dot(normal, middle - ring.points[edge]) -
                                             pair.rounding * magnitude(normal));
        }
        return farthest == splat(0);
    }

    Sides m_sidesOfA, m_sidesOfB;
    Points m_sum{splat(0), splat(0)};
    Vector m_count = splat(0);
};

/// All that a distance or a contact is made from. The points are relative to the pair's origin.
struct EncounterLanes {
    HWY_INLINE explicit EncounterLanes(const PairLanes& pair) {
        const FaceLanes face(pair);
        const Vector clearly = pair.size * splat(0x1p-24) + pair.rounding;
        const Mask isSunk = face.gap < hn::Neg(clearly);
        gap = face.gap;
        normal = face.normal;
        onA = onB = common = {splat(0), splat(0)};
        isSure = isSunk;
        if (!hn::AllTrue(Doubles(), isSunk)) {
            const NearestLanes nearest(pair);
            const Vector distance = hn::Sqrt(nearest.squared);
            // Where the two agree, the edge's own normal is the more exact.
            const Mask isFaceOn = magnitude(nearest.offset - normal * gap) <= pair.rounding;
            const Mask keepsFace = hn::Or(isSunk, isFaceOn);
            const Vector divisor = hn::Max(distance, splat(1e-150));
            gap = hn::IfThenElse(keepsFace, gap, distance);
            normal =
                either(keepsFace, normal, {nearest.offset.x / divisor, nearest.offset.y / divisor});
            onA = either(nearest.isOnA, nearest.point, nearest.point - normal * gap);
            onB = either(nearest.isOnA, nearest.point + normal * gap, nearest.point);
            common =
                onA +
                normal * ((hn::Max(gap - pair.b.radius, splat(0)) + hn::Min(gap, pair.a.radius)) *
                          splat(0.5));
            isSure = hn::Or(isSunk, hn::And(face.gap >= hn::Neg(pair.rounding),
                                            hn::Or(isFaceOn, distance > clearly * splat(256))));
        }
        if (!hn::AllFalse(Doubles(), isSunk)) {
            const OverlapLanes overlap(pair);
            common = either(isSunk, overlap.middle, common);
            isSure = hn::AndNot(hn::AndNot(overlap.isSound, isSunk), isSure);
        }
        isSure = hn::And(isSure, pair.isFit);
    }

    Vector gap; ///< Between the cores. It is negative if they overlap.
    Points normal, onA, onB;
    Points common; ///< In both shapes, if they meet.
    Mask isSure;
};

/// Each lane of some vectors, with no negative zeros.
template <class... Vectors>
HWY_INLINE auto spilled(Vectors... vectors) {
    std::array<std::array<double, width>, sizeof...(vectors)> rows; // NOLINT(*-member-init)
    std::size_t row = 0;
    (hn::StoreU(vectors + splat(0), Doubles(), rows[row++].data()), ...);
    return rows;
}

HWY_INLINE void store(const PairLanes& pair, const EncounterLanes& found,
                      const std::array<std::size_t, width>& places, Distance* distances,
                      std::uint8_t* outcomes) {
    const Vector gap = found.gap - pair.a.radius - pair.b.radius;
    const Mask meets = gap <= splat(0);
    const Points onA =
        pair.origin + either(meets, found.common, found.onA + found.normal * pair.a.radius);
    const Points onB =
        pair.origin + either(meets, found.common, found.onB - found.normal * pair.b.radius);
    const auto rows = spilled(hn::Max(gap, splat(0)), onA.x, onA.y, onB.x, onB.y);
    // A gap that may be nothing but rounding is left to the plain code.
    const unsigned sure =
        bitsOf(Doubles(), hn::And(found.isSure, hn::Or(gap > pair.rounding, meets)));
    for (std::size_t lane = 0; lane < width; ++lane) {
        distances[places[lane]] = {
            rows[0][lane], {rows[1][lane], rows[2][lane]}, {rows[3][lane], rows[4][lane]}};
        outcomes[places[lane]] = static_cast<std::uint8_t>((sure >> lane & 1U) * COLISA_ANSWERED);
    }
}

HWY_INLINE void store(const PairLanes& pair, const EncounterLanes& found,
                      const std::array<std::size_t, width>& places, Manifold* contacts,
                      std::uint8_t* outcomes) {
    const Vector depth = pair.reach - found.gap;
    const Points point = pair.origin + found.common;
    const auto rows =
        spilled(point.x, point.y, found.normal.x, found.normal.y, hn::Max(depth, splat(0)));
    const unsigned meeting = bitsOf(Doubles(), depth >= pair.rounding * splat(-4));
    const unsigned sure = bitsOf(Doubles(), found.isSure);
    for (std::size_t lane = 0; lane < width; ++lane) {
        const Vec2 at{rows[0][lane], rows[1][lane]};
        contacts[places[lane]] = {at, at, {rows[2][lane], rows[3][lane]}, rows[4][lane]};
        static_assert(COLISA_UNANSWERED == 0 && COLISA_ANSWERED == COLISA_NOTHING + 1);
        outcomes[places[lane]] = static_cast<std::uint8_t>(
            (sure >> lane & 1U) * (COLISA_NOTHING + (meeting >> lane & 1U)));
    }
}

template <class Value>
void measure(const colisa_scene& scene, std::span<const Pair> pairs, Value* values,
             std::uint8_t* outcomes) {
    std::fill_n(outcomes, pairs.size(), COLISA_UNANSWERED);
    forEachGroup<false>(
        scene, pairs, [](std::size_t /*place*/) { return true; },
        [&](const PairLanes& lanes, const std::array<std::size_t, width>& places)
            HWY_ATTR { store(lanes, EncounterLanes(lanes), places, values, outcomes); });
}

} // namespace colisa::tuned::HWY_NAMESPACE
