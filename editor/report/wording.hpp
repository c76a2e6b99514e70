// A comparison in words, the same for the window and the command line.
#pragma once

#include "compare/comparison.hpp"

namespace colisa {

/// For programs: never translated.
const char* verdictKey(Verdict verdict);

Message verdictName(Verdict verdict);
Message verdictHelp(Verdict verdict);
Message rankName(Row::Rank rank);
Message pairKindName(JudgedPair::Kind kind);
Message pairKindHelp(JudgedPair::Kind kind);

/// What it is exact on, its conventions, its precision and its origin.
Message claimsOf(const DetectorInfo& detector);

/// The questions that it answers. Empty if they are only pairs and regions, as is usual.
Message questionsOf(const DetectorInfo& detector);

/// Counts the pairs that it was not asked about, since it does not accept their shapes.
Message skippedNote(const Row& row);

/// Its id, and its name or else its kind.
Message shapeLabel(const Shape& shape);

/// The shapes, and what the referee found.
Message referenceSummary(const Comparison& comparison);

/// Says that times come from one frame, run again and again.
Message warmCachesNote();

/// Says what the time of any question but pairs leaves out.
Message probeTimesNote();

/// That note, with what to do about it; or nothing, if the times are of successive frames.
Message timingNote(const Comparison& comparison);

} // namespace colisa
