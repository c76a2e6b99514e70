// Loading convex shapes into SIMD vectors, one to a lane, as rings of points with a radius. Pairs
// are first sorted by their shapes' forms, so that all the lanes have as many points.

namespace colisa::tuned::HWY_NAMESPACE {

inline constexpr std::size_t mostRingPoints = 16;

/// A shape's *form* says how to load it. Forms 0 to 3 are the basic kinds. Form 3 + n is a polygon
/// of n points, or for n up to 2, a polyline.
inline constexpr std::uint32_t formCount = 4 + mostRingPoints;

/// The shape's form, or formCount if it has too many points or has holes. It also prefetches the
/// shape's points.
HWY_INLINE std::uint32_t formOf(const colisa_scene& scene, std::uint32_t index) {
    const colisa_shape& shape = scene.shapes[index];
    if (shape.kind < COLISA_POLYGON) {
        return static_cast<std::uint32_t>(hwy::Num0BitsBelowLS1Bit_Nonzero32(shape.kind));
    }
    const std::span<const Vec2> points = Shapes(scene).points(index);
    hwy::Prefetch(&points.front());
    hwy::Prefetch(&points[points.size() / 2]);
    hwy::Prefetch(&points.back());
    const bool fits = shape.kind == COLISA_POLYGON
                          ? points.size() <= mostRingPoints && Shapes(scene).holes(index).empty()
                          : points.size() <= 2;
    return fits ? static_cast<std::uint32_t>(3 + points.size()) : formCount;
}

/// The structs here have constructors of their own, since GCC compiles an implicit one for the
/// wrong instruction set on Arm.
struct Points {
    HWY_INLINE Points() {} // NOLINT(modernize-use-equals-default)
    HWY_INLINE Points(Vector across, Vector up) : x(across), y(up) {}

    Vector x, y;
};

HWY_INLINE Points operator-(const Points& a, const Points& b) {
    return {a.x - b.x, a.y - b.y};
}
HWY_INLINE Points operator+(const Points& a, const Points& b) {
    return {a.x + b.x, a.y + b.y};
}
HWY_INLINE Points operator*(const Points& a, Vector scale) {
    return {a.x * scale, a.y * scale};
}
HWY_INLINE Vector dot(const Points& a, const Points& b) {
    return a.x * b.x + a.y * b.y;
}
HWY_INLINE Vector cross(const Points& a, const Points& b) {
    return a.x * b.y - a.y * b.x;
}
HWY_INLINE Vector magnitude(const Points& a) {
    return hn::Max(hn::Abs(a.x), hn::Abs(a.y));
}
HWY_INLINE Points either(Mask condition, const Points& yes, const Points& no) {
    return {hn::IfThenElse(condition, yes.x, no.x), hn::IfThenElse(condition, yes.y, no.y)};
}

/// The cores of shapes of one form, relative to an origin. A circle's has one point, and a
/// capsule's two. Edge i leaves point i.
struct RingLanes {
    HWY_INLINE RingLanes() {} // NOLINT(modernize-use-equals-default)

    HWY_INLINE void load(const colisa_scene& scene, std::uint32_t form, const Group& group) {
        if (form >= 4) {
            std::array<const Vec2*, width> starts; // NOLINT(*-member-init)
            for (std::size_t lane = 0; lane < width; ++lane) {
                starts[lane] = scene.points + scene.point_starts[group[lane]->outline];
            }
            count = form - 3;
            for (std::size_t index = 0; index < count; ++index) {
                loadPart(Doubles(), starts, index, points[index].x, points[index].y);
            }
            radius = splat(0);
            return;
        }
        const ShapeLanes shape(group);
        const Points a{shape.ax, shape.ay};
        radius = shape.radius;
        count = 4;
        if (1U << form == COLISA_AABB) {
            points[0] = a;
            points[1] = {shape.bx, shape.ay};
            points[2] = {shape.bx, shape.by};
            points[3] = {shape.ax, shape.by};
        } else if (1U << form == COLISA_OBB) {
            const Points along = Points{shape.axisX, shape.axisY} * shape.bx;
            const Points across = Points{hn::Neg(shape.axisY), shape.axisX} * shape.by;
            points[0] = a - (along + across);
            points[1] = a + (along - across);
            points[2] = a + (along + across);
            points[3] = a - (along - across);
        } else {
            count = 1U << form == COLISA_CIRCLE ? 1 : 2;
            points[0] = a;
            points[1] = {shape.bx, shape.by};
        }
    }

    /// Also finds the edges, and which lanes are convex.
    HWY_INLINE void moveOriginTo(const Points& origin) {
        extent = splat(0);
        for (std::size_t index = 0; index < count; ++index) {
            points[index] = points[index] - origin;
            extent = hn::Max(extent, magnitude(points[index]));
        }
        Points before = points[0] - points[count - 1];
        edges[count - 1] = before;
        Vector longest = magnitude(before);
        Vector least = splat(HUGE_VAL);
        Vector most = splat(-HUGE_VAL);
        for (std::size_t index = 0; index < count; ++index) {
            const Points edge =
                index + 1 < count ? points[index + 1] - points[index] : edges[index];
            const Vector turn = cross(before, edge);
            edges[index] = before = edge;
            longest = hn::Max(longest, magnitude(edge));
            least = hn::Min(least, turn);
            most = hn::Max(most, turn);
        }
        // A turn that is nearly none may be a spike that doubles back, so it counts as a dent.
        isConvex = count > 2 ? hn::Max(least, hn::Neg(most)) >
                                   longest * longest * splat(0x1p-30) + splat(1e-200)
                             : longest > splat(count == 2 ? 1e-100 : -1);
        clockwise = count > 2 ? hn::And(most, hn::SignBit(Doubles())) : splat(0);
    }

    std::size_t edgeCount() const { return count > 1 ? count : 0; }

    /// Pointing out of the ring, and as long as the edge.
    HWY_INLINE Points normalOf(std::size_t edge) const {
        return {edges[edge].y ^ clockwise, hn::Neg(edges[edge].x) ^ clockwise};
    }

    Points points[mostRingPoints], edges[mostRingPoints]; // NOLINT(*-avoid-c-arrays): as above
    std::size_t count;
    Vector radius;
    Vector extent;    ///< The largest coordinate of its points.
    Vector clockwise; ///< The sign bit, or 0.
    Mask isConvex;
};

/// A pair of rings in each lane, relative to the first point of `a`.
struct PairLanes {
    HWY_INLINE PairLanes() {} // NOLINT(modernize-use-equals-default)

    /// Set `forms`, `ones` and `twos` first.
    HWY_INLINE void load(const colisa_scene& scene) {
        a.load(scene, forms / formCount, ones);
        b.load(scene, forms % formCount, twos);
        origin = a.points[0];
        a.moveOriginTo(origin);
        b.moveOriginTo(origin);
        reach = a.radius + b.radius;
        size = hn::Max(a.extent, b.extent) + reach;
        rounding = (size + magnitude(origin)) * splat(32 * epsilon);
        isFit = hn::And(hn::And(a.isConvex, b.isConvex), size > splat(1e-100));
    }

    std::uint32_t forms; ///< That of A times formCount, plus that of B.
    Group ones, twos;
    RingLanes a, b;
    Points origin;
    Vector reach, size, rounding;
    Mask isFit; ///< Whether both are convex, and large enough for their squares not to underflow.
};

/// Calls `use(lanes, places)` for groups of those of the pairs that `isWanted`, and whose shapes
/// have forms. A short group repeats its last place. With `MaySwap`, a pair may be turned round.
template <bool MaySwap, class IsWanted, class Use>
HWY_INLINE void forEachGroup(const colisa_scene& scene, std::span<const Pair> pairs,
                             const IsWanted& isWanted, const Use& use) {
    constexpr std::size_t chunkSize = 512;
    constexpr std::uint16_t endOfList = chunkSize;
    std::array<Pair, chunkSize> ordered;                    // NOLINT(*-member-init)
    std::array<std::uint16_t, chunkSize> next;              // NOLINT(*-member-init)
    std::array<std::uint16_t, chunkSize> used;              // NOLINT(*-member-init)
    std::array<std::uint16_t, formCount * formCount> heads; // NOLINT(*-member-init)
    heads.fill(endOfList);
    PairLanes lanes;
    for (std::size_t first = 0; first < pairs.size(); first += chunkSize) {
        std::size_t usedCount = 0;
        for (std::size_t place = first; place < std::min(pairs.size(), first + chunkSize);
             ++place) {
            const Pair later = pairs[std::min(place + 24, pairs.size() - 1)];
            hwy::Prefetch(scene.shapes + later.a);
            hwy::Prefetch(scene.shapes + later.b);
            if (!isWanted(place)) {
                continue;
            }
            const auto [a, b] = pairs[place];
            const std::uint32_t formOfA = formOf(scene, a);
            const std::uint32_t formOfB = formOf(scene, b);
            if (std::max(formOfA, formOfB) == formCount) {
                continue;
            }
            const std::uint32_t swap = MaySwap && formOfB < formOfA ? ~0U : 0;
            const std::uint32_t forms = (formOfA ^ ((formOfA ^ formOfB) & swap)) * formCount +
                                        (formOfB ^ ((formOfA ^ formOfB) & swap));
            ordered[place - first] = {a ^ ((a ^ b) & swap), b ^ ((a ^ b) & swap)};
            used[usedCount] = static_cast<std::uint16_t>(forms);
            usedCount += heads[forms] == endOfList ? 1 : 0;
            next[place - first] =
                std::exchange(heads[forms], static_cast<std::uint16_t>(place - first));
        }
        for (const std::uint16_t forms : std::span(used).first(usedCount)) {
            for (std::size_t item = std::exchange(heads[forms], endOfList); item != endOfList;) {
                std::array<std::size_t, width> places; // NOLINT(*-member-init)
                std::size_t last = item;
                for (std::size_t lane = 0; lane < width; ++lane) {
                    last = item == endOfList ? last : item;
                    lanes.ones[lane] = scene.shapes + ordered[last].a;
                    lanes.twos[lane] = scene.shapes + ordered[last].b;
                    places[lane] = first + last;
                    item = next[last];
                }
                lanes.forms = forms;
                lanes.load(scene);
                use(lanes, places);
            }
        }
    }
}

} // namespace colisa::tuned::HWY_NAMESPACE
