// The cases that `check` tries on a chain.
#pragma once

#include "questions/question.hpp"
#include "runner/protocol/acceptance.hpp"

namespace colisa {

/// One thing to try. All of it is shapes, so that a case of any question can be shrunk, saved as a
/// scene and opened.
struct Case {
    Chain chain; ///< The one being checked, perhaps with other parameters, or behind an index.
    std::vector<Shape> shapes;
    std::size_t probes = 0; ///< The last so many of the shapes are probes, which no detector sees.
    const Question* question = &pairsQuestion();
    std::uint32_t frames = 1;
    std::uint32_t runs = 1; ///< Of each frame.

    /// Shapes that the same instances are run on first, unjudged.
    std::vector<Shape> before{};

    /// Shapes on this layer ignore each other.
    static constexpr const char* ghostLayer = "ghosts";

    Frame frame(std::uint32_t number = 0) const;

    /// Whether its shapes are valid, and it has the probes that its question needs.
    bool isValid() const;
};

Scene sceneWith(std::span<const Shape> shapes);

/// With ids from 1.
std::vector<Shape> numbered(const std::vector<Geometry>& geometries);

/// Applies `change` to the geometry of every shape.
Case transformed(Case trial, const std::function<Geometry(const Geometry&)>& change);

/// Scaled about the origin, speeds too, and then moved.
Case placed(Case trial, double scale, Vec2 shift);

Aabb boundsOf(const Case& trial);

/// The same case with the conventions of `chain`, whose links are the last of the case's own.
Case judgedAs(Case trial, const Chain& chain);

} // namespace colisa
