#include "lint/rules.hpp"

#include "scene/roles.hpp"
#include "scene/validation.hpp"
#include "shaping/level_tolerance.hpp"

#include <set>

namespace colisa {
namespace {

struct Rule {
    const char* name;
    std::vector<LintFinding> (*find)(const LintInput&);
    int turnToFix; ///< Levelling a step may close a gap, and merging may leave a sliver.
};

constexpr std::array rules{Rule{"duplicate", findDuplicates, 1}, Rule{"gap", findGaps, 3},
                           Rule{"step", findSteps, 2},           Rule{"stuck", findStuck, 4},
                           Rule{"sliver", findSlivers, 6},       Rule{"seam", findSeams, 5},
                           Rule{"engine", findUnfitForEngine, 7}};

/// Some levels mark their real walls with a property such as `bodyType: static`, and keep pictures
/// that are only decoration on the same layer. A finding about one of those gets a warning.
void doubtDecorations(const Scene& scene, std::vector<LintFinding>& findings) {
    std::set<std::string> markingLayers;
    scene.forEach([&](Slot /*slot*/, const Shape& shape) {
        if (std::ranges::count(shape.properties, "\"static\"", &RawMember::json) > 0) {
            markingLayers.insert(shape.layer);
        }
    });
    const auto isUnmarked = [&](Slot slot) {
        const Shape& shape = scene[slot];
        return shape.isStatic && shape.name.empty() && shape.properties.empty() &&
               markingLayers.contains(shape.layer);
    };
    for (LintFinding& finding : findings) {
        if (const auto found = std::ranges::find_if(finding.slots, isUnmarked);
            found != finding.slots.end() && !finding.isOnlyAdvice()) {
            finding.message = Message::tr("%1 Shape %2 may be only decoration: others on its layer "
                                          "say that they are static, and it does not.")
                                  .arg(finding.message, scene[*found].id);
        }
    }
}

} // namespace

Dismissal LintFinding::dismissal() const {
    constexpr std::ptrdiff_t keptAtEachEnd = 4;
    Dismissal dismissal{rule, ids};
    if (std::vector<ShapeId>& shapes = dismissal.shapes; std::ssize(shapes) > 2 * keptAtEachEnd) {
        shapes.erase(shapes.begin() + keptAtEachEnd, shapes.end() - keptAtEachEnd);
    }
    return dismissal;
}

std::optional<Fix> fixBy(Message name, std::vector<Replacement> replacements) {
    const auto isValid = [](const Replacement& replacement) {
        return std::ranges::none_of(replacement.with, [](const Geometry& geometry) {
            return problemWith(geometry).has_value();
        });
    };
    if (replacements.empty() || !std::ranges::all_of(replacements, isValid)) {
        return std::nullopt;
    }
    Reshaping reshaping{.replacements = std::move(replacements), .picturesFollow = true};
    return Fix{std::move(name),
               [reshaping = std::move(reshaping)](const Scene&, Progress&) { return reshaping; }};
}

Message nameInFinding(const Shape& shape) {
    const std::string name = shape.name.empty() ? classOrKindOf(shape) : shape.name;
    return name == kindName(kindOf(shape.geometry))
               ? Message::verbatim(std::to_string(shape.id))
               : Message::tr("%1 (%2)").arg(shape.id, inQuotes(name));
}

std::vector<std::string> lintRuleNames() {
    return mapped(rules, [](const Rule& rule) { return std::string(rule.name); });
}

std::vector<std::string> lintRulesInOrderOfFixing() {
    std::array sorted = rules;
    std::ranges::sort(sorted, {}, &Rule::turnToFix);
    return mapped(sorted, [](const Rule& rule) { return std::string(rule.name); });
}

void markDismissed(LintReport& report, const std::vector<Dismissal>& dismissals) {
    const std::set<Dismissal> dismissed(dismissals.begin(), dismissals.end());
    for (LintFinding& finding : report.findings) {
        finding.isDismissed = dismissed.contains(finding.dismissal());
    }
}

LintReport lint(const Scene& scene, const LintOptions& options, Progress& progress) {
    progress.begin(Message::tr("Looking for problems"));
    std::vector<Slot> slots = scene.staticSlots();
    LintReport report{
        {}, options.tolerance ? *options.tolerance : levelToleranceOf(scene), slots.size()};
    const StaticShapes statics(scene, std::move(slots), report.tolerance, progress);

    for (const Rule& rule : rules) {
        std::vector<LintFinding> found =
            rule.find({scene, statics, report.tolerance, options.mostVertices, progress});
        for (LintFinding& finding : found) {
            finding.rule = rule.name;
            std::ranges::sort(finding.slots);
            finding.slots.erase(std::unique(finding.slots.begin(), finding.slots.end()),
                                finding.slots.end());
            finding.ids = mapped(finding.slots, [&](Slot slot) { return scene[slot].id; });
            std::ranges::sort(finding.ids);
        }
        std::ranges::stable_sort(found, {}, &LintFinding::ids);
        std::ranges::move(found, std::back_inserter(report.findings));
    }
    doubtDecorations(scene, report.findings);
    markDismissed(report, scene.info.dismissed);
    return report;
}

} // namespace colisa
