#include "cli/command.hpp"
#include "formats/import_checks.hpp"
#include "paint/picture.hpp"

namespace colisa {
namespace {

/// Hides both the art and the shapes of each layer that is named.
void hideLayers(Scene& scene, const Arguments& arguments) {
    const std::vector<std::string> wanted = arguments.all("--hide");
    std::set<std::string> known;
    const auto hide = [&](auto& layer) {
        known.insert(layer.name);
        layer.hidden = layer.hidden || std::ranges::count(wanted, layer.name) > 0;
    };
    scene.info.layers = mapped(LayerTable(scene).inOrder(), &LayerTable::Entry::layer);
    std::ranges::for_each(scene.info.layers, hide);
    std::ranges::for_each(scene.info.art.layers, hide);
    checkLayerNames(arguments.path("FILE"), wanted, known);
}

ExitStatus runRender(const Arguments& arguments, Console& console) {
    PictureOptions options{.theme = arguments.has("--dark") ? Theme::dark() : Theme::light()};
    options.longSide = static_cast<int>(arguments.whole(
        "--size", 16, PictureOptions::mostPixels, static_cast<std::uint64_t>(options.longSide)));
    const std::string show = arguments.choice("--show", {"art", "shapes", "both"});
    options.showsArt = show != "shapes";
    options.showsShapes = show != "art";
    options.dimming = arguments.number("--dim", 0, 100, 0) / 100;
    options.note = [&](const Message& note) { console.note(note); };
    checkOutputs(arguments, "FILE", {"--output"});
    Scene scene = momentFrom(arguments, openFile(arguments, "FILE", console).scene);
    if (arguments.has("--hide")) {
        hideLayers(scene, arguments);
    }
    savePicture(scene, arguments.path("--output"), options, console.progress());
    return ExitFine;
}

} // namespace

Command renderCommand() {
    return {"render", Message::tr("Draw a scene and its collisions as PNG or SVG"),
            withImportOptions(
                {fileOption(),
                 {"-o,--output", "PICTURE", Message::tr("The .png or .svg file to write"),
                  Option::Required},
                 {"--size", "PIXELS",
                  Message::tr("The length of the long side (default %1)")
                      .arg(PictureOptions().longSide)},
                 {"--dark", "", Message::tr("Use a dark background")},
                 {"--show", "art|shapes|both", Message::tr("What to draw (default both)")},
                 {"--dim", "PERCENT", Message::tr("Fade the art by this much (default 0)")},
                 {"--hide", "LAYER", Message::tr("Leave out this layer's art and shapes"),
                  Option::Repeated},
                 timeOption(),
                 frameOption()}),
            runRender, "render"};
}

} // namespace colisa
