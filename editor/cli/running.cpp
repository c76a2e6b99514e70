// How commands find detectors and run them.
#include "cli/command.hpp"

#include "compare/default_chains.hpp"
#include "runner/host/locations.hpp"

namespace colisa {

Catalogue findDetectors(const Arguments& arguments, const std::vector<std::string>& chains,
                        Console& console, bool builtInOnly) {
    std::vector<std::string> wanted;
    for (const std::string& chain : chains) {
        const std::vector<std::string> names = detectorNamesIn(chain);
        wanted.insert(wanted.end(), names.begin(), names.end());
    }
    const QStringList folders = builtInOnly ? QStringList(builtInFolder()) : pluginFolders();
    Catalogue catalogue = chains.empty() || !wanted.empty()
                              ? discoverPlugins(folders, console.progress(), wanted)
                              : Catalogue();
    catalogue.placement =
        arguments.has("--in-process") ? Placement::InProcess : Placement::Separate;
    catalogue.threads = static_cast<std::uint32_t>(arguments.whole("--threads", 1, 1024, 1));
    return catalogue;
}

void notePrinted(const std::string& chain, const std::string& output, Console& console) {
    constexpr qsizetype mostLines = 20;
    const QStringList lines = QString::fromStdString(output).split('\n', Qt::SkipEmptyParts);
    for (const QString& line : lines.last(std::min(lines.size(), mostLines))) {
        console.note(Message::tr("%1 printed: %2").arg(chain, line.right(400).toStdString()));
    }
}

ExitStatus askOneChain(const Arguments& arguments, Console& console,
                       const std::function<void(const ChainOnScene&)>& ask) {
    const double timeout = timeoutFrom(arguments);
    const std::string text = arguments.text("--detector", defaultChain);
    // The default chain is always the built-in one, whatever a user has called their detectors.
    const Catalogue catalogue =
        findDetectors(arguments, {text}, console, !arguments.has("--detector"));
    const Chain chain =
        assuming(resolveChain(text, catalogue, console.progress()), assumedFrom(arguments));
    ask({momentFrom(arguments, openScene(arguments, "FILE", console)), chain, timeout,
         console.progress(), [&](const std::string& output) { notePrinted(text, output, console); },
         [&](const Message& caveat) { console.note(caveat); }});
    return ExitFine;
}

} // namespace colisa
