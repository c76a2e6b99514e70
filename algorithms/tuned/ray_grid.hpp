#pragma once

#include "tuned/tree.hpp"

namespace colisa::tuned {

/// A short way into trees of floats, for rays. Most rays end near their start, and would spend most
/// of their time on going down from the root. Each cell of this grid lists the lowest blocks that
/// reach into it, so a ray can begin at the bottom, and step from cell to cell.
struct RayGrid {
    /// Up to eight entries of a cell.
    struct Page {
        Block<float> covers;
        std::array<std::uint32_t, fanOut> blocks; ///< The block's number, doubled, plus its tree's.
    };

    /// Returns false if the shapes are so uneven that the trees alone are quicker.
    bool build(const std::array<const Tree<float>*, 2>& given);

    std::array<const Tree<float>*, 2> trees{};
    Vec2 corner{}; ///< Relative to the trees' origin.
    double cellsToAUnit = 0;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::vector<std::uint32_t> firstPages; ///< For each cell, row by row, and then their end.
    std::vector<Page> pages;
};

} // namespace colisa::tuned
