#pragma once

#include "tuned/tree.hpp"

namespace colisa::tuned {

/// The layers that some shapes are on, and the layers that they can pair with, as bits. Two sets of
/// shapes can have a pair only if the `wanted` of each shares a bit with the `own` of the other.
struct LayerBits {
    std::uint32_t own = 0;
    std::uint32_t wanted = 0;
};

/// The bits of a whole tree's shapes, by which a search can skip the tree, or skip testing layers.
struct LayerSummary {
    LayerBits any{};
    std::uint32_t wantedByAll = ~0U;
    std::size_t statics = 0;

    bool pairsWithNoneOf(const LayerSummary& other) const {
        return (any.wanted & other.any.own) == 0;
    }
    bool pairsWithAllOf(const LayerSummary& other) const {
        return (~wantedByAll & other.any.own) == 0;
    }
};

/// colisa_can_pair as bits, which a tree can merge for the shapes under each node.
///
/// Layers that ignore the same layers are one *class*, and a class has a bit for its static shapes
/// and one for its others. If there are too few bits, the rarest share one. The bits then allow
/// some pairs that the scene does not, and those must be dropped afterwards.
class LayerTable {
public:
    /// Chooses the bits to suit the shapes in `subsets`. Shapes that are added later can still be
    /// looked up.
    void assign(const colisa_scene& scene, std::span<const ShapeSubset> subsets);

    LayerBits bitsOf(const colisa_scene& scene, std::uint32_t shape) const {
        return m_bits[knownGroup(scene, shape)];
    }

    LayerSummary summarise(const ShapeSubset& subset) const;

    bool sharesBits() const { return m_sharesBits; }

private:
    /// A layer that is past the table ignores nothing, like layer 0.
    std::uint32_t knownGroup(const colisa_scene& scene, std::uint32_t shape) const {
        const std::uint32_t group = scene.groups ? scene.groups[shape] : 0;
        return group < m_bits.size() ? group : group % 2;
    }

    std::vector<LayerBits> m_bits{{1, 3}, {2, 1}}; ///< By group.
    bool m_sharesBits = false;
};

} // namespace colisa::tuned
