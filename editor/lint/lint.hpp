// Finding a level's faults. docs/shaping.md says what each rule looks for.
#pragma once

#include "shaping/reshaping.hpp"
#include "support/progress.hpp"

namespace colisa {

struct LintOptions {
    std::optional<double> tolerance{};         ///< With none, it is worked out from the scene.
    std::optional<std::size_t> mostVertices{}; ///< With none, the rule `engine` is off.
};

struct Fix {
    Message name; ///< Such as "Close the gap".

    /// It must be given the scene that the finding is about. Throws Error if it cannot succeed.
    std::function<Reshaping(const Scene&, Progress&)> work;
};

struct LintFinding {
    std::vector<Slot> slots;
    Vec2 at;
    double size;
    Message message;
    Aabb area;                ///< What to look at.
    std::optional<Fix> fix{}; ///< If one is clear.

    // `lint` fills in the rest.
    std::string rule{};
    std::vector<ShapeId> ids{}; ///< Sorted.
    bool isDismissed = false;

    /// Seams are in almost every level, and some engines do not mind them.
    bool isOnlyAdvice() const { return rule == "seam"; }
    Dismissal dismissal() const;
};

struct LintReport {
    std::vector<LintFinding> findings; ///< By rule, and then by their shapes.
    double tolerance = 0;
    std::size_t staticShapes = 0;
};

/// In the order in which their findings are listed.
std::vector<std::string> lintRuleNames();
std::vector<std::string> lintRulesInOrderOfFixing();

void markDismissed(LintReport& report, const std::vector<Dismissal>& dismissals);

/// Throws Error past the limit on how crowded static shapes may be.
LintReport lint(const Scene& scene, const LintOptions& options, Progress& progress);

} // namespace colisa
