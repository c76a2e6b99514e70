#include "questions/answer_text.hpp"

namespace colisa {

Message answerText(double value, double scale, int digits) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? Message::verbatim("NaN") : Message::tr("infinity");
    }
    return Message::tr("%1").arg(std::abs(value) < 1e-11 * scale ? 0.0
                                                                 : roundedTo(digits, value) + 0.0);
}

Message pointText(Vec2 point) {
    const double scale = std::isfinite(point.x + point.y) ? magnitude(point) : 0;
    return Message::tr("(%1, %2)").arg(answerText(point.x, scale), answerText(point.y, scale));
}

Message pairText(colisa_pair pair, const Frame& frame) {
    return Message::tr("%1 and %2").arg(frame.label(pair.a), frame.label(pair.b));
}

std::optional<AnswerMark::Source> sourceFor(ProbeOutcome outcome) {
    switch (outcome) {
    case ProbeOutcome::Unanswered:
        return std::nullopt;
    case ProbeOutcome::Nothing:
    case ProbeOutcome::Right:
        return AnswerMark::Right;
    case ProbeOutcome::Loose:
        return AnswerMark::Loose;
    default:
        return AnswerMark::Wrong;
    }
}

Message comparedCaption(const Message& title, ProbeOutcome outcome, const Message& given,
                        const Message& right) {
    const std::optional<AnswerMark::Source> source = sourceFor(outcome);
    if (!source) {
        return Message::tr("%1: unanswered. Referee: %2").arg(title, right);
    }
    if (source == AnswerMark::Right) {
        return Message::tr("%1: %2").arg(title, given);
    }
    return (source == AnswerMark::Loose ? Message::tr("%1: %2 (loose). Referee: %3")
                                        : Message::tr("%1: %2 (wrong). Referee: %3"))
        .arg(title, given, right);
}

Message tallyCaption(const Message& title, const Tally& tally) {
    Message caption =
        Message::tr("%1: %2 asked, %3 wrong").arg(title, tally.asked, tally.wrongProbes);
    if (tally.unjudged > 0) {
        caption = Message::tr("%1, %2 loose").arg(caption, tally.unjudged);
    }
    return tally.unanswered > 0 ? Message::tr("%1, %2 unanswered").arg(caption, tally.unanswered)
                                : caption;
}

} // namespace colisa
