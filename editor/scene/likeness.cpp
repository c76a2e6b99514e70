#include "scene/likeness.hpp"

#include "common/overloaded.hpp"
#include "geometry/outline.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

/// Far more than rounding, and far less than anyone would edit a level by.
double nearEnough(const Geometry& one, const Geometry& other) {
    return 1e-8 + 1e-11 * magnitude(merged(boundsOf(one), boundsOf(other)));
}

bool isBox(const Geometry& geometry) {
    return (kindOf(geometry) & (COLISA_AABB | COLISA_OBB)) != 0;
}

/// Takes the square from -1 to 1 to a box round the shape, along the shape's own axes.
std::optional<Affine> ownFrameOf(const Geometry& geometry) {
    using Frame = std::optional<Affine>;
    const auto frame = [&](Vec2 axis, Vec2 half) -> Frame {
        return Affine{axis * half.x, perpendicular(axis) * half.y, pivotOf(geometry)};
    };
    return std::visit(
        Overloaded{[&](const Aabb& box) {
                       return frame({1, 0}, sizeOf(box) * 0.5);
                   },
                   [&](const AngledBox& box) { return frame(unitAxis(box.angle), box.half); },
                   [&](const Circle& circle) {
                       return frame({1, 0}, {circle.radius, circle.radius});
                   },
                   [&](const Capsule& capsule) {
                       const Vec2 core = capsule.b - capsule.a;
                       return frame(core == Vec2{0, 0} ? Vec2{1, 0} : normalised(core),
                                    {length(core) / 2 + capsule.radius, capsule.radius});
                   },
                   [](const auto& /*outline*/) { return Frame(); }},
        geometry);
}

/// Three vertices that are far apart settle the transform, and the rest must agree with it.
std::optional<Affine> transformOfPoints(const std::vector<Vec2>& from, const std::vector<Vec2>& to,
                                        double tolerance) {
    const auto farthest = [&](const auto& distance) {
        return static_cast<std::size_t>(std::ranges::max_element(from, {}, distance) -
                                        from.begin());
    };
    const std::size_t second = farthest([&](Vec2 point) { return length(point - from[0]); });
    const std::size_t third = farthest(
        [&](Vec2 point) { return std::abs(cross(from[second] - from[0], point - from[0])); });
    const auto frameOf = [&](const std::vector<Vec2>& points) {
        return Affine{points[second] - points[0], points[third] - points[0], points[0]};
    };
    const Affine transform = frameOf(to) * frameOf(from).inverse();
    const auto agrees = [&](Vec2 before, Vec2 after) {
        return length(transform(before) - after) <= tolerance;
    };
    return std::ranges::equal(from, to, agrees) ? std::optional(transform) : std::nullopt;
}

} // namespace

bool isSameShape(const Geometry& one, const Geometry& other) {
    const double tolerance = nearEnough(one, other);
    const auto isNear = [&](Vec2 a, Vec2 b) { return magnitude(a - b) <= tolerance; };
    if (hasHoles(one) || hasHoles(other)) {
        return one == other;
    }
    if (pointsOf(one) && pointsOf(other)) {
        return one.index() == other.index() &&
               std::ranges::equal(*pointsOf(one), *pointsOf(other), isNear);
    }
    const Outline a(viewOf(one));
    const Outline b(viewOf(other));
    const auto covers = [&](const Outline& all, const Outline& some) {
        return std::ranges::all_of(some.points(), [&](Vec2 point) {
            return std::ranges::any_of(all.points(), std::bind_front(isNear, point));
        });
    };
    return std::abs(a.radius() - b.radius()) <= tolerance && covers(a, b) && covers(b, a) &&
           (a.filled() == b.filled() || a.points().size() < 3 || b.points().size() < 3);
}

double angleOfBox(const Geometry& geometry) {
    const auto* box = std::get_if<AngledBox>(&geometry);
    return box ? box->angle : 0;
}

Geometry boxNearAngle(const Geometry& geometry, double degrees) {
    const double quarters = std::round((degrees - angleOfBox(geometry)) / 90);
    if (!isBox(geometry) || quarters == 0) {
        return geometry;
    }
    const auto* box = std::get_if<AngledBox>(&geometry);
    const Vec2 half = box ? box->half : sizeOf(boundsOf(geometry)) * 0.5;
    return AngledBox{pivotOf(geometry), std::fmod(quarters, 2) == 0 ? half : Vec2{half.y, half.x},
                     angleOfBox(geometry) + 90 * quarters};
}

std::optional<Affine> transformBetween(const Geometry& from, const Geometry& to) {
    const Vec2 move = pivotOf(to) - pivotOf(from);
    const bool isTurned = std::abs(std::remainder(angleOfBox(to) - angleOfBox(from), 360)) > 45;
    if (from.index() == to.index() && !isTurned && isSameShape(translated(from, move), to)) {
        return Affine::translation(move);
    }
    if ((from.index() != to.index() && !(isBox(from) && isBox(to))) || hasHoles(to)) {
        return std::nullopt;
    }
    const std::optional<Affine> before = ownFrameOf(from);
    if (!before) {
        return transformOfPoints(*pointsOf(from), *pointsOf(to), nearEnough(from, to));
    }
    const Affine transform = *ownFrameOf(to) * before->inverse();
    return std::isfinite(length(transform({1, 1}))) ? std::optional(transform) : std::nullopt;
}

} // namespace colisa
