#pragma once

#include "world/refusal.hpp"
#include <utility>

namespace colisa::world {

/// A world's shapes, as the flat arrays that the detectors read. A shape's number is its index
/// there, so a removed one leaves an unused record behind. Bad arguments throw Refusal.
class ShapeStore {
public:
    /// An Aabb, a Circle or a Capsule.
    std::uint32_t add(const colisa_shape& shape, colisa_filter filter);

    /// A polygon or a polyline.
    std::uint32_t add(std::uint32_t kind, const Vec2* points,
                      std::span<const std::uint32_t> ringSizes, colisa_filter filter);

    void move(std::uint32_t shape, Vec2 position, double degrees);
    void remove(std::uint32_t shape);

    /// Returns whether that is a change.
    bool setIgnoring(std::uint32_t layer, std::uint32_t other, bool ignores);

    void requireShape(std::uint32_t shape) const {
        require(shape < m_shapes.size() && m_shapes[shape].kind != 0, COLISA_BAD_SHAPE);
    }
    std::uint32_t layerOf(std::uint32_t shape) const { return m_groups[shape] / 2 - 1; }

    /// `layer` may be COLISA_NO_LAYER.
    bool isIgnoredBy(std::uint32_t layer, std::uint32_t shape) const;

    /// Valid until the store next changes.
    colisa_scene view() const;

    /// Whether all points have gone to new addresses since this was last called.
    bool takeRelocation() { return std::exchange(m_hasRelocated, false); }

private:
    /// The points of polygons and polylines, in the order in which they were added.
    struct Rings {
        std::vector<Vec2> added, placed;
        std::vector<std::uint32_t> pointStarts{0};
        std::vector<std::uint32_t> holeStarts;

        /// Returns the outline's number.
        std::uint32_t append(const Vec2* addedPoints, const Vec2* placedPoints,
                             std::span<const std::uint32_t> ringSizes);
        std::pair<std::uint32_t, std::uint32_t> pointsOf(std::uint32_t outline) const {
            return {pointStarts[outline], pointStarts[holeStarts[outline + 1]]};
        }
    };

    /// A shape's `a` and `b` as it was added. Every move starts from these.
    struct Original {
        Vec2 a, b;
    };

    std::uint32_t insert(const colisa_shape& shape, colisa_filter filter);
    void requireRoom(colisa_filter filter) const;
    void dropUnusedPoints();

    std::vector<colisa_shape> m_shapes; ///< The kind is 0 in one that is unused.
    std::vector<Original> m_originals;
    std::vector<std::uint32_t> m_groups; ///< The layer numbers there start from 1.
    std::vector<std::uint32_t> m_unused;
    std::vector<std::uint64_t> m_ignored;
    Rings m_rings;
    std::size_t m_unusedPoints = 0;
    bool m_hasHoles = false;
    bool m_hasRelocated = false;
};

} // namespace colisa::world
