#include "cli/command.hpp"
#include "report/exports.hpp"
#include "report/wording.hpp"
#include "runner/protocol/runtimes.hpp"
#include "translation/language.hpp"

namespace colisa {
namespace {

void printDetector(const DetectorInfo& detector, Console& console) {
    console.printLine(detector.summary.empty()
                          ? Message::verbatim(detector.name)
                          : Message::tr("%1: %2").arg(detector.name,
                                                      summaryText(detector.summary).toStdString()));
    console.printLine(Message::tr("    %1").arg(claimsOf(detector)));
    for (const ParameterInfo& parameter : detector.parameters) {
        console.printLine(Message::tr("    %1=%2 (%3 to %4): %5")
                              .arg(parameter.name, parameter.initial, parameter.least,
                                   parameter.most, summaryText(parameter.summary).toStdString()));
    }
    if (const Message questions = questionsOf(detector); !questions.empty()) {
        console.printLine(Message::tr("    %1").arg(questions));
    }
}

ExitStatus runList(const Arguments& arguments, Console& console) {
    const Catalogue catalogue = findDetectors(arguments, {}, console);
    const bool json = arguments.has("--json");
    if (json) {
        console.print(catalogueJson(catalogue));
    } else {
        for (const DetectorInfo& detector : catalogue.detectors) {
            printDetector(detector, console);
        }
    }
    const auto say = [&](const Message& line) {
        if (json) {
            console.note(line);
        } else {
            console.printLine(line);
        }
    };
    for (const PluginProblem& problem : catalogue.problems) {
        say(Message::tr("Failed to load %1: %2").arg(problem.path, problem.cause));
    }
    for (const Runtime& runtime : allRuntimes()) {
        if (const std::optional<Message> problem = runtime.problem()) {
            say(*problem);
        }
    }
    return ExitFine;
}

} // namespace

Command listCommand() {
    return {"list",
            Message::tr("List the detectors, their parameters, and plugins that failed to load"),
            {jsonOption()},
            runList};
}

} // namespace colisa
