// The cases that `check` tries on a chain.
#pragma once

#include "questions/question.hpp"
#include "runner/protocol/acceptance.hpp"

namespace colisa {

/// When one of a case's shapes exists. Several may take turns at one id, as a game's objects do.
struct Life {
    ShapeId shownAs;
    std::uint32_t first, end; ///< Its first frame, and the one after its last.
};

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

    /// By the id of each shape, or else empty. If it has any, the case is a recording.
    std::map<ShapeId, Life> lives{};

    /// Shapes on this layer ignore each other.
    static constexpr const char* ghostLayer = "ghosts";

    /// The case's shapes as a scene, or as a recording if it has lives. The probes are left out.
    Scene scene() const;
    Frame frame(std::uint32_t number = 0) const;

    /// That frame alone, with its shapes in the order in which a Fault there counts them.
    Case stoppedAt(std::uint32_t number) const;

    /// Whether it has the probes that its question needs, and they name only shapes that it has.
    bool hasItsProbes() const;

    /// Whether it has its probes, and all its shapes and probes are valid.
    bool isValid() const;
};

Scene sceneWith(std::span<const Shape> shapes);

/// Makes a shape of each geometry, with ids from 1.
std::vector<Shape> numbered(const std::vector<Geometry>& geometries);

/// Applies `change` to the geometry of every shape, region and ray.
Case transformed(Case trial, const std::function<Geometry(const Geometry&)>& change);

/// Scaled about the origin, speeds and casts too, and then moved.
Case placed(Case trial, double scale, Vec2 shift);

Aabb boundsOf(const Case& trial);

/// The same case with the conventions of `chain`, whose links are the last of the case's own.
Case judgedAs(Case trial, const Chain& chain);

} // namespace colisa
