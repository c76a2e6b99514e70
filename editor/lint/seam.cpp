#include "lint/rules.hpp"
#include "shaping/merge.hpp"

namespace colisa {
namespace {

/// A place in the open where a face of the first shape ends, and a face of the second carries
/// straight on.
std::optional<Vec2> joinBetween(const StaticShapes& statics, Neighbours::Number a,
                                Neighbours::Number b) {
    const Outline& first = statics.outline(a);
    const Outline& second = statics.outline(b);
    const double noise = statics.noiseBetween(a, b);
    const Aabb region = grown(second.bounds(), noise);
    std::optional<Vec2> join;
    const auto carriesOn = [&](const Face& face, Vec2 end, Vec2 onward) {
        return second.anyEdge(grown({end, end}, noise), [&](std::size_t index) {
            const Segment edge = second.edge(index);
            return std::abs(dot(edge.a - end, face.outward)) <= noise &&
                   std::abs(dot(edge.b - end, face.outward)) <= noise &&
                   std::max(dot(edge.a - end, onward), dot(edge.b - end, onward)) > noise &&
                   edge.a != edge.b && dot(faceOf(second, index)->outward, face.outward) > 0;
        });
    };
    first.anyEdge(region, [&](std::size_t index) {
        const std::optional<Face> face = faceOf(first, index);
        if (!face) {
            return false;
        }
        for (const auto& [end, onward] :
             {std::pair(face->edge.b, face->along), {face->edge.a, -face->along}}) {
            if (overlap(region, Aabb{end, end}) && carriesOn(*face, end, onward) &&
                !statics.isBlockedNear(Circle{end + face->outward * (4 * noise), 0}, a)) {
                join = end;
            }
        }
        return join.has_value();
    });
    return join;
}

} // namespace

std::vector<LintFinding> findSeams(const LintInput& input) {
    using Number = Neighbours::Number;
    const StaticShapes& statics = input.statics;
    DisjointSets groups = mergeGroupsOf(statics, input.progress);
    std::vector<std::size_t> joins(statics.size()); // by group
    std::vector<Vec2> firstJoins(statics.size());
    statics.forEachSolidPair(input.progress, [&](Number a, Number b) {
        const Number group = groups.setOf(a);
        if (group != groups.setOf(b)) {
            return;
        }
        std::optional<Vec2> join = joinBetween(statics, a, b);
        join = join ? join : joinBetween(statics, b, a);
        if (join && joins[group]++ == 0) {
            firstJoins[group] = *join;
        }
    });

    std::vector<LintFinding> findings;
    for (const std::vector<Number>& group : groups.sets()) {
        const std::size_t count = joins[group[0]];
        if (count == 0) {
            continue;
        }
        LintFinding& finding = findings.emplace_back(LintFinding{
            mapped(group, [&](Number each) { return statics.slot(each); }), firstJoins[group[0]],
            static_cast<double>(count),
            (count == 1
                 ? Message::tr("%1 shapes have a join in a flat surface, on which bodies can snag.")
                 : Message::tr(
                       "%1 shapes have %2 joins in flat surfaces, on which bodies can snag."))
                .arg(group.size(), count),
            noBounds});
        for (const Number each : group) {
            finding.area = merged(finding.area, statics.outline(each).bounds());
        }
        finding.fix = {Message::tr("Merge them"),
                       [slots = finding.slots](const Scene& scene, Progress& progress) {
                           return mergeShapes(scene, slots, progress);
                       }};
    }
    return findings;
}

} // namespace colisa
