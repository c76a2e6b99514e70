// What a command is, and what several of them share. Each is defined in the file of its name.
#pragma once

#include "cli/arguments.hpp"
#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "compare/detection.hpp"
#include "formats/formats.hpp"

namespace colisa {

struct Command {
    std::string name;
    Message summary;
    std::vector<Option> options;

    /// Throws Error for bad input, and WorkerFault where a detector's failure ends the command.
    ExitStatus (*run)(const Arguments& arguments, Console& console);

    /// An argument with which it paints. That needs Qt's fonts, which take a moment to start,
    /// though no display.
    std::string paintsWith{};
};

Command listCommand();
Command detectCommand();
Command impactsCommand();
Command queryCommand();
Command compareCommand();
Command generateCommand();
Command sweepCommand();
Command recommendCommand();
Command convertCommand();
Command renderCommand();

Option fileOption();
Option jsonOption();
Option chainOption();
Option chainsOption();
Option timeOption();
Option timeoutOption();

double timeFrom(const Arguments& arguments);
double timeoutFrom(const Arguments& arguments);

/// Loads a scene, and passes on any notes about it.
Scene openScene(const QString& path, Console& console);
Catalogue findDetectors(Console& console);

/// Before long work: refuses output files that cannot be written, or that are the input.
void checkOutputs(const Arguments& arguments, const std::string& input,
                  std::initializer_list<const char*> keys);

/// For a command with FILE, and the options for one chain, the time and the timeout.
ExitStatus askOneChain(const Arguments& arguments, Console& console,
                       const std::function<void(const Question&)>& ask);

} // namespace colisa
