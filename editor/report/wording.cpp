#include "report/wording.hpp"

#include "scene/roles.hpp"

namespace colisa {

const char* verdictKey(Verdict verdict) {
    return std::array{"pass", "wrong", "crashed", "timeout"}.at(static_cast<std::size_t>(verdict));
}

Message verdictName(Verdict verdict) {
    return std::array{Message::tr("pass"), Message::tr("wrong"), Message::tr("crashed"),
                      Message::tr("timeout")}
        .at(static_cast<std::size_t>(verdict));
}

Message verdictHelp(Verdict verdict) {
    return std::array{
        Message::tr("The referee found nothing wrong in its answers. It may still report extra "
                    "pairs, if it does not claim to be exact"),
        Message::tr("It missed a collision, or gave another answer that the referee found wrong"),
        Message::tr("It crashed, reported an error, could not be loaded, or used too much memory"),
        Message::tr("It took longer than the time limit, and was stopped")}
        .at(static_cast<std::size_t>(verdict));
}

Message rankName(Row::Rank rank) {
    return std::array{Message(), Message::tr("fastest"), Message::tr("too close to call")}.at(rank);
}

Message pairKindName(JudgedPair::Kind kind) {
    return std::array{Message::tr("missed"),     Message::tr("extra (wrong)"),
                      Message::tr("repeated"),   Message::tr("extra (loose)"),
                      Message::tr("borderline"), Message::tr("skipped"),
                      Message::tr("agreed")}
        .at(kind);
}

Message pairKindHelp(JudgedPair::Kind kind) {
    return std::array{
        Message::tr("The shapes collide, but the chain did not report them"),
        Message::tr(
            "The shapes are apart, but the chain reported them, though it claims to be exact"),
        Message::tr("The chain reported this pair more than once"),
        Message::tr("The shapes are apart, but the simple volumes round them meet. This is no bug"),
        Message::tr("The shapes are so close to just touching that either answer is allowed"),
        Message::tr("The chain does not accept these shapes, so it was not asked"),
        Message::tr("The shapes collide, and the chain reported them")}
        .at(kind);
}

namespace {

/// Kinds that are paired with the same others are named together, as in "aabb/circle against obb".
Message pairingsText(const std::vector<colisa_pairing>& pairings) {
    std::map<std::uint32_t, std::uint32_t> secondsByFirst;
    for (const colisa_pairing pairing : pairings) {
        secondsByFirst[pairing.a] |= pairing.b;
    }
    std::map<std::uint32_t, std::uint32_t> firstsBySeconds;
    for (const auto& [first, seconds] : secondsByFirst) {
        firstsBySeconds[seconds] |= first;
    }
    const auto namesOf = [](std::uint32_t kinds) {
        std::string names;
        for (const std::string& name : kindNames(kinds)) {
            names += (names.empty() ? "" : "/") + name;
        }
        return names;
    };
    Message text;
    for (const auto& [seconds, firsts] : firstsBySeconds) {
        const Message one = Message::tr("%1 against %2").arg(namesOf(firsts), namesOf(seconds));
        text = text.empty() ? one : Message::tr("%1, %2").arg(text, one);
    }
    return text;
}

} // namespace

Message claimsOf(const DetectorInfo& detector) {
    const DetectorConventions& declared = detector.conventions;
    Message exact = Message::verbatim(listOf(kindNames(detector.exactOn)));
    if (!declared.pairings.empty()) {
        exact = pairingsText(declared.pairings);
    } else if (detector.exactOn == 0) {
        exact = Message::tr("nothing");
    } else if (detector.exactOn == COLISA_EVERY_KIND) {
        exact = Message::tr("every kind");
    }
    if (const std::vector<ConventionEntry> entries = entriesOf(declared); !entries.empty()) {
        exact = Message::tr("%1; conventions: %2")
                    .arg(exact, listOf(mapped(entries, [](const ConventionEntry& entry) {
                             return conventionsText({entry});
                         })));
    }
    return Message::tr("exact on %1; %2; %3")
        .arg(exact,
             detector.worksInFloats() ? Message::tr("single precision")
                                      : Message::tr("double precision"),
             detector.isBuiltIn ? Message::tr("built-in") : Message::verbatim(detector.path));
}

Message questionsOf(const DetectorInfo& detector) {
    const std::vector<std::string> answered = keysAnsweredBy(Conventions(detector));
    return answered == std::vector<std::string>{"pairs", "regions"}
               ? Message()
               : Message::tr("answers for %1").arg(listOf(answered));
}

Message skippedNote(const Row& row) {
    return Message::tr("skipped: %1").arg(row.judgement.tally.skipped);
}

Message shapeLabel(const Shape& shape) {
    return Message::tr("%1 (%2)").arg(shape.id,
                                      shape.name.empty() ? classOrKindOf(shape) : shape.name);
}

Message referenceSummary(const Comparison& comparison) {
    const Message pattern =
        comparison.frames == 1
            ? Message::tr("Shapes: %1. Colliding pairs: %2 (%3 borderline). Referee: %4 ms.")
            : Message::tr("Shapes: %1. Colliding pairs in %5 frames: %2 (%3 borderline). Referee: "
                          "%4 ms a frame.");
    const Message shapes =
        comparison.mostShapes > comparison.shapes
            ? Message::tr("%1 at first, and up to %2").arg(comparison.shapes, comparison.mostShapes)
            : Message::tr("%1").arg(comparison.shapes);
    const Message counts =
        comparison.isOfPairs()
            ? pattern.arg(shapes, comparison.referencePairs, comparison.referenceBorderline,
                          comparison.referenceMs, comparison.frames)
            : Message::tr("Shapes: %1. Question: %2. %3")
                  .arg(shapes, comparison.asking.question->title(), probeTimesNote());
    const Message summary =
        comparison.threads == 1
            ? counts
            : Message::tr("%1 Threads: up to %2.").arg(counts, comparison.threads);
    if (comparison.isRecorded || comparison.firstNumber != 0) {
        return (comparison.frames == 1 ? Message::tr("Frame %1. %2")
                                       : Message::tr("From frame %1. %2"))
            .arg(comparison.firstNumber, summary);
    }
    return comparison.startTime == 0
               ? summary
               : Message::tr("At %1 s. %2").arg(roundedTo(6, comparison.startTime), summary);
}

Message warmCachesNote() {
    return Message::tr(
        "These times come from repeating one frame with warm caches, so a game may be slower.");
}

Message probeTimesNote() {
    return Message::tr("Each time is for answering all of a frame's questions, and leaves out "
                       "building the index.");
}

Message timingNote(const Comparison& comparison) {
    if ((comparison.frames > 1 && comparison.sceneMoves) ||
        (!comparison.rows.empty() && !comparison.hasChains())) {
        return {};
    }
    return comparison.sceneMoves
               ? Message::tr("%1 This scene moves, so compare more frames.").arg(warmCachesNote())
               : warmCachesNote();
}

} // namespace colisa
