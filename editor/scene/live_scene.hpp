#pragma once

#include "geometry/outline_cache.hpp"
#include "scene/layer_table.hpp"
#include "scene/pair_rule.hpp"
#include "scene/shape_index.hpp"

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

    /// The last result, which may be stale: a change only queues the shapes near it for `settle`.
    bool collides(Slot slot) const { return (m_flags[toInteger(slot)] & Colliding) != 0; }
    std::size_t collidingCount() const { return m_collidingCount; }
    bool isSettled() const { return m_queue.empty(); }

    /// Works through the queue, the latest changes first, for about that long.
    void settle(std::chrono::milliseconds budget);

private:
    enum Flag : std::uint8_t { Colliding = 1, Queued = 2 };

    /// Queues the shapes in the region to be tested again, and returns how many there are.
    std::size_t queue(const Aabb& region);
    void setColliding(Slot slot, bool colliding);
    bool meetsAnother(Slot slot);

    Scene m_scene;
    ShapeIndex m_index;
    LayerTable m_layers;
    PairRule m_pairRule;
    OutlineCache m_longOutlines;
    std::vector<std::uint8_t> m_flags;
    std::vector<Slot> m_queue;
    std::size_t m_collidingCount = 0;
    std::size_t m_movingCount = 0;
};

} // namespace colisa
