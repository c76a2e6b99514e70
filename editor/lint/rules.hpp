// Each rule is a function, in the file of its name, and a line in lint.cpp.
#pragma once

#include "lint/lint.hpp"
#include "lint/static_shapes.hpp"

namespace colisa {

/// Points that are closer than this share of the tolerance count as one. If a tile is a metre wide,
/// that is 5 mm, which is the distance within which Box2D treats points as one.
inline constexpr double pointsAsOne = 0.04;

struct LintInput {
    const Scene& scene;
    const StaticShapes& statics;
    double tolerance;
    std::optional<std::size_t> mostVertices;
    Progress& progress;
};

std::vector<LintFinding> findDuplicates(const LintInput& input);
std::vector<LintFinding> findGaps(const LintInput& input);
std::vector<LintFinding> findSteps(const LintInput& input);
std::vector<LintFinding> findStuck(const LintInput& input);
std::vector<LintFinding> findSlivers(const LintInput& input);
std::vector<LintFinding> findSeams(const LintInput& input);
std::vector<LintFinding> findUnfitForEngine(const LintInput& input);

/// Makes a fix from replacements that have been worked out already. Returns nothing if there are
/// none, or one is not a valid shape.
std::optional<Fix> fixBy(Message name, std::vector<Replacement> replacements);

/// How a sentence names a shape: by its id, with its name or class if it has one.
Message nameInFinding(const Shape& shape);

/// A size as a sentence gives it.
inline double shownSize(double size) {
    return roundedTo(3, size);
}

} // namespace colisa
