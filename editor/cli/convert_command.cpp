#include "cli/command.hpp"
#include "formats/image_files.hpp"
#include "scene/scaling.hpp"
#include "scene/subset.hpp"

namespace colisa {
namespace {

/// Leaves only the moment and the shapes that were asked for, if any were.
void takeOutPart(const Arguments& arguments, Scene& scene) {
    if (!arguments.has("--frame") && !arguments.has("--time") && !arguments.has("--shapes")) {
        return;
    }
    checkOutputs(arguments, "IN", {"OUT"}); // the rest would be lost
    scene = momentFrom(arguments, scene);
    if (arguments.has("--shapes")) {
        scene = subsetOf(scene, shapesFrom(arguments, "--shapes", "IN", scene));
    }
}

ExitStatus runConvert(const Arguments& arguments, Console& console) {
    const double scale = arguments.number("--scale", 1e-30, 1e30, 1);
    if (arguments.has("--picture") &&
        !arguments.path("OUT").endsWith(".colisa", Qt::CaseInsensitive)) {
        throw Error(
            Message::tr("--picture needs a .colisa file to write, since no other holds art"));
    }
    LoadedScene loaded = openFile(arguments, "IN", console);
    checkSceneOutput(arguments, loaded, "IN", "OUT");
    takeOutPart(arguments, loaded.scene);
    for (const std::string& path : arguments.all("--picture")) {
        addPictureFile(loaded.scene.info.art, pathFromTyped(path));
    }
    writeScene(scale == 1 ? loaded.scene
                          : scaledScene(std::move(loaded.scene), scale, console.progress()),
               arguments.path("OUT"), console);
    return ExitFine;
}

} // namespace

Command convertCommand() {
    return {"convert",
            Message::tr("Convert a scene or a level to the format that OUT's extension names"),
            withImportOptions(
                {{"IN", "", Message::tr("The file to read"), Option::Required},
                 {"OUT", "", Message::tr("The file to write"), Option::Required},
                 {"--frame", "N", Message::tr("Write only this frame, as an ordinary scene")},
                 {"--time", "T", Message::tr("The same for a moment, in seconds")},
                 {"--shapes", "ID,...",
                  Message::tr("Write only these shapes, of that frame or the first")},
                 {"--scale", "K", Message::tr("Multiply every length by K")},
                 {"--picture", "IMAGE",
                  Message::tr("Add an image as art, with its top left corner at the origin"),
                  Option::Repeated}}),
            runConvert};
}

} // namespace colisa
