#include "runner/worker/own_index.hpp"

namespace colisa {

OwnIndex::OwnIndex(const colisa_scene& scene) {
    constexpr std::uint32_t mostLeftWhole = 64;
    for (std::uint32_t shape = 0; shape < scene.count; ++shape) {
        m_items.push_back({bounds(Shapes(scene)[shape]), shape});
    }
    if (scene.count > mostLeftWhole) {
        arrange(m_items, std::bit_ceil(m_items.size()));
        m_tree =
            BoundsTree(m_items.size(), [this](std::size_t item) { return m_items[item].bounds; });
    }
}

/// Sorts the items so that each node of the tree gets neighbours. `room` is the node's capacity, a
/// power of two. The tree splits the list at half of that, so the items are partitioned there,
/// along the longer side of the box round their centres.
void OwnIndex::arrange(std::span<Item> items, std::size_t room) {
    if (items.size() <= BoundsTree::leafSize) {
        return;
    }
    const std::size_t half = std::min(room / 2, items.size());
    Aabb centers = noBounds;
    for (const Item& item : items) {
        centers = merged(centers, centerOf(item.bounds));
    }
    const auto axis = sizeOf(centers).x > sizeOf(centers).y ? &Vec2::x : &Vec2::y;
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](const Item& item) { return centerOf(item.bounds).*axis; });
    arrange(items.first(half), room / 2);
    arrange(items.subspan(half), room / 2);
}

void OwnIndex::forEachIn(const Aabb& box, const Visit& visit) const {
    forEachAlong(MovingBox(box, {0, 0}), 1, visit);
}

void OwnIndex::forEachAlong(const MovingBox& path, const double& limit, const Visit& visit) const {
    if (!m_tree.isBuilt()) {
        for (const Item& item : m_items) {
            visit(item.shape);
        }
        return;
    }
    const auto entry = [&](const Aabb& box) { return path.entryInto(box); };
    m_tree.nearestFirst(entry, limit, [&](std::size_t item) {
        if (entry(m_items[item].bounds) <= limit) {
            visit(m_items[item].shape);
        }
    });
}

} // namespace colisa
