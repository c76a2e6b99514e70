#include "cli/command.hpp"
#include "report/map_painter.hpp"
#include "support/spelling.hpp"

namespace colisa {
namespace {

std::uint32_t kindFrom(const Arguments& arguments, const std::string& key,
                       std::uint32_t otherwise) {
    const std::string name = arguments.text(key, kindName(otherwise));
    if (const std::optional<Geometry> blank = blankGeometry(name)) {
        return kindOf(*blank);
    }
    throw Error(Message::tr("%1: there is no kind %2. %3")
                    .arg(key, inQuotes(name), suggestNames(name, kindNames(COLISA_EVERY_KIND))));
}

std::vector<Geometry> shapesToMap(const Arguments& arguments, const Chain& chain,
                                  Console& console) {
    if (!arguments.has("--scene")) {
        const colisa_pairing usual = kindsToMap(chain);
        const std::uint32_t still = kindFrom(arguments, "--still", usual.a);
        const std::uint32_t swept =
            kindFrom(arguments, "--swept", still == usual.a ? usual.b : still);
        return sampleShapes(chain, {still, swept});
    }
    const Scene scene = openScene(arguments, "--scene", console);
    if (scene.size() == 1 && &questionFrom(arguments) == &raysQuestion()) {
        return {scene[Slot{0}].geometry};
    }
    if (scene.size() < 2) {
        throw Error(Message::tr("%1 has fewer than two shapes").arg(arguments.text("--scene")));
    }
    return {scene[Slot{0}].geometry, scene[Slot{1}].geometry};
}

ExitStatus runErrorMap(const Arguments& arguments, Console& console) {
    const PictureFormat format = pictureFormatOf(arguments.path("--output"));
    checkOutputs(arguments, "--scene", {"--output"});
    const std::string text = arguments.text("CHAIN");
    const Chain chain =
        assuming(resolveChain(text, findDetectors(arguments, {text}, console), console.progress()),
                 assumedFrom(arguments));
    const std::vector<Geometry> shapes = shapesToMap(arguments, chain, console);
    MapRequest request{shapes[0], shapes.back(), &questionFrom(arguments)};
    if (arguments.has("--by")) {
        const std::vector<double> move = coordinatesFrom(arguments, "--by", "DX,DY");
        request.move = {move[0], move[1]};
    }
    const ErrorMap map = mapErrors(chain, request, timeoutFrom(arguments), console.progress());
    writeFile(arguments.path("--output"), mapPicture(map, format));
    notePrinted(text, map.output, console);
    console.printLine(mapSummary(map));
    return map.passed() ? ExitFine : ExitDetectorFailed;
}

} // namespace

Command errorMapCommand() {
    return {
        "error-map",
        Message::tr("Draw where a detector is wrong, as one shape is moved round another"),
        withImportOptions(
            {{"CHAIN", "",
              Message::tr("What to test: a plugin's file, a detector's name, or a chain of those"),
              Option::Required},
             {"-o,--output", "PICTURE", Message::tr("The .png or .svg file to write"),
              Option::Required},
             {"--still", "KIND",
              Message::tr(
                  "The kind of shape that stands still (default: one that the chain is exact on)")},
             {"--swept", "KIND",
              Message::tr("The kind of shape that is moved round it (default: one that the chain "
                          "is exact on)")},
             {"--scene", "FILE", Message::tr("Use this scene's first two shapes instead")},
             askOption(),
             {"--by", "DX,DY",
              Message::tr("The move of each ray or cast (default: a slanted one)")},
             assumeOption(),
             timeoutOption(),
             inProcessOption()}),
        runErrorMap, "error-map"};
}

} // namespace colisa
