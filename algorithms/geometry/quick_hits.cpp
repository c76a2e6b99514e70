#include "geometry/quick_hits.hpp"

#include "geometry/bounds.hpp"
#include "geometry/cast.hpp"
#include "geometry/rotation.hpp"

#include <bit>
#include <utility>

namespace colisa {
namespace {

constexpr std::size_t mostQuickPoints = 32;

/// A convex core, anticlockwise, with its first point again after the last; and a radius round it.
struct RoundedRing { // NOLINT(*-member-init)
    std::array<Vec2, mostQuickPoints + 2> points;
    std::size_t count = 0;
    double radius = 0;

    template <class Points>
    void assign(const Points& given) {
        count = given.size();
        std::copy(given.begin(), given.end(), points.begin());
        points[count] = points[0];
    }

    std::size_t edgeCount() const { return count > 1 ? count : 0; }
    Vec2 edge(std::size_t index) const { return points[index + 1] - points[index]; }

    double extent() const {
        double farthest = 0;
        for (std::size_t index = 0; index < count; ++index) {
            farthest = std::max(farthest, magnitude(points[index]));
        }
        return farthest + radius;
    }
};

/// A short cut gives no answer if the path is within this distance of changing it. `extent` is how
/// far the shape reaches from the start of the path. The result is infinite if products of two
/// lengths could underflow.
double doubtFor(double extent, Vec2 move, double rounding) {
    return std::min(extent, magnitude(move)) > 1e-100 ? 0x1p-26 * extent + 4 * rounding : HUGE_VAL;
}

// ---- A ray and any outline: each edge that crosses the ray's line does so ahead or behind. ----

Answer<Hit> rayThroughEdges(std::span<const Vec2> points, bool isClosed, const Ray& ray) {
    const Vec2 move = ray.end - ray.start;
    std::uint64_t onTheLeft = 0;
    double nearest = HUGE_VAL;
    double extent = 0;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 offset = points[index] - ray.start;
        const double across = cross(move, offset);
        onTheLeft |= std::uint64_t{across > 0 ? 1U : 0U} << index;
        nearest = std::min(nearest, std::abs(across));
        extent = std::max(extent, magnitude(offset));
    }
    const double doubt = doubtFor(extent, move, slack(ray.start, 0));
    if (!(nearest > doubt * magnitude(move))) {
        return {};
    }
    const std::size_t last = points.size() - 1;
    const std::uint64_t afterLast = isClosed ? onTheLeft & 1U : onTheLeft >> last;
    double first = HUGE_VAL;
    Vec2 firstEdge{};
    int winding = 0;
    for (std::uint64_t crossing = onTheLeft ^ (onTheLeft >> 1U | afterLast << last); crossing != 0;
         crossing &= crossing - 1) {
        const auto index = static_cast<std::size_t>(std::countr_zero(crossing));
        const Vec2 edge = points[index == last ? 0 : index + 1] - points[index];
        const double gap = cross(points[index] - ray.start, edge);
        const double closing = cross(move, edge);
        if (std::min(std::abs(gap), std::abs(gap - closing)) <= doubt * magnitude(edge)) {
            return {};
        }
        const double t = gap / closing;
        const int sign = closing > 0 ? 1 : -1;
        winding += t > 0 ? sign : 0;
        if (t > 0 && t < first) {
            first = t;
            firstEdge = edge * sign;
        }
    }
    if (isClosed && winding != 0) {
        return Hit{0, {0, 0}};
    }
    if (first > 1) {
        return std::nullopt;
    }
    return Hit{first, withoutNegativeZeros(perpendicular(firstEdge) / length(firstEdge))};
}

// ---- A ray from the origin and an upright box: it is inside while it is so on both axes. ----

/// The normal is turned to `axis`, for a box that is upright only in its own frame.
Answer<Hit> rayThroughBox(const Aabb& box, Vec2 move, Vec2 axis, double rounding) {
    const double doubt = doubtFor(magnitude(box), move, rounding);
    double nearest = HUGE_VAL;
    for (const Vec2 corner : corners(box)) {
        nearest = std::min(nearest, std::abs(cross(move, corner)));
    }
    if (!(nearest > doubt * magnitude(move))) {
        return {};
    }
    const Vec2 atMin{box.min.x / move.x, box.min.y / move.y};
    const Vec2 atMax{box.max.x / move.x, box.max.y / move.y};
    const Vec2 entries = lowest(atMin, atMax);
    const Vec2 exits = highest(atMin, atMax);
    const double from = std::max(entries.x, entries.y);
    const double to = std::min(exits.x, exits.y);
    if (from > to) {
        return std::nullopt;
    }
    // Indexed by whether a side is level, to avoid branches that are hard to predict.
    const std::array speeds{std::abs(move.x), std::abs(move.y)};
    const std::array normals{axis * -std::copysign(1, move.x),
                             perpendicular(axis) * -std::copysign(1, move.y)};
    const std::size_t entrySide = entries.y > entries.x ? 1 : 0;
    const std::size_t exitSide = exits.y < exits.x ? 1 : 0;
    if (std::min(std::min(std::abs(from), std::abs(from - 1)) * speeds[entrySide],
                 std::abs(to) * speeds[exitSide]) <= doubt) {
        return {};
    }
    if (to < 0 || from > 1) {
        return std::nullopt;
    }
    return from < 0 ? Hit{0, {0, 0}} : Hit{from, withoutNegativeZeros(normals[entrySide])};
}

// ---- A path from the origin, and a rounded ring. ----

/// Where the line along the unit `forward` enters the ring. `t` is a distance, of either sign.
Hit entryAlong(Vec2 forward, const RoundedRing& ring) {
    Hit first{HUGE_VAL, {}};
    for (std::size_t index = 0; index < ring.count; ++index) {
        const Vec2 from = ring.points[index];
        const Vec2 to = ring.points[index + 1];
        const double left = cross(forward, from);
        const double right = cross(forward, to);
        if (std::min({left - right, left + ring.radius, ring.radius - right}) > 0) {
            const Vec2 normal = perpendicular(from - to) / length(to - from);
            const double shifted = left + ring.radius * cross(forward, normal);
            if (shifted >= 0 && shifted <= left - right) {
                const double start = dot(forward, from);
                return {start + (dot(forward, to) - start) * (shifted / (left - right)) +
                            ring.radius * dot(forward, normal),
                        normal};
            }
        }
        if (std::abs(left) < ring.radius) {
            const double sine = left / ring.radius;
            const double cosine = std::sqrt((1 - sine) * (1 + sine));
            if (const double t = dot(forward, from) - cosine * ring.radius; t < first.t) {
                first = {t, forward * -cosine - perpendicular(forward) * sine};
            }
        }
    }
    return first;
}

/// For a cast, a gap or an overlap of up to `touch` counts as exact touching, so sliding along the
/// ring or leaving it is no hit. A ray has no such rule: pass -1.
Answer<Hit> pathThrough(const RoundedRing& ring, Vec2 move, double rounding, double touch) {
    const double doubt = doubtFor(ring.extent(), move, rounding);
    if (doubt == HUGE_VAL) {
        return {};
    }
    const double travel = length(move);
    const Vec2 forward = move / travel;
    double leftmost = -HUGE_VAL;
    double rightmost = HUGE_VAL;
    double nearest = HUGE_VAL;
    for (std::size_t index = 0; index < ring.count; ++index) {
        const double across = cross(forward, ring.points[index]);
        leftmost = std::max(leftmost, across);
        rightmost = std::min(rightmost, across);
        nearest = std::min(nearest, std::abs(across));
    }
    const double within = std::min(leftmost, -rightmost) + ring.radius;
    const bool isWide = leftmost - rightmost + ring.radius > 4 * doubt;
    if (within < -doubt || (touch >= 0 && within <= touch && isWide)) {
        return std::nullopt;
    }
    if (within <= doubt || nearest + ring.radius <= doubt) {
        return {};
    }
    const Hit entry = entryAlong(forward, ring);
    if (std::abs(entry.t) <= touch) {
        return Hit{0, withoutNegativeZeros(entry.normal)};
    }
    if (entry.t < -doubt) {
        const double exit = -entryAlong(-forward, ring).t;
        if (exit > doubt) {
            return Hit{0, {0, 0}};
        }
        return exit > -HUGE_VAL && (exit < -doubt || (touch >= 0 && exit <= touch))
                   ? Answer<Hit>(std::nullopt)
                   : Answer<Hit>();
    }
    if (entry.t <= doubt || entry.t == HUGE_VAL || std::abs(entry.t - travel) <= doubt) {
        return {};
    }
    if (entry.t > travel) {
        return std::nullopt;
    }
    return Hit{entry.t / travel, withoutNegativeZeros(entry.normal)};
}

// ---- Two aabbs, as in a level of tiles, where ties are the rule. ----

/// The times at which a path from the origin is between `low` and `high`, on one axis.
struct AxisInterval {
    AxisInterval(double low, double high, double move, double touch) {
        const auto snapped = [&](double gap) { return std::abs(gap) <= touch ? 0 : gap; };
        low = snapped(low);
        high = snapped(high);
        const auto sizeOf = [](double gap) { return gap == 0 ? HUGE_VAL : std::abs(gap); };
        leastGap = std::min({sizeOf(low), sizeOf(high), high - low});
        if (move == 0) {
            from = low < 0 && high > 0 ? -HUGE_VAL : HUGE_VAL;
            to = -from;
        } else {
            from = std::min(low / move, high / move);
            to = std::max(low / move, high / move);
        }
    }

    double from, to;
    double leastGap; ///< Of those that are not 0.
};

Answer<Hit> boxCastHit(const Aabb& mover, const Aabb& still, Vec2 move) {
    const Aabb moves{still.min - mover.max, still.max - mover.min};
    const double touch = slack(mover.min, magnitude(moves));
    const double doubt = doubtFor(magnitude(moves), move, 32 * touch);
    const AxisInterval x(moves.min.x, moves.max.x, move.x, touch);
    const AxisInterval y(moves.min.y, moves.max.y, move.y, touch);
    const double slower = std::min(std::abs(move.x), std::abs(move.y));
    const double tie = doubt / (slower > 0 ? slower : magnitude(move));
    if (!(std::min(x.leastGap, y.leastGap) > doubt) || tie > 0x1p-10) {
        return {};
    }
    const double from = std::max(x.from, y.from);
    const double to = std::min(x.to, y.to);
    if (to <= 0 || from >= to || from > 1 + tie) {
        return std::nullopt;
    }
    if (from < 0) {
        return Hit{0, {0, 0}};
    }
    // At a corner, the side that meets the move more squarely is hit.
    const double later = x.from == y.from ? std::abs(move.x) - std::abs(move.y) : x.from - y.from;
    if (to - from <= tie || from >= 1 - tie || std::abs(later) <= (x.from == y.from ? 0 : tie)) {
        return {};
    }
    return Hit{from + 0.0,
               later > 0 ? Vec2{-std::copysign(1, move.x), 0} : Vec2{0, -std::copysign(1, move.y)}};
}

// ---- Any other cast is a path through the Minkowski difference of the two shapes. ----

/// Turns a ring anticlockwise. Returns false unless it turns the same way at every point.
bool windIfConvex(RoundedRing& ring) {
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    double longest = 0;
    Vec2 before = ring.edge(ring.count - 1);
    for (std::size_t index = 0; index < ring.count; ++index) {
        const double turn = cross(std::exchange(before, ring.edge(index)), ring.edge(index));
        least = std::min(least, turn);
        most = std::max(most, turn);
        longest = std::max(longest, magnitude(before));
    }
    if (most < 0) {
        std::reverse(ring.points.begin() + 1, ring.points.begin() + ring.count);
    }
    return std::max(least, -most) > 0x1p-30 * longest * longest + 1e-200;
}

bool readConvexCore(const Shapes& shapes, std::uint32_t index, RoundedRing& ring) {
    const colisa_shape& shape = shapes.flat().shapes[index];
    ring.radius = shape.radius;
    if (shape.kind == COLISA_AABB) {
        ring.assign(corners(Aabb{shape.min, shape.max}));
        return shape.min.x < shape.max.x && shape.min.y < shape.max.y;
    }
    if (shape.kind == COLISA_OBB) {
        ring.assign(corners(Obb{shape.center, shape.half, shape.axis}));
    } else if (shape.kind < COLISA_POLYGON) {
        ring.assign(std::array{shape.a, shape.b});
    } else {
        const std::span<const Vec2> points = shapes.points(index);
        const std::size_t most = shape.kind == COLISA_POLYGON ? mostQuickPoints / 2 : 2;
        if (points.size() > most || (most > 2 && !shapes.holes(index).empty())) {
            return false;
        }
        ring.assign(points);
    }
    ring.count -= ring.count == 2 && ring.points[0] == ring.points[1] ? 1 : 0;
    return ring.count < 3 || windIfConvex(ring);
}

/// The point that is lowest, and of those leftmost; or with a `sign` of -1, the opposite one.
std::size_t lowestIn(const RoundedRing& ring, double sign) {
    std::size_t lowest = 0;
    for (std::size_t index = 1; index < ring.count; ++index) {
        const Vec2 rise = (ring.points[index] - ring.points[lowest]) * sign;
        lowest = (rise.y == 0 ? rise.x : rise.y) < 0 ? index : lowest;
    }
    return lowest;
}

/// The moves that bring `mover` to meet `still`. That ring has the edges of both, merged by angle.
void minkowskiDifference(const RoundedRing& still, const RoundedRing& mover,
                         RoundedRing& difference) {
    std::size_t own = lowestIn(still, 1);
    std::size_t other = lowestIn(mover, -1);
    std::size_t ownLeft = still.edgeCount();
    std::size_t otherLeft = mover.edgeCount();
    std::size_t count = 0;
    do {
        difference.points[count++] = still.points[own] - mover.points[other];
        const double turn = cross(mover.edge(other), still.edge(own));
        const std::size_t ownStep = ownLeft > 0 && (otherLeft == 0 || turn >= 0) ? 1 : 0;
        const std::size_t otherStep = otherLeft > 0 && (ownLeft == 0 || turn <= 0) ? 1 : 0;
        own = own + ownStep == still.count ? 0 : own + ownStep;
        other = other + otherStep == mover.count ? 0 : other + otherStep;
        ownLeft -= ownStep;
        otherLeft -= otherStep;
    } while (ownLeft + otherLeft > 0);
    difference.points[count] = difference.points[0];
    difference.count = count;
    difference.radius = still.radius + mover.radius;
}

} // namespace

Answer<Hit> quickRayHit(const Shapes& shapes, std::uint32_t shape, const Ray& ray) {
    const colisa_shape& flat = shapes.flat().shapes[shape];
    if (flat.kind == COLISA_CIRCLE || flat.kind == COLISA_CAPSULE) {
        RoundedRing ring;
        ring.assign(std::array{flat.a - ray.start, flat.b - ray.start});
        ring.count = flat.a == flat.b ? 1 : 2;
        ring.radius = flat.radius;
        return pathThrough(ring, ray.end - ray.start, slack(ray.start, 0), -1);
    }
    if (flat.kind == COLISA_AABB) {
        return rayThroughBox({flat.min - ray.start, flat.max - ray.start}, ray.end - ray.start,
                             {1, 0}, slack(ray.start, 0));
    }
    if (flat.kind == COLISA_OBB) {
        const Vec2 center = unrotated(flat.center - ray.start, flat.axis);
        return rayThroughBox({center - flat.half, center + flat.half},
                             unrotated(ray.end - ray.start, flat.axis), flat.axis,
                             slack(ray.start, 0));
    }
    const bool isClosed = flat.kind == COLISA_POLYGON;
    if (shapes.points(shape).size() > mostQuickPoints ||
        (isClosed && !shapes.holes(shape).empty())) {
        return {};
    }
    return rayThroughEdges(shapes.points(shape), isClosed, ray);
}

Answer<Hit> quickCastHit(const Shapes& shapes, std::uint32_t mover, std::uint32_t still,
                         Vec2 move) {
    const colisa_shape& a = shapes.flat().shapes[mover];
    const colisa_shape& b = shapes.flat().shapes[still];
    const auto isSolidBox = [](const colisa_shape& shape) {
        return shape.kind == COLISA_AABB && shape.min.x < shape.max.x && shape.min.y < shape.max.y;
    };
    if (isSolidBox(a) && isSolidBox(b)) {
        return boxCastHit({a.min, a.max}, {b.min, b.max}, move);
    }
    RoundedRing moving;
    RoundedRing standing;
    if (!readConvexCore(shapes, mover, moving) || !readConvexCore(shapes, still, standing)) {
        return {};
    }
    RoundedRing difference;
    minkowskiDifference(standing, moving, difference);
    const double rounding = slack(moving.points[0], difference.extent());
    return pathThrough(difference, move, 32 * rounding, rounding);
}

Answer<Hit> rayHit(const Shapes& shapes, std::uint32_t shape, const Ray& ray,
                   OutlineCache& outlines) {
    Answer<Hit> hit = quickRayHit(shapes, shape, ray);
    if (hit.outcome == COLISA_UNANSWERED) [[unlikely]] {
        hit = outlines.with(shape, shapes[shape],
                            [&](const Outline& outline) { return rayHit(outline, ray); });
    }
    return hit;
}

Answer<Hit> castHit(const Shapes& shapes, std::uint32_t mover, std::uint32_t still, Vec2 move,
                    OutlineCache& outlines) {
    Answer<Hit> hit = quickCastHit(shapes, mover, still, move);
    if (hit.outcome == COLISA_UNANSWERED) [[unlikely]] {
        hit = outlines.with(mover, shapes[mover], still, shapes[still],
                            [&](const Outline& moving, const Outline& standing) {
                                return castHit(moving, standing, move);
                            });
    }
    return hit;
}

} // namespace colisa
