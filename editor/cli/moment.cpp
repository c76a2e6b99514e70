// The moment that a command is about: --time, or --frame.
#include "cli/command.hpp"
#include "formats/import_checks.hpp"

namespace colisa {
namespace {

FrameNumber frameNumberFrom(const Arguments& arguments, FrameNumber least) {
    const std::string text = arguments.text("--frame");
    const std::optional<FrameNumber> number = wholeNumber(text, parseNumber(text));
    if (!number || *number < least || *number > Recording::largestNumber) {
        throw Error(Message::tr("--frame must be the number of a frame, and %1 is none")
                        .arg(inQuotes(text)));
    }
    return *number;
}

Error noSuchFrame(FrameNumber number, const Recording& recording) {
    const FrameNumber first = recording.numberOf(0);
    const FrameNumber last = recording.lastNumber();
    if (number < first || number > last) {
        return Error(Message::tr("The recording has no frame %1. Its frames run from %2 to %3")
                         .arg(number, first, last));
    }
    const std::uint32_t before = recording.indexAt(number);
    return Error(Message::tr("The recording has no frame %1. The nearest are %2 and %3")
                     .arg(number, recording.numberOf(before), recording.numberOf(before + 1)));
}

/// A time may fall between two frames, and then means the earlier.
FrameNumber recordedNumberFrom(const Arguments& arguments, const Recording& recording,
                               double time) {
    const bool isExact = arguments.has("--frame");
    const FrameNumber number =
        isExact ? frameNumberFrom(arguments, -Recording::largestNumber)
                : recording.numberOf(0) +
                      static_cast<FrameNumber>(time * frameRateFrom(arguments) + 1e-6);
    const FrameNumber found = recording.numberOf(recording.indexAt(number));
    if (isExact ? found != number : number > recording.lastNumber()) {
        throw noSuchFrame(number, recording);
    }
    return found;
}

} // namespace

FrameClock startFrom(const Arguments& arguments, const Scene& scene) {
    if (arguments.has("--time") && arguments.has("--frame")) {
        throw Error(Message::tr("Give either --time or --frame, and not both"));
    }
    const double time = arguments.number("--time", 0, 1e9, 0);
    const double rate = frameRateFrom(arguments);
    if (const std::shared_ptr<const Recording>& recording = scene.recorded.recording) {
        const FrameNumber number = recordedNumberFrom(arguments, *recording, time);
        return {FrameClock::of(*recording).timeOf(number), framesPerSecond, number};
    }
    if (!arguments.has("--frame")) {
        return {time, rate};
    }
    const FrameNumber number = frameNumberFrom(arguments, 0);
    return {static_cast<double>(number) / rate, rate, number};
}

Scene momentFrom(const Arguments& arguments, const Scene& scene) {
    return sceneAt(scene, startFrom(arguments, scene).startTime);
}

void refuseRecording(const Arguments& arguments, const std::string& key, const Scene& scene) {
    if (scene.isRecording()) {
        throw Error(Message::tr("%1 is a recording, and this command needs a single scene. Take a "
                                "frame out of it with convert --frame N")
                        .arg(arguments.text(key)));
    }
}

} // namespace colisa
