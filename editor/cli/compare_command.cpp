#include "cli/command.hpp"
#include "compare/default_chains.hpp"
#include "compare/findings.hpp"
#include "compare/result_json.hpp"
#include "host/locations.hpp"

namespace colisa {
namespace {

std::vector<Message> cellsOf(const Row& row) {
    std::vector<Message> cells{Message::verbatim(row.name), verdictName(row.verdict)};
    if (row.finished()) {
        const Tally& tally = row.judgement.tally;
        for (const std::uint64_t count :
             {tally.pairs, tally.missed, tally.extra, tally.borderline}) {
            cells.push_back(Message::verbatim(std::to_string(count)));
        }
        cells.insert(cells.end(),
                     {Message::verbatim(formatNumber(row.ms.median)),
                      Message::tr("%1 to %2").arg(row.ms.low, row.ms.high), rankName(row.rank)});
    }
    return cells;
}

void printComparison(const Comparison& comparison, const Scene& scene, Console& console) {
    console.printLine(referenceSummary(comparison));
    console.print("\n");
    std::vector<std::vector<Message>> table{{Message::tr("chain"), Message::tr("verdict"),
                                             Message::tr("pairs"), Message::tr("missed"),
                                             Message::tr("extra"), Message::tr("borderline"),
                                             Message::tr("ms"), Message::tr("spread")}};
    std::transform(comparison.rows.begin(), comparison.rows.end(), std::back_inserter(table),
                   cellsOf);
    console.printTable(table, 2, 6);

    bool first = true;
    for (const Row& row : comparison.rows) {
        for (const Message& finding : findingsOf(row, scene)) {
            console.print(std::exchange(first, false) ? "\n" : "");
            console.printLine(Message::tr("%1: %2").arg(row.name, finding));
        }
    }
}

ExitStatus runCompare(const Arguments& arguments, Console& console) {
    const CompareOptions options{
        .frames = static_cast<std::uint32_t>(arguments.whole("--frames", 1, 1'000'000, 1)),
        .startTime = timeFrom(arguments),
        .timeout = timeoutFrom(arguments)};
    const Catalogue catalogue = discoverPlugins(pluginFolders(), console.progress());
    std::vector<Chain> chains;
    for (const std::string& text : arguments.all("--detector")) {
        chains.push_back(resolveChain(text, catalogue, console.progress()));
    }
    const Scene scene = openScene(arguments.path("FILE"), console);
    if (chains.empty()) {
        for (const OfferedChain& offered : offeredChains(catalogue, scene.size())) {
            if (offered.byDefault) {
                chains.push_back(resolveChain(offered.text, catalogue, console.progress()));
            }
        }
        if (chains.empty()) {
            throw Error(Message::tr("The built-in detectors are missing from %1")
                            .arg(builtInFolder().toStdString()));
        }
        if (const auto note = skippedVolumesNote(scene.size())) {
            console.note(*note);
        }
    }

    const Comparison comparison = compare(scene, chains, options, console.progress());
    if (arguments.has("--json")) {
        console.print(comparisonJson(comparison, scene));
    } else {
        printComparison(comparison, scene, console);
    }
    return comparison.allPass() ? ExitFine : ExitDetectorFailed;
}

} // namespace

Command compareCommand() {
    return {"compare",
            Message::tr("Check chains against the referee, and time them"),
            {fileOption(),
             {"-d,--detector", "CHAIN",
              Message::tr("A chain to run; give it again for more (default: the four volumes, and "
                          "each index +exact)"),
              Option::Repeated},
             {"--frames", "N", Message::tr("Frames to check, at 60 a second (default 1)")},
             timeOption(),
             timeoutOption(),
             {"--json", "", Message::tr("Print JSON")}},
            runCompare};
}

} // namespace colisa
