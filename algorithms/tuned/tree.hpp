// The data of a tree of bounds, as the kernels read it.
#pragma once

#include <colisa/boundary.hpp>
#include <colisa/bounds.hpp>

#include <vector>

namespace colisa::tuned {

inline constexpr std::size_t fanOut = 8;
inline constexpr std::size_t mostLevels = 10;
inline constexpr std::size_t mostShapes = std::size_t{1} << 30U; ///< What so many levels hold.

/// Bounds relative to the tree's origin. Rounding to float never reverses the order of two numbers,
/// so a comparison needs checking in double only if its two floats are equal.
template <class Real>
struct Box {
    Real minX, minY, maxX, maxY;
};

/// An inverted box, which meets nothing. It pads a block that is not full.
template <class Real>
inline constexpr Box<Real> noBox{std::numeric_limits<Real>::max(), std::numeric_limits<Real>::max(),
                                 std::numeric_limits<Real>::lowest(),
                                 std::numeric_limits<Real>::lowest()};

/// Floats are clamped to this, so that their differences are finite.
inline constexpr float farthestFloat = 1e37F;

/// Eight boxes as a structure of arrays, so that a vector can hold one coordinate of each.
template <class Real>
struct alignas(64) Block {
    std::array<Real, fanOut> minX, minY, maxX, maxY;
};

template <class Real>
inline Box<Real> boxIn(const Block<Real>& block, std::size_t lane) {
    return {block.minX[lane], block.minY[lane], block.maxX[lane], block.maxY[lane]};
}

template <class Real>
inline void setBox(Block<Real>& block, std::size_t lane, const Box<Real>& box) {
    block.minX[lane] = box.minX;
    block.minY[lane] = box.minY;
    block.maxX[lane] = box.maxX;
    block.maxY[lane] = box.maxY;
}

template <class Real>
inline Block<Real> emptyBlock() {
    Block<Real> block{};
    for (std::size_t lane = 0; lane < fanOut; ++lane) {
        setBox(block, lane, noBox<Real>);
    }
    return block;
}

/// For each box of a block, the bits of the shapes under it, and the bits of all that those can
/// pair with. LayerTable says what the bits are.
struct alignas(64) LayerBlock {
    std::array<std::uint32_t, fanOut> own, wanted;
};

/// Box 8b + i of a level covers block 8b + i of the level below, so no links are stored.
template <class Real>
struct Level {
    std::vector<Block<Real>> blocks;
    std::vector<Box<Real>> covers;  ///< One for each block: the boxes of the next level.
    std::vector<LayerBlock> layers; ///< One for each block, if the tree `hasLayers`.
};

template <class Real>
struct Tree {
    std::vector<Level<Real>> levels;   ///< From the leaves up to a single block.
    std::vector<std::uint32_t> shapes; ///< The shape that each leaf box bounds, or COLISA_REMOVED.
    std::size_t count = 0;
    bool lossless = true; ///< Whether equal numbers were equal as doubles too.
    bool hasLayers = false;
};

/// Where bounds come from: the shapes of a scene, or else a plain array.
struct BoundsSource {
    const colisa_scene* scene = nullptr;
    const Aabb* boxes = nullptr;

    Aabb operator[](std::uint32_t index) const {
        return scene ? bounds(Shapes(*scene)[index]) : boxes[index];
    }
};

/// `count` shapes from position `first` on: in `indices`, or if that is null, in the source.
struct ShapeSubset {
    BoundsSource source;
    const std::uint32_t* indices = nullptr;
    std::size_t first = 0;
    std::size_t count = 0;

    std::uint32_t operator[](std::size_t place) const {
        return indices ? indices[first + place] : static_cast<std::uint32_t>(first + place);
    }
};

inline ShapeSubset subsetOf(const colisa_scene& scene, std::span<const std::uint32_t> indices) {
    return {{&scene}, indices.data(), 0, indices.size()};
}

} // namespace colisa::tuned
