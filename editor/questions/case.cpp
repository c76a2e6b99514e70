#include "questions/case.hpp"

#include "common/overloaded.hpp"
#include "scene/motion.hpp"
#include "scene/transform.hpp"
#include "scene/validation.hpp"

namespace colisa {

Frame Case::frame(std::uint32_t number) const {
    const std::span all(shapes);
    return Frame(sceneWith(all.first(all.size() - probes)), number / framesPerSecond, number,
                 nullptr, sceneWith(all.last(probes)));
}

bool Case::isValid() const {
    const auto isBad = [](const Shape& shape) { return problemWith(shape).has_value(); };
    const auto isProbe = [this](const Shape& shape) { return question->accepts(shape); };
    return std::ranges::none_of(shapes, isBad) && std::ranges::none_of(before, isBad) &&
           probes <= shapes.size() &&
           std::all_of(shapes.end() - static_cast<std::ptrdiff_t>(probes), shapes.end(), isProbe);
}

Scene sceneWith(std::span<const Shape> shapes) {
    Scene scene;
    for (const Shape& shape : shapes) {
        scene.add(shape);
        if (shape.layer == Case::ghostLayer) {
            scene.info.ignore = {{shape.layer, shape.layer}};
        }
    }
    return scene;
}

std::vector<Shape> numbered(const std::vector<Geometry>& geometries) {
    std::vector<Shape> shapes;
    shapes.reserve(geometries.size());
    for (const Geometry& geometry : geometries) {
        shapes.push_back({.id = static_cast<ShapeId>(shapes.size()) + 1, .geometry = geometry});
    }
    return shapes;
}

Case transformed(Case trial, const std::function<Geometry(const Geometry&)>& change) {
    for (std::vector<Shape>* shapes : {&trial.shapes, &trial.before}) {
        for (Shape& shape : *shapes) {
            shape.geometry = change(shape.geometry);
        }
    }
    return trial;
}

Case placed(Case trial, double scale, Vec2 shift) {
    for (Shape& shape : trial.shapes) {
        shape.velocity = shape.velocity * scale;
    }
    return transformed(std::move(trial), [&](const Geometry& geometry) {
        return translated(scale == 1 ? geometry : scaled(geometry, {0, 0}, {scale, scale}), shift);
    });
}

Aabb boundsOf(const Case& trial) {
    Aabb box = noBounds;
    for (const Shape& shape : trial.shapes) {
        box = merged(box, boundsOf(shape.geometry));
    }
    return isEmpty(box) ? Aabb{} : box;
}

bool isDegenerate(const Geometry& geometry) {
    return std::visit(
        Overloaded{
            [](const Aabb& box) { return box.min.x == box.max.x || box.min.y == box.max.y; },
            [](const Circle& circle) { return circle.radius == 0; },
            [](const AngledBox& box) { return box.half.x == 0 || box.half.y == 0; },
            [](const Capsule& capsule) { return capsule.radius == 0 || capsule.a == capsule.b; },
            [](const Polygon& polygon) {
                const std::vector<Vec2>& points = polygon.points;
                double area = 0;
                for (std::size_t index = 2; index < points.size(); ++index) {
                    area += cross(points[index - 1] - points[0], points[index] - points[0]);
                }
                return area == 0;
            },
            [](const Polyline& line) {
                return sizeOf(bounds(line.points)) == Vec2{0, 0};
            }},
        geometry);
}

} // namespace colisa
