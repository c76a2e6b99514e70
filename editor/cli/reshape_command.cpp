#include "cli/command.hpp"
#include "formats/import_checks.hpp"
#include "shaping/merge.hpp"
#include "shaping/operations.hpp"

namespace colisa {
namespace {

using ReshapeStep = std::function<Reshaping(const Scene&, std::span<const Slot>, Progress&)>;

/// In the order in which they are done, whatever the order of the options.
std::vector<std::pair<std::string, ReshapeStep>> stepsFrom(const Arguments& arguments) {
    const double distance = arguments.number("--grow", -largestNumber, largestNumber, 0);
    const Corners corners = arguments.choice("--corners", {"sharp", "round"}) == "round"
                                ? Corners::Round
                                : Corners::Sharp;
    const double tolerance = arguments.number("--simplify", 0, largestNumber, 0);
    const std::size_t mostVertices = arguments.whole("--convex", 3, 1'000'000, 8);
    std::vector<std::pair<std::string, ReshapeStep>> steps{
        {"--subtract",
         [&arguments](const Scene& scene, auto chosen, Progress& progress) {
             return subtractShapes(scene, chosen, shapesFrom(arguments, "--subtract", "IN", scene),
                                   progress);
         }},
        {"--intersect", intersectShapes},
        {"--union", uniteShapes},
        {"--merge", mergeShapes},
        {"--grow",
         [=](const Scene& scene, auto chosen, Progress& progress) {
             return growShapes(scene, chosen, distance, corners, progress);
         }},
        {"--simplify",
         [=](const Scene& scene, auto chosen, Progress& progress) {
             return simplifyShapes(scene, chosen, tolerance, progress);
         }},
        {"--convex", [=](const Scene& scene, auto chosen, Progress& progress) {
             return splitShapes(scene, chosen, mostVertices, progress);
         }}};
    const std::vector<std::string> names =
        mapped(steps, [](const auto& step) { return step.first; });
    std::erase_if(steps, [&](const auto& step) { return !arguments.has(step.first); });
    if (steps.empty()) {
        throw Error(Message::tr("Say what to do, with one or more of: %1").arg(listOf(names)));
    }
    return steps;
}

std::vector<Slot> chosenFrom(const Arguments& arguments, const Scene& scene) {
    std::vector<Slot> chosen =
        arguments.has("--shapes") ? shapesFrom(arguments, "--shapes", "IN", scene) : scene.slots();
    if (const std::vector<std::string> layers = arguments.all("--layer"); !layers.empty()) {
        std::set<std::string> known;
        for (const LayerTable::Entry& entry : LayerTable(scene).inOrder()) {
            known.insert(entry.layer.name);
        }
        checkLayerNames(arguments.path("IN"), layers, known);
        std::erase_if(
            chosen, [&](Slot slot) { return std::ranges::count(layers, scene[slot].layer) == 0; });
    }
    return chosen;
}

ExitStatus runReshape(const Arguments& arguments, Console& console) {
    const std::vector<std::pair<std::string, ReshapeStep>> steps = stepsFrom(arguments);
    LoadedScene loaded = openLevel(arguments, "IN", console);
    checkSceneOutput(arguments, loaded, "IN", "OUT");
    Scene& scene = loaded.scene;
    std::vector<Slot> chosen = chosenFrom(arguments, scene);
    std::vector<Message> notes;
    for (const auto& [name, step] : steps) {
        try {
            const Reshaping reshaping = step(scene, chosen, console.progress());
            std::ranges::copy(reshaping.notes, std::back_inserter(notes));
            notes.push_back(Message::tr("%1: %2").arg(name, summaryOf(reshaping, scene, chosen)));
            const Slot firstNew{scene.slotCount()};
            std::ranges::copy_if(applyTo(scene, reshaping), std::back_inserter(chosen),
                                 [&](Slot slot) { return slot >= firstNew; });
            std::erase_if(chosen, [&](Slot slot) { return !scene.has(slot); });
        } catch (const Error& error) {
            throw Error(Message::tr("%1: %2. Nothing was written").arg(name, error.message()));
        }
    }
    writeScene(scene, arguments.path("OUT"), console);
    for (const Message& note : notes) {
        console.note(note);
    }
    return ExitFine;
}

} // namespace

Command reshapeCommand() {
    return {
        "reshape", Message::tr("Merge, split, simplify, grow or combine shapes"),
        withImportOptions(
            {{"IN", "", Message::tr("The file to read"), Option::Required},
             {"OUT", "", Message::tr("The file to write"), Option::Required},
             {"--layer", "L", Message::tr("Work only on this layer; give it again for more"),
              Option::Repeated},
             {"--shapes", "ID,...", Message::tr("Work only on these shapes")},
             {"--subtract", "ID,...",
              Message::tr("Cut these shapes out of the others, and remove them. Several steps are "
                          "done in the order of this list")},
             {"--intersect", "", Message::tr("Keep only what all the shapes have in common")},
             {"--union", "",
              Message::tr("Join all the shapes, with the first one's name and properties")},
             {"--merge", "",
              Message::tr("Join the static boxes and polygons that touch, and have the same layer "
                          "and properties")},
             {"--grow", "D", Message::tr("Grow each shape by D, or shrink it if D is negative")},
             {"--corners", "sharp|round",
              Message::tr("How --grow goes round corners (default sharp)")},
             {"--simplify", "D", Message::tr("Drop vertices, and move no outline by more than D")},
             {"--convex", "N",
              Message::tr("Split each polygon into convex pieces of at most N vertices")}}),
        runReshape};
}

} // namespace colisa
