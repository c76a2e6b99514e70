#include "shaping/reshaping.hpp"

#include "scene/identity.hpp"
#include "scene/pinned_pictures.hpp"
#include "scene/validation.hpp"
#include "shaping/rings.hpp"

namespace colisa {

SceneChanges changesFor(const Reshaping& reshaping, const Scene& scene) {
    SceneChanges changes;
    std::vector<Shape> added = reshaping.added;
    std::vector<Slot> replaced;
    std::vector<ShapeId> removed;
    for (const auto& [from, with] : reshaping.replacements) {
        replaced.insert(replaced.end(), from.begin(), from.end());
        Shape model = scene[from.front()];
        if (!reshaping.picturesFollow) {
            setOriginal(model, std::nullopt);
        }
        for (const Geometry& geometry : with) {
            model.geometry = geometry;
            if (const std::optional<Message> problem = problemWith(model)) {
                throw Error(Message::tr("shape %1 would not be valid: %2").arg(model.id, *problem));
            }
            if (&geometry == with.data()) {
                changes.shapes.push_back({from.front(), model});
                changes.results.push_back(from.front());
            } else {
                added.push_back(model);
            }
        }
        for (const Slot slot : std::span(from).subspan(with.empty() ? 0 : 1)) {
            changes.shapes.push_back({slot, Shape::none()});
            removed.push_back(scene[slot].id);
        }
    }
    if (scene.size() + added.size() - removed.size() > mostShapes) {
        throw Error(
            Message::tr("there are more than %1 shapes, which is the limit").arg(mostShapes));
    }
    for (Change& change : additionsTo(scene, std::move(added))) {
        changes.results.push_back(change.slot);
        changes.shapes.push_back(std::move(change));
    }

    SceneInfo info = scene.info;
    forgetIds(info, std::move(removed));
    if (!reshaping.picturesFollow) {
        info.art = withPicturesPinned(scene, replaced);
    }
    if (info != scene.info) {
        changes.info = std::move(info);
    }
    return changes;
}

std::vector<Slot> applyTo(Scene& scene, const Reshaping& reshaping) {
    SceneChanges changes = changesFor(reshaping, scene);
    for (Change& change : changes.shapes) {
        scene.exchange(change.slot, std::move(change.shape));
    }
    if (changes.info) {
        scene.info = std::move(*changes.info);
    }
    return std::move(changes.results);
}

Message summaryOf(const Reshaping& reshaping, const Scene& scene, std::span<const Slot> chosen) {
    std::size_t vertices = 0;
    for (const Slot slot : chosen) {
        vertices += vertexCountOf(scene[slot].geometry);
    }
    std::size_t shapesAfter = chosen.size() + reshaping.added.size();
    std::size_t verticesAfter = vertices;
    for (const Shape& shape : reshaping.added) {
        verticesAfter += vertexCountOf(shape.geometry);
    }
    for (const auto& [from, with] : reshaping.replacements) {
        shapesAfter = shapesAfter + with.size() - from.size();
        for (const Slot slot : from) {
            verticesAfter -= vertexCountOf(scene[slot].geometry);
        }
        for (const Geometry& geometry : with) {
            verticesAfter += vertexCountOf(geometry);
        }
    }
    return Message::tr("Shapes: %1 → %2. Vertices: %3 → %4.")
        .arg(chosen.size(), shapesAfter, vertices, verticesAfter);
}

} // namespace colisa
