#pragma once

#include "formats/tiled/element.hpp"
#include "formats/tiled/object_shape.hpp"

namespace colisa::tiled {

/// Maps an isometric map's object space to the screen.
Affine isometricProjection(Vec2 cell, double rows);

/// Where a map's cells are on the screen, as Tiled draws them.
class Grid {
public:
    /// Throws Error for an orientation that it cannot place.
    explicit Grid(const Element& map);

    Vec2 cellSize() const { return m_cellSize; }
    bool isIsometric() const { return m_orientation == Isometric; }
    bool isHexagonal() const { return m_orientation == Hexagonal; }

    /// From the space that objects are placed in.
    const Affine& projection() const { return m_projection; }

    /// Where the bottom left corner of a cell's tile goes.
    Vec2 footOf(Vec2 cell) const;

    /// The cell itself, with the frame that places it. Every corner comes from the cell's numbers
    /// alone, so that neighbours share it bit for bit.
    std::pair<ObjectShape, Affine> outlineOf(Vec2 cell, Vec2 shift) const;

    /// Cells are drawn in the order of these keys.
    std::pair<double, double> depthOf(Vec2 cell) const;

    /// Round the cells of a map that is not infinite.
    Aabb bounds() const;

private:
    enum Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal };

    static Orientation orientationOf(const Element& map);

    /// The top left corner of a staggered or hexagonal cell's bounds.
    Vec2 cornerOf(Vec2 cell) const;

    Vec2 m_cellSize;
    Vec2 m_count;
    Orientation m_orientation;
    Affine m_projection;
    Vec2 m_drawnTowards{1, 1};
    bool m_staggersColumns = false; ///< If not, it is rows that are pushed aside.
    bool m_staggersEven = false;
    Vec2 m_slope{}; ///< How far a slanted side reaches along each axis.
    /// This is `m_slope` plus the length of a hexagon's straight side.
    Vec2 m_pitch{};
};

} // namespace colisa::tiled
