#pragma once

#include "scene/pair_rule.hpp"

namespace colisa {

/// A scene as the flat arrays that detectors and the referee read.
/// Its indices count the shapes in file order.
class FlatScene {
public:
    explicit FlatScene(const Scene& scene);

    /// Valid for as long as this object is.
    colisa_scene view() const;

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_shapes.size()); }
    ShapeId id(std::uint32_t index) const { return m_ids[index]; }
    Slot slot(std::uint32_t index) const { return m_slots[index]; }
    std::uint32_t kind(std::uint32_t index) const { return m_shapes[index].kind; }
    std::uint32_t indexOf(Slot slot) const {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(m_slots, slot) -
                                          m_slots.begin());
    }

private:
    void addGeometry(const Geometry& geometry);
    void addRing(std::span<const Vec2> points);
    void addHoles(const Scene& scene);

    std::vector<colisa_shape> m_shapes;
    std::vector<Vec2> m_points;
    std::vector<std::uint32_t> m_pointStarts{0};
    std::vector<std::uint32_t> m_holeStarts; ///< Empty if no polygon has a hole.
    std::vector<ShapeId> m_ids;
    std::vector<Slot> m_slots;
    std::vector<double> m_angles;
    std::vector<std::uint32_t> m_groups;
    PairRule m_rule;
};

} // namespace colisa
