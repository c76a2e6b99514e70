#include "lint/fixing.hpp"

#include <map>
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
        all.keepsTolerance = one.keepsTolerance;
        for (Replacement& replacement : one.replacements) {
            changed.insert(replacement.from.begin(), replacement.from.end());
            all.replacements.push_back(std::move(replacement));
        }
    }
    applyTo(scene, all);
    return count;
}

/// Merging would make a gap or a step part of one outline, where it could never be found again.
void leaveSeamsThatWouldHideAFault(std::vector<const LintFinding*>& seams,
                                   const LintReport& report) {
    std::map<Slot, std::vector<const LintFinding*>> faultsByFirstSlot;
    for (const LintFinding& finding : report.findings) {
        if ((finding.rule == "gap" || finding.rule == "step") && !finding.isDismissed) {
            faultsByFirstSlot[finding.slots.front()].push_back(&finding);
        }
    }
    std::erase_if(seams, [&](const LintFinding* seam) {
        const auto isInSeam = [&](Slot slot) {
            return std::ranges::binary_search(seam->slots, slot);
        };
        const auto wouldBeHidden = [&](const LintFinding* fault) {
            return std::ranges::all_of(fault->slots, isInSeam);
        };
        return std::ranges::any_of(seam->slots, [&](Slot slot) {
            const auto faults = faultsByFirstSlot.find(slot);
            return faults != faultsByFirstSlot.end() &&
                   std::ranges::any_of(faults->second, wouldBeHidden);
        });
    });
}

std::vector<const LintFinding*>
findingsToFix(const LintReport& report, const std::string& rule,
              const std::function<bool(const LintFinding&)>& isWanted) {
    std::vector<const LintFinding*> due;
    for (const LintFinding& finding : report.findings) {
        if (finding.rule == rule && finding.fix && !finding.isDismissed && isWanted(finding)) {
            due.push_back(&finding);
        }
    }
    if (rule == "seam") {
        leaveSeamsThatWouldHideAFault(due, report);
    }
    return due;
}

} // namespace

std::size_t fixAll(Scene& scene, LintReport& report, LintOptions options,
                   const std::function<bool(const LintFinding&)>& isWanted, Progress& progress) {
    constexpr int mostIdleRounds = 4; // two fixes might undo each other for ever
    std::size_t count = 0;
    options.tolerance = report.tolerance;
    for (const std::string& rule : lintRulesInOrderOfFixing()) {
        std::size_t fewest = SIZE_MAX;
        for (int idleRounds = 0; idleRounds < mostIdleRounds;) {
            const std::vector<const LintFinding*> due = findingsToFix(report, rule, isWanted);
            if (due.empty()) {
                break;
            }
            idleRounds += due.size() < fewest ? 0 : 1;
            fewest = std::min(fewest, due.size());
            count += applyThoseThatDoNotClash(scene, due, progress);
            report = lint(scene, options, progress);
        }
    }
    return count;
}

} // namespace colisa
