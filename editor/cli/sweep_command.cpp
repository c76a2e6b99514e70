#include "cli/command.hpp"
#include "compare/default_chains.hpp"
#include "report/chart.hpp"
#include "report/exports.hpp"
#include "scene/recorded_scene.hpp"
#include "scene/subset.hpp"
#include "scene/validation.hpp"
#include "scene/workloads.hpp"

#include <set>

namespace colisa {
namespace {

/// Of a recording, the frame with the most shapes, unless another is asked for.
Scene sceneToSweep(const Arguments& arguments, Console& console) {
    const Scene scene = openScene(arguments, "SOURCE", console);
    if (!scene.isRecording() || arguments.has("--frame") || arguments.has("--time")) {
        return momentFrom(arguments, scene);
    }
    const std::uint32_t busiest = scene.recorded.recording->busiestIndex();
    console.note(Message::tr("The sweep is of frame %1, which has the most shapes (--frame)")
                     .arg(scene.recorded.recording->numberOf(busiest)));
    return busiestFrameOf(scene);
}

Sweep measure(const Arguments& arguments, Console& console) {
    const std::string source = arguments.text("SOURCE");
    const std::vector<std::string> workloads = workloadNames();
    const bool isFile =
        std::ranges::count(workloads, source) == 0 &&
        (source.find_first_of("./") != std::string::npos || pathExists(arguments.path("SOURCE")));
    const bool byParameter = arguments.has("--parameter");
    if (arguments.has(byParameter ? "--sizes" : "--values")) {
        throw Error(Message::tr("--values goes with --parameter, and --sizes goes without it"));
    }

    const Scene file = isFile ? sceneToSweep(arguments, console) : Scene();
    const std::size_t most = arguments.whole(
        "-n", 1, mostShapes, isFile ? std::max<std::size_t>(file.size(), 1) : 100'000);
    Asking asking = askingFrom(arguments);
    asking.probes = asking.probes.value_or(Asking::usualProbes); // the same at every size
    const auto sceneOfSize = [&](std::size_t size) {
        return isFile ? resized(file, size)
                      : generate({.workload = source,
                                  .count = size,
                                  .seed = asking.seed,
                                  .isOneFrame = true},
                                 console.progress());
    };
    const Catalogue catalogue = findDetectors(arguments, arguments.all("--detector"), console);
    const std::vector<std::string> chains = arguments.has("--detector")
                                                ? arguments.all("--detector")
                                                : defaultChains(catalogue, 0, *asking.question);
    if (byParameter) {
        return sweepParameter(sceneOfSize(most), chains, arguments.text("--parameter"),
                              arguments.numbers("--values", -largestNumber, largestNumber),
                              catalogue, asking, timeoutFrom(arguments), console.progress());
    }
    std::set<std::size_t> sizes;
    for (const double size : arguments.numbers("--sizes", 1, static_cast<double>(mostShapes))) {
        sizes.insert(static_cast<std::size_t>(size));
    }
    return sweepSizes(sceneOfSize,
                      sizes.empty() ? sizesUpTo(most) : std::vector(sizes.begin(), sizes.end()),
                      resolveChains(chains, catalogue, console.progress()), asking,
                      timeoutFrom(arguments), console.progress());
}

ExitStatus runSweep(const Arguments& arguments, Console& console) {
    checkOutputs(arguments, "SOURCE", {"--csv", "--chart"});
    const PictureFormat format =
        pictureFormatOf(arguments.has("--chart") ? arguments.path("--chart") : ".png");
    const Sweep sweep = measure(arguments, console);
    if (arguments.has("--csv")) {
        writeFile(arguments.path("--csv"), sweepCsv(sweep));
    }
    if (arguments.has("--chart")) {
        writeFile(arguments.path("--chart"), chartPicture(sweepChart(sweep), format));
    }
    if (arguments.has("--json")) {
        console.print(sweepJson(sweep));
    } else {
        console.printTable(sweepTable(sweep));
        console.printParagraph(sweepFindings(sweep));
    }
    return sweep.allPass() ? ExitFine : ExitDetectorFailed;
}

} // namespace

Command sweepCommand() {
    return {
        "sweep",
        Message::tr(
            "Show how detectors' times change with the number of shapes, or with a parameter"),
        withImportOptions(
            {{"SOURCE", "", Message::tr("A scene, or one of: %1").arg(listOf(workloadNames())),
              Option::Required},
             chainsOption(),
             {"-n", "N", Message::tr("The most shapes (default 100000, or all of a scene's)")},
             {"--sizes", "N,N,...",
              Message::tr("The numbers of shapes (default 10, 30, 100 and so on)")},
             {"--parameter", "NAME", Message::tr("Vary this parameter instead")},
             {"--values", "V,V,...",
              Message::tr("Its values (default: some on each side of its default)")},
             timeOption(),
             {"--frame", "N",
              Message::tr("The frame (default: of a recording, the one with the most shapes)")},
             askOption(),
             {"--probes", "N",
              Message::tr("How many regions, pairs, rays or casts to ask about (default %1)")
                  .arg(Asking::usualProbes)},
             {"--seed", "S",
              Message::tr("The same seed gives the same random scenes and questions (default 1)")},
             timeoutOption(),
             threadsOption(),
             jsonOption(),
             {"--csv", "FILE", Message::tr("Write the table as CSV")},
             {"--chart", "PICTURE", Message::tr("Write a log-log chart, as .png or .svg")}}),
        runSweep, "--chart"};
}

} // namespace colisa
