#include "cli/command.hpp"
#include "compare/default_chains.hpp"
#include "compare/detection.hpp"
#include "host/locations.hpp"

namespace colisa {
namespace {

ExitStatus runDetect(const Arguments& arguments, Console& console) {
    const double time = timeFrom(arguments);
    const double timeout = timeoutFrom(arguments);
    const Catalogue catalogue = discoverPlugins(pluginFolders(), console.progress());
    const Chain chain =
        resolveChain(arguments.text("--detector", defaultChain()), catalogue, console.progress());
    const Scene scene = openScene(arguments.path("FILE"), console);

    std::string lines;
    for (const IdPair& pair : detectPairs(scene, chain, time, timeout, console.progress())) {
        lines += std::to_string(pair.a) + ' ' + std::to_string(pair.b) + '\n';
        if (lines.size() > 1U << 16U) {
            console.print(std::exchange(lines, {}));
        }
    }
    console.print(lines);
    return ExitFine;
}

} // namespace

Command detectCommand() {
    return {"detect",
            Message::tr("Print the ids of each pair that a chain reports"),
            {fileOption(),
             {"-d,--detector", "CHAIN",
              Message::tr("The chain to run (default %1)").arg(defaultChain())},
             timeOption(),
             timeoutOption()},
            runDetect};
}

} // namespace colisa
