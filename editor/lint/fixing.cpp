#include "lint/fixing.hpp"

#include <set>

namespace colisa {
namespace {

/// A fix is worked out for the scene as it was, so those that change one shape must take turns.
std::size_t applyThoseThatDoNotClash(Scene& scene, std::span<const LintFinding* const> findings,
                                     Progress& progress) {
    Reshaping all;
    std::set<Slot> changed;
    std::size_t count = 0;
    for (const LintFinding* finding : findings) {
        const auto isChanged = [&](Slot slot) { return changed.contains(slot); };
        if (std::ranges::any_of(finding->slots, isChanged)) {
            continue;
        }
        Reshaping one = finding->fix->work(scene, progress);
        if (std::ranges::any_of(one.replacements, [&](const Replacement& replacement) {
                return std::ranges::any_of(replacement.from, isChanged);
            })) {
            continue;
        }
        ++count;
        all.picturesFollow = one.picturesFollow;
        for (Replacement& replacement : one.replacements) {
            changed.insert(replacement.from.begin(), replacement.from.end());
            all.replacements.push_back(std::move(replacement));
        }
    }
    applyTo(scene, all);
    return count;
}

} // namespace

std::size_t fixAll(Scene& scene, LintOptions& options,
                   const std::function<bool(const LintFinding&)>& isWanted, Progress& progress) {
    constexpr int mostRounds = 12; // two fixes might undo each other for ever
    std::size_t count = 0;
    LintReport report = lint(scene, options, progress);
    options.tolerance = report.tolerance;
    for (const std::string& rule : lintRuleNames()) {
        for (int round = 0; round < mostRounds; ++round) {
            std::vector<const LintFinding*> due;
            for (const LintFinding& finding : report.findings) {
                if (finding.rule == rule && finding.fix && !finding.isDismissed &&
                    isWanted(finding)) {
                    due.push_back(&finding);
                }
            }
            if (due.empty()) {
                break;
            }
            count += applyThoseThatDoNotClash(scene, due, progress);
            report = lint(scene, options, progress);
        }
    }
    return count;
}

} // namespace colisa
