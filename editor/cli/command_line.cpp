#include "cli/command.hpp"
#include "support/spelling.hpp"
#include "translation/language.hpp"

#include <QGuiApplication>

namespace colisa {
namespace {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    Message group;
    const auto add = [&](Command command, const char* example) {
        command.group = group;
        command.example = example;
        commands.push_back(std::move(command));
    };
    group = Message::tr("Commands to edit scenes and levels");
    add(lintCommand(), "hill.tmx --suggest");
    add(writeBackCommand(), "hill.colisa hill.tmx");
    add(convertCommand(), "hill.tmx hill.colisa");
    add(reshapeCommand(), "hill.tmx merged.colisa --merge");
    add(traceCommand(), "teapot.png -o teapot.colisa");
    add(renderCommand(), "hill.tmx -o hill.png");
    add(generateCommand(), "uniform -n 1000 -o crowd.colisa");

    group = Message::tr("Commands to compare detectors");
    add(compareCommand(), "forest.colisa -d sphere -d quadtree+exact");
    add(recommendCommand(), "pour.colisa");
    add(sweepCommand(), "uniform -n 3000 --chart sweep.png");
    add(listCommand(), "--json");
    add(newRecorderCommand(), ". --lang python");

    group = Message::tr("Commands to ask about one scene");
    add(detectCommand(), "forest.colisa");
    add(castCommand(), "platform.colisa --ray 2,4,20,4");
    add(distanceCommand(), "platform.colisa 1 13");
    add(queryCommand(), "platform.colisa --box 0,0,10,5");
    add(impactsCommand(), "motion.colisa --until 5");

    group = Message::tr("Commands to write and test plugins");
    add(newPluginCommand(), "mine --lang python");
    add(checkCommand(), "mine/mine.py");
    add(errorMapCommand(), "mine/mine.py -o map.png");
    add(markCommand(), "answers --exercise obb --csv grades.csv");
    return commands;
}

std::vector<std::string> commandNames() {
    return mapped(allCommands(), &Command::name);
}

bool isCommand(std::string_view word) {
    const std::vector<std::string> names = commandNames();
    return std::ranges::find(names, word) != names.end();
}

std::unique_ptr<QCoreApplication> startQt(int& argc, std::span<char*> arguments) {
    // Qt warns of a locale that is not UTF-8, and of the folders that a desktop would have. None of
    // that matters here.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        if (type == QtFatalMsg) {
            std::fprintf(stderr, "%s\n", qUtf8Printable(text));
        }
    });
    char** const argv = arguments.data();
    for (const Command& command : allCommands()) {
        const auto paints = [&](std::string_view argument) {
            return !command.paintsWith.empty() && argument.starts_with(command.paintsWith);
        };
        if (command.name == argv[1] && std::ranges::any_of(arguments, paints)) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qunsetenv("QT_QPA_PLATFORMTHEME");
            return std::make_unique<QGuiApplication>(argc, argv);
        }
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

ExitStatus parseAndRun(int argc, char** argv, Console& console) {
    const std::string first = argv[1];
    std::string helpOption = "--help";
    if (first == "help") {
        argv[1] = helpOption.data();
    }
    if (argv[1][0] != '-' && !isCommand(first)) {
        throw Error(Message::tr("There is no command or file %1. %2")
                        .arg(inQuotes(first), suggestNames(first, commandNames())));
    }
    const std::vector<Command> commands = allCommands();
    const std::optional<Invocation> invocation = parse(commands, argc, argv);
    if (!invocation) {
        return ExitFine;
    }
    if (invocation->command) {
        return invocation->command->run(invocation->arguments, console);
    }
    throw Error(Message::tr("Expected a command. %1").arg(suggestNames("", commandNames())));
}

} // namespace

int takeLanguageOption(int argc, char** argv) {
    for (int at = 1; at < argc && std::string_view(argv[at]) != "--"; ++at) {
        const QString word(argv[at]);
        const int length = word == "--language" && at + 1 < argc ? 2 : 1;
        const QString code = length == 2 ? argv[at + 1] : word.section("--language=", 1);
        if (word.startsWith("--language") && languageCodes().contains(code)) {
            qputenv("COLISA_LANGUAGE", code.toUtf8());
            std::rotate(argv + at, argv + at + length, argv + argc + 1);
            return takeLanguageOption(argc - length, argv);
        }
    }
    return argc;
}

bool isForCommandLine(std::string_view firstArgument) {
    // A bare word that is no file is most likely a misspelt command.
    const bool isBareWord = firstArgument.find_first_of("./") == std::string_view::npos;
    return firstArgument.starts_with('-') || isCommand(firstArgument) ||
           (isBareWord && !pathExists(textFromBytes(firstArgument)));
}

ExitStatus runCommandLine(int argc, char** argv) {
    int programOnly = 1; // Qt would take some arguments for its own
    const std::unique_ptr<QCoreApplication> application = startQt(programOnly, {argv, argv + argc});
    const Translation translation;
    Console console;
    try {
        const ExitStatus status = parseAndRun(argc, argv, console);
        console.flush();
        return status;
    } catch (const OutputClosed&) {
        return ExitOutputClosed;
    } catch (const WorkerFault& fault) {
        console.note(fault.message());
        return ExitDetectorFailed;
    } catch (...) {
        console.note(describeCurrentException());
    }
    return ExitBadInput;
}

} // namespace colisa
