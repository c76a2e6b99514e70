#include "cli/command.hpp"
#include "scene/impacts.hpp"

namespace colisa {
namespace {

ExitStatus runImpacts(const Arguments& arguments, Console& console) {
    const double until = arguments.number("--until", 0, 1e6, 0);
    const Scene scene = openScene(arguments, "FILE", console);
    for (const Impact& impact : findImpacts(scene, until, console.progress())) {
        // The digits beyond a nanosecond are rounding.
        console.printRecord({scene[impact.a].id, scene[impact.b].id},
                            {std::round(impact.time * 1e9) / 1e9});
    }
    return ExitFine;
}

} // namespace

Command impactsCommand() {
    return {"impacts", Message::tr("Print each pair's first touch, found continuously"),
            withImportOptions(
                {fileOption(),
                 {"--until", "T", Message::tr("How far to look, in seconds"), Option::Required}}),
            runImpacts};
}

} // namespace colisa
