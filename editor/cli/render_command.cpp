#include "cli/command.hpp"
#include "paint/picture.hpp"
#include "scene/motion.hpp"

namespace colisa {
namespace {

ExitStatus runRender(const Arguments& arguments, Console& console) {
    PictureOptions options{.theme = arguments.has("--dark") ? Theme::dark() : Theme::light()};
    options.longSide = static_cast<int>(arguments.whole(
        "--size", 16, PictureOptions::mostPixels, static_cast<std::uint64_t>(options.longSide)));
    const double time = timeFrom(arguments);
    checkOutputs(arguments, "FILE", {"--output"});
    savePicture(sceneAt(openScene(arguments, "FILE", console), time), arguments.path("--output"),
                options, console.progress());
    return ExitFine;
}

} // namespace

Command renderCommand() {
    return {"render", Message::tr("Draw a scene and its collisions as PNG or SVG"),
            withImportOptions({fileOption(),
                               {"-o,--output", "PICTURE",
                                Message::tr("The .png or .svg file to write"), Option::Required},
                               {"--size", "PIXELS",
                                Message::tr("The length of the long side (default %1)")
                                    .arg(PictureOptions().longSide)},
                               {"--dark", "", Message::tr("Draw on a dark ground")},
                               timeOption()}),
            runRender, "render"};
}

} // namespace colisa
