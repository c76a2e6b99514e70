#include "check/exercise.hpp"
#include "check/new_plugin.hpp"
#include "cli/command.hpp"
#include "runner/protocol/runtimes.hpp"

namespace colisa {
namespace {

std::vector<std::string> languageKeys() {
    std::vector<std::string> keys{"cpp", "c"};
    std::ranges::transform(allRuntimes(), std::back_inserter(keys), &Runtime::key);
    return keys;
}

ExitStatus runNewPlugin(const Arguments& arguments, Console& console) {
    const std::string language = arguments.choice("--lang", languageKeys());
    const std::string exercise = arguments.choice("--exercise", exerciseKeys());
    const std::string chosen = language.empty() ? "cpp" : language;
    if (!exercise.empty() && chosen == "c") {
        throw Error(Message::tr("The exercises' skeletons are in C++, Python and JavaScript only"));
    }
    const NewPlugin made = makePlugin(arguments.path("DIR"), QString::fromStdString(chosen),
                                      QString::fromStdString(exercise));
    console.printLine(
        (exercise.empty()
             ? Message::tr("Wrote %1. It works as it is, and you can change it. To test it, run:")
             : Message::tr("Wrote %1. Fill it in. To see whether it is right, run:"))
            .arg(made.source.toStdString()));
    for (const QString& command : made.commands) {
        console.printLine(Message::verbatim("    " + command.toStdString()));
    }
    return ExitFine;
}

} // namespace

Command newPluginCommand() {
    return {
        "new-plugin",
        Message::tr("Start a detector of your own, from a working example"),
        {{"DIR", "", Message::tr("The folder to make. The plugin is named after it"),
          Option::Required},
         {"--lang", "LANGUAGE", Message::tr("cpp (the default), c, python or javascript")},
         {"--exercise", "obb|quadtree", Message::tr("Start from the skeleton of this exercise")}},
        runNewPlugin};
}

} // namespace colisa
