#pragma once

#include "scene/pair_rule.hpp"
#include "shaping/neighbours.hpp"

#include <set>

namespace colisa {

/// An edge of a shape that is not round, as a surface.
struct Face {
    Segment edge;
    Vec2 along;   ///< The unit vector from its start to its end.
    Vec2 outward; ///< A line has two sides, and this is its upper one.
};

/// None for an edge of no length.
std::optional<Face> faceOf(const Outline& outline, std::size_t edge);

/// A scene's static shapes, and what the rules ask about them.
class StaticShapes : public Neighbours {
public:
    StaticShapes(const Scene& scene, std::vector<Slot> slots, double reach, Progress& progress);

    const PairRule& pairRule() const { return m_rule; }

    /// False for a sensor, for water or a ladder, and for a point, which only marks a place.
    bool isSolid(Number number) const { return m_isSolid[number]; }

    /// Whether one body could meet both shapes. A scene may hold levels that overlap but never
    /// pair, such as LDtk's worlds, and there is no fault between those.
    bool areOfOneLevel(Number a, Number b) const;

    /// Whether their layers ignore the same layers.
    bool stopTheSameBodies(Number a, Number b) const;

    /// Whether the probe meets any solid shape that is of one level with `beside`.
    bool isBlocked(const ShapeView& probe, Number beside) const;

    /// The same, more quickly, for a probe that is known to be within reach of `beside`.
    bool isBlockedNear(const ShapeView& probe, Number beside) const;

    /// Calls `visit(a, b)` for each two solid shapes of one level that are near.
    template <class Visit>
    void forEachSolidPair(Progress& progress, const Visit& visit) const {
        forEachPair(progress, [&](Number a, Number b) {
            if (isSolid(a) && isSolid(b) && areOfOneLevel(a, b)) {
                visit(a, b);
            }
        });
    }

    /// Any size up to this, between these two shapes, is rounding and no fault.
    double noiseBetween(Number a, Number b) const;

private:
    bool blocks(Number number, const Outline& probe, Number beside) const;

    PairRule m_rule;
    std::set<std::string> m_layersOfBodies; ///< Those with shapes that are not static.
    std::set<std::string> m_layersThatIgnore;
    std::vector<bool> m_isSolid;
};

} // namespace colisa
