// Every number is a fraction over one power of two, so only the numerators are kept.
#include "helpers/exact_oracle.hpp"

#include "common/mapped.hpp"
#include "common/overloaded.hpp"

#include <boost/math/constants/constants.hpp>
#include <boost/multiprecision/cpp_bin_float.hpp>
#include <boost/multiprecision/cpp_int.hpp>

namespace colisa::test {
namespace {

using Whole = boost::multiprecision::checked_int1024_t;
using Real = boost::multiprecision::cpp_bin_float_50;

struct Exact {
    Whole x, y;
};

Exact operator-(const Exact& a, const Exact& b) {
    return {a.x - b.x, a.y - b.y};
}
Whole inner(const Exact& a, const Exact& b) {
    return a.x * b.x + a.y * b.y;
}
Whole outer(const Exact& a, const Exact& b) {
    return a.x * b.y - a.y * b.x;
}

struct ExactCore {
    std::vector<std::pair<Exact, Exact>> edges;
    Whole radius = 0;
    bool filled = false;
};

Whole numerator(const Real& value, int exponent) {
    return static_cast<Whole>(ldexp(value, exponent));
}

std::vector<Exact> cornersOf(const AngledBox& box, int exponent) {
    const Real radians = Real(box.angle) * boost::math::constants::pi<Real>() / 180;
    const bool upright = std::fmod(box.angle, 90) == 0;
    const Real cosine = upright ? round(cos(radians)) : cos(radians);
    const Real sine = upright ? round(sin(radians)) : sin(radians);
    std::vector<Exact> points;
    for (const Vec2 sign : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
        const Real x = sign.x * box.half.x;
        const Real y = sign.y * box.half.y;
        points.push_back({numerator(box.center.x + x * cosine - y * sine, exponent),
                          numerator(box.center.y + x * sine + y * cosine, exponent)});
    }
    return points;
}

ExactCore coreOf(const Geometry& geometry, int exponent, Vec2 shift) {
    ExactCore core;
    core.filled = (kindOf(geometry) & (COLISA_AABB | COLISA_OBB | COLISA_POLYGON)) != 0;
    const Exact back{numerator(-shift.x, exponent), numerator(-shift.y, exponent)};
    const auto addEdges = [&](std::vector<Exact> points) {
        if (core.filled || points.size() == 1) {
            points.push_back(points.front());
        }
        for (std::size_t index = 1; index < points.size(); ++index) {
            core.edges.emplace_back(points[index - 1] - back, points[index] - back);
        }
    };
    const auto add = [&](const std::vector<Vec2>& points, double radius) {
        addEdges(mapped(points, [&](Vec2 point) {
            return Exact{numerator(point.x, exponent), numerator(point.y, exponent)};
        }));
        core.radius = numerator(radius, exponent);
    };
    std::visit(
        Overloaded{[&](const Aabb& box) {
                       add({box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, 0);
                   },
                   [&](const Circle& circle) { add({circle.center}, circle.radius); },
                   [&](const AngledBox& box) { addEdges(cornersOf(box, exponent)); },
                   [&](const Capsule& capsule) {
                       add({capsule.a, capsule.b}, capsule.radius);
                   },
                   [](const auto& /*outline*/) {}},
        geometry);
    for (std::size_t ring = 0; const std::vector<Vec2>* points = pointsOf(geometry, ring); ++ring) {
        add(*points, 0);
    }
    return core;
}

bool isNear(const Exact& point, const Exact& from, const Exact& to, const Whole& reachSquared) {
    const Exact along = to - from;
    if (inner(point - from, along) <= 0) {
        return inner(point - from, point - from) <= reachSquared;
    }
    if (inner(point - to, along) >= 0) {
        return inner(point - to, point - to) <= reachSquared;
    }
    const Whole area = outer(along, point - from);
    return area * area <= reachSquared * inner(along, along);
}

bool straddles(const Exact& a, const Exact& b, const Exact& from, const Exact& to) {
    return outer(to - from, a - from).sign() * outer(to - from, b - from).sign() < 0;
}

bool isInside(const Exact& point, const ExactCore& core) {
    bool inside = false;
    for (const auto& [from, to] : core.edges) {
        if ((from.y > point.y) != (to.y > point.y) &&
            (outer(to - from, point - from) > 0) == (to.y > from.y)) {
            inside = !inside;
        }
    }
    return core.filled && inside;
}

} // namespace

double magnitudeOf(const Geometry& a, const Geometry& b) {
    return magnitude(merged(boundsOf(a), boundsOf(b)));
}

bool meetExactly(const Geometry& a, const Geometry& b, double gap, Vec2 shift) {
    const int exponent = 150 - std::ilogb(std::max(magnitudeOf(a, b), 1e-300));
    const ExactCore first = coreOf(a, exponent, {0, 0});
    const ExactCore second = coreOf(b, exponent, shift);
    const Whole reach = first.radius + second.radius + numerator(gap, exponent);
    const Whole squared = reach * reach;
    for (const auto& [p, q] : first.edges) {
        for (const auto& [r, s] : second.edges) {
            if ((straddles(p, q, r, s) && straddles(r, s, p, q)) || isNear(p, r, s, squared) ||
                isNear(q, r, s, squared) || isNear(r, p, q, squared) || isNear(s, p, q, squared)) {
                return true;
            }
        }
    }
    return isInside(first.edges[0].first, second) || isInside(second.edges[0].first, first);
}

} // namespace colisa::test
