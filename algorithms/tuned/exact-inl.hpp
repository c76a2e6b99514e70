// The exact test for the four basic kinds, several pairs at a time.
//
// Each is a box with a radius round it: a circle's box is a point, and a capsule's a segment. Two
// of them meet if B's centre is within the summed radii of the boxes' Minkowski sum, an octagon
// with a pair of edges across each of the four axes. The gaps on those axes say whether the centre
// is inside it. If not, the nearest point is on one of the four edges that face the centre.

namespace colisa::tuned::HWY_NAMESPACE {

struct RoundedBox {
    HWY_INLINE explicit RoundedBox(const ShapeLanes& shape) : radius(shape.radius) {
        const Mask turned = shape.isAny(COLISA_OBB);
        const Vector armX = hn::IfThenZeroElse(turned, (shape.bx - shape.ax) * splat(0.5));
        const Vector armY = hn::IfThenZeroElse(turned, (shape.by - shape.ay) * splat(0.5));
        const Vector squared = armX * armX + armY * armY;
        const Mask slanted = hn::And(shape.isAny(COLISA_CAPSULE), squared > splat(1e-280));
        const Vector length = hn::Sqrt(hn::IfThenElse(slanted, squared, splat(1)));
        const Vector inverse = splat(1) / length;
        x = shape.ax + armX;
        y = shape.ay + armY;
        axisX = hn::IfThenElse(slanted, armX * inverse, shape.axisX);
        axisY = hn::IfThenElse(slanted, armY * inverse, shape.axisY);
        halfX = hn::IfThenElse(slanted, length, hn::IfThenElse(turned, shape.bx, hn::Abs(armX)));
        halfY = hn::IfThenZeroElse(slanted, hn::IfThenElse(turned, shape.by, hn::Abs(armY)));
    }

    Vector x, y, axisX, axisY, halfX, halfY, radius;
};

/// The two edges of the octagon that run along one box's sides.
struct Facing {
    /// (x, y) is the other's centre in this box's frame. `twist` has the sign of the sine times
    /// the cosine of the other's turn, and those two are given without their signs.
    HWY_INLINE Facing(const RoundedBox& own, const RoundedBox& other, Vector x, Vector y,
                      Vector cosine, Vector sine, Vector twist) {
        const Vector side = hn::And(x ^ y ^ twist, hn::SignBit(Doubles()));
        const Vector gapX = hn::Abs(x) - own.halfX - (cosine * other.halfX + sine * other.halfY);
        const Vector gapY = hn::Abs(y) - own.halfY - (sine * other.halfX + cosine * other.halfY);
        // Each edge is shifted along itself to the other box's corner that sticks out most.
        const Vector alongY = (hn::Abs(y) ^ side) - (sine * other.halfX - cosine * other.halfY);
        const Vector alongX = (hn::Abs(x) ^ side) - (cosine * other.halfX - sine * other.halfY);
        const Vector pastY = hn::Max(hn::Abs(alongY) - own.halfY, splat(0));
        const Vector pastX = hn::Max(hn::Abs(alongX) - own.halfX, splat(0));
        gap = hn::Max(gapX, gapY);
        squaredDistance = hn::Min(gapX * gapX + pastY * pastY, gapY * gapY + pastX * pastX);
    }

    Vector gap, squaredDistance;
};

/// Bits for the pairs that surely meet, and for those that are surely apart.
HWY_INLINE std::pair<unsigned, unsigned> classifyLanes(const ShapeLanes& first,
                                                       const ShapeLanes& second) {
    const RoundedBox a(first);
    const RoundedBox b(second);
    const Vector x = b.x - a.x;
    const Vector y = b.y - a.y;
    const Vector cosine = a.axisX * b.axisX + a.axisY * b.axisY;
    const Vector sine = a.axisX * b.axisY - a.axisY * b.axisX;
    const Facing fromA(a, b, x * a.axisX + y * a.axisY, y * a.axisX - x * a.axisY, hn::Abs(cosine),
                       hn::Abs(sine), cosine ^ sine);
    const Facing fromB(b, a, x * b.axisX + y * b.axisY, y * b.axisX - x * b.axisY, hn::Abs(cosine),
                       hn::Abs(sine), hn::Neg(cosine ^ sine));
    const Vector gap = hn::Max(fromA.gap, fromB.gap);
    const Vector squaredDistance = hn::Min(fromA.squaredDistance, fromB.squaredDistance);

    // The margin far exceeds this test's rounding and the plain one's. Tiny squares underflow.
    const Vector reach = a.radius + b.radius;
    const Vector size = hn::Abs(a.x) + hn::Abs(a.y) + hn::Abs(x) + hn::Abs(y) +
                        (a.halfX + a.halfY) + (b.halfX + b.halfY) + reach;
    const Vector margin = size * splat(256 * epsilon) + splat(1e-100);
    const Vector within = hn::Max(reach - margin, splat(0));
    const Vector beyond = reach + margin;
    const Mask meets = hn::Or(gap < hn::Neg(margin), squaredDistance < within * within);
    const Mask parts = hn::And(gap > margin, squaredDistance > beyond * beyond);
    return {bitsOf(Doubles(), meets), bitsOf(Doubles(), parts)};
}

/// Two aabbs need only comparisons, which are exact, so that tiles that touch are not in doubt.
HWY_INLINE unsigned boxesMeeting(const ShapeLanes& a, const ShapeLanes& b) {
    return bitsOf(Doubles(), hn::Min(hn::Min(a.bx - b.ax, b.bx - a.ax),
                                     hn::Min(a.by - b.ay, b.by - a.ay)) >= splat(0));
}

inline void classify(const colisa_scene& scene, const Pair* pairs, std::size_t count,
                     Outcome* outcomes) {
    constexpr std::size_t ahead = 32;
    constexpr unsigned all = (1U << width) - 1;
    const colisa_shape* const shapes = scene.shapes;
    for (std::size_t index = 0; index < std::min(ahead, count); ++index) {
        hwy::Prefetch(shapes + pairs[index].a);
        hwy::Prefetch(shapes + pairs[index].b);
    }
    std::array<Pair, width> last{};
    unsigned anyOutlines = 0;
    for (std::size_t first = 0; first < count; first += width) {
        const Pair* now = pairs + first;
        if (HWY_LIKELY(first + ahead + width <= count)) {
            for (std::size_t lane = 0; lane < width; ++lane) {
                hwy::Prefetch(shapes + now[ahead + lane].a);
                hwy::Prefetch(shapes + now[ahead + lane].b);
            }
        } else if (first + width > count) {
            std::copy_n(now, std::min(count - first, width), last.begin());
            now = last.data();
        }
        Group ones;
        Group twos;
        std::uint32_t kinds = 0;
        for (std::size_t lane = 0; lane < width; ++lane) {
            ones[lane] = shapes + now[lane].a;
            twos[lane] = shapes + now[lane].b;
            kinds |= ones[lane]->kind | twos[lane]->kind;
        }
        unsigned outlines = 0;
        for (std::size_t lane = 0; lane < width && HWY_UNLIKELY(kinds >= COLISA_POLYGON); ++lane) {
            outlines |= ((ones[lane]->kind | twos[lane]->kind) >= COLISA_POLYGON ? 1U : 0U) << lane;
        }
        anyOutlines |= outlines;
        unsigned meeting = 0;
        unsigned apart = 0;
        if (kinds == COLISA_AABB) {
            meeting = boxesMeeting(ShapeLanes(ones), ShapeLanes(twos));
            apart = all ^ meeting;
        } else if (outlines != all) {
            std::tie(meeting, apart) = classifyLanes(ShapeLanes(ones), ShapeLanes(twos));
        }
        // The product moves each of four bits to a byte of its own.
        const auto spread = [](unsigned bits) { return bits * 0x204081U & 0x01010101U; };
        static_assert((Meeting | Unsure) == HasOutline);
        const std::uint32_t bytes = spread(meeting | outlines) * Meeting +
                                    spread((all ^ (meeting | apart)) | outlines) * Unsure;
        std::memcpy(outcomes + first, &bytes, sizeof bytes);
    }
    if (anyOutlines != 0) {
        classifyOutlines(scene, {pairs, count}, outcomes);
    }
}

} // namespace colisa::tuned::HWY_NAMESPACE
