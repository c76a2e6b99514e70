#include "cli/command.hpp"

#include "support/spelling.hpp"
#include "support/text.hpp"

#include <CLI/CLI.hpp>
#include <QFileInfo>
#include <QGuiApplication>

namespace colisa {
namespace {

std::vector<Command> allCommands() {
    return {listCommand(),    detectCommand(),   impactsCommand(),   queryCommand(),
            compareCommand(), generateCommand(), sweepCommand(),     recommendCommand(),
            convertCommand(), renderCommand(),   newPluginCommand(), checkCommand(),
            errorMapCommand()};
}

std::vector<std::string> commandNames() {
    std::vector<std::string> names;
    for (const Command& command : allCommands()) {
        names.push_back(command.name);
    }
    return names;
}

bool isCommand(std::string_view word) {
    const std::vector<std::string> names = commandNames();
    return std::find(names.begin(), names.end(), word) != names.end();
}

void declare(CLI::App& parser, const Option& option) {
    const std::string help = translated(option.help);
    if (option.names.starts_with('-') && option.value.empty()) {
        parser.add_flag(option.names, help);
        return;
    }
    CLI::Option* declared = parser.add_option(option.names, CLI::callback_t(), help);
    declared->type_name(option.value)->required(option.use == Option::Required);
    if (option.use == Option::Repeated) {
        declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
}

Arguments argumentsFor(const Command& command, const CLI::App& parser) {
    Arguments arguments;
    for (const Option& option : command.options) {
        const std::string key = option.names.substr(option.names.rfind(',') + 1);
        if (const CLI::Option* parsed = parser.get_option(key); parsed->count() > 0) {
            arguments.set(key, parsed->results());
        }
    }
    return arguments;
}

std::unique_ptr<QCoreApplication> startQt(int& argc, std::span<char*> arguments) {
    char** const argv = arguments.data();
    for (const Command& command : allCommands()) {
        const auto paints = [&](std::string_view argument) {
            return !command.paintsWith.empty() && argument.starts_with(command.paintsWith);
        };
        if (command.name == argv[1] && std::any_of(arguments.begin(), arguments.end(), paints)) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("QT_QPA_PLATFORMTHEME");
            // Qt warns of the folders that a desktop would have, none of which matters here.
            qInstallMessageHandler(
                [](QtMsgType type, const QMessageLogContext&, const QString& text) {
                    if (type == QtFatalMsg) {
                        std::fprintf(stderr, "%s\n", qUtf8Printable(text));
                    }
                });
            return std::make_unique<QGuiApplication>(argc, argv);
        }
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

ExitStatus parseAndRun(int argc, char** argv, Console& console) {
    const std::string first = argv[1];
    std::string helpOption = "--help";
    argv[1] = first == "help" ? helpOption.data() : argv[1];
    if (argv[1][0] != '-' && !isCommand(first)) {
        throw Error(Message::tr("There is no command or file %1. %2")
                        .arg(inQuotes(first), suggestNames(first, commandNames())));
    }
    CLI::App parser(translated(Message::tr("A workbench for 2D collision detection. With no "
                                           "command, \"colisa [FILE...]\" opens the editor.")),
                    "colisa");
    parser.set_version_flag("--version", "colisa " COLISA_VERSION);
    parser.footer(translated(
        Message::tr("Exit status: 0, fine. 1, a detector failed. 2, bad input or usage.")));
    parser.require_subcommand(0, 1);
    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands) {
        CLI::App* subcommand = parser.add_subcommand(command.name, translated(command.summary));
        for (const Option& option : command.options) {
            declare(*subcommand, option);
        }
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        parser.exit(helpOrVersion);
        return ExitFine;
    } catch (const CLI::ParseError& error) {
        throw Error(Message::tr("%1. See: colisa %2--help")
                        .arg(error.what(), isCommand(first) ? first + " " : ""));
    }
    for (const Command& command : commands) {
        if (parser.got_subcommand(command.name)) {
            return command.run(argumentsFor(command, *parser.get_subcommand(command.name)),
                               console);
        }
    }
    throw Error(Message::tr("Expected a command. %1").arg(suggestNames("", commandNames())));
}

} // namespace

bool isForCommandLine(std::string_view firstArgument) {
    // A bare word that is no file is most likely a misspelt command.
    const bool isBareWord = firstArgument.find_first_of("./") == std::string_view::npos;
    return firstArgument.starts_with('-') || isCommand(firstArgument) ||
           (isBareWord && !QFileInfo::exists(QString::fromStdString(std::string(firstArgument))));
}

ExitStatus runCommandLine(int argc, char** argv) {
    int programOnly = 1; // Qt would take some arguments for its own
    const std::unique_ptr<QCoreApplication> application = startQt(programOnly, {argv, argv + argc});
    Console console;
    try {
        const ExitStatus status = parseAndRun(argc, argv, console);
        console.flush();
        return status;
    } catch (const WorkerFault& fault) {
        console.note(fault.message());
        return ExitDetectorFailed;
    } catch (const Error& error) {
        console.note(error.message());
    } catch (const std::bad_alloc&) {
        console.note(Message::tr("There is not enough memory for this scene"));
    }
    return ExitBadInput;
}

} // namespace colisa
