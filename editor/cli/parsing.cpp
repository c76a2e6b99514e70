#include "cli/command.hpp"

#include "support/spelling.hpp"
#include "translation/language.hpp"
#include "translation/text.hpp"

#include <CLI/CLI.hpp>

namespace colisa {
namespace {

std::string keyOf(const Option& option) {
    return option.names.substr(option.names.rfind(',') + 1);
}

/// Sets up the parser, or that of one command, with translated labels. It is told to accept any
/// argument, so that the complaint about an unexpected one can be colisa's own.
void prepare(CLI::App& parser) {
    parser.allow_extras();
    parser.option_defaults()->group(translated(Message::tr("Options")));
    parser.set_help_flag("-h,--help", translated(Message::tr("Print this help")));
    parser.get_formatter()->column_width(32);
    for (const auto& [key, label] : {std::pair("Usage", Message::tr("Usage")),
                                     {"OPTIONS", Message::tr("OPTIONS")},
                                     {"SUBCOMMAND", Message::tr("COMMAND")},
                                     {"REQUIRED", Message::tr("REQUIRED")},
                                     {"Positionals", Message::tr("Arguments")}}) {
        parser.get_formatter()->label(key, translated(label));
    }
}

void declare(CLI::App& parser, const Option& option) {
    const std::string help = translated(option.help);
    const bool isFlag = option.names.starts_with('-') && option.value.empty();
    CLI::Option* declared = isFlag ? parser.add_flag(option.names, help)
                                   : parser.add_option(option.names, CLI::callback_t(), help);
    if (!option.group.empty()) {
        declared->group(translated(option.group));
    }
    if (isFlag) {
        return;
    }
    declared->type_name(option.value)->required(option.use == Option::Required);
    if (option.use == Option::Repeated) {
        declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
}

/// What ends the help of a command, or the main help if there is none.
std::string footerFor(const Command* command) {
    std::vector<Message> lines;
    if (!command) {
        lines.push_back(
            Message::tr("For a command's options and an example, run: colisa COMMAND --help"));
    } else {
        lines.push_back(
            Message::tr("Example: %1").arg("colisa " + command->name + ' ' + command->example));
        lines.emplace_back();
    }
    const auto takesAChain = [](const Option& option) {
        return option.value == "CHAIN" || option.names == "CHAIN";
    };
    if (!command || std::ranges::any_of(command->options, takesAChain)) {
        lines.push_back(Message::tr("A detector is an algorithm that finds collisions; \"colisa "
                                    "list\" shows them. A chain is one\n"
                                    "detector, or several joined by +, as in quadtree+exact. The "
                                    "referee works out the right\nanswer independently."));
        lines.emplace_back();
    }
    lines.push_back(
        Message::tr("Add --language en or --language es to any command to set its language."));
    lines.push_back(Message::tr("Exit status: 0 if all is well; 1 if a detector failed or lint "
                                "found a problem; 2 for bad input."));
    return linesOf(lines).toStdString();
}

Arguments argumentsFor(const Command& command, const CLI::App& parser) {
    Arguments arguments;
    for (const Option& option : command.options) {
        if (const CLI::Option* parsed = parser.get_option(keyOf(option)); parsed->count() > 0) {
            arguments.set(keyOf(option), mapped(parsed->results(), [](const std::string& bytes) {
                              return textFromBytes(bytes).toStdString();
                          }));
        }
    }
    return arguments;
}

Message unexpected(const std::string& word, const Command* command) {
    if (word.starts_with("--language")) {
        return Message::tr("--language must be one of: %1")
            .arg(languageCodes().join(", ").toStdString());
    }
    std::vector<std::string> keys =
        mapped(command ? command->options : std::vector<Option>(), keyOf);
    const std::optional<std::string> nearest =
        word.starts_with("--") ? nearestName(word, keys) : std::nullopt;
    return nearest ? Message::tr("%1 was not expected; perhaps %2 was meant")
                         .arg(inQuotes(word), *nearest)
                   : Message::tr("%1 was not expected").arg(inQuotes(word));
}

/// CLI11's own messages are in English, and each begins with the option that it is about.
Message complaintFor(const CLI::ParseError& error) {
    const std::string text = error.what();
    const std::string option = text.substr(0, text.find_first_of(": "));
    if (dynamic_cast<const CLI::RequiredError*>(&error)) {
        return Message::tr("%1 is required").arg(option);
    }
    return dynamic_cast<const CLI::ArgumentMismatch*>(&error)
               ? Message::tr("%1 takes exactly one value").arg(option)
               : Message::verbatim(text);
}

} // namespace

std::optional<Invocation> parse(const std::vector<Command>& commands, int argc, char** argv) {
    CLI::App parser(translated(Message::tr("A workbench for 2D collision detection. With no "
                                           "command, \"colisa [FILE...]\" opens the window.")),
                    "colisa");
    prepare(parser);
    parser.set_version_flag("--version", "colisa " COLISA_VERSION,
                            translated(Message::tr("Print the version")));
    parser.footer(footerFor(nullptr));
    parser.require_subcommand(0, 1);
    Invocation invocation;
    for (const Command& command : commands) {
        CLI::App* subcommand = parser.add_subcommand(command.name, translated(command.summary));
        prepare(*subcommand);
        subcommand->group(translated(command.group))->footer(footerFor(&command));
        for (const Option& option : command.options) {
            declare(*subcommand, option);
        }
        if (command.name == argv[1]) {
            invocation.command = &command;
        }
    }
    std::optional<Message> complaint;
    try {
        parser.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        parser.exit(helpOrVersion);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        complaint = complaintFor(error);
    }
    std::vector<std::string> extras = parser.remaining(true);
    std::erase(extras, "--");
    if (!extras.empty()) {
        complaint = unexpected(extras.front(), invocation.command);
    }
    if (complaint) {
        throw Error(Message::tr("%1. See: colisa %2--help")
                        .arg(*complaint, invocation.command ? invocation.command->name + " " : ""));
    }
    if (invocation.command) {
        invocation.arguments =
            argumentsFor(*invocation.command, *parser.get_subcommand(invocation.command->name));
    }
    return invocation;
}

} // namespace colisa
