#pragma once

#include "tuned/hierarchy.hpp"

namespace colisa::tuned {

/// For each moving shape, copies of the boxes of the still shapes near it: a neighbour list
/// (Verlet, 1967). Each mover has a *reach*, which is its box stretched the way that it is going.
/// While it stays in that, its pairs are among those few boxes, and no tree need be searched for
/// them. One that has just left its reach is a *stray*.
///
/// Movers are numbered as in the Moving tree's subset, and boxes are relative to the trees' origin.
class Neighbours {
public:
    /// Call it when still shapes are added, or when the origin or the layers' rules change.
    void clear();

    /// Drops the movers that are COLISA_REMOVED in that list, and numbers the rest anew.
    void closeUp(std::span<const std::uint32_t> movers);

    /// Gives each still shape its new index, or forgets it if that is COLISA_REMOVED.
    void renumber(const std::function<std::uint32_t(std::uint32_t)>& newIndexOf);

    // ---- Call these three in order in each frame. Stop if either of the first two returns false,
    // which means that searching the trees would be quicker. ----

    /// Takes the movers' new boxes, and gives each stray a new reach.
    bool follow(const ShapeSubset& movers, std::span<const Box<float>> boxes);

    /// Adds the strays' neighbours in one tree. With a table, its layers are heeded.
    bool searchIn(Hierarchy<float>& still, const colisa_scene& scene, const LayerTable* table);

    /// `isLossless` says whether Tree::lossless is true of all three trees.
    void findPairs(const ShapeSubset& movers, std::span<const Box<float>> boxes, bool isLossless,
                   const Emit& emit) const;

private:
    struct Mover {
        Box<float> reach = noBox<float>;
        float lastX = HUGE_VALF; ///< Its box's lower corner in the frame before.
        float lastY = HUGE_VALF;
    };

    struct Stray {
        std::uint32_t mover;
        std::uint32_t page = 0; ///< The one that it is filling, if `count` is no multiple of 8.
        std::uint32_t count = 0;
    };

    /// Turns the lists off for a while, because they cost more than they save or are too long.
    void pause();
    std::size_t findStrays(const ShapeSubset& movers, std::span<const Box<float>> boxes);
    void add(Stray& stray, std::uint32_t shape, const Box<float>& box);

    template <class IsUnwanted>
    void dropPages(const IsUnwanted& isOwnerUnwanted);

    std::vector<Mover> m_movers;
    NeighbourPages m_pages;
    std::size_t m_debt = 0;         ///< How much more the lists have lately cost than saved.
    std::size_t m_pausedFrames = 0; ///< Frames left before the lists are tried again.

    std::vector<Stray> m_strays; ///< The next three are in the same order.
    std::vector<std::uint32_t> m_strayShapes;
    std::vector<Box<float>> m_strayReaches;
    Hierarchy<float> m_strayTree;
    std::vector<bool> m_isStray; ///< By mover.
};

} // namespace colisa::tuned
