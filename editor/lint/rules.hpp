// Each rule is a function, in the file of its name, and a line in lint.cpp.
#pragma once

#include "lint/lint.hpp"
#include "lint/static_shapes.hpp"

namespace colisa {

/// Points within this share of the tolerance are as good as one. If a tile is a metre, that is the
/// 5 mm within which Box2D takes them so.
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

/// A fix that is known already. None if it has no replacement, or one is not valid.
std::optional<Fix> fixBy(Message name, std::vector<Replacement> replacements);

/// How a sentence names a shape: by its id, with its name or class if it has one.
Message nameInFinding(const Shape& shape);

/// A size as a sentence gives it.
inline double shownSize(double size) {
    return roundedTo(3, size);
}

} // namespace colisa
