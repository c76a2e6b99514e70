#include "questions/case.hpp"

#include "scene/motion.hpp"
#include "scene/transform.hpp"
#include "scene/validation.hpp"

namespace colisa {

Frame Case::frame(std::uint32_t number) const {
    const auto firstProbe = shapes.end() - static_cast<std::ptrdiff_t>(probes);
    return Frame(sceneWith({shapes.begin(), firstProbe}), number / framesPerSecond, number, nullptr,
                 {firstProbe, shapes.end()});
}

bool Case::isValid() const {
    const auto isBad = [](const Shape& shape) { return problemWith(shape).has_value(); };
    return std::ranges::none_of(shapes, isBad) && std::ranges::none_of(before, isBad) &&
           probes <= shapes.size() && question->canBeAskedWith(std::span(shapes).last(probes));
}

Scene sceneWith(std::span<const Shape> shapes) {
    Scene scene(shapes);
    if (std::ranges::count(shapes, Case::ghostLayer, &Shape::layer) > 0) {
        scene.info.ignore = {{Case::ghostLayer, Case::ghostLayer}};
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

Case judgedAs(Case trial, const Chain& chain) {
    const std::size_t inFront = trial.chain.links.size() - chain.links.size();
    for (std::size_t index = 0; index < chain.links.size(); ++index) {
        trial.chain.links.at(inFront + index).detector.conventions =
            chain.links[index].detector.conventions;
    }
    trial.chain.assumed = chain.assumed;
    return trial;
}

Aabb boundsOf(const Case& trial) {
    Aabb box = noBounds;
    for (const Shape& shape : trial.shapes) {
        box = merged(box, boundsOf(shape.geometry));
    }
    return isEmpty(box) ? Aabb{} : box;
}

} // namespace colisa
