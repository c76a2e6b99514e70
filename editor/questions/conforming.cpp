#include "questions/conforming.hpp"

#include "common/overloaded.hpp"
#include "geometry/fit.hpp"
#include "geometry/outline.hpp"
#include "scene/motion.hpp"
#include "scene/transform.hpp"
#include "scene/validation.hpp"

namespace colisa {
namespace {

/// Scaling by one of these is exact, so shapes that touch go on touching.
double powerOfTwoAtLeast(double value) {
    return std::exp2(std::ceil(std::log2(value)));
}

Aabb withSomeWidth(Aabb box, double width) {
    box.max.x += box.min.x == box.max.x ? width : 0;
    box.max.y += box.min.y == box.max.y ? width : 0;
    return box;
}

/// For a shape that has no size or no width.
Geometry thickened(Geometry geometry, double width) {
    const Aabb box = withSomeWidth(boundsOf(geometry), width);
    const auto widen = [&](double& size) { size = size == 0 ? width : size; };
    std::visit(Overloaded{[&](Aabb& flat) { flat = box; },
                          [&](Circle& circle) { widen(circle.radius); },
                          [&](AngledBox& turned) {
                              widen(turned.half.x);
                              widen(turned.half.y);
                          },
                          [&](Capsule& capsule) {
                              widen(capsule.radius);
                              capsule.b.x += capsule.a == capsule.b ? width : 0;
                          },
                          [&](auto& outline) {
                              outline.points = {box.min, {box.max.x, box.min.y}, box.max};
                          }},
               geometry);
    return geometry;
}

/// The hull, wound as the ring was.
std::vector<Vec2> convexRing(const std::vector<Vec2>& ring) {
    std::vector<Vec2> hull = convexHull(ring);
    if (signedAreaOf(ring) < 0) {
        std::ranges::reverse(hull);
    }
    return hull;
}

std::vector<Vec2> evenlyThinned(const std::vector<Vec2>& ring, std::size_t count) {
    std::vector<Vec2> kept;
    for (std::size_t index = 0; index < count; ++index) {
        kept.push_back(ring[index * ring.size() / count]);
    }
    return kept;
}

Geometry withOutline(Geometry geometry, const DetectorConventions& limits, double width) {
    if (auto* polygon = std::get_if<Polygon>(&geometry)) {
        if (limits.convex || limits.maxVertices > 0) {
            polygon->holes.clear();
        }
        if (!accepts({.convex = limits.convex}, geometry)) {
            polygon->points = convexRing(polygon->points);
        }
        if (limits.maxVertices > 0 && polygon->points.size() > limits.maxVertices) {
            polygon->points = evenlyThinned(polygon->points, limits.maxVertices);
        }
    }
    const bool needsWidth = !limits.zeroSizes ||
                            (limits.convex && kindOf(geometry) == COLISA_POLYGON) ||
                            (limits.leastSize > 0 && leastSizeOf(viewOf(geometry)) == 0);
    return needsWidth && isDegenerate(viewOf(geometry)) ? thickened(std::move(geometry), width)
                                                        : geometry;
}

Case scaledAboutItsMiddle(Case trial, double scale) {
    const Vec2 middle = centerOf(boundsOf(trial));
    const Vec2 about{std::round(middle.x), std::round(middle.y)};
    return placed(placed(std::move(trial), 1, -about), scale, about);
}

Case withinRange(Case trial, const DetectorConventions& limits) {
    double least = HUGE_VAL;
    for (const Shape& shape : trial.shapes) {
        const double size = leastSizeOf(viewOf(shape.geometry));
        least = size > 0 ? std::min(least, size) : least;
    }
    if (least < limits.leastSize) {
        trial = scaledAboutItsMiddle(std::move(trial), powerOfTwoAtLeast(limits.leastSize / least));
    }
    if (magnitude(boundsOf(trial)) <= limits.greatestCoordinate) {
        return trial;
    }

    // It moves by whole steps, so that whole numbers stay so, and has a step to spare for that.
    const double step = std::min(1.0, powerOfTwoAtLeast(limits.greatestCoordinate / 64));
    const double room = limits.greatestCoordinate - step;
    if (const double reach = magnitude(sizeOf(boundsOf(trial))) / 2; reach > room - step) {
        trial = placed(std::move(trial), 1 / powerOfTwoAtLeast(reach / (room - step)), {0, 0});
    }
    const Aabb box = boundsOf(trial);
    const auto inward = [&](double Vec2::*axis) {
        const double move = std::clamp(0.0, -room - box.min.*axis, room - box.max.*axis);
        return std::round(move / step) * step;
    };
    return placed(std::move(trial), 1, {inward(&Vec2::x), inward(&Vec2::y)});
}

bool hasOnlyWholeNumbers(const Case& trial) {
    const auto hasWholeNumbers = [](const Shape& shape) {
        return !moves(shape) && accepts({.integers = true}, shape.geometry);
    };
    return std::ranges::all_of(trial.shapes, hasWholeNumbers) &&
           std::ranges::all_of(trial.before, hasWholeNumbers) &&
           std::ranges::all_of(
               trial.probes, [](const Probe& probe) { return accepts({.integers = true}, probe); });
}

Case magnified(Case trial, double magnification) {
    double largest = 0;
    for (const Shape& shape : trial.shapes) {
        largest = std::max(largest, reachOf(shape.geometry));
    }
    const bool isTiny = largest > 0 && largest < 0.5;
    const double scale = magnification * (isTiny ? powerOfTwoAtLeast(1 / largest) : 1);
    return largest > 1000 ? trial : scaledAboutItsMiddle(std::move(trial), scale);
}

Case withWholeNumbers(Case trial, const DetectorConventions& limits) {
    // A speed that is a power of two for each frame gives whole numbers in spite of rounding.
    const auto roundSpeed = [](double& speed) {
        const double each = std::abs(speed) / framesPerSecond;
        speed =
            each < 0.5 ? 0 : std::copysign(framesPerSecond * powerOfTwoAtLeast(each + 0.5), speed);
    };
    for (Shape& shape : trial.shapes) {
        roundSpeed(shape.velocity.x);
        roundSpeed(shape.velocity.y);
        roundSpeed(shape.spin);
    }
    const auto roundPoint = [](Vec2& point) {
        point = {std::round(point.x) + 0.0, std::round(point.y) + 0.0};
    };
    for (Probe& probe : trial.probes) {
        if (auto* cast = std::get_if<CastProbe>(&probe)) {
            roundPoint(cast->move);
        }
    }
    const Overloaded roundField{
        [](double& number) { number = std::round(number) + 0.0; }, roundPoint,
        [&](std::vector<Vec2>& points) { std::ranges::for_each(points, roundPoint); }};
    return transformed(std::move(trial), [&](Geometry geometry) {
        forEachField(geometry, [&](std::string_view /*key*/, auto& field) { roundField(field); });
        return withOutline(std::move(geometry), limits, 1);
    });
}

} // namespace

bool accepts(const DetectorConventions& limits, const Geometry& geometry) {
    const auto* box = std::get_if<AngledBox>(&geometry);
    return accepts(limits, viewOf(geometry), box ? box->angle : 0);
}

bool accepts(const DetectorConventions& limits, const Probe& probe) {
    return std::visit(
        Overloaded{[&](const RegionProbe& region) { return accepts(limits, region.box, 0); },
                   [&](const RayProbe& ray) {
                       return accepts(limits, Ray{ray.start, ray.end});
                   },
                   [&](const CastProbe& cast) {
                       return accepts(limits, Cast{cast.move, 0, 0});
                   },
                   [](const PairProbe& /*pair*/) { return true; }},
        probe);
}

bool isWhollyAccepted(const Case& trial) {
    const Conventions conventions(trial.chain);
    return std::ranges::all_of(
               trial.shapes,
               [&](const Shape& shape) { return accepts(conventions.limits(), shape.geometry); }) &&
           std::ranges::all_of(trial.probes, [&](const Probe& probe) {
               return accepts(conventions.limits(), probe);
           });
}

Geometry withAcceptedOutline(Geometry geometry, const DetectorConventions& limits) {
    return withOutline(std::move(geometry), limits, 0.125);
}

Case conformed(Case trial, const DetectorConventions& limits, double magnification) {
    if (limits.refusesSomeShapes()) {
        trial = transformed(std::move(trial), [&](const Geometry& geometry) {
            return withAcceptedOutline(geometry, limits);
        });
        if (limits.integers && !hasOnlyWholeNumbers(trial)) {
            trial = magnified(std::move(trial), magnification);
        }
        trial = withinRange(std::move(trial), limits);
        if (limits.integers) {
            trial = withWholeNumbers(std::move(trial), limits);
        }
    }
    const auto isUnfit = [&](const Shape& shape) {
        return problemWith(shape) || !accepts(limits, shape.geometry);
    };
    std::erase_if(trial.shapes, isUnfit);
    std::erase_if(trial.probes, [&](const Probe& probe) {
        return !accepts(limits, probe) ||
               std::ranges::any_of(shapesNamedBy(probe), [&](ShapeId id) {
                   return std::ranges::count(trial.shapes, id, &Shape::id) == 0;
               });
    });
    std::erase_if(trial.before, isUnfit);
    return trial;
}

} // namespace colisa
