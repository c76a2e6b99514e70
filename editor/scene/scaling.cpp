#include "scene/scaling.hpp"

#include "scene/recorded_scene.hpp"
#include "scene/transform.hpp"
#include "scene/validation.hpp"

namespace colisa {

Scene scaledScene(Scene scene, double factor, Progress& progress) {
    const auto refuse = [&](const std::optional<Message>& problem, const Message& what) {
        if (problem) {
            throw Error(Message::tr("%1 cannot be scaled by %2: %3").arg(what, factor, *problem));
        }
    };
    const auto scaleShape = [&](Shape shape) {
        shape.geometry = scaled(std::move(shape.geometry), {0, 0}, {factor, factor});
        shape.velocity = shape.velocity * factor;
        if (const std::optional<Message> problem = problemWith(shape)) {
            refuse(problem, Message::tr("shape %1").arg(shape.id));
        }
        return shape;
    };
    scene = withShapesChanged(std::move(scene), scaleShape, progress);
    const Message whole = Message::tr("the scene");
    if (std::optional<World>& world = scene.info.world) {
        world->box = {world->box.min * factor, world->box.max * factor};
        refuse(problemWith(Geometry(world->box)), whole);
    }
    if (std::optional<double>& tolerance = scene.info.lintTolerance) {
        *tolerance *= factor;
        refuse(problemWith(Circle{{0, 0}, *tolerance}), whole);
    }
    for (Probe& probe : scene.info.probes) {
        forEachProbeFieldOf<Vec2>(
            probe, [&](const char* /*key*/, Vec2& point) { point = point * factor; });
        refuse(problemWithProbe(probe), whole);
    }
    for (ArtLayer& layer : scene.info.art.layers) {
        layer.shift = layer.shift * factor;
        layer.scale *= factor;
        refuse(problemWith(Circle{layer.shift, layer.scale}), whole);
    }
    return scene;
}

} // namespace colisa
