#include "questions/case.hpp"

#include "scene/recorded_scene.hpp"
#include "scene/transform.hpp"
#include "scene/validation.hpp"

namespace colisa {

Scene Case::scene() const {
    if (lives.empty()) {
        return sceneWith(shapes);
    }
    RecordingBuilder builder;
    for (std::uint32_t number = 0; number < frames; ++number) {
        builder.startFrame(number);
        for (const Shape& shape : shapes) {
            if (const Life& life = lives.at(shape.id); life.first <= number && number < life.end) {
                builder.put({.id = life.shownAs,
                             .geometry = geometryAt(shape, std::nullopt, number / framesPerSecond),
                             .layer = shape.layer,
                             .isStatic = shape.isStatic});
            }
        }
        builder.removeOthers();
    }
    Scene level;
    level.info = sceneWith(shapes).info;
    return withRecording(std::move(level), builder.finish());
}

Frame Case::frame(std::uint32_t number) const {
    return Frame(sceneAt(scene(), number / framesPerSecond), nullptr, probes);
}

Case Case::stoppedAt(std::uint32_t number) const {
    Case stopped = *this;
    stopped.shapes.clear();
    sceneAt(scene(), number / framesPerSecond).forEach([&](Slot /*slot*/, const Shape& shape) {
        Shape& still = stopped.shapes.emplace_back(shape);
        still.velocity = {};
        still.spin = 0;
    });
    stopped.lives.clear();
    stopped.frames = 1;
    return stopped;
}

bool Case::hasItsProbes() const {
    const auto isUsable = [this](const Probe& probe) {
        return question->accepts(probe) &&
               std::ranges::all_of(shapesNamedBy(probe), [this](ShapeId id) {
                   return std::ranges::count(shapes, id, &Shape::id) > 0;
               });
    };
    return question->takesProbes() != probes.empty() && std::ranges::all_of(probes, isUsable);
}

bool Case::isValid() const {
    const auto isBad = [](const Shape& shape) { return problemWith(shape).has_value(); };
    const auto isBadProbe = [](const Probe& probe) { return problemWithProbe(probe).has_value(); };
    return std::ranges::none_of(shapes, isBad) && std::ranges::none_of(before, isBad) &&
           std::ranges::none_of(probes, isBadProbe) && hasItsProbes();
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
    for (Probe& probe : trial.probes) {
        if (auto* region = std::get_if<RegionProbe>(&probe)) {
            region->box = boundsOf(change(region->box));
        } else if (auto* ray = std::get_if<RayProbe>(&probe)) {
            const Geometry line = change(Polyline{{ray->start, ray->end}});
            *ray = {pointsOf(line)->front(), pointsOf(line)->back()};
        }
    }
    return trial;
}

Case placed(Case trial, double scale, Vec2 shift) {
    for (Shape& shape : trial.shapes) {
        shape.velocity = shape.velocity * scale;
    }
    for (Probe& probe : trial.probes) {
        if (auto* cast = std::get_if<CastProbe>(&probe)) {
            cast->move = cast->move * scale;
        }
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
    for (const Probe& probe : trial.probes) {
        if (const auto* region = std::get_if<RegionProbe>(&probe)) {
            box = merged(box, region->box);
        } else if (const auto* ray = std::get_if<RayProbe>(&probe)) {
            box = merged(box, spanning(ray->start, ray->end));
        }
    }
    return isEmpty(box) ? Aabb{} : box;
}

} // namespace colisa
