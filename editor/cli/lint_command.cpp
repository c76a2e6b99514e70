#include "cli/command.hpp"
#include "formats/import_checks.hpp"
#include "lint/fixing.hpp"
#include "report/lint_output.hpp"

#include <set>

namespace colisa {
namespace {

/// The findings that an option names, each as "all", "RULE" or "RULE:ID".
class FindingChoice {
public:
    FindingChoice(const Arguments& arguments, const std::string& key) {
        std::vector<std::string> rules = lintRuleNames();
        rules.emplace_back("all");
        for (const std::string& text : arguments.all(key)) {
            const std::size_t colon = text.find(':');
            Arguments alone;
            alone.set(key, {text.substr(0, colon)});
            Entry& entry = m_entries.emplace_back(Entry{alone.choice(key, rules), std::nullopt});
            if (entry.rule == "engine" && !arguments.has("--max-vertices")) {
                throw Error(Message::tr("The rule engine needs --max-vertices"));
            }
            if (colon != std::string::npos) {
                entry.shape = wholeNumber(text.substr(colon + 1), std::nullopt);
                if (!entry.shape) {
                    throw Error(Message::tr("%1 must have a shape's id after the colon, not %2")
                                    .arg(key, inQuotes(text.substr(colon + 1))));
                }
            }
        }
    }

    /// Throws Error for one that names no finding, as a slip in its id would.
    void checkAgainst(const LintReport& report) const {
        for (const Entry& entry : m_entries) {
            if (entry.shape &&
                std::ranges::none_of(report.findings, std::bind_front(&Entry::names, entry))) {
                throw Error(Message::tr("No finding of %1 is about shape %2")
                                .arg(inQuotes(entry.rule), *entry.shape));
            }
        }
    }

    bool operator()(const LintFinding& finding) const {
        return std::ranges::any_of(m_entries,
                                   [&](const Entry& entry) { return entry.names(finding); });
    }

private:
    struct Entry {
        std::string rule;
        std::optional<ShapeId> shape;

        bool names(const LintFinding& finding) const {
            return (rule == "all" || rule == finding.rule) &&
                   (!shape || std::ranges::binary_search(finding.ids, *shape));
        }
    };
    std::vector<Entry> m_entries;
};

LintOptions lintOptionsFrom(const Arguments& arguments) {
    LintOptions options;
    if (arguments.has("--tolerance")) {
        options.tolerance = arguments.number("--tolerance", 0, largestNumber, 0);
    }
    if (arguments.has("--max-vertices")) {
        options.mostVertices = arguments.whole("--max-vertices", 3, 1'000'000, 0);
    }
    return options;
}

/// A map does not say which of its objects are walls, and most rules pass over those that are not
/// static.
void noteLooseLayers(const Arguments& arguments, const LoadedScene& loaded, Console& console) {
    std::vector<std::string> loose;
    bool hasStatic = false;
    for (const LayerTable::Entry& entry : LayerTable(loaded.scene).inOrder()) {
        hasStatic = hasStatic || entry.staticShapes > 0;
        if (entry.shapes > 0 && entry.staticShapes == 0 && !entry.layer.name.empty()) {
            loose.push_back(entry.layer.name);
        }
    }
    const bool hasChosen = arguments.has("--static") || arguments.has("--suggest");
    if (!loose.empty() && (!hasStatic || (loaded.isImport && !hasChosen))) {
        console.note(Message::tr("Nothing is static on these layers: %1. If any holds walls, give "
                                 "--static LAYER, or try --suggest")
                         .arg(listOf(loose)));
    }
}

void noteGuesses(const Arguments& arguments, const LoadedScene& loaded, Console& console) {
    std::vector<std::string> walls;
    for (const SourceLayer& layer : loaded.layers) {
        if (layer.use == LayerUse::Static || layer.use == LayerUse::Solid) {
            walls.push_back(layer.name);
        }
    }
    if (arguments.has("--suggest") && !walls.empty()) {
        console.note(Message::tr("These layers were taken as static: %1").arg(listOf(walls)));
    }
}

void fixAndSay(Scene& scene, LintReport& report, const LintOptions& options,
               const FindingChoice& toFix, Console& console) {
    constexpr std::size_t mostSaid = 20;
    std::vector<LintFinding> fixed = report.findings;
    const std::size_t count = fixAll(scene, report, options, toFix, console.progress());
    const std::vector<Dismissal> names = mapped(report.findings, &LintFinding::dismissal);
    const std::set<Dismissal> left(names.begin(), names.end());
    std::erase_if(fixed, [&](const LintFinding& finding) {
        return !toFix(finding) || left.contains(finding.dismissal());
    });
    for (const LintFinding& finding : std::span(fixed).first(std::min(fixed.size(), mostSaid))) {
        console.note(Message::tr("Fixed: %1").arg(finding.message));
    }
    console.note(Message::tr("Fixes made: %1").arg(count));
}

/// Opens FILE, writes any dismissals and fixes that were asked for, and returns what is then found.
LintReport lintAndMend(const Arguments& arguments, const LintOptions& options, Console& console) {
    const FindingChoice toDismiss(arguments, "--dismiss");
    const FindingChoice toFix(arguments, "--fix");
    const bool changes = arguments.has("--fix") || arguments.has("--dismiss");
    if (changes != arguments.has("--output")) {
        throw Error(
            changes ? Message::tr("--fix and --dismiss need -o, to name the file that they write")
                    : Message::tr("There is nothing to write to -o without --fix or --dismiss"));
    }
    if (arguments.has("--dismiss") &&
        !arguments.path("--output").endsWith(".colisa", Qt::CaseInsensitive)) {
        throw Error(
            Message::tr("--dismiss needs a .colisa file to write, since no other records that"));
    }
    LoadedScene loaded = openLevel(arguments, "FILE", console, !changes);
    Scene& scene = loaded.scene;
    noteLooseLayers(arguments, loaded, console);
    noteGuesses(arguments, loaded, console);
    if (!changes) {
        return lint(scene, options, console.progress());
    }
    checkSceneOutput(arguments, loaded, "FILE", "--output");
    LintReport report = lint(scene, options, console.progress());
    toDismiss.checkAgainst(report);
    toFix.checkAgainst(report);
    for (const LintFinding& finding : report.findings) {
        if (!finding.isDismissed && toDismiss(finding)) {
            scene.info.dismissed.push_back(finding.dismissal());
        }
    }
    markDismissed(report, scene.info.dismissed);
    if (arguments.has("--fix")) {
        fixAndSay(scene, report, options, toFix, console);
    }
    if (!scene.source.file.empty() &&
        arguments.path("--output").endsWith(".tmx", Qt::CaseInsensitive)) {
        console.note(
            Message::tr("The new map has only the shapes, and no tiles or pictures. To fix your "
                        "own map, write a .colisa file, and give that to write-back"));
    }
    writeScene(scene, arguments.path("--output"), console);
    return report;
}

ExitStatus runLint(const Arguments& arguments, Console& console) {
    const LintOptions options = lintOptionsFrom(arguments);
    checkOutputs(arguments, "FILE", {"--junit"});
    LintReport report = lintAndMend(arguments, options, console);
    const Message summary = lintSummary(report);
    const bool listsDismissed = arguments.has("--dismissed");
    std::vector<LintFinding>& findings = report.findings;
    const bool passes = std::ranges::all_of(findings, [](const LintFinding& finding) {
        return finding.isDismissed || finding.isOnlyAdvice();
    });
    std::erase_if(findings, [&](const LintFinding& finding) {
        return finding.isDismissed != listsDismissed;
    });

    if (arguments.has("--junit")) {
        writeFile(arguments.path("--junit"),
                  junitReport("lint " + arguments.text("FILE"), testCasesOf(findings)));
    }
    if (arguments.has("--json")) {
        console.print(findingsJson(findings));
    } else {
        if (!findings.empty()) {
            console.printTable(findingTable(findings));
        }
        console.printParagraph({summary});
    }
    return passes ? ExitFine : ExitProblemsFound;
}

} // namespace

Command lintCommand() {
    return {
        "lint",
        Message::tr(
            "Find a level's faults: gaps, steps, stuck shapes, duplicates, slivers and seams"),
        withImportOptions(
            {fileOption(),
             {"--tolerance", "D",
              Message::tr(
                  "The widest gap and the highest step that are faults (default: an eighth of "
                  "the median static shape's shorter side)")},
             {"--max-vertices", "N",
              Message::tr("Also find polygons that are concave, or have more than N vertices")},
             jsonOption(),
             {"--junit", "FILE", Message::tr("Write the findings as JUnit XML, for CI")},
             {"--fix", "RULE[:ID]",
              Message::tr(
                  "Fix that rule's findings, or those about one shape. The rule may be \"all\""),
              Option::Repeated},
             {"--dismiss", "RULE[:ID]",
              Message::tr("Dismiss those findings, so that they are no longer listed"),
              Option::Repeated},
             {"-o,--output", "OUT", Message::tr("Where --fix and --dismiss write the scene")},
             {"--dismissed", "",
              Message::tr("List the findings that were dismissed, in place of the others")}}),
        runLint};
}

} // namespace colisa
