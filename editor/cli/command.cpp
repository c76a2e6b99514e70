#include "cli/command.hpp"

#include "compare/default_chains.hpp"
#include "host/locations.hpp"

#include <QFileInfo>

namespace colisa {

Option fileOption() {
    return {"FILE", "", Message::tr("The scene"), Option::Required};
}
Option jsonOption() {
    return {"--json", "", Message::tr("Print JSON")};
}
Option chainOption() {
    return {"-d,--detector", "CHAIN",
            Message::tr("The chain to run (default %1)").arg(defaultChain())};
}

Option chainsOption() {
    return {"-d,--detector", "CHAIN",
            Message::tr("A chain to run; give it again for more (default: the four volumes, and "
                        "each index +exact)"),
            Option::Repeated};
}

Option timeOption() {
    return {"--time", "T",
            Message::tr("The moment, in seconds, for a scene that moves (default 0)")};
}
Option timeoutOption() {
    return {"--timeout", "S",
            Message::tr("Seconds allowed for one run of a chain (default %1)").arg(defaultTimeout)};
}

double timeFrom(const Arguments& arguments) {
    return arguments.number("--time", 0, 1e9, 0);
}
double timeoutFrom(const Arguments& arguments) {
    return arguments.number("--timeout", 0.001, 1e9, defaultTimeout);
}

Scene openScene(const QString& path, Console& console) {
    LoadedScene loaded = loadScene(path, console.progress());
    for (const Message& note : loaded.notes) {
        console.note(note);
    }
    return std::move(loaded.scene);
}

Catalogue findDetectors(Console& console) {
    return discoverPlugins(pluginFolders(), console.progress());
}

void checkOutputs(const Arguments& arguments, const std::string& input,
                  std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (!arguments.has(key)) {
            continue;
        }
        if (QFileInfo::exists(arguments.path(key)) &&
            QFileInfo(arguments.path(key)) == QFileInfo(arguments.path(input))) {
            throw Error(
                Message::tr("%1 would overwrite the scene, %2").arg(key, arguments.text(key)));
        }
        checkWritable(arguments.path(key));
    }
}

ExitStatus askOneChain(const Arguments& arguments, Console& console,
                       const std::function<void(const Question&)>& ask) {
    const double time = timeFrom(arguments);
    const double timeout = timeoutFrom(arguments);
    const Chain chain = resolveChain(arguments.text("--detector", defaultChain()),
                                     findDetectors(console), console.progress());
    ask({openScene(arguments.path("FILE"), console), chain, time, timeout, console.progress()});
    return ExitFine;
}

} // namespace colisa
