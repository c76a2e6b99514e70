// What a command is, and what several of them share. Each is defined in the file of its name.
#pragma once

#include "cli/arguments.hpp"
#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "compare/comparison.hpp"
#include "formats/formats.hpp"

namespace colisa {

struct Command {
    std::string name;
    Message summary;
    std::vector<Option> options;

    /// Throws Error for bad input, and WorkerFault where a detector's failure ends the command.
    ExitStatus (*run)(const Arguments& arguments, Console& console);

    /// Painting needs Qt's fonts, which take a moment to start, though no display.
    bool paints = false;
};

Command listCommand();
Command detectCommand();
Command compareCommand();
Command generateCommand();
Command convertCommand();
Command renderCommand();

inline Option fileOption() {
    return {"FILE", "", Message::tr("The scene"), Option::Required};
}

/// Loads a scene, and passes on any notes about it.
inline Scene openScene(const QString& path, Console& console) {
    LoadedScene loaded = loadScene(path, console.progress());
    for (const Message& note : loaded.notes) {
        console.note(note);
    }
    return std::move(loaded.scene);
}

inline Option timeOption() {
    return {"--time", "T",
            Message::tr("The moment, in seconds, for a scene that moves (default 0)")};
}
inline double timeFrom(const Arguments& arguments) {
    return arguments.number("--time", 0, 1e9, 0);
}

inline Option timeoutOption() {
    return {"--timeout", "S",
            Message::tr("Seconds allowed for one run of a chain (default %1)").arg(defaultTimeout)};
}
inline double timeoutFrom(const Arguments& arguments) {
    return arguments.number("--timeout", 0.001, 1e9, defaultTimeout);
}

} // namespace colisa
