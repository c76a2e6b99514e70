// The options that several commands take, and how their values are read.
#include "cli/command.hpp"

#include "compare/default_chains.hpp"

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

} // namespace

Option fileOption() {
    return {"FILE", "",
            Message::tr("The file to read: a .colisa scene, a level from Tiled, Godot or LDtk, a "
                        "table, a recording or WKT"),
            Option::Required};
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
            Message::tr("A chain to run. Repeat the option for more. By default: aabb, sphere, "
                        "obb-sat, capsule, and each broad phase followed by +exact"),
            Option::Repeated};
}

Option timeOption() {
    return {"--time", "T",
            Message::tr("Use the scene as it is after this many seconds of motion (default 0)")};
}
Option frameOption() {
    return {"--frame", "N",
            Message::tr(
                "Use this frame of a recording, or of a scene that moves (default: the first)")};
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
            Message::tr("Judge your plugin by these rules of its own, as if it declared them. For "
                        "example: touching=apart,convex=true"),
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

} // namespace colisa
