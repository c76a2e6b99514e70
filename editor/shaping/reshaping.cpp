#include "shaping/reshaping.hpp"

#include "scene/identity.hpp"
#include "scene/pinned_pictures.hpp"
#include "scene/validation.hpp"
#include "shaping/level_tolerance.hpp"
#include "shaping/rings.hpp"

#include <set>

namespace colisa {
namespace {

/// What was dismissed about a shape holds for the one that it is merged into.
void passOnDismissals(std::vector<Dismissal>& dismissed, const Reshaping& reshaping,
                      const Scene& scene) {
    if (dismissed.empty()) {
        return;
    }
    std::map<ShapeId, ShapeId> heirs;
    for (const auto& [from, with] : reshaping.replacements) {
        for (std::size_t index = 1; index < from.size() && !with.empty(); ++index) {
            heirs[scene[from[index]].id] = scene[from.front()].id;
        }
    }
    for (Dismissal& dismissal : dismissed) {
        std::set<ShapeId> shapes;
        for (const ShapeId id : dismissal.shapes) {
            shapes.insert(heirs.contains(id) ? heirs[id] : id);
        }
        dismissal.shapes.assign(shapes.begin(), shapes.end());
    }
}

} // namespace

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
        throw Error(tooManyShapes());
    }
    for (Change& change : additionsTo(scene, std::move(added))) {
        changes.results.push_back(change.slot);
        changes.shapes.push_back(std::move(change));
    }

    SceneInfo info = scene.info;
    if (reshaping.keepsTolerance && !reshaping.isEmpty()) {
        info.lintTolerance = levelToleranceOf(scene);
    }
    passOnDismissals(info.dismissed, reshaping, scene);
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
    std::vector<Slot> before(chosen.begin(), chosen.end()); // with any others that it takes
    for (const Replacement& replacement : reshaping.replacements) {
        before.insert(before.end(), replacement.from.begin(), replacement.from.end());
    }
    std::ranges::sort(before);
    before.erase(std::unique(before.begin(), before.end()), before.end());
    std::size_t vertices = 0;
    for (const Slot slot : before) {
        vertices += vertexCountOf(scene[slot].geometry);
    }
    std::size_t shapesAfter = before.size() + reshaping.added.size();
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
        .arg(before.size(), shapesAfter, vertices, verticesAfter);
}

} // namespace colisa
