#include "cli/command.hpp"
#include "compare/result_json.hpp"

namespace colisa {
namespace {

void printDetector(const DetectorInfo& detector, Console& console) {
    Message kinds = Message::verbatim(listOf(kindNames(detector.exactOn)));
    if (detector.exactOn == 0 || detector.exactOn == COLISA_EVERY_KIND) {
        kinds = detector.exactOn == 0 ? Message::tr("nothing") : Message::tr("every kind");
    }
    console.printLine(detector.summary.empty()
                          ? Message::verbatim(detector.name)
                          : Message::tr("%1: %2").arg(detector.name, detector.summary));
    console.printLine(
        Message::tr("    exact on %1; %2; %3")
            .arg(kinds,
                 detector.precision == COLISA_SINGLE ? Message::tr("single precision")
                                                     : Message::tr("double precision"),
                 isBuiltIn(detector) ? Message::tr("built-in") : Message::verbatim(detector.path)));
    for (const ParameterInfo& parameter : detector.parameters) {
        console.printLine(Message::tr("    %1=%2 (%3 to %4): %5")
                              .arg(parameter.name, parameter.initial, parameter.least,
                                   parameter.most, parameter.summary));
    }
}

ExitStatus runList(const Arguments& arguments, Console& console) {
    const Catalogue catalogue = findDetectors(console);
    const bool json = arguments.has("--json");
    if (json) {
        console.print(catalogueJson(catalogue));
    } else {
        for (const DetectorInfo& detector : catalogue.detectors) {
            printDetector(detector, console);
        }
    }
    for (const PluginProblem& problem : catalogue.problems) {
        const Message line = Message::tr("Failed to load %1: %2").arg(problem.path, problem.cause);
        json ? console.note(line) : console.printLine(line);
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
