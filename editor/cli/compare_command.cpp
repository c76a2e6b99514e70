#include "cli/command.hpp"
#include "compare/default_chains.hpp"
#include "report/exports.hpp"
#include "report/wording.hpp"

namespace colisa {
namespace {

void printComparison(const Comparison& comparison, bool withLinks, Console& console) {
    console.printParagraph({referenceSummary(comparison)});
    if (const Message note = timingNote(comparison); !note.empty()) {
        console.printLine(note);
    }
    console.printTable(verdictTable(comparison.rows));
    if (withLinks) {
        console.printTable(linkTable(comparison.rows));
    }
    std::vector<Message> findings;
    for (const Row& row : comparison.rows) {
        for (const Message& finding : row.findingsAndCaveats()) {
            findings.push_back(Message::tr("%1: %2").arg(row.name, finding));
        }
    }
    console.printParagraph(findings);
}

ExitStatus runCompare(const Arguments& arguments, Console& console) {
    const CompareOptions options{
        .frames = static_cast<std::uint32_t>(arguments.whole("--frames", 1, 1'000'000, 1)),
        .startTime = timeFrom(arguments),
        .timeout = timeoutFrom(arguments)};
    const std::string assumed = assumedFrom(arguments);
    checkOutputs(arguments, "FILE", {"--csv", "--report", "--junit"});
    const Catalogue catalogue = findDetectors(arguments, arguments.all("--detector"), console);
    std::vector<Chain> chains =
        resolveChains(arguments.all("--detector"), catalogue, console.progress());
    const LoadedScene loaded = openFile(arguments, "FILE", console);
    const Scene& scene = loaded.scene;
    if (chains.empty()) {
        chains =
            resolveChains(defaultChains(catalogue, scene.size()), catalogue, console.progress());
        if (const auto note = skippedVolumesNote(scene.size())) {
            console.note(*note);
        }
    }

    const Comparison comparison =
        compare(scene, assuming(chains, assumed), options, console.progress());
    if (arguments.has("--csv")) {
        writeFile(arguments.path("--csv"), comparisonCsv(comparison));
    }
    if (arguments.has("--report")) {
        writeFile(arguments.path("--report"),
                  htmlReport(comparison, scene, {arguments.path("FILE"), loaded.options},
                             console.progress()));
    }
    if (arguments.has("--junit")) {
        writeFile(arguments.path("--junit"),
                  junitReport("compare " + arguments.text("FILE"), testCasesOf(comparison)));
    }
    for (const Row& row : comparison.rows) {
        notePrinted(row.name, row.output, console);
    }
    if (arguments.has("--json")) {
        console.print(comparisonJson(comparison));
    } else {
        printComparison(comparison, arguments.has("--links"), console);
    }
    return comparison.allPass() ? ExitFine : ExitDetectorFailed;
}

} // namespace

Command compareCommand() {
    return {"compare", Message::tr("Check chains against the referee, and time them"),
            withImportOptions(
                {fileOption(),
                 chainsOption(),
                 {"--frames", "N", Message::tr("Frames to check, at 60 a second (default 1)")},
                 assumeOption(),
                 timeOption(),
                 timeoutOption(),
                 threadsOption(),
                 {"--links", "", Message::tr("Also print each link's pairs, phases and counters")},
                 jsonOption(),
                 {"--csv", "FILE", Message::tr("Write the table as CSV")},
                 {"--report", "FILE", Message::tr("Write a report, as one HTML page")},
                 junitOption(),
                 inProcessOption()}),
            runCompare, "--report"};
}

} // namespace colisa
