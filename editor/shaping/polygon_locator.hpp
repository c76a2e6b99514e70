#pragma once

#include "common/mapped.hpp"
#include "shaping/numbered_bounds.hpp"
#include "shaping/rings.hpp"

namespace colisa {

/// Says which of some polygons a point belongs to, by their outer rings. It borrows those, and they
/// may not cross.
class PolygonLocator {
public:
    explicit PolygonLocator(std::span<const Polygon> polygons)
        : m_outlines(mapped(polygons,
                            [](const Polygon& each) { return Outline(PolygonView{each.points}); })),
          m_areas(mapped(polygons,
                         [](const Polygon& each) { return std::abs(signedAreaOf(each.points)); })),
          m_index(polygons.size(),
                  [this](std::uint32_t number) { return m_outlines[number].bounds(); }) {}

    /// Returns the smallest polygon that has the point, which must be in one of them. The largest
    /// candidate is the slowest to test, so it is returned untested if no other has the point.
    std::optional<std::uint32_t> innermostAt(Vec2 point) const {
        std::vector<std::uint32_t> near;
        m_index.forEachIn({point, point}, [&](std::uint32_t number) { near.push_back(number); });
        if (near.empty()) {
            return std::nullopt;
        }
        std::ranges::sort(near, {}, [this](std::uint32_t number) { return m_areas[number]; });
        return *std::find_if(near.begin(), near.end() - 1, [&](std::uint32_t number) {
            return m_outlines[number].encloses(point);
        });
    }

private:
    std::vector<Outline> m_outlines;
    std::vector<double> m_areas;
    NumberedBounds m_index;
};

} // namespace colisa
