#pragma once

#include "scene/scene.hpp"

#include <functional>

namespace colisa {

/// An R-tree of a scene's slots by their bounds, kept up to date one shape at a time.
class ShapeIndex {
public:
    using Entry = std::pair<Aabb, Slot>;

    explicit ShapeIndex(const Scene& scene);
    explicit ShapeIndex(const std::vector<Entry>& entries);
    ~ShapeIndex();
    ShapeIndex(ShapeIndex&& other) noexcept;
    ShapeIndex& operator=(ShapeIndex&& other) noexcept;

    void insert(Slot slot, const Aabb& bounds);

    /// `bounds` must be those that the slot was inserted with.
    void remove(Slot slot, const Aabb& bounds);

    /// The bounds of all the shapes; empty when there are none.
    Aabb bounds() const;

    /// The slots whose bounds meet `region`, in no order.
    std::vector<Slot> slotsIn(const Aabb& region) const;

    /// The same slots with their bounds, a batch at a time, for when there may be millions.
    void forEachBatch(const Aabb& region,
                      const std::function<void(std::span<const Entry>)>& visit) const;

    /// Calls `test` on the same slots until it returns true.
    bool any(const Aabb& region, const std::function<bool(Slot)>& test) const;

private:
    struct Tree;
    std::unique_ptr<Tree> m_tree;
};

} // namespace colisa
