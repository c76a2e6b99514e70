#include "lint/rules.hpp"

#include "scene/roles.hpp"
#include "scene/validation.hpp"
#include "shaping/rings.hpp"

#include <set>

namespace colisa {
namespace {

struct Rule {
    const char* name;
    std::vector<LintFinding> (*find)(const LintInput&);
};

// Seams come after gaps and steps, since merging would make those part of one outline.
constexpr std::array rules{Rule{"duplicate", findDuplicates}, Rule{"gap", findGaps},
                           Rule{"step", findSteps},           Rule{"stuck", findStuck},
                           Rule{"sliver", findSlivers},       Rule{"seam", findSeams},
                           Rule{"engine", findUnfitForEngine}};

/// A concave outline, such as a merged wall, may be far thinner than its bounds. Four times its
/// area over its perimeter is a square's side, and twice a long wall's thickness.
double shorterSideOf(const Geometry& geometry) {
    if (const auto* box = std::get_if<AngledBox>(&geometry)) {
        return 2 * std::min(box->half.x, box->half.y);
    }
    const Vec2 size = sizeOf(boundsOf(geometry));
    const auto* polygon = std::get_if<Polygon>(&geometry);
    if (!polygon || isConvex(*polygon) || areaOf(*polygon) <= 0) {
        return std::min(size.x, size.y);
    }
    double perimeter = 0;
    forEachRing(*polygon, [&](const Ring& ring) { perimeter += perimeterOf(ring); });
    return std::min({size.x, size.y, 4 * areaOf(*polygon) / perimeter});
}

/// Points and level lines have no shorter side to go by.
std::optional<double> medianShorterSide(const Scene& scene, std::span<const Slot> slots) {
    std::vector<double> sides =
        mapped(slots, [&](Slot slot) { return shorterSideOf(scene[slot].geometry); });
    std::erase(sides, 0.0);
    if (sides.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(sides);
    return (sides[(sides.size() - 1) / 2] + sides[sides.size() / 2]) / 2;
}

double usualTolerance(const Scene& scene, std::span<const Slot> statics) {
    const std::optional<double> side = medianShorterSide(scene, statics);
    return (side ? *side : medianShorterSide(scene, scene.slots()).value_or(0)) / 8;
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

LintReport lint(const Scene& scene, const LintOptions& options, Progress& progress) {
    progress.begin(Message::tr("Looking for problems"));
    std::vector<Slot> slots = scene.slots();
    std::erase_if(slots, [&](Slot slot) { return !scene[slot].isStatic; });
    LintReport report{
        {}, options.tolerance ? *options.tolerance : usualTolerance(scene, slots), slots.size()};
    const StaticShapes statics(scene, std::move(slots), report.tolerance, progress);
    const std::set<Dismissal> dismissed(scene.info.dismissed.begin(), scene.info.dismissed.end());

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
            finding.isDismissed = dismissed.contains(finding.dismissal());
        }
        std::ranges::stable_sort(found, {}, &LintFinding::ids);
        std::ranges::move(found, std::back_inserter(report.findings));
    }
    return report;
}

} // namespace colisa
