// Edits of a scene as values, so that a row of a test's data can hold one. They name shapes by id.
#pragma once

#include "scene/scene.hpp"
#include "scene/transform.hpp"

#include <functional>

namespace colisa::test {

using SceneEdit = std::function<void(Scene&)>;

inline void changeShape(Scene& scene, ShapeId id, const std::function<void(Shape&)>& change) {
    scene.forEach([&](Slot slot, Shape shape) {
        if (shape.id == id) {
            change(shape);
            scene.exchange(slot, std::move(shape));
        }
    });
}

inline SceneEdit editing(ShapeId id, const std::function<void(Shape&)>& change) {
    return [=](Scene& scene) { changeShape(scene, id, change); };
}

inline SceneEdit reshaping(const std::vector<ShapeId>& ids,
                           const std::function<Geometry(Geometry)>& change) {
    return [=](Scene& scene) {
        for (const ShapeId id : ids) {
            changeShape(scene, id, [&](Shape& shape) { shape.geometry = change(shape.geometry); });
        }
    };
}

inline SceneEdit moving(const std::vector<ShapeId>& ids, Vec2 by) {
    return reshaping(ids, [=](Geometry geometry) { return translated(std::move(geometry), by); });
}

inline SceneEdit deleting(ShapeId id) {
    return editing(id, [](Shape& shape) { shape = Shape::none(); });
}

inline SceneEdit adding(const Shape& shape) {
    return [=](Scene& scene) { scene.add(shape); };
}

inline SceneEdit turning(ShapeId id, double degrees) {
    return reshaping({id}, [=](Geometry box) {
        const Vec2 middle = pivotOf(box);
        return turned(std::move(box), middle, degrees);
    });
}

inline SceneEdit all(const std::vector<SceneEdit>& edits) {
    return [=](Scene& scene) {
        for (const SceneEdit& edit : edits) {
            edit(scene);
        }
    };
}

} // namespace colisa::test
