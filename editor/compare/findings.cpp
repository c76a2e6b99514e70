#include "compare/findings.hpp"

namespace colisa {
namespace {

/// The first few pairs of one kind, by id.
Message examplesOf(const Row& row, JudgedPair::Kind kind, const Scene& scene) {
    constexpr std::size_t mostExamples = 5;
    Message examples;
    std::size_t count = 0;
    for (const JudgedPair& each : row.judgement.listed) {
        if (each.kind != kind) {
            continue;
        }
        if (count++ == mostExamples) {
            return Message::tr("%1, ...").arg(examples);
        }
        const auto [a, b] = std::minmax(scene[each.a].id, scene[each.b].id);
        const Message pair = each.frame == 0
                                 ? Message::tr("%1 and %2").arg(a, b)
                                 : Message::tr("%1 and %2 in frame %3").arg(a, b, each.frame);
        examples = examples.empty() ? pair : Message::tr("%1, %2").arg(examples, pair);
    }
    return examples;
}

} // namespace

const char* verdictKey(Verdict verdict) {
    return std::array{"pass", "wrong", "crashed", "timeout"}.at(static_cast<std::size_t>(verdict));
}

Message verdictName(Verdict verdict) {
    return std::array{Message::tr("pass"), Message::tr("wrong"), Message::tr("crashed"),
                      Message::tr("timeout")}
        .at(static_cast<std::size_t>(verdict));
}

Message rankName(Row::Rank rank) {
    return std::array{Message(), Message::tr("fastest"), Message::tr("too close to call")}.at(rank);
}

Message pairKindName(JudgedPair::Kind kind) {
    return std::array{Message::tr("missed"),     Message::tr("extra (wrong)"),
                      Message::tr("repeated"),   Message::tr("extra (loose)"),
                      Message::tr("borderline"), Message::tr("agreed")}
        .at(kind);
}

Message claimsOf(const DetectorInfo& detector) {
    const Message some = detector.exactOn == 0
                             ? Message::tr("nothing")
                             : Message::verbatim(listOf(kindNames(detector.exactOn)));
    const Message kinds = detector.exactOn == COLISA_EVERY_KIND ? Message::tr("every kind") : some;
    return Message::tr("exact on %1; %2; %3")
        .arg(kinds,
             detector.precision == COLISA_SINGLE ? Message::tr("single precision")
                                                 : Message::tr("double precision"),
             isBuiltIn(detector) ? Message::tr("built-in") : Message::verbatim(detector.path));
}

Message shapeLabel(const Shape& shape) {
    return Message::tr("%1 (%2)").arg(
        shape.id, shape.name.empty() ? kindName(kindOf(shape.geometry)) : shape.name);
}

Message referenceSummary(const Comparison& comparison) {
    const Message pattern =
        comparison.frames == 1
            ? Message::tr("Shapes: %1. Colliding pairs: %2 (%3 borderline). Referee: %4 ms.")
            : Message::tr("Shapes: %1. Colliding pairs in %5 frames: %2 (%3 borderline). Referee: "
                          "%4 ms a frame.");
    const Message counts =
        pattern.arg(comparison.shapes, comparison.referencePairs, comparison.referenceBorderline,
                    comparison.referenceMs, comparison.frames);
    const Message summary =
        comparison.threads == 1
            ? counts
            : Message::tr("%1 Threads: up to %2.").arg(counts, comparison.threads);
    return comparison.startTime == 0
               ? summary
               : Message::tr("At %1 s. %2").arg(roundedTo(6, comparison.startTime), summary);
}

std::vector<Message> findingsOf(const Row& row, const Scene& scene) {
    if (!row.finished()) {
        return {row.failure};
    }
    const Tally& tally = row.judgement.tally;
    std::vector<Message> findings;
    const auto report = [&](std::uint64_t count, JudgedPair::Kind kind, const Message& pattern) {
        if (count > 0) {
            findings.push_back(pattern.arg(count, examplesOf(row, kind, scene)));
        }
    };
    report(tally.missed, JudgedPair::Missed,
           Message::tr("colliding pairs that it missed: %1 (shapes %2)"));
    if (tally.missed > 0 && tally.missed == tally.missedTouching) {
        findings.push_back(Message::tr("it missed only pairs that touch exactly. Touching is "
                                       "colliding: compare with <= where you have <"));
    }
    report(tally.wrongExtra, JudgedPair::WrongExtra,
           Message::tr(
               "pairs that are apart, of kinds that it claims to be exact on: %1 (shapes %2)"));
    report(tally.repeated, JudgedPair::Repeated, Message::tr("repeated pairs: %1 (shapes %2)"));
    if (tally.invalid > 0) {
        findings.push_back(
            Message::tr("it reported pairs that name no shape, or one shape twice: %1")
                .arg(tally.invalid));
    }
    if (tally.excused > 0) {
        findings.push_back(Message::tr("pairs that it got wrong, but that are excused as within "
                                       "single precision's rounding: %1. It is not ranked")
                               .arg(tally.excused));
    }
    if (row.unsteady) {
        findings.push_back(Message::tr("it gave different pairs when run again on the same shapes; "
                                       "its worst answer is shown"));
    }
    return findings;
}

} // namespace colisa
