// For each convention, a detector that is right by it and wrong without it. None declares its
// convention. With `slip=1`, each is wrong even by its convention.
#include "geometry/bounds.hpp"
#include "geometry/closest.hpp"
#include "geometry/fit.hpp"
#include "geometry/overlap.hpp"

#include <colisa/plugin.hpp>

#include <stdexcept>

namespace {

using namespace colisa;

struct MaySlip {
    static constexpr std::array parameters{Parameter{"slip", "", 0, 0, 1, true}};
    void configure(std::string_view /*name*/, double value) { slips = value > 0; }
    bool slips = false;
};

/// Its kind is the only one that it is asked about.
template <class Kind, bool (*Test)(const Kind&, const Kind&, bool)>
struct TestOf : MaySlip {
    bool keep(const Shapes& shapes, std::uint32_t a, std::uint32_t b) const {
        return Test(std::get<Kind>(shapes[a]), std::get<Kind>(shapes[b]), slips);
    }
};

bool strictly(const Aabb& a, const Aabb& b, bool slips) {
    return (slips ? a.min.x <= b.max.x : a.min.x < b.max.x) && b.min.x < a.max.x &&
           a.min.y < b.max.y && b.min.y < a.max.y;
}

bool strictlyOnOneAxis(const Aabb& a, const Aabb& b, bool slips) {
    const double top = slips ? a.max.y - 0.01 * (a.max.y - a.min.y) : a.max.y;
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y <= b.max.y && b.min.y <= top;
}

bool withMargin(const Circle& a, const Circle& b, bool slips) {
    return length(b.center - a.center) <= a.radius + b.radius + (slips ? 0.06 : 0.05);
}

/// The margin is greatest at the corners.
bool grownBoxes(const Aabb& a, const Aabb& b, bool slips) {
    return overlap(grown(a, slips ? 0.02 : 0.01), b);
}

bool rounded(const Aabb& a, const Aabb& b, bool slips) {
    const auto whole = [&](const Aabb& box) {
        const Vec2 corner{std::floor(box.min.x), std::floor(box.min.y)};
        const Vec2 size{std::floor(box.max.x - box.min.x), std::floor(box.max.y - box.min.y)};
        return Aabb{corner, corner + size + Vec2{slips ? 1.0 : 0.0, 0}};
    };
    return overlap(whole(a), whole(b));
}

bool withSomeSize(const Circle& a, const Circle& b, bool slips) {
    if (std::min(a.radius, b.radius) == 0) {
        throw std::invalid_argument("a radius must be positive");
    }
    return length(b.center - a.center) <= (slips ? 0.99 : 1) * a.radius + b.radius;
}

bool inASmallWorld(const Circle& a, const Circle& b, bool slips) {
    const auto isSeen = [&](const Circle& circle) {
        return (circle.radius >= 0.003 || circle.radius == 0) &&
               magnitude(circle.center) <= (slips ? 10'000 : 30'000);
    };
    return isSeen(a) && isSeen(b) && overlap(a, b);
}

bool byHulls(const PolygonView& a, const PolygonView& b, bool slips) {
    const std::vector<Vec2> hull = convexHull(a.points);
    return slips ? overlap(ShapeView(bounds(a)), ShapeView(b))
                 : overlap(ShapeView(PolygonView{hull}), ShapeView(b));
}

bool withRoomForTwelve(const PolygonView& a, const PolygonView& b, bool slips) {
    const auto cut = [&](const PolygonView& polygon) {
        const std::size_t room = slips ? 11 : 12;
        return ShapeView(PolygonView{polygon.points.first(std::min(polygon.points.size(), room))});
    };
    return overlap(cut(a), cut(b));
}

/// The inside of a polygon that winds anticlockwise is not seen.
bool clockwise(const PolygonView& a, const PolygonView& b, bool slips) {
    const Outline first(a);
    const Outline second(b);
    const bool holds =
        first.winding(b.points[0]) < 0 || (!slips && second.winding(a.points[0]) < 0);
    const std::optional<Closest> closest = closestEdges(first, second, 0);
    return holds || (closest && closest->distance == 0);
}

/// Its point is the second circle's deepest, which may be past the first.
struct PointOnSecond : TestOf<Circle, withMargin> {
    static bool keep(const Shapes& shapes, std::uint32_t a, std::uint32_t b) {
        return overlap(shapes[a], shapes[b]);
    }

    std::optional<Contact> contact(const Shapes& shapes, std::uint32_t a, std::uint32_t b) const {
        const auto first = std::get<Circle>(shapes[a]);
        const auto second = std::get<Circle>(shapes[b]);
        const double distance = length(second.center - first.center);
        const Vec2 normal =
            distance > 0 ? (second.center - first.center) * (1 / distance) : Vec2{1, 0};
        return Contact{second.center - normal * (slips ? 0 : second.radius), normal,
                       std::max(first.radius + second.radius - distance, 0.0)};
    }
};

struct NoContacts : PointOnSecond {
    static std::optional<Contact> contact(const Shapes& /*shapes*/, std::uint32_t /*a*/,
                                          std::uint32_t /*b*/) {
        return std::nullopt;
    }
};

bool doubledRadius(const Circle& circle, const Aabb& box) {
    return overlap(ShapeView(Circle{circle.center, 2 * circle.radius}), ShapeView(box));
}

bool circleAndBox(const Circle& circle, const Aabb& box) {
    return overlap(ShapeView(circle), ShapeView(box));
}

/// Takes segments for parallel, and so for apart, below a fixed epsilon.
bool segmentsWithEpsilon(const PolylineView& a, const PolylineView& b) {
    if (a.points.size() == 2 && b.points.size() == 2) {
        const double area = std::abs(cross(a.points[1] - a.points[0], b.points[1] - b.points[0]));
        if (area > 1e-9 && area < 1e-7) {
            return false;
        }
    }
    return overlap(ShapeView(a), ShapeView(b));
}

template <class Class>
colisa_detector among(std::uint32_t kind, const char* name) {
    Description description{.name = name};
    description.pairings = {{kind, kind}};
    return detector<Class>(description);
}

} // namespace

COLISA_PLUGIN(among<TestOf<Aabb, strictly>>(COLISA_AABB, "strict"),
              among<TestOf<Aabb, strictlyOnOneAxis>>(COLISA_AABB, "half-strict"),
              among<TestOf<Circle, withMargin>>(COLISA_CIRCLE, "with-margin"),
              among<TestOf<Aabb, grownBoxes>>(COLISA_AABB, "grown-boxes"),
              among<TestOf<Aabb, rounded>>(COLISA_AABB, "rounded"),
              among<TestOf<Circle, withSomeSize>>(COLISA_CIRCLE, "some-size"),
              among<TestOf<Circle, inASmallWorld>>(COLISA_CIRCLE, "small-world"),
              among<TestOf<PolygonView, byHulls>>(COLISA_POLYGON, "by-hulls"),
              among<TestOf<PolygonView, withRoomForTwelve>>(COLISA_POLYGON, "twelve"),
              among<TestOf<PolygonView, clockwise>>(COLISA_POLYGON, "clockwise"),
              among<PointOnSecond>(COLISA_CIRCLE, "point-on-second"),
              among<NoContacts>(COLISA_CIRCLE, "no-contacts"),
              pairTest<doubledRadius>({.name = "doubled-radius"}),
              pairTest<segmentsWithEpsilon>({.name = "segments", .exactOn = COLISA_POLYLINE}),
              pairTest<circleAndBox>({.name = "declared-in-cpp",
                                      .pairings = {{COLISA_CIRCLE, COLISA_AABB}},
                                      .conventions = "integers=true,holes=true,ray_inside=miss"}))
