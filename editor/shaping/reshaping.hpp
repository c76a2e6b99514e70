// What an operation would do to a scene, in a form that the window and the commands both apply.
#pragma once

#include "scene/live_scene.hpp"
#include "support/message.hpp"

namespace colisa {

/// Shapes that go, and what takes their place. The first result keeps the first shape's id, and all
/// have its name, layer, motion and properties.
struct Replacement {
    std::vector<Slot> from;
    std::vector<Geometry> with{};
};

struct Reshaping {
    std::vector<Replacement> replacements{}; ///< No shape is in two of them.
    std::vector<Shape> added{};              ///< They get new ids.
    std::vector<Message> notes{};

    /// Whether a shape's picture moves and stretches with it. Otherwise that stays as it is.
    bool picturesFollow = false;

    /// Whether the scene is to record the tolerance that it has now, for `lint`.
    bool keepsTolerance = false;

    bool isEmpty() const { return replacements.empty() && added.empty(); }
};

struct SceneChanges {
    std::vector<Change> shapes;
    std::optional<SceneInfo> info; ///< If that changes too.
    std::vector<Slot> results;     ///< Where the new and changed shapes go.
};

/// Throws Error if a result is no valid shape, or the scene would have too many.
SceneChanges changesFor(const Reshaping& reshaping, const Scene& scene);

/// Returns where the results are. If it throws, as `changesFor` may, nothing has changed.
std::vector<Slot> applyTo(Scene& scene, const Reshaping& reshaping);

/// Such as "Shapes: 12 → 1. Vertices: 48 → 10", for those among `chosen` and what they become.
Message summaryOf(const Reshaping& reshaping, const Scene& scene, std::span<const Slot> chosen);

} // namespace colisa
