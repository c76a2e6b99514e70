// Textbook rays, casts, distances and contacts for circles and boxes, which share no code with
// colisa's. Each detector but the two that are right has one mistake.
#include <colisa/questions.hpp>

namespace {

using namespace colisa;

enum class Bug : std::uint8_t {
    None,
    Flipped,
    HasNoEnd,
    LooksBehind,
    TakesTheFarRoot,
    SkipsALevelAxis,
    FixedEpsilon,
    Unnormalised,
    ForgetsTheMover,
    TriesOnlyTheEnd,
    MissesFromInside,
    Signed,
    Squared,
    LargerAxis,
    SwapsThePoints,
    AlwaysSideways,
    SharedWidth,
    DividesByZero,
};

/// Every step is worked in `Real`.
template <class Real, Bug Mistake>
class Textbook {
protected:
    struct Point {
        Real x, y;

        Point(Real ownX, Real ownY) : x(ownX), y(ownY) {}
        Point(Vec2 given) : x(static_cast<Real>(given.x)), y(static_cast<Real>(given.y)) {}
        Vec2 vec() const { return {x, y}; }
        Point operator+(Point other) const { return {x + other.x, y + other.y}; }
        Point operator-(Point other) const { return {x - other.x, y - other.y}; }
        Point operator*(Real by) const { return {x * by, y * by}; }
        Real dot(Point other) const { return x * other.x + y * other.y; }
        Real size() const { return std::hypot(x, y); }
        Point unit() const { return size() > 0 ? Point{x / size(), y / size()} : Point{1, 0}; }
    };

    static Real radiusOf(const Circle& circle) { return static_cast<Real>(circle.radius); }

    static std::optional<Hit> hitAt(Real t, Point normal) {
        if ((t > 1 && Mistake != Bug::HasNoEnd) || (t < 0 && Mistake != Bug::LooksBehind)) {
            return std::nullopt;
        }
        return Hit{t, (Mistake == Bug::Flipped ? normal * -1 : normal).vec()};
    }

    static std::optional<Hit> fromInside() {
        return Mistake == Bug::MissesFromInside ? std::nullopt : std::optional(Hit{});
    }

    /// For a circle at the origin.
    static std::optional<Hit> rayOnCircle(Point start, Point move, Real radius) {
        const bool isInside = start.size() <= radius;
        if (isInside && Mistake != Bug::TakesTheFarRoot) {
            return fromInside();
        }
        const Point way = move.unit();
        const Real along = -start.dot(way);
        const Real beside = (start + way * along).size();
        if (move.size() == 0 || beside > radius) {
            return std::nullopt;
        }
        const Real half = std::sqrt((radius - beside) * (radius + beside));
        const Real reached = isInside ? along + half : along - half;
        const Point out = start + way * reached;
        return hitAt(reached / move.size(),
                     Mistake == Bug::Unnormalised ? out : (radius > 0 ? out : way * -1).unit());
    }

    static std::optional<Hit> rayOnBox(Point start, Point move, Point low, Point high) {
        Real entry = -std::numeric_limits<Real>::infinity();
        Real exit = std::numeric_limits<Real>::infinity();
        Point normal{0, 0};
        for (const auto axis : {&Point::x, &Point::y}) {
            const Real speed = move.*axis;
            if (speed == 0 || (Mistake == Bug::FixedEpsilon && std::abs(speed) < 1e-3)) {
                if ((start.*axis < low.*axis || start.*axis > high.*axis) &&
                    Mistake != Bug::SkipsALevelAxis) {
                    return std::nullopt;
                }
                continue;
            }
            const Real first = ((speed > 0 ? low : high).*axis - start.*axis) / speed;
            exit = std::min(exit, ((speed > 0 ? high : low).*axis - start.*axis) / speed);
            if (first > entry) {
                entry = first;
                normal = {0, 0};
                normal.*axis = speed > 0 ? -1 : 1;
            }
        }
        if (entry > exit) {
            return std::nullopt;
        }
        return entry <= 0 && exit >= 0 ? fromInside() : hitAt(entry, normal);
    }
};

template <class Real, Bug Mistake>
class Rays : Textbook<Real, Mistake> {
    using Point = typename Textbook<Real, Mistake>::Point;

public:
    std::optional<Hit> ray(const Circle& circle, Vec2 start, Vec2 end) const {
        return this->rayOnCircle(Point(start) - circle.center, Point(end) - start,
                                 this->radiusOf(circle));
    }
    std::optional<Hit> ray(const Aabb& box, Vec2 start, Vec2 end) const {
        return this->rayOnBox(start, Point(end) - start, box.min, box.max);
    }
};

template <class Real, Bug Mistake>
class Casts : Textbook<Real, Mistake> {
    using Point = typename Textbook<Real, Mistake>::Point;

public:
    std::optional<Hit> cast(const Circle& a, const Circle& b, Vec2 move) const {
        const Real reach =
            this->radiusOf(b) + (Mistake == Bug::ForgetsTheMover ? 0 : this->radiusOf(a));
        const Point start = Point(a.center) - b.center;
        if (Mistake == Bug::TriesOnlyTheEnd && start.size() > reach &&
            (start + move).size() > reach) {
            return std::nullopt;
        }
        return this->rayOnCircle(start, move, reach);
    }
    std::optional<Hit> cast(const Aabb& a, const Aabb& b, Vec2 move) const {
        return this->rayOnBox({0, 0}, move, Point(b.min) - a.max, Point(b.max) - a.min);
    }
};

template <class Real, Bug Mistake>
class Distances : Textbook<Real, Mistake> {
    using Point = typename Textbook<Real, Mistake>::Point;

public:
    Distance distance(const Circle& a, const Circle& b) const {
        const Point between = Point(b.center) - a.center;
        const Real gap = between.size() - this->radiusOf(a) - this->radiusOf(b);
        const Point onA = Point(a.center) + between.unit() * this->radiusOf(a);
        const Point onB = Point(b.center) - between.unit() * this->radiusOf(b);
        const Distance found{Mistake == Bug::Signed ? gap : std::max<Real>(gap, 0), onA.vec(),
                             onB.vec()};
        return Mistake == Bug::SwapsThePoints ? swapped(found) : found;
    }
    double distance(const Aabb& a, const Aabb& b) const {
        const Point after = Point(b.min) - a.max;
        const Point before = Point(a.min) - b.max;
        const Point gap{std::max<Real>({after.x, before.x, 0}),
                        std::max<Real>({after.y, before.y, 0})};
        if (Mistake == Bug::LargerAxis) {
            return std::max(gap.x, gap.y);
        }
        return Mistake == Bug::Squared ? gap.dot(gap) : gap.size();
    }
};

template <class Real, Bug Mistake>
class Contacts : Textbook<Real, Mistake> {
    using Point = typename Textbook<Real, Mistake>::Point;

    static Manifold manifold(Point point, Point normal, Real depth) {
        return {point.vec(), point.vec(), (Mistake == Bug::Flipped ? normal * -1 : normal).vec(),
                depth};
    }

public:
    std::optional<Manifold> contact(const Circle& a, const Circle& b) const {
        const Point between = Point(b.center) - a.center;
        const Real depth = this->radiusOf(a) + this->radiusOf(b) - between.size();
        if (depth < 0) {
            return std::nullopt;
        }
        const Point normal =
            Mistake == Bug::DividesByZero ? between * (1 / between.size()) : between.unit();
        return manifold(Point(a.center) +
                            between.unit() * std::min(this->radiusOf(a), between.size()),
                        normal, depth);
    }

    std::optional<Manifold> contact(const Aabb& a, const Aabb& b) const {
        const Point forward = Point(a.max) - b.min;
        const Point back = Point(b.max) - a.min;
        const Point low = highest(a.min, b.min);
        const Point high = lowest(a.max, b.max);
        const Point depth = Mistake == Bug::SharedWidth
                                ? high - low
                                : Point{std::min(forward.x, back.x), std::min(forward.y, back.y)};
        if (depth.x < 0 || depth.y < 0) {
            return std::nullopt;
        }
        const Point middle = (low + high) * Real{0.5};
        if (depth.x <= depth.y || Mistake == Bug::AlwaysSideways) {
            return manifold(middle, Vec2{forward.x < back.x ? 1.0 : -1.0, 0}, depth.x);
        }
        return manifold(middle, Vec2{0, forward.y < back.y ? 1.0 : -1.0}, depth.y);
    }
};

template <class Real>
struct Right : Rays<Real, Bug::None>,
               Casts<Real, Bug::None>,
               Distances<Real, Bug::None>,
               Contacts<Real, Bug::None> {};

template <template <class, Bug> class Question, Bug Mistake>
colisa_detector planted(const char* name) {
    return detector<Question<double, Mistake>>({.name = name});
}

} // namespace

COLISA_PLUGIN(detector<Right<double>>({.name = "textbook"}),
              detector<Right<float>>({.name = "textbook-floats", .precision = COLISA_SINGLE}),
              detector<Right<float>>({.name = "textbook-undeclared"}),
              planted<Rays, Bug::Flipped>("ray-flipped"),
              planted<Rays, Bug::HasNoEnd>("ray-has-no-end"),
              planted<Rays, Bug::LooksBehind>("ray-looks-behind"),
              planted<Rays, Bug::TakesTheFarRoot>("ray-far-root"),
              planted<Rays, Bug::SkipsALevelAxis>("ray-skips-level-axis"),
              planted<Rays, Bug::FixedEpsilon>("ray-fixed-epsilon"),
              planted<Rays, Bug::Unnormalised>("ray-unnormalised"),
              planted<Rays, Bug::MissesFromInside>("ray-misses-inside"),
              planted<Casts, Bug::Flipped>("cast-flipped"),
              planted<Casts, Bug::ForgetsTheMover>("cast-forgets-mover"),
              planted<Casts, Bug::TriesOnlyTheEnd>("cast-tries-the-end"),
              planted<Casts, Bug::MissesFromInside>("cast-misses-overlap"),
              planted<Distances, Bug::Signed>("distance-signed"),
              planted<Distances, Bug::Squared>("distance-squared"),
              planted<Distances, Bug::LargerAxis>("distance-larger-axis"),
              planted<Distances, Bug::SwapsThePoints>("distance-swaps-points"),
              planted<Contacts, Bug::Flipped>("contact-flipped"),
              planted<Contacts, Bug::AlwaysSideways>("contact-sideways"),
              planted<Contacts, Bug::SharedWidth>("contact-shared-width"),
              planted<Contacts, Bug::DividesByZero>("contact-divides-by-zero"))
