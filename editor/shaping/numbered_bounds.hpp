#pragma once

#include "scene/shape_index.hpp"

namespace colisa {

/// The scene's R-tree, for things that are numbered from zero, such as vertices or edges.
class NumberedBounds {
public:
    template <class BoundsOf>
    NumberedBounds(std::size_t count, const BoundsOf& boundsOf)
        : m_index(entriesFor(count, boundsOf)) {}

    void insert(std::uint32_t number, const Aabb& box) { m_index.insert(Slot{number}, box); }

    /// Calls `visit(number)` for each whose bounds meet the region, in no order.
    template <class Visit>
    void forEachIn(const Aabb& region, const Visit& visit) const {
        m_index.forEachBatch(region, [&](std::span<const ShapeIndex::Entry> entries) {
            for (const ShapeIndex::Entry& entry : entries) {
                visit(toInteger(entry.second));
            }
        });
    }

private:
    template <class BoundsOf>
    static std::vector<ShapeIndex::Entry> entriesFor(std::size_t count, const BoundsOf& boundsOf) {
        std::vector<ShapeIndex::Entry> entries;
        entries.reserve(count);
        for (std::uint32_t number = 0; number < count; ++number) {
            entries.emplace_back(boundsOf(number), Slot{number});
        }
        return entries;
    }

    ShapeIndex m_index;
};

} // namespace colisa
