#include "cli/command.hpp"
#include "scene/validation.hpp"
#include "scene/workloads.hpp"

namespace colisa {
namespace {

ExitStatus runGenerate(const Arguments& arguments, Console& console) {
    const Recipe recipe{.workload = arguments.text("WORKLOAD"),
                        .count = arguments.whole("-n", 0, mostShapes, 0),
                        .seed = arguments.whole("--seed", 0, UINT64_MAX, 1),
                        .moving = arguments.number("--moving", 0, 100, 0) / 100};
    writeScene(generate(recipe, console.progress()), arguments.path("--output"), console);
    return ExitFine;
}

} // namespace

Command generateCommand() {
    return {
        "generate",
        Message::tr("Make a random scene of a standard sort, to time detectors on"),
        {{"WORKLOAD", "", Message::tr("One of: %1").arg(listOf(workloadNames())), Option::Required},
         {"-n", "N", Message::tr("The number of shapes"), Option::Required},
         {"--seed", "S", Message::tr("The same seed gives the same scene (default 1)")},
         {"--moving", "PERCENT", Message::tr("The share of the shapes that move (default 0)")},
         {"-o,--output", "FILE", Message::tr("The file to write"), Option::Required}},
        runGenerate};
}

} // namespace colisa
