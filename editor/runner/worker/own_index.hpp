#pragma once

#include "geometry/bounds_tree.hpp"

#include <colisa/probes.hpp>

#include <functional>

namespace colisa {

/// colisa's own index, for a chain that has none, so that no probe is tried against every shape. In
/// a small scene it does visit every shape, so that `check` can see what a test answers for a clear
/// miss.
class OwnIndex {
public:
    using Visit = std::function<void(std::uint32_t shape)>;

    explicit OwnIndex(const colisa_scene& scene);

    void forEachIn(const Aabb& box, const Visit& visit) const;

    /// `visit` may lower the limit, which is a fraction of the move.
    void forEachAlong(const MovingBox& path, const double& limit, const Visit& visit) const;

private:
    struct Item {
        Aabb bounds;
        std::uint32_t shape;
    };

    static void arrange(std::span<Item> items, std::size_t room);

    std::vector<Item> m_items;
    BoundsTree m_tree; ///< Not built for a small scene.
};

} // namespace colisa
