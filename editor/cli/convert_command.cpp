#include "cli/command.hpp"

namespace colisa {
namespace {

ExitStatus runConvert(const Arguments& arguments, Console& console) {
    saveScene(openScene(arguments, "IN", console), arguments.path("OUT"), console.progress());
    return ExitFine;
}

} // namespace

Command convertCommand() {
    return {
        "convert",
        Message::tr("Read a scene and write it again, in the format that OUT's extension names"),
        {{"IN", "", Message::tr("The file to read"), Option::Required},
         {"OUT", "", Message::tr("The file to write"), Option::Required}},
        runConvert};
}

} // namespace colisa
