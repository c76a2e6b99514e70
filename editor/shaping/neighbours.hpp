#pragma once

#include "geometry/outline.hpp"
#include "shaping/numbered_bounds.hpp"
#include "support/progress.hpp"

namespace colisa {

/// Some of a scene's shapes, numbered from zero, and which of them are near each other. It borrows
/// the scene.
class Neighbours {
public:
    using Number = std::uint32_t;
    static constexpr std::size_t mostPairs = 20'000'000;

    /// Two are near if their bounds are within `reach`, or within rounding. Throws Error if more
    /// than `mostPairs` are.
    Neighbours(const Scene& scene, std::vector<Slot> slots, double reach, Progress& progress);

    Number size() const { return static_cast<Number>(m_slots.size()); }
    Slot slot(Number number) const { return m_slots[number]; }
    const Shape& shape(Number number) const { return m_scene[m_slots[number]]; }
    const Outline& outline(Number number) const { return m_outlines[number]; }
    bool isBox(Number number) const { return m_isBox[number]; }
    const NumberedBounds& index() const { return m_index; }

    /// In order, and with the shape itself.
    std::span<const Number> near(Number number) const {
        return std::span(m_near).subspan(m_starts[number], m_starts[number + 1] - m_starts[number]);
    }

    /// Calls `visit(a, b)` once for each two that are near, with `a` the lower.
    template <class Visit>
    void forEachPair(Progress& progress, const Visit& visit) const {
        for (Number a = 0; a < size(); ++a) {
            progress.count(a, size());
            for (const Number b : near(a)) {
                if (a < b) {
                    visit(a, b);
                }
            }
        }
    }

private:
    const Scene& m_scene;
    std::vector<Slot> m_slots;
    std::vector<Outline> m_outlines;
    std::vector<bool> m_isBox; ///< An upright one, with an area.
    NumberedBounds m_index;
    std::vector<Number> m_near;
    std::vector<std::size_t> m_starts{0}; ///< Where each shape's part of `m_near` starts.
};

} // namespace colisa
