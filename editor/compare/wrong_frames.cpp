#include "compare/wrong_frames.hpp"

namespace colisa {

WrongFrame describeWrongFrame(const Question& question, const Fault& fault, const Frame& frame) {
    WrongFrame wrong{frame.number(), question.describe(fault, frame)};
    if (const Message right = question.expectation(fault, frame); !right.empty()) {
        wrong.sentence = Message::tr("%1 %2").arg(wrong.sentence, right);
    }
    if (fault.isAboutPair() && !question.takesProbes()) {
        wrong.shapes = {frame.id(fault.a), frame.id(fault.b)};
    }
    return wrong;
}

Message wrongFramesFinding(const Row& row) {
    const WrongFrame& first = row.firstWrongFrame.value();
    if (row.frames.size() == 1) {
        return first.sentence;
    }
    const auto isWrong = [](const FrameRow& frame) { return frame.faults > 0; };
    return Message::tr("wrong in %1 of %2 frames, and first in frame %3. %4")
        .arg(std::ranges::count_if(row.frames, isWrong), row.frames.size(), first.number,
             first.sentence);
}

} // namespace colisa
