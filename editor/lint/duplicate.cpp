#include "lint/rules.hpp"
#include "scene/likeness.hpp"
#include "scene/roles.hpp"
#include "shaping/disjoint_sets.hpp"
#include "shaping/rings.hpp"

namespace colisa {
namespace {

/// Whatever their kinds, and wherever their rings start.
bool coverTheSame(const Geometry& a, const Geometry& b) {
    if (isSameShape(a, b)) {
        return true;
    }
    if (const auto* line = std::get_if<Polyline>(&a)) {
        return isSameShape(Polyline{{line->points.rbegin(), line->points.rend()}}, b);
    }
    const std::optional<Polygon> first = vertexCountOf(a) > 0 ? polygonOf(a) : std::nullopt;
    const std::optional<Polygon> second = vertexCountOf(b) > 0 ? polygonOf(b) : std::nullopt;
    return first && second && std::ranges::equal(tidied({*first}), tidied({*second}), isSameShape);
}

} // namespace

std::vector<LintFinding> findDuplicates(const LintInput& input) {
    using Number = Neighbours::Number;
    const StaticShapes& statics = input.statics;
    DisjointSets twins(statics.size());
    statics.forEachPair(input.progress, [&](Number a, Number b) {
        const Aabb& first = statics.outline(a).bounds();
        const Aabb& second = statics.outline(b).bounds();
        const double apart =
            std::max(magnitude(first.min - second.min), magnitude(first.max - second.max));
        if (apart > statics.noiseBetween(a, b) || twins.setOf(a) == twins.setOf(b)) {
            return;
        }
        // A trigger may well lie on a wall, or on another trigger that does something else.
        const Shape& one = statics.shape(a);
        const Shape& other = statics.shape(b);
        const bool doTheSame = statics.isSolid(a)
                                   ? statics.isSolid(b)
                                   : haveSameProperties(one, other) && one.name == other.name;
        if (doTheSame && statics.areOfOneLevel(a, b) &&
            coverTheSame(one.geometry, other.geometry)) {
            twins.join(a, b);
        }
    });

    std::vector<LintFinding> findings;
    for (const std::vector<Number>& set : twins.sets()) {
        if (set.size() == 1) {
            continue;
        }
        const Shape& first = statics.shape(set[0]);
        const std::vector<Slot> slots =
            mapped(set, [&](Number each) { return statics.slot(each); });
        const Aabb box = boundsOf(first.geometry);
        LintFinding& finding = findings.emplace_back(LintFinding{
            slots, centerOf(box), static_cast<double>(set.size()),
            (set.size() == 2 ? Message::tr("Shapes %1 and %2 are in the same place.")
                             : Message::tr("Shapes %1, %2 and others are in the same place."))
                .arg(nameInFinding(first), nameInFinding(statics.shape(set[1]))),
            box});
        // If they differ in their properties, only the designer knows which to keep.
        if (std::ranges::all_of(
                set, [&](Number each) { return haveSameProperties(first, statics.shape(each)); })) {
            finding.fix =
                fixBy(Message::tr("Keep only the first"), {{{slots.begin() + 1, slots.end()}}});
        }
    }
    return findings;
}

} // namespace colisa
