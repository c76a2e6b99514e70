#include "cli/command.hpp"
#include "compare/recorders.hpp"

namespace colisa {
namespace {

ExitStatus runNewRecorder(const Arguments& arguments, Console& console) {
    std::vector<std::string> keys;
    for (const Recorder& recorder : allRecorders()) {
        keys.insert(keys.end(), recorder.keys.begin(), recorder.keys.end());
    }
    const std::string language = arguments.has("--lang") ? arguments.choice("--lang", keys) : "cpp";
    for (const Recorder& recorder : allRecorders()) {
        if (std::ranges::count(recorder.keys, language) > 0) {
            console.printLine(recorderAdvice(copyRecorder(recorder, arguments.path("DIR"))));
        }
    }
    return ExitFine;
}

} // namespace

Command newRecorderCommand() {
    return {
        "new-recorder",
        Message::tr(
            "Copy a small file into your game, with which it can record its shapes in each frame"),
        {{"DIR", "", Message::tr("The game's folder"), Option::Required},
         {"--lang", "LANGUAGE", Message::tr("cpp (the default), c, python or javascript")}},
        runNewRecorder};
}

} // namespace colisa
