#include "cli/command.hpp"
#include "formats/image_files.hpp"
#include "report/trace_output.hpp"
#include "scene/validation.hpp"

namespace colisa {
namespace {

TraceOptions traceOptionsFrom(const Arguments& arguments) {
    TraceOptions options;
    options.tolerance = arguments.number("--tolerance", 0, largestNumber, options.tolerance);
    options.alpha =
        std::max(1, static_cast<int>(arguments.whole("--alpha", 0, 255, options.alpha)));
    if (arguments.has("--cell")) {
        options.cell = cellSizeIn(arguments.text("--cell"));
    }
    return options;
}

std::uint32_t kindFrom(const Arguments& arguments) {
    const auto nameOf = [](std::uint32_t kind) { return std::string(kindName(kind)); };
    const auto* const chosen = std::ranges::find(
        tracedKinds, arguments.choice("--fit", mapped(tracedKinds, nameOf)), nameOf);
    return chosen == tracedKinds.end() ? COLISA_POLYGON : *chosen;
}

/// A picture becomes the art of a new scene. A tileset or a level has its own.
Scene sceneToTrace(const Arguments& arguments, Console& console) {
    const QString path = arguments.path("IMAGE");
    if (!isPicture(path) && !imageSizeOf(path)) {
        return openFile(arguments, "IMAGE", console).scene;
    }
    Scene scene;
    addPictureFile(scene.info.art, path).locked = true;
    return scene;
}

std::size_t artLayerFrom(const Arguments& arguments, const Art& art) {
    const std::vector<std::string> names = mapped(art.layers, &ArtLayer::name);
    if (names.empty()) {
        throw Error(Message::tr("%1 has no art to trace").arg(arguments.text("IMAGE")));
    }
    if (!arguments.has("--layer") && names.size() > 1) {
        throw Error(Message::tr("Choose a layer of its art with --layer: %1").arg(listOf(names)));
    }
    const auto chosen = std::ranges::find(names, arguments.choice("--layer", names));
    return arguments.has("--layer") ? static_cast<std::size_t>(chosen - names.begin()) : 0;
}

ExitStatus runTrace(const Arguments& arguments, Console& console) {
    const TraceOptions options = traceOptionsFrom(arguments);
    const std::uint32_t kind = kindFrom(arguments);
    checkOutputs(arguments, "IMAGE", {"--output"});
    Scene scene = sceneToTrace(arguments, console);
    const Tracing tracing =
        traceArt(scene, artLayerFrom(arguments, scene.info.art), options, console.progress());
    applyTo(scene, tracing.asShapes(kind));
    writeScene(scene, arguments.path("--output"), console);
    for (const Message& note : tracing.notes) {
        console.note(note);
    }
    console.printTable(traceTable(tracing, kind));
    return ExitFine;
}

} // namespace

Command traceCommand() {
    const TraceOptions usual;
    return {
        "trace",
        Message::tr(
            "Make collision shapes from the opaque pixels of a sprite, a sheet or a tileset"),
        withImportOptions(
            {{"IMAGE", "", Message::tr("A picture, a Tiled tileset, or a level with art"),
              Option::Required},
             {"-o,--output", "OUT", Message::tr("The file to write"), Option::Required},
             {"--tolerance", "PX",
              Message::tr("How far an outline may stray from the pixels; 0 follows them exactly "
                          "(default %1)")
                  .arg(usual.tolerance)},
             {"--alpha", "N",
              Message::tr("The least alpha, up to 255, of a pixel that is opaque (default %1)")
                  .arg(usual.alpha)},
             {"--cell", "WxH",
              Message::tr("Trace each frame of a sheet by itself. This is their size in pixels")},
             {"--fit", "KIND",
              Message::tr(
                  "In place of outlines, give each frame its best aabb, obb, circle or capsule")},
             {"--layer", "L", Message::tr("The layer of a level's art to trace")}}),
        runTrace};
}

} // namespace colisa
