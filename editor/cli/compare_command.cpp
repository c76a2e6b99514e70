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
    console.printTable(verdictTable(comparison));
    if (withLinks) {
        console.printTable(linkTable(comparison));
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
        .timeout = timeoutFrom(arguments),
        .asking = askingFrom(arguments),
        .frameRate = frameRateFrom(arguments)};
    const Question& question = *options.asking.question;
    const std::string assumed = assumedFrom(arguments);
    checkOutputs(arguments, "FILE", {"--csv", "--report", "--junit"});
    const Catalogue catalogue = findDetectors(arguments, arguments.all("--detector"), console);
    std::vector<Chain> chains =
        resolveChains(arguments.all("--detector"), catalogue, console.progress());
    const Scene scene = openFile(arguments, "FILE", console, !arguments.has("--report")).scene;
    if (chains.empty()) {
        chains = resolveChains(defaultChains(catalogue, scene.size(), question), catalogue,
                               console.progress());
        if (const auto note = skippedVolumesNote(scene.size()); note && !question.takesProbes()) {
            console.note(*note);
        }
    }
    if (!question.takesProbes()) { // it would only keep every pair
        std::ranges::for_each(chains, std::bind_front(requireAnswer, std::cref(question)));
    }

    const Comparison comparison =
        compare(scene, assuming(chains, assumed), options, console.progress());
    if (arguments.has("--csv")) {
        writeFile(arguments.path("--csv"), comparisonCsv(comparison));
    }
    if (arguments.has("--report")) {
        writeFile(arguments.path("--report"),
                  htmlReport(comparison, scene,
                             {arguments.path("FILE"), importOptionsFrom(arguments)},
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
                 askOption(),
                 probesOption(),
                 {"--seed", "S", Message::tr("The same seed gives the same probes (default 1)")},
                 {"--frames", "N", Message::tr("Frames to check (default 1)")},
                 frameRateOption(),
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
