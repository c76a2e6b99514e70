// The inner loops of `bvh` and `exact`. Each is compiled for several instruction sets, and the best
// that the processor has is chosen when the plugin is first used.
#pragma once

#include <colisa/boundary.hpp>
#include <colisa/bounds.hpp>

#include <functional>
#include <vector>

namespace colisa::tuned {

inline constexpr std::size_t fanOut = 8;

/// Every array that a kernel is given has this many spare items, which it may read or overwrite.
inline constexpr std::size_t spare = 16;

/// Bounds relative to the tree's origin. Rounding to float never reverses the order of two numbers,
/// so a comparison needs checking in double only if its two floats are equal.
template <class Real>
struct Box {
    Real minX, minY, maxX, maxY;
};

/// Floats are clamped to this, so that their differences are finite.
inline constexpr float farthestFloat = 1e37F;

/// Eight boxes as a structure of arrays, so that a vector can hold one coordinate of each.
template <class Real>
struct alignas(64) Block {
    std::array<Real, fanOut> minX, minY, maxX, maxY;
};

/// Box 8b + i of a level covers block 8b + i of the level below, so no links are stored.
template <class Real>
struct Level {
    std::vector<Block<Real>> blocks;
    std::vector<Box<Real>> covers; ///< One for each block: the boxes of the next level.
};

template <class Real>
struct Tree {
    std::vector<Level<Real>> levels;   ///< From the leaves up to a single block.
    std::vector<std::uint32_t> shapes; ///< The shape that each leaf box bounds.
    std::size_t count = 0;
    bool lossless = true; ///< Whether equal numbers were equal as doubles too.
};

/// `count` shapes from position `first` on: in `indices`, or if that is null, in the scene.
struct ShapeSubset {
    const colisa_scene* scene;
    const std::uint32_t* indices;
    std::size_t first;
    std::size_t count;
};

struct Fitting {
    Vec2 origin{};
    bool lossless = true;
    std::size_t blurred = 0; ///< Boxes that are no more than a few floats across.
};

/// The grid that turns centres into keys: a row of square tiles, each filled by a Hilbert curve.
struct KeyGrid {
    Vec2 corner{};
    Vec2 scale{};         ///< Cells to a unit.
    Vec2 oversize{};      ///< A box wider or taller than this gets one of the last three keys.
    bool upright = false; ///< Whether the row runs along y.
    int rowBits = 0;
    int curveBits = 0; ///< For each axis.
};

/// One task of the search: the pairs whose lowest common node is one of these blocks of a level.
/// Bit i of `lanes` asks for the pairs between a block's box i and its later boxes.
struct JoinTask {
    std::size_t level = 0;
    std::size_t first = 0;
    std::size_t last = 0;
    unsigned lanes = 0xFF;
};

/// Takes a batch of pairs. It may throw, which stops the search.
using Emit = std::function<void(const Pair* pairs, std::size_t count)>;

template <class Real>
struct TreeKernels {
    void (*fit)(const ShapeSubset& subset, Fitting& fitting, Box<Real>* boxes);
    void (*key)(const Box<Real>* boxes, std::size_t count, const KeyGrid& grid,
                std::uint32_t* keys);

    /// Fills whole blocks from 8 boxes each, and gives their covers.
    void (*pack)(const Box<Real>* boxes, std::size_t count, Block<Real>* blocks, Box<Real>* covers);

    /// Takes tasks until `next` gives null.
    void (*join)(const Tree<Real>& tree, const colisa_scene& scene,
                 const std::function<const JoinTask*()>& next, const Emit& emit);

    /// Finds the pairs between two trees, which must have the same origin.
    void (*probe)(const Tree<Real>& probes, const Tree<Real>& tree, const colisa_scene& scene,
                  const Emit& emit);
};

enum Outcome : std::uint8_t { Apart = 0, Meeting = 1, Unsure };

struct Kernels {
    TreeKernels<float> forFloats;
    TreeKernels<double> forDoubles;

    /// A pair is Unsure if it has a polygon or polyline, or is near enough to touching that the
    /// plain test might round the other way.
    void (*classify)(const colisa_scene& scene, const Pair* pairs, std::size_t count,
                     Outcome* outcomes);
    std::size_t vectorBits;

    template <class Real>
    const TreeKernels<Real>& on() const {
        if constexpr (std::is_same_v<Real, float>) {
            return forFloats;
        } else {
            return forDoubles;
        }
    }
};

/// The best kernels for this processor. COLISA_VECTOR_BITS limits their width: 128, or 0 for none.
const Kernels& kernels();

} // namespace colisa::tuned
