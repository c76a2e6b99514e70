#include "cli/command.hpp"

#include "compare/default_chains.hpp"
#include "formats/import_checks.hpp"
#include "formats/under_recording.hpp"
#include "runner/host/locations.hpp"
#include "scene/static_cells.hpp"

#include <set>

namespace colisa {
namespace {

/// In the order in which they were typed, each once.
std::vector<Slot> slotsWithIds(const std::vector<std::string>& typed, const std::string& file,
                               const Scene& scene) {
    const auto idOf = [](const std::string& text) { return wholeNumber(text, parseNumber(text)); };
    std::map<std::optional<ShapeId>, std::optional<Slot>> found;
    for (const std::string& text : typed) {
        found[idOf(text)];
    }
    scene.forEach([&](Slot slot, const Shape& shape) {
        if (const auto wanted = found.find(shape.id); wanted != found.end()) {
            wanted->second = slot;
        }
    });
    std::vector<Slot> slots;
    std::set<Slot> taken;
    for (const std::string& text : typed) {
        const std::optional<Slot> slot = found[idOf(text)];
        if (!slot) {
            throw Error(Message::tr("%1 has no shape with the id %2").arg(file, inQuotes(text)));
        }
        if (taken.insert(*slot).second) {
            slots.push_back(*slot);
        }
    }
    return slots;
}

LoadedScene openWith(const ImportOptions& options, const QString& path, Console& console) {
    LoadedScene loaded = loadScene(path, console.progress(), options);
    for (const Message& note : loaded.notes) {
        console.note(note);
    }
    return loaded;
}

} // namespace

Option fileOption() {
    return {"FILE", "", Message::tr("The scene, or a level, a table or WKT"), Option::Required};
}
Option jsonOption() {
    return {"--json", "", Message::tr("Print JSON")};
}
Option chainOption() {
    return {"-d,--detector", "CHAIN",
            Message::tr("The chain to run (default %1)").arg(defaultChain)};
}

Option chainsOption() {
    return {"-d,--detector", "CHAIN",
            Message::tr("A chain to run; give it again for more (default: the four volumes, and "
                        "each index +exact)"),
            Option::Repeated};
}

Option timeOption() {
    return {"--time", "T",
            Message::tr("The moment, in seconds, for a scene that moves (default 0)")};
}
Option frameOption() {
    return {"--frame", "N",
            Message::tr("The frame, of a recording or a scene that moves (default the first)")};
}
Option threadsOption() {
    return {"--threads", "N", Message::tr("The most threads that a detector may use (default 1)")};
}
Option junitOption() {
    return {"--junit", "FILE", Message::tr("Write the verdicts as JUnit XML, for CI")};
}
Option inProcessOption() {
    return {"--in-process", "",
            Message::tr("Run plugins inside colisa, for a debugger. A crash then ends colisa, and "
                        "there is no timeout")};
}
Option assumeOption() {
    return {"--assume", "KEY=VALUE,...",
            Message::tr("Conventions to take as declared by your plugins, as in "
                        "touching=apart,convex=true"),
            Option::Repeated};
}
Option askOption() {
    return {"--ask", "QUESTION",
            Message::tr(
                "What to ask: pairs (the default), regions, contacts, distances, rays or casts")};
}
Option probesOption() {
    return {"--probes", "N",
            Message::tr("How many regions, pairs, rays or casts to ask about (default: those saved "
                        "with the scene, or %1)")
                .arg(Asking::usualProbes)};
}
Option frameRateOption() {
    return {"--fps", "N", Message::tr("Frames a second (default %1)").arg(framesPerSecond)};
}
Option timeoutOption(double usual) {
    return {"--timeout", "S",
            Message::tr("Seconds allowed for one run of a chain (default %1)").arg(usual)};
}

double timeoutFrom(const Arguments& arguments, double usual) {
    return arguments.number("--timeout", 0.001, 1e9, usual);
}

double frameRateFrom(const Arguments& arguments) {
    return arguments.number("--fps", 1, 10'000, framesPerSecond);
}

const Question& questionFrom(const Arguments& arguments) {
    const std::vector<const Question*> questions = askableQuestions();
    const auto keyOf = [](const Question* question) { return std::string(question->key()); };
    const auto chosen =
        std::ranges::find(questions, arguments.choice("--ask", mapped(questions, keyOf)), keyOf);
    return chosen == questions.end() ? pairsQuestion() : **chosen;
}

Asking askingFrom(const Arguments& arguments) {
    Asking asking{&questionFrom(arguments), std::nullopt,
                  arguments.whole("--seed", 0, UINT64_MAX, 1)};
    if (arguments.has("--probes")) {
        asking.probes = arguments.whole("--probes", 1, Asking::mostProbes, 0);
    }
    return asking;
}

std::vector<double> coordinatesFrom(const Arguments& arguments, const std::string& key,
                                    const std::string& form) {
    std::vector<double> numbers = arguments.numbers(key, -largestNumber, largestNumber);
    if (std::ssize(numbers) != std::ranges::count(form, ',') + 1) {
        const Message pattern = std::ranges::count(form, ',') == 3
                                    ? Message::tr("%1 must be four numbers, %2, not %3")
                                    : Message::tr("%1 must be two numbers, %2, not %3");
        throw Error(pattern.arg(key, form, inQuotes(arguments.text(key))));
    }
    return numbers;
}

ShapeId shapeFrom(const Arguments& arguments, const std::string& key, const Scene& scene) {
    return scene[slotsWithIds({arguments.text(key)}, arguments.text("FILE"), scene).front()].id;
}

std::vector<Slot> shapesFrom(const Arguments& arguments, const std::string& key,
                             const std::string& fileKey, const Scene& scene) {
    const QStringList ids = QString::fromStdString(arguments.text(key)).split(',');
    return slotsWithIds(mapped(ids, [](const QString& id) { return id.trimmed().toStdString(); }),
                        arguments.text(fileKey), scene);
}

std::string assumedFrom(const Arguments& arguments) try {
    Chain none;
    for (const std::string& text : arguments.all("--assume")) {
        none = assuming(std::move(none), text);
    }
    return none.assumed;
} catch (const Error& error) {
    throw Error(Message::tr("%1: %2").arg("--assume", error.message()));
}

std::vector<Option> withImportOptions(std::vector<Option> options) {
    for (const ImportOption& option : allImportOptions()) {
        options.push_back({option.name, option.value, option.help,
                           option.repeats ? Option::Repeated : Option::Optional});
    }
    return options;
}

ImportOptions importOptionsFrom(const Arguments& arguments) {
    ImportOptions options;
    for (const ImportOption& option : allImportOptions()) {
        if (!arguments.has(option.name)) {
            continue;
        }
        if (option.value.empty()) {
            options.add(option.name);
        } else if (!option.choices.empty()) {
            options.add(option.name, arguments.choice(option.name, option.choices));
        } else {
            for (const std::string& value : arguments.all(option.name)) {
                options.add(option.name, value);
            }
        }
    }
    return options;
}

LoadedScene openFile(const Arguments& arguments, const std::string& key, Console& console,
                     bool shapesOnly) {
    ImportOptions options = importOptionsFrom(arguments);
    options.shapesOnly = shapesOnly;
    return openWith(options, arguments.path(key), console);
}

LoadedScene openLevel(const Arguments& arguments, const std::string& key, Console& console,
                      bool shapesOnly) {
    ImportOptions options = importOptionsFrom(arguments);
    options.shapesOnly = shapesOnly;
    options.tilesAreStatic = true;
    LoadedScene loaded = openWith(options, arguments.path(key), console);
    refuseRecording(arguments, key, loaded.scene);
    loaded.scene = withStaticCells(std::move(loaded.scene)); // for a scene saved from a map
    return loaded;
}

Scene openScene(const Arguments& arguments, const std::string& key, Console& console) {
    return openFile(arguments, key, console, true).scene;
}

void writeScene(const Scene& scene, const QString& path, Console& console) {
    const Message losses = lossesInReplacing(path, console.progress());
    for (const Message& note : saveScene(scene, path, console.progress(), !losses.empty())) {
        console.note(note);
    }
    if (!losses.empty()) {
        console.note(
            Message::tr("The old file is kept as %1, since it held what colisa cannot write: %2")
                .arg(backupOf(path).toStdString(), losses));
    }
}

Catalogue findDetectors(const Arguments& arguments, const std::vector<std::string>& chains,
                        Console& console, bool builtInOnly) {
    std::vector<std::string> wanted;
    for (const std::string& chain : chains) {
        const std::vector<std::string> names = detectorNamesIn(chain);
        wanted.insert(wanted.end(), names.begin(), names.end());
    }
    const QStringList folders = builtInOnly ? QStringList(builtInFolder()) : pluginFolders();
    Catalogue catalogue = chains.empty() || !wanted.empty()
                              ? discoverPlugins(folders, console.progress(), wanted)
                              : Catalogue();
    catalogue.placement =
        arguments.has("--in-process") ? Placement::InProcess : Placement::Separate;
    catalogue.threads = static_cast<std::uint32_t>(arguments.whole("--threads", 1, 1024, 1));
    return catalogue;
}

void notePrinted(const std::string& chain, const std::string& output, Console& console) {
    constexpr qsizetype mostLines = 20;
    const QStringList lines = QString::fromStdString(output).split('\n', Qt::SkipEmptyParts);
    for (const QString& line : lines.last(std::min(lines.size(), mostLines))) {
        console.note(Message::tr("%1 printed: %2").arg(chain, line.right(400).toStdString()));
    }
}

namespace {

void refuseToOverwrite(const Arguments& arguments, const std::string& input, const char* output) {
    for (const std::string& read : arguments.all(input)) {
        if (isSameFile(arguments.path(output), pathFromTyped(read))) {
            const bool isScene = !input.starts_with("--") || input == "--scene";
            throw Error(isScene ? Message::tr("%1 would overwrite the scene, %2")
                                      .arg(output, arguments.text(output))
                                : Message::tr("%1 would overwrite the file of %2, %3")
                                      .arg(output, input, read));
        }
    }
}

} // namespace

void checkOutputs(const Arguments& arguments, const std::string& input,
                  std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (!arguments.has(key)) {
            continue;
        }
        refuseToOverwrite(arguments, input, key);
        refuseToOverwrite(arguments, levelOptionName, key);
        checkWritable(arguments.path(key));
    }
}

void checkSceneOutput(const Arguments& arguments, const LoadedScene& loaded,
                      const std::string& input, const char* output) {
    checkOutputs(arguments, loaded.isImport ? input : levelOptionName, {output});
}

ExitStatus askOneChain(const Arguments& arguments, Console& console,
                       const std::function<void(const ChainOnScene&)>& ask) {
    const double timeout = timeoutFrom(arguments);
    const std::string text = arguments.text("--detector", defaultChain);
    // The default chain is always the built-in one, whatever a user has called their detectors.
    const Catalogue catalogue =
        findDetectors(arguments, {text}, console, !arguments.has("--detector"));
    const Chain chain =
        assuming(resolveChain(text, catalogue, console.progress()), assumedFrom(arguments));
    ask({momentFrom(arguments, openScene(arguments, "FILE", console)), chain, timeout,
         console.progress(), [&](const std::string& output) { notePrinted(text, output, console); },
         [&](const Message& caveat) { console.note(caveat); }});
    return ExitFine;
}

} // namespace colisa
