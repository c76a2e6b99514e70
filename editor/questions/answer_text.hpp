// Answers to probes, in words.
#pragma once

#include "questions/judgement.hpp"

namespace colisa {

/// The value, rounded to that many digits. One so much smaller than `scale` that it can only be
/// rounding error is shown as 0.
Message answerText(double value, double scale, int digits = 8);

inline Message briefText(double value, double scale) {
    return answerText(value, scale, 4);
}

Message pointText(Vec2 point);

/// Names two shapes of the frame, as in "circle 1 and aabb 2".
Message pairText(colisa_pair pair, const Frame& frame);

/// How a chain's answer with that outcome is drawn. None if it gave no answer.
std::optional<AnswerMark::Source> sourceFor(ProbeOutcome outcome);

/// A pane's line on one probe, with the referee's answer beside the chain's if they differ.
Message comparedCaption(const Message& title, ProbeOutcome outcome, const Message& given,
                        const Message& right);

/// A pane's line on several probes, which counts their outcomes.
Message tallyCaption(const Message& title, const Tally& tally);

} // namespace colisa
