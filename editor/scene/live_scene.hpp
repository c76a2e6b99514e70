#pragma once

#include "scene/layer_table.hpp"
#include "scene/pair_rule.hpp"
#include "scene/shape_index.hpp"
#include "scene/touch.hpp"

#include <chrono>

namespace colisa {

/// A shape for a slot. Shape::none() empties the slot.
struct Change {
    Slot slot;
    Shape shape;
};

/// A scene that is being edited or drawn: it keeps its index, its layers, and which shapes collide
/// up to date, at a cost that follows the size of each change. It never waits for a worker.
class LiveScene {
public:
    explicit LiveScene(Scene scene);

    const Scene& scene() const { return m_scene; }
    const ShapeIndex& index() const { return m_index; }
    const LayerTable& layers() const { return m_layers; }
    const PairRule& pairRule() const { return m_pairRule; }

    std::size_t movingCount() const { return m_movingCount; }

    /// Neither hidden nor locked.
    bool isEditable(Slot slot) const;

    /// Both swap their argument with what the scene held, so a second call undoes the first.
    /// No slot may be named twice.
    void exchange(std::vector<Change>& changes);
    void exchange(SceneInfo& info);
    void setSource(Source source) { m_scene.source = std::move(source); }

    /// Makes a recording's slots hold the frame with that index, which `frame` is. Returns what
    /// the slots that changed held before.
    std::vector<Change> takeFrame(std::uint32_t index, const Scene& frame);

    /// Calls `visit(run, frame)` for each run of the art that is shown, back to front. A run that
    /// follows a shape is visited for that shape and for each copy of it, with the transform to
    /// where that is now.
    void forEachArtRun(const std::function<void(const ArtRun&, const Affine&)>& visit) const;

    /// Returns the bounds of the art that is shown, except backdrops.
    Aabb artBounds() const;

    /// The last result, which may be stale: a change only queues the shapes near it for `settle`.
    bool collides(Slot slot) const { return (m_flags[toInteger(slot)] & Colliding) != 0; }
    bool isSunk(Slot slot) const { return (m_flags[toInteger(slot)] & Sunk) != 0; }
    std::size_t collidingCount() const { return m_collidingCount; }
    bool isSettled() const { return m_queue.empty(); }

    /// Works through the queue, the latest changes first, for about that long.
    void settle(std::chrono::milliseconds budget);

private:
    enum Flag : std::uint8_t { Colliding = 1, Sunk = 2, Queued = 4 };

    /// Queues the shapes in the region to be tested again, and returns how many there are.
    std::size_t queue(const Aabb& region);
    void setTouch(Slot slot, Touch touch);
    Touch deepestTouchOf(Slot slot);
    void findPicturedShapes();
    std::vector<Slot>* picturedLike(const Shape& shape);

    Scene m_scene;
    ShapeIndex m_index;
    LayerTable m_layers;
    PairRule m_pairRule;
    OutlineCache m_longOutlines;
    /// For each shape that a picture follows, this has the slots of that shape and its copies.
    std::unordered_map<ShapeId, std::vector<Slot>> m_pictured;
    std::vector<std::uint8_t> m_flags;
    std::vector<Slot> m_queue;
    std::size_t m_collidingCount = 0;
    std::size_t m_movingCount = 0;
};

} // namespace colisa
