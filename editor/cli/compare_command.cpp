#include "cli/command.hpp"
#include "compare/default_chains.hpp"
#include "compare/scene_hash.hpp"
#include "files/shell_word.hpp"
#include "formats/table/pair_table.hpp"
#include "report/exports.hpp"
#include "report/wording.hpp"
#include "runner/host/locations.hpp"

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

/// The command that saves the first wrong pair of a recording as a scene of its own.
void offerToSavePair(const Arguments& arguments, const Comparison& comparison, Console& console) {
    const auto hasWrongPair = [](const Row& row) {
        return row.firstWrongFrame && !row.firstWrongFrame->shapes.empty();
    };
    const auto row = std::ranges::find_if(comparison.rows, hasWrongPair);
    if (row == comparison.rows.end() || !comparison.isRecorded) {
        return;
    }
    const QString file = arguments.path("FILE");
    const std::vector<ShapeId>& ids = row->firstWrongFrame->shapes;
    QStringList words{programCommand(),
                      "convert",
                      file.startsWith('-') ? "./" + file : file,
                      "pair.colisa",
                      QString("--frame=%1").arg(row->firstWrongFrame->number),
                      QString("--shapes=%1,%2").arg(ids.front()).arg(ids.back())};
    std::ranges::transform(importOptionsFrom(arguments).arguments(), std::back_inserter(words),
                           QString::fromStdString);
    std::ranges::transform(words, words.begin(), shellWord);
    console.printParagraph(
        {Message::tr("To save that pair as a scene: %1").arg(words.join(' ').toStdString())});
}

/// The options that do not depend on the scene. They are read first, so that a mistake in them
/// shows at once.
CompareOptions optionsFrom(const Arguments& arguments) {
    CompareOptions options{.frames = static_cast<std::uint32_t>(
                               arguments.whole("--frames", 1, Recording::mostFrames, 1)),
                           .timeout = timeoutFrom(arguments),
                           .asking = askingFrom(arguments),
                           .frameRate = frameRateFrom(arguments),
                           .calibrates = arguments.has("--json") || arguments.has("--baseline")};
    if (arguments.has("--pairs") && options.asking.question != &pairsQuestion()) {
        throw Error(Message::tr("--pairs goes only with --ask pairs"));
    }
    if (arguments.has("--max-slowdown") && !arguments.has("--baseline")) {
        throw Error(Message::tr("--max-slowdown goes with --baseline"));
    }
    return options;
}

void fitToScene(const Arguments& arguments, const Scene& scene, CompareOptions& options,
                Console& console) {
    const FrameClock start = startFrom(arguments, scene);
    options.startTime = start.startTime;
    options.firstNumber = start.firstNumber;
    if (scene.isRecording() && !arguments.has("--frames")) {
        const bool isOneFrame = arguments.has("--frame") || arguments.has("--time");
        options.frames = isOneFrame ? 1 : scene.recorded.recording->frameCount();
    }
    for (const std::string& typed : arguments.all("--pairs")) {
        PairLog log = table::loadPairLog(pathFromTyped(typed), scene, console.progress());
        log.name = typed;
        options.logs.push_back(
            {std::make_shared<const PairLog>(std::move(log)), assumedFrom(arguments)});
    }
}

std::vector<Chain> usualChains(const Scene& scene, const CompareOptions& options,
                               const Catalogue& catalogue, Console& console) {
    const Question& question = *options.asking.question;
    if (const auto note = skippedVolumesNote(scene, options.frames);
        note && !question.takesProbes()) {
        console.note(*note);
    }
    return resolveChains(defaultChains(catalogue, shapesToPair(scene, options.frames), question),
                         catalogue, console.progress());
}

void writeResults(const Arguments& arguments, const Comparison& comparison, const Scene& scene,
                  Console& console) {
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
}

ExitStatus runCompare(const Arguments& arguments, Console& console) {
    CompareOptions options = optionsFrom(arguments);
    const Question& question = *options.asking.question;
    const std::string assumed = assumedFrom(arguments);
    const double maxSlowdown = arguments.number("--max-slowdown", 0, 1e9, defaultMaxSlowdown);
    for (const char* input : {"FILE", "--pairs", "--baseline"}) {
        checkOutputs(arguments, input, {"--csv", "--report", "--junit"});
    }
    const std::optional<Baseline> baseline =
        arguments.has("--baseline") ? std::optional(loadBaseline(arguments.path("--baseline")))
                                    : std::nullopt;
    const bool hasOnlyLogs = arguments.has("--pairs") && !arguments.has("--detector");
    const Catalogue catalogue =
        hasOnlyLogs ? Catalogue() : findDetectors(arguments, arguments.all("--detector"), console);
    std::vector<Chain> chains =
        resolveChains(arguments.all("--detector"), catalogue, console.progress());
    const Scene scene = openFile(arguments, "FILE", console, !arguments.has("--report")).scene;
    fitToScene(arguments, scene, options, console);
    if (chains.empty() && !hasOnlyLogs) {
        chains = usualChains(scene, options, catalogue, console);
    }
    if (!question.takesProbes()) { // it would only keep every pair
        std::ranges::for_each(chains, std::bind_front(requireAnswer, std::cref(question)));
    }
    // Beside a log or a plugin, the built-in chains stay as they are.
    if (options.logs.empty() || !std::ranges::all_of(chains, &Chain::isBuiltIn)) {
        chains = assuming(std::move(chains), assumed);
    }
    const std::string hash = options.calibrates ? sceneHash(scene, console.progress()) : "";
    if (baseline) {
        for (const Message& note : checkBaseline(*baseline, hash, scene, options, chains)) {
            console.note(note);
        }
    }

    Comparison comparison = compare(scene, chains, options, console.progress());
    if (baseline) {
        applyBaseline(*baseline, maxSlowdown, comparison);
    }
    writeResults(arguments, comparison, scene, console);
    for (const Row& row : comparison.rows) {
        notePrinted(row.name, row.output, console);
    }
    if (arguments.has("--json")) {
        console.print(comparisonJson(comparison, hash));
    } else {
        printComparison(comparison, arguments.has("--links"), console);
        offerToSavePair(arguments, comparison, console);
    }
    return comparison.allPass() ? ExitFine : ExitDetectorFailed;
}

} // namespace

Command compareCommand() {
    return {
        "compare", Message::tr("Run detectors on a scene, check their answers, and time them"),
        withImportOptions(
            {fileOption(),
             chainsOption(),
             askOption(),
             probesOption(),
             {"--seed", "S",
              Message::tr(
                  "The same seed gives the same random rays, casts, boxes or pairs (default 1)")},
             {"--frames", "N", Message::tr("Frames to check (default 1, or all of a recording)")},
             {"--pairs", "TABLE",
              Message::tr(
                  "Judge the pairs that a game logged: columns a and b, and frame for a recording"),
              Option::Repeated},
             {"--baseline", "OLD.json",
              Message::tr(
                  "Compare the times with an earlier --json, and fail if one is clearly slower")},
             {"--max-slowdown", "PERCENT",
              Message::tr("How much slower than the baseline is allowed, in percent (default %1)")
                  .arg(defaultMaxSlowdown)},
             frameRateOption(),
             assumeOption(),
             timeOption(),
             frameOption(),
             timeoutOption(),
             threadsOption(),
             {"--links", "",
              Message::tr("Also print the pairs and the times of each detector within a chain")},
             jsonOption(),
             {"--csv", "FILE", Message::tr("Write the table as CSV")},
             {"--report", "FILE", Message::tr("Write a report, as one HTML page")},
             junitOption(),
             inProcessOption()}),
        runCompare, "--report"};
}

} // namespace colisa
