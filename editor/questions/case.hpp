// The cases that `check` tries on a chain.
#pragma once

#include "questions/question.hpp"
#include "runner/protocol/acceptance.hpp"

namespace colisa {

/// One thing to try. It is only shapes and probes, so a case of any question can be shrunk, saved
/// as a scene and opened.
struct Case {
    Chain chain; ///< The one being checked, perhaps with other parameters, or behind an index.
    std::vector<Shape> shapes;
    std::vector<Probe> probes{};
    const Question* question = &pairsQuestion();
    std::uint32_t frames = 1;
    std::uint32_t runs = 1; ///< Of each frame.

    /// Shapes that the same instances are run on first, unjudged.
    std::vector<Shape> before{};

    /// Shapes on this layer ignore each other.
    static constexpr const char* ghostLayer = "ghosts";

    Frame frame(std::uint32_t number = 0) const;

    /// That of a shape, or past the shapes that of a region, as a Fault names them.
    Geometry geometryAt(std::uint32_t index) const;

    /// Whether it has the probes that its question needs, and they name only shapes that it has.
    bool hasItsProbes() const;

    /// That, and whether its shapes and probes are valid.
    bool isValid() const;
};

Scene sceneWith(std::span<const Shape> shapes);

/// With ids from 1.
std::vector<Shape> numbered(const std::vector<Geometry>& geometries);

/// Applies `change` to the geometry of every shape, region and ray.
Case transformed(Case trial, const std::function<Geometry(const Geometry&)>& change);

/// Scaled about the origin, speeds and casts too, and then moved.
Case placed(Case trial, double scale, Vec2 shift);

Aabb boundsOf(const Case& trial);

/// The same case with the conventions of `chain`, whose links are the last of the case's own.
Case judgedAs(Case trial, const Chain& chain);

} // namespace colisa
