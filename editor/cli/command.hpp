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

    /// The command paints a picture if an argument starts with this, which may be its own name.
    /// Only then is Qt's GUI started, since its fonts take a moment to load. It needs no display.
    std::string paintsWith{};

    // For the help. The list of commands, in command_line.cpp, fills these in.
    Message group{};
    std::string example{}; ///< Its arguments, in a usual call.
};

Command listCommand();
Command detectCommand();
Command impactsCommand();
Command queryCommand();
Command castCommand();
Command distanceCommand();
Command compareCommand();
Command generateCommand();
Command sweepCommand();
Command recommendCommand();
Command convertCommand();
Command writeBackCommand();
Command reshapeCommand();
Command traceCommand();
Command lintCommand();
Command renderCommand();
Command newPluginCommand();
Command newRecorderCommand();
Command checkCommand();
Command errorMapCommand();
Command markCommand();

// In options.cpp, but for the three about moments, which are in moment.cpp.

Option fileOption();
Option jsonOption();
Option chainOption();
Option chainsOption();
Option timeOption();
Option frameOption();
Option timeoutOption(double usual = defaultTimeout);
Option threadsOption();
Option junitOption();
Option inProcessOption();
Option assumeOption();
Option askOption();
Option probesOption();
Option frameRateOption();

double timeoutFrom(const Arguments& arguments, double usual = defaultTimeout);
double frameRateFrom(const Arguments& arguments);
const Question& questionFrom(const Arguments& arguments);

/// From --time or --frame, and --fps. Throws Error for a frame that a recording does not have.
FrameClock startFrom(const Arguments& arguments, const Scene& scene);

/// The scene at that moment.
Scene momentFrom(const Arguments& arguments, const Scene& scene);

/// Throws Error for a recording, for a command that has no use for one, and says what to do.
void refuseRecording(const Arguments& arguments, const std::string& key, const Scene& scene);

/// From --ask, --probes and --seed.
Asking askingFrom(const Arguments& arguments);

/// Coordinates separated by commas, as many as `form` has, which is like "DX,DY".
std::vector<double> coordinatesFrom(const Arguments& arguments, const std::string& key,
                                    const std::string& form);

/// Throws Error unless the scene has a shape with that id.
ShapeId shapeFrom(const Arguments& arguments, const std::string& key, const Scene& scene);

/// The same for ids that are separated by commas. `fileKey` names the scene's file.
std::vector<Slot> shapesFrom(const Arguments& arguments, const std::string& key,
                             const std::string& fileKey, const Scene& scene);

/// Drops the last digits of a number that is to be printed, since they are only rounding error.
inline double withoutNoise(double value) {
    return roundedTo(14, value) + 0.0;
}

/// Every `--assume`, as one text. Throws Error if it is not one of conventions.
std::string assumedFrom(const Arguments& arguments);

// In scene_files.cpp.

/// Adds the options that every command which reads a scene takes.
std::vector<Option> withImportOptions(std::vector<Option> options);
ImportOptions importOptionsFrom(const Arguments& arguments);

/// Reads the file that the argument `key` names, and prints any notes about how it was read.
/// openScene is for work on the shapes alone.
LoadedScene openFile(const Arguments& arguments, const std::string& key, Console& console,
                     bool shapesOnly = false);
Scene openScene(const Arguments& arguments, const std::string& key, Console& console);

/// The same as openFile, with the shapes of tile layers made static.
LoadedScene openLevel(const Arguments& arguments, const std::string& key, Console& console,
                      bool shapesOnly = false);
void writeScene(const Scene& scene, const QString& path, Console& console);

/// Before long work: refuses output files that cannot be written, or that are the input.
void checkOutputs(const Arguments& arguments, const std::string& input,
                  std::initializer_list<const char*> keys);

/// The same check for a scene that is to be written. It may replace the file that was read, unless
/// that was imported from another format, since colisa could not write all of it back.
void checkSceneOutput(const Arguments& arguments, const LoadedScene& loaded,
                      const std::string& input, const char* output);

// In running.cpp.

/// Loads plugins until it has every detector that `chains` name, or all of them if there are no
/// chains. With `builtInOnly`, it does not look at the user's plugins.
Catalogue findDetectors(const Arguments& arguments, const std::vector<std::string>& chains,
                        Console& console, bool builtInOnly = false);

/// Passes on the end of what a chain's plugins printed.
void notePrinted(const std::string& chain, const std::string& output, Console& console);

/// Opens FILE, reads --detector, the moment and --timeout, and calls `ask` with them all.
ExitStatus askOneChain(const Arguments& arguments, Console& console,
                       const std::function<void(const ChainOnScene&)>& ask);

struct Invocation {
    const Command* command = nullptr; ///< Null if none was named.
    Arguments arguments;
};

/// None if it printed the help or the version. Throws Error for bad usage.
std::optional<Invocation> parse(const std::vector<Command>& commands, int argc, char** argv);

} // namespace colisa
