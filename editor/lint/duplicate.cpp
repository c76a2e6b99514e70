#include "lint/rules.hpp"
#include "scene/likeness.hpp"
#include "scene/roles.hpp"
#include "scene/transform.hpp"
#include "shaping/disjoint_sets.hpp"
#include "shaping/rings.hpp"

#include <map>

namespace colisa {
namespace {

/// Whether two shapes cover the same points, whatever their kinds and wherever their rings start.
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

/// Shapes that are in one place.
using Twins = std::vector<Neighbours::Number>;

LintFinding findingOf(const StaticShapes& statics, std::span<const Twins> places) {
    const Shape& first = statics.shape(places[0][0]);
    const Shape& second = statics.shape(places[0][1]);
    LintFinding finding{{}, centerOf(boundsOf(first.geometry)), 0, {}, noBounds};
    Replacement copies;
    bool areAlike = true;
    for (const Twins& twins : places) {
        finding.area = merged(finding.area, statics.outline(twins[0]).bounds());
        finding.slots.push_back(statics.slot(twins[0]));
        for (const Neighbours::Number copy : std::span(twins).subspan(1)) {
            finding.slots.push_back(copies.from.emplace_back(statics.slot(copy)));
            areAlike = areAlike && statics.stopTheSameBodies(twins[0], copy) &&
                       haveSameProperties(statics.shape(twins[0]), statics.shape(copy));
        }
    }
    finding.size = static_cast<double>(copies.from.size());
    finding.message =
        (places[0].size() == 2 ? Message::tr("Shapes %1 and %2 are in the same place.")
                               : Message::tr("Shapes %1, %2 and others are in the same place."))
            .arg(nameInFinding(first), nameInFinding(second));
    if (places.size() > 1) {
        finding.message = Message::tr("The layers %1 and %2 have the same shape in %3 places.")
                              .arg(inQuotes(first.layer),
                                   inQuotes(statics.shape(places[0].back()).layer), places.size());
    }
    if (areAlike) { // otherwise only the designer knows which to keep
        finding.fix = fixBy(Message::tr("Delete the copies"), {copies});
    }
    return finding;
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
        const double near = std::min(pointsAsOne * input.tolerance, magnitude(sizeOf(first)) / 100);
        if (apart > near + statics.noiseBetween(a, b) || twins.setOf(a) == twins.setOf(b)) {
            return;
        }
        // A ladder or a trigger may well lie on a wall, or on a trigger that does something else.
        const Shape& one = statics.shape(a);
        const Shape& other = statics.shape(b);
        const bool doTheSame =
            (statics.isSolid(a) && statics.isSolid(b)) ||
            (haveSameProperties(one, other) && one.layer == other.layer && one.name == other.name);
        if (doTheSame && statics.areOfOneLevel(a, b) &&
            coverTheSame(one.geometry, carried(other.geometry, second.min, first.min))) {
            twins.join(a, b);
        }
    });

    // Walls that are painted on two layers are one finding, however many cells they cover.
    std::vector<std::vector<Twins>> groups;
    std::map<std::set<std::string>, std::size_t> groupByLayers;
    for (Twins& set : twins.sets()) {
        if (set.size() == 1) {
            continue;
        }
        std::set<std::string> layers;
        for (const Number each : set) {
            layers.insert(statics.shape(each).layer);
        }
        const std::size_t group =
            layers.size() == 1 ? groups.size()
                               : groupByLayers.try_emplace(layers, groups.size()).first->second;
        groups.resize(std::max(groups.size(), group + 1));
        groups[group].push_back(std::move(set));
    }
    return mapped(groups,
                  [&](const std::vector<Twins>& group) { return findingOf(statics, group); });
}

} // namespace colisa
