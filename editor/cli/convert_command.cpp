#include "cli/command.hpp"
#include "formats/image_files.hpp"
#include "scene/scaling.hpp"

namespace colisa {
namespace {

ExitStatus runConvert(const Arguments& arguments, Console& console) {
    const double scale = arguments.number("--scale", 1e-30, 1e30, 1);
    if (arguments.has("--picture") &&
        !arguments.path("OUT").endsWith(".colisa", Qt::CaseInsensitive)) {
        throw Error(
            Message::tr("--picture needs a .colisa file to write, since no other holds art"));
    }
    LoadedScene loaded = openFile(arguments, "IN", console);
    checkSceneOutput(arguments, loaded, "IN", "OUT");
    for (const std::string& path : arguments.all("--picture")) {
        addPictureFile(loaded.scene.info.art, asFilePath(QString::fromStdString(path)));
    }
    writeScene(scale == 1 ? loaded.scene : scaledScene(std::move(loaded.scene), scale),
               arguments.path("OUT"), console);
    return ExitFine;
}

} // namespace

Command convertCommand() {
    return {
        "convert",
        Message::tr("Read a scene and write it again, in the format that OUT's extension names"),
        withImportOptions(
            {{"IN", "", Message::tr("The file to read"), Option::Required},
             {"OUT", "", Message::tr("The file to write"), Option::Required},
             {"--scale", "K", Message::tr("Multiply every length by K")},
             {"--picture", "IMAGE",
              Message::tr("Add an image as art, with its top left corner at the origin"),
              Option::Repeated}}),
        runConvert};
}

} // namespace colisa
