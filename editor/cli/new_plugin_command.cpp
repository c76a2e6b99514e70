#include "check/new_plugin.hpp"
#include "cli/command.hpp"
#include "support/spelling.hpp"

namespace colisa {
namespace {

ExitStatus runNewPlugin(const Arguments& arguments, Console& console) {
    std::vector<std::string> languages;
    for (const QString& language : pluginLanguages()) {
        languages.push_back(language.toStdString());
    }
    const std::string language = arguments.text("--lang", languages.front());
    if (std::find(languages.begin(), languages.end(), language) == languages.end()) {
        throw Error(Message::tr("There is no template for the language %1. %2")
                        .arg(inQuotes(language), suggestNames(language, languages)));
    }
    const NewPlugin made = makePlugin(arguments.path("DIR"), QString::fromStdString(language));
    console.printLine(Message::tr("Wrote %1. It passes as it is:").arg(made.source.toStdString()));
    for (const QString& command : made.commands) {
        console.printLine(Message::verbatim("    " + command.toStdString()));
    }
    return ExitFine;
}

} // namespace

Command newPluginCommand() {
    return {"new-plugin",
            Message::tr("Start a working plugin, named after its folder"),
            {{"DIR", "", Message::tr("The folder to make"), Option::Required},
             {"--lang", "LANGUAGE", Message::tr("cpp (the default), c or python")}},
            runNewPlugin};
}

} // namespace colisa
