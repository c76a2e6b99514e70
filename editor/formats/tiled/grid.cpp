#include "formats/tiled/grid.hpp"

namespace colisa::tiled {
namespace {

Vec2 cellSizeOf(const Element& map) {
    if (!map.has("tilewidth") || !map.has("tileheight")) {
        map.fail(Message::tr("the map lacks \"tilewidth\" or \"tileheight\""));
    }
    return {static_cast<double>(map.integer("tilewidth", 1, INT32_MAX)),
            static_cast<double>(map.integer("tileheight", 1, INT32_MAX))};
}

} // namespace

Affine isometricProjection(Vec2 cell, double rows) {
    return {{cell.x / cell.y / 2, 0.5},
            {-cell.x / cell.y / 2, 0.5},
            {std::floor(rows * cell.x / 2), 0}};
}

Grid::Orientation Grid::orientationOf(const Element& map) {
    const std::string name = map.attribute("orientation", "orthogonal");
    const std::array names{"orthogonal", "isometric", "staggered", "hexagonal"};
    const auto* const found = std::ranges::find(names, name);
    if (found == names.end()) {
        map.fail(
            Message::tr("the map is %1, and colisa reads only orthogonal, isometric, staggered "
                        "and hexagonal maps")
                .arg(inQuotes(name)));
    }
    return static_cast<Orientation>(found - names.begin());
}

Grid::Grid(const Element& map)
    : m_cellSize(cellSizeOf(map)), m_count{parseNumber(map.attribute("width")).value_or(0),
                                           parseNumber(map.attribute("height")).value_or(0)},
      m_orientation(orientationOf(map)) {
    if (m_orientation == Orthogonal) {
        const std::string order = map.attribute("renderorder");
        m_drawnTowards = {order.starts_with("left") ? -1.0 : 1.0,
                          order.ends_with("up") ? -1.0 : 1.0};
    } else if (m_orientation == Isometric) {
        m_projection = isometricProjection(m_cellSize, map.number("height"));
    } else {
        m_staggersColumns = map.attribute("staggeraxis") == "x";
        m_staggersEven = map.attribute("staggerindex") == "even";
        const auto side =
            static_cast<double>(isHexagonal() ? map.integer("hexsidelength", 0, INT32_MAX) : 0);
        const Vec2 straight = m_staggersColumns ? Vec2{side, 0} : Vec2{0, side};
        // Tiled works in whole pixels here, so a cell of an odd size is a pixel smaller.
        m_slope = {std::trunc((m_cellSize.x - straight.x) / 2),
                   std::trunc((m_cellSize.y - straight.y) / 2)};
        m_pitch = m_slope + straight;
    }
}

Vec2 Grid::cornerOf(Vec2 cell) const {
    const bool isOdd = std::fmod(m_staggersColumns ? cell.x : cell.y, 2) != 0;
    const double pushed = isOdd != m_staggersEven ? 1 : 0;
    return m_staggersColumns ? Vec2{cell.x * m_pitch.x, (2 * cell.y + pushed) * m_pitch.y}
                             : Vec2{(2 * cell.x + pushed) * m_pitch.x, cell.y * m_pitch.y};
}

Vec2 Grid::footOf(Vec2 cell) const {
    if (m_orientation == Orthogonal) {
        return {cell.x * m_cellSize.x, (cell.y + 1) * m_cellSize.y};
    }
    if (m_orientation == Isometric) {
        return {(cell.x - cell.y - 1) * m_cellSize.x / 2 + m_projection.shift.x,
                (cell.x + cell.y + 2) * m_cellSize.y / 2};
    }
    return cornerOf(cell) + Vec2{0, m_pitch.y + m_slope.y};
}

std::pair<ObjectShape, Affine> Grid::outlineOf(Vec2 cell, Vec2 shift) const {
    const Vec2 far = cell + Vec2{1, 1};
    const Affine shifted = Affine::translation(shift + m_projection.shift);
    if (m_orientation == Orthogonal) {
        const Affine cells = shifted * Affine::scaling(m_cellSize);
        return {{.size = cells(far) - cells(cell)}, Affine::translation(cells(cell))};
    }
    ObjectShape polygon{.kind = ObjectShape::Polygon};
    if (m_orientation == Isometric) {
        const Vec2 half = m_cellSize * 0.5;
        polygon.points = {cell, {far.x, cell.y}, far, {cell.x, far.y}};
        return {polygon, shifted * Affine{half, {-half.x, half.y}}};
    }
    // Of an octagon's corners, two pairs coincide in a hexagon, and four in a diamond.
    const Vec2 size = m_pitch + m_slope;
    for (const Vec2 corner : {Vec2{m_slope.x, 0},
                              {m_pitch.x, 0},
                              {size.x, m_slope.y},
                              {size.x, m_pitch.y},
                              {m_pitch.x, size.y},
                              {m_slope.x, size.y},
                              {0, m_pitch.y},
                              {0, m_slope.y}}) {
        polygon.points.push_back(cornerOf(cell) + corner);
    }
    polygon.points.erase(std::unique(polygon.points.begin(), polygon.points.end()),
                         polygon.points.end());
    return {polygon, shifted};
}

std::pair<double, double> Grid::depthOf(Vec2 cell) const {
    const Vec2 foot = footOf(cell);
    return {foot.y * m_drawnTowards.y, foot.x * m_drawnTowards.x};
}

Aabb Grid::bounds() const {
    if (m_orientation == Orthogonal) {
        return {{0, 0}, {m_count.x * m_cellSize.x, m_count.y * m_cellSize.y}};
    }
    if (m_orientation == Isometric) {
        return {{0, 0}, m_cellSize * ((m_count.x + m_count.y) / 2)};
    }
    const Vec2 steps =
        m_staggersColumns ? Vec2{m_count.x, 2 * m_count.y} : Vec2{2 * m_count.x, m_count.y};
    return {{0, 0}, Vec2{steps.x * m_pitch.x, steps.y * m_pitch.y} + m_slope};
}

} // namespace colisa::tiled
