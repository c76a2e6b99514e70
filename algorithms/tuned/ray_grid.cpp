#include "tuned/ray_grid.hpp"

#include "geometry/bounds.hpp"
#include "tuned/buffers.hpp"

namespace colisa::tuned {
namespace {

/// A block is listed in every cell that it comes within this fraction of a cell of. That is far
/// more than a walk's rounding error, so long as the grid is within `farthestCell` cells of the
/// origin.
constexpr double cellMargin = 1.0 / 32;
constexpr double farthestCell = 2048;

template <class Visit>
void forEachCover(const RayGrid& grid, const Visit& visit) {
    for (std::uint32_t tree = 0; tree < grid.trees.size(); ++tree) {
        if (grid.trees[tree]->count > 0) {
            const Level<float>& leaves = grid.trees[tree]->levels[0];
            for (std::uint32_t block = 0; block < leaves.blocks.size(); ++block) {
                visit(leaves.covers[block], 2 * block + tree);
            }
        }
    }
}

/// The cells that a cover reaches.
struct CellRange {
    CellRange(const RayGrid& grid, const Box<float>& cover)
        : left(static_cast<std::size_t>((cover.minX - grid.corner.x) * grid.cellsToAUnit -
                                        cellMargin)),
          right(static_cast<std::size_t>((cover.maxX - grid.corner.x) * grid.cellsToAUnit +
                                         cellMargin)),
          bottom(static_cast<std::size_t>((cover.minY - grid.corner.y) * grid.cellsToAUnit -
                                          cellMargin)),
          top(static_cast<std::size_t>((cover.maxY - grid.corner.y) * grid.cellsToAUnit +
                                       cellMargin)),
          columns(static_cast<std::size_t>(grid.columns)) {}

    std::size_t size() const { return (right - left + 1) * (top - bottom + 1); }

    template <class Visit>
    void forEach(const Visit& visit) const {
        for (std::size_t row = bottom; row <= top; ++row) {
            for (std::size_t column = left; column <= right; ++column) {
                visit(row * columns + column);
            }
        }
    }

    std::size_t left, right, bottom, top, columns;
};

/// Gives the grid about as many cells as there are blocks, and a ring of empty cells round them.
/// Returns false if no grid suits these blocks.
bool layOut(RayGrid& grid) {
    Aabb all = noBounds;
    std::size_t blocks = 0;
    forEachCover(grid, [&](const Box<float>& cover, std::uint32_t /*block*/) {
        all = merged(all, {{cover.minX, cover.minY}, {cover.maxX, cover.maxY}});
        ++blocks;
    });
    const double side =
        std::max(std::sqrt(sizeOf(all).x * sizeOf(all).y / static_cast<double>(blocks)),
                 magnitude(all) / farthestCell);
    if (blocks <= fanOut * fanOut || side < 1e-20 || side > 1e20) {
        return false;
    }
    grid.cellsToAUnit = 1 / side;
    grid.corner = all.min - Vec2{side, side};
    grid.columns = static_cast<std::int32_t>(sizeOf(all).x / side) + 3;
    grid.rows = static_cast<std::int32_t>(sizeOf(all).y / side) + 3;
    std::size_t entries = 0;
    forEachCover(grid, [&](const Box<float>& cover, std::uint32_t /*block*/) {
        entries += CellRange(grid, cover).size();
    });
    return entries <= 4 * fanOut * blocks && entries < mostShapes;
}

} // namespace

bool RayGrid::build(const std::array<const Tree<float>*, 2>& given) {
    trees = given;
    if (trees[0]->count + trees[1]->count == 0 || !layOut(*this)) {
        return false;
    }
    const std::size_t cells = static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
    std::vector<std::uint32_t> counts(cells);
    forEachCover(*this, [&](const Box<float>& cover, std::uint32_t /*block*/) {
        CellRange(*this, cover).forEach([&](std::size_t cell) { ++counts[cell]; });
    });
    firstPages.assign(1, 0);
    double entries = 0;
    double crowding = 0;
    for (const std::uint32_t count : counts) {
        firstPages.push_back(firstPages.back() + (count + 7) / 8);
        entries += count;
        crowding += static_cast<double>(count) * count;
    }
    if (crowding > 4 * fanOut * entries) { // the usual entry shares its cell with over four pages
        return false;
    }

    setSize(pages, firstPages.back());
    std::ranges::fill(pages, Page{emptyBlock<float>(), {}});
    forEachCover(*this, [&](const Box<float>& cover, std::uint32_t block) {
        CellRange(*this, cover).forEach([&](std::size_t cell) {
            const std::size_t entry = --counts[cell];
            Page& page = pages[firstPages[cell] + entry / fanOut];
            const std::size_t lane = entry % fanOut;
            setBox(page.covers, lane, cover);
            page.blocks[lane] = block;
        });
    });
    return true;
}

} // namespace colisa::tuned
