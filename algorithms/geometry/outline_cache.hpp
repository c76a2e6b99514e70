#pragma once

#include "geometry/overlap.hpp"

#include <unordered_map>

namespace colisa {

/// Tests overlap, and indexes each long outline only once. The caller gives each shape a number.
class OutlineCache {
public:
    bool overlap(std::uint32_t a, const ShapeView& first, std::uint32_t b,
                 const ShapeView& second) {
        const Outline* longA = longOutlineOf(a, first);
        const Outline* longB = longOutlineOf(b, second);
        if (longA && longB) {
            return colisa::overlap(*longA, *longB);
        }
        if (longA || longB) {
            return colisa::overlap(longA ? *longA : *longB, Outline(longA ? second : first));
        }
        return colisa::overlap(first, second);
    }

    /// Call this when any shape's points change or move, since the outlines borrow them.
    void clear() { m_outlines.clear(); }

private:
    const Outline* longOutlineOf(std::uint32_t number, const ShapeView& shape) {
        const auto* polygon = std::get_if<PolygonView>(&shape);
        const auto* polyline = std::get_if<PolylineView>(&shape);
        const bool isLong = (polygon && polygon->points.size() > longOutline) ||
                            (polyline && polyline->points.size() > longOutline);
        return isLong ? &m_outlines.try_emplace(number, shape).first->second : nullptr;
    }

    std::unordered_map<std::uint32_t, Outline> m_outlines;
};

} // namespace colisa
