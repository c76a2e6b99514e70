// The inner loops of `bvh` and `exact`. Each is compiled for several instruction sets, and the best
// that the processor has is chosen when one is first needed.
#pragma once

#include "tuned/ray_grid.hpp"

#include <colisa/probes.hpp>

#include <functional>

namespace colisa::tuned {

/// Every array that a kernel is given has this many spare items, which it may read or overwrite.
inline constexpr std::size_t spare = 16;

/// What the `fit` kernel measures boxes from, and what it finds out about their precision.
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

/// How to search for pairs, and where they go.
struct PairSearch {
    BoundsSource source;
    const Emit& emit;
    bool heedsLayers = false; ///< If so, call `addLayers` on the trees first.

    /// Makes the `probe` kernel give each pair as two leaves, in place of two shapes. Boxes that
    /// only touch as floats then count as meeting, and are not tested again in double.
    bool wantsLeaves = false;
};

/// Still shapes in pages of eight, each page of them near one moving shape, which owns it.
struct NeighbourPages {
    std::vector<std::uint32_t> owners;
    std::vector<Block<float>> boxes;
    std::vector<std::array<std::uint32_t, fanOut>> shapes; ///< A gap is COLISA_REMOVED.

    void resize(std::size_t count) {
        owners.resize(count);
        boxes.resize(count);
        shapes.resize(count);
    }
};

/// A box that travels in a straight line: a ray, a cast, or with no move a region.
struct Path {
    Aabb box;
    Vec2 move;
    std::uint32_t probe;
};

/// What paths are walked through.
template <class Real>
struct PathWalk {
    std::array<const Tree<Real>*, 3> trees; ///< Any may be empty.
    Vec2 origin;
    const RayGrid* grid; ///< Of the first two trees. Null unless the paths are rays.

    /// If this is set, all the shapes of each block that is opened are prefetched. That pays when
    /// the paths are sorted, since the next ones will need those shapes.
    const colisa_scene* sceneToFetch;
    const colisa_visitor& visitor;
};

template <class Real>
struct TreeKernels {
    void (*fit)(const ShapeSubset& subset, Fitting& fitting, Box<Real>* boxes);
    void (*key)(const Box<Real>* boxes, std::size_t count, const KeyGrid& grid,
                std::uint32_t* keys);

    /// Fills whole blocks from 8 boxes each, and gives their covers.
    void (*pack)(const Box<Real>* boxes, std::size_t count, Block<Real>* blocks, Box<Real>* covers);

    /// Takes tasks until `next` gives null.
    void (*join)(const Tree<Real>& tree, const std::function<const JoinTask*()>& next,
                 const PairSearch& search);

    /// Finds the pairs between two trees, which must have the same origin.
    void (*probe)(const Tree<Real>& probes, const Tree<Real>& tree, const PairSearch& search);

    /// Names the shapes whose bounds each path may enter, the nearest in each tree first.
    void (*walk)(std::span<const Path> paths, const PathWalk<Real>& through);
};

/// What `classify` says of a pair. The plain geometry must decide both of the last two. HasOutline
/// marks a pair with a polygon or a polyline that no vector test has tried.
enum Outcome : std::uint8_t { Apart = 0, Meeting = 1, Unsure, HasOutline };

struct Kernels {
    TreeKernels<float> forFloats;
    TreeKernels<double> forDoubles;

    /// Finds the pairs in each page. An owner is a place among the movers, and among their boxes.
    void (*neighbours)(const NeighbourPages& pages, const ShapeSubset& movers,
                       const Box<float>* boxes, bool isLossless, const PairSearch& search);

    /// A pair is unsure if a shape is concave or long, or if it is near enough to touching that the
    /// plain test might round the other way.
    void (*classify)(const colisa_scene& scene, const Pair* pairs, std::size_t count,
                     Outcome* outcomes);

    /// These two give COLISA_UNANSWERED for a pair that they are unsure of, for the same reasons.
    void (*distances)(const colisa_scene& scene, std::span<const Pair> pairs, Distance* distances,
                      std::uint8_t* outcomes);
    void (*contacts)(const colisa_scene& scene, std::span<const Pair> pairs, Manifold* contacts,
                     std::uint8_t* outcomes);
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
