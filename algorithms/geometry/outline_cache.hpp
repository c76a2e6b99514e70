#pragma once

#include "geometry/overlap.hpp"

#include <unordered_map>

namespace colisa {

/// Keeps the outline of each long shape, so that its index and hull are built only once for
/// overlaps, contacts, distances, rays and casts. The caller gives each shape a number.
class OutlineCache {
public:
    /// Calls `use` with the shape's outline, and returns its result.
    template <class Use>
    auto with(std::uint32_t number, const ShapeView& shape, const Use& use) {
        return isLong(shape) ? use(m_outlines.try_emplace(number, shape).first->second)
                             : use(Outline(shape));
    }

    template <class Use>
    auto with(std::uint32_t a, const ShapeView& first, std::uint32_t b, const ShapeView& second,
              const Use& use) {
        return with(a, first, [&](const Outline& ofA) {
            return with(b, second, [&](const Outline& ofB) { return use(ofA, ofB); });
        });
    }

    bool overlap(std::uint32_t a, const ShapeView& first, std::uint32_t b,
                 const ShapeView& second) {
        if (!isLong(first) && !isLong(second)) {
            return colisa::overlap(first, second);
        }
        return with(a, first, b, second, [](const Outline& ofA, const Outline& ofB) {
            return colisa::overlap(ofA, ofB);
        });
    }

    /// Call this when any shape's points change or move, since the outlines borrow them.
    void clear() { m_outlines.clear(); }

    /// The same, if only that shape has changed.
    void forget(std::uint32_t number) { m_outlines.erase(number); }

private:
    static bool isLong(const ShapeView& shape) {
        const auto* polygon = std::get_if<PolygonView>(&shape);
        const auto* polyline = std::get_if<PolylineView>(&shape);
        return (polygon && (polygon->points.size() > longOutline || !polygon->holes.empty())) ||
               (polyline && polyline->points.size() > longOutline);
    }

    std::unordered_map<std::uint32_t, Outline> m_outlines;
};

} // namespace colisa
