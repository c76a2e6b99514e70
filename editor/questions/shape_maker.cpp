#include "questions/shape_maker.hpp"

#include "geometry/overlap.hpp"
#include "questions/conforming.hpp"
#include "scene/transform.hpp"

namespace colisa {

ShapeMaker::ShapeMaker(const Chain& chain, std::uint64_t seed)
    : m_chain(chain), m_conventions(chain), m_random(seed) {
    for (const std::uint32_t a : everyKind) {
        for (const std::uint32_t b : everyKind) {
            if (m_conventions.isTestedOn(a, b)) {
                m_tested.emplace_back(a, b);
                if (m_conventions.isExactOn(a, b)) {
                    m_claimed.emplace_back(a, b);
                }
            }
        }
    }
}

std::pair<std::uint32_t, std::uint32_t> ShapeMaker::kinds() {
    // An index claims few kinds, but may miss a pair of any.
    if (!m_claimed.empty() && m_random.chance(m_chain.links.front().detector.finds ? 0.4 : 0.7)) {
        return m_claimed[m_random.below(m_claimed.size())];
    }
    if (!m_tested.empty() && m_tested.size() < everyKind.size() * everyKind.size()) {
        return m_tested[m_random.below(m_tested.size())];
    }
    const std::uint32_t first = 1U << m_random.below(6);
    return {first, 1U << m_random.below(6)};
}

Geometry ShapeMaker::accepted(Geometry geometry) const {
    return withAcceptedOutline(std::move(geometry), m_conventions.limits());
}

Vec2 ShapeMaker::anywhere(double reach) {
    return m_random.inSquare(2 * reach) - Vec2{reach, reach};
}

/// Points in order of angle make a ring that cannot cross itself. It is convex half the time.
std::vector<Vec2> ShapeMaker::star(Vec2 half, double angle, double count) {
    const double least = m_random.chance(0.5) ? 1 : 0.25;
    const double step = (m_random.chance(0.5) ? 360 : -360) / count;
    std::vector<Vec2> points;
    for (int index = 0; index < count; ++index) {
        const Vec2 direction = unitAxis(step * (index + m_random.uniform(0, 0.4)));
        const Vec2 point = direction * m_random.uniform(least, 1);
        points.push_back(rotated({point.x * half.x, point.y * half.y}, unitAxis(angle)));
    }
    return points;
}

Geometry ShapeMaker::shape(std::uint32_t kind, Vec2 half, double angle) {
    const Vec2 axis = unitAxis(angle);
    const double radius = std::min(half.x, half.y);
    switch (kind) {
    case COLISA_AABB:
        half = std::abs(axis.x) >= std::abs(axis.y) ? half : Vec2{half.y, half.x};
        return Aabb{-half, half};
    case COLISA_CIRCLE:
        return Circle{{0, 0}, radius};
    case COLISA_OBB:
        return AngledBox{{0, 0}, half, angle};
    case COLISA_CAPSULE:
        return Capsule{axis * -magnitude(half), axis * magnitude(half), radius};
    default:
        const double count = m_random.chance(0.03) ? 40 : m_random.whole(3, 8);
        const std::vector<Vec2> points = star(half, angle, count);
        return kind == COLISA_POLYGON ? accepted(Polygon{points}) : Polyline{points};
    }
}

Geometry ShapeMaker::polygon(double corners) {
    const Vec2 half = m_random.inSquare(2) + Vec2{2, 2};
    return accepted(Polygon{star(half, m_random.uniform(0, 360), corners)});
}

Geometry ShapeMaker::shape(std::uint32_t kind) {
    const Vec2 half = m_random.inSquare(1.8) + Vec2{0.2, 0.2};
    return shape(kind, half, m_random.uniform(0, 360));
}

std::uint32_t ShapeMaker::eitherKind() {
    const auto [first, second] = kinds();
    return m_random.chance(0.5) ? first : second;
}

Geometry ShapeMaker::withAHole(Geometry shape) const {
    if (auto* polygon = std::get_if<Polygon>(&shape); polygon && m_conventions.limits().holes) {
        polygon->holes.push_back(mapped(polygon->points, [](Vec2 point) { return point * 0.5; }));
    }
    return accepted(std::move(shape));
}

Geometry ShapeMaker::variedShape(std::uint32_t kind) {
    if (m_random.chance(0.1)) {
        return degenerate(kind);
    }
    const Geometry plain = shape(kind);
    return m_random.chance(0.3) ? withAHole(plain) : plain;
}

double ShapeMaker::smallGap() {
    const double gap = std::pow(10, m_random.uniform(range().leastGapExponent, -0.5));
    return m_random.chance(0.5) ? gap : -gap;
}

Geometry ShapeMaker::degenerate(std::uint32_t kind) {
    return accepted(withNoWidth(kind));
}

Geometry ShapeMaker::withNoWidth(std::uint32_t kind) {
    const Vec2 arm = m_random.among<Vec2>({{0, 0}, {0, 0}, {2, 0}, {0, 2}});
    const Vec2 slant = m_random.chance(0.5) ? arm : anywhere(2);
    switch (kind) {
    case COLISA_AABB:
        return Aabb{-arm, arm};
    case COLISA_CIRCLE:
        return Circle{{0, 0}, 0};
    case COLISA_OBB:
        return AngledBox{{0, 0}, arm, 15 * m_random.whole(0, 23)};
    case COLISA_CAPSULE:
        return m_random.chance(0.5) ? Capsule{{0, 0}, {0, 0}, m_random.whole(0, 2)}
                                    : Capsule{-slant, slant, 0};
    case COLISA_POLYGON:
        return Polygon{
            m_random.among<std::vector<Vec2>>({{arm}, {-slant, slant}, {-arm, {}, arm}})};
    default:
        return Polyline{m_random.among<std::vector<Vec2>>({{arm}, {arm, arm}, {-arm, -arm, arm}})};
    }
}

Geometry ShapeMaker::onLattice(std::uint32_t kind) {
    const Vec2 at{m_random.whole(-3, 3), m_random.whole(-3, 3)};
    const Vec2 size{m_random.whole(1, 3), m_random.whole(1, 3)};
    switch (kind) {
    case COLISA_AABB:
        return Aabb{at, at + size};
    case COLISA_CIRCLE:
        return Circle{at, size.x};
    case COLISA_OBB:
        return AngledBox{at, size,
                         m_random.chance(0.5) ? 90 * m_random.whole(-4, 4)
                                              : 15 * m_random.whole(0, 23)};
    case COLISA_CAPSULE:
        return Capsule{at, at + m_random.among<Vec2>({{size.x, 0}, {0, -size.x}, size}),
                       m_random.whole(1, 2)};
    default:
        const std::vector<Vec2> corner{at, at + Vec2{size.x, 0},
                                       at + Vec2{m_random.whole(0, 3), size.y}};
        return kind == COLISA_POLYGON ? Geometry(Polygon{corner}) : Polyline{corner};
    }
}

std::vector<Geometry> ShapeMaker::near(const Geometry& still, const Geometry& moved) {
    const Vec2 at = anywhere(5);
    return {translated(still, at),
            translated(moved, at + anywhere(0.8 * (reachOf(still) + reachOf(moved))))};
}

std::vector<Geometry> ShapeMaker::grazing(const Geometry& still, const Geometry& moved) {
    const Vec2 direction =
        unitAxis(m_random.chance(0.3) ? 90 * m_random.whole(0, 3) : m_random.uniform(0, 360));
    double inside = 0;
    double outside = 4 + reachOf(still) + reachOf(moved);
    for (int step = 0; step < 44; ++step) { // bisection, for the distance at which they touch
        const double middle = (inside + outside) / 2;
        if (overlap(viewOf(still), viewOf(translated(moved, direction * middle)))) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    const double distance = inside + smallGap();
    const Vec2 at = anywhere(5);
    return {translated(still, at), translated(moved, at + direction * distance)};
}

std::vector<Geometry> ShapeMaker::anyPair() {
    const auto [first, second] = kinds();
    const Geometry still = shape(first);
    const Geometry moved = shape(second);
    return m_random.chance(0.5) ? near(still, moved) : grazing(still, moved);
}

std::vector<Geometry> ShapeMaker::crowd(std::size_t count, double room) {
    if (!m_chain.runtimes().empty()) { // a script is slow, and one with no index tests every pair
        count = std::min<std::size_t>(count, m_chain.links.front().detector.finds ? 260 : 40);
    }
    const double reach = std::sqrt(static_cast<double>(count) * room) / 2;
    std::vector<Geometry> shapes;
    while (shapes.size() < count) {
        const Geometry next = shape(kind());
        shapes.push_back(translated(next, anywhere(reach)));
    }
    return shapes;
}

} // namespace colisa
