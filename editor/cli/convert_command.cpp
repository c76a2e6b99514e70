#include "cli/command.hpp"

namespace colisa {
namespace {

ExitStatus runConvert(const Arguments& arguments, Console& console) {
    const LoadedScene loaded = openFile(arguments, "IN", console);
    // A scene may be tidied in place, since nothing of it is lost.
    if (loaded.source != LoadedScene::Colisa) {
        checkOutputs(arguments, "IN", {"OUT"});
    }
    writeScene(loaded.scene, arguments.path("OUT"), console);
    return ExitFine;
}

} // namespace

Command convertCommand() {
    return {
        "convert",
        Message::tr("Read a scene and write it again, in the format that OUT's extension names"),
        withImportOptions({{"IN", "", Message::tr("The file to read"), Option::Required},
                           {"OUT", "", Message::tr("The file to write"), Option::Required}}),
        runConvert};
}

} // namespace colisa
