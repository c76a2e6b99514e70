#include "check/submission.hpp"
#include "cli/command.hpp"
#include "files/shell_word.hpp"
#include "report/check_output.hpp"
#include "report/convention_advice.hpp"
#include "runner/host/chain_text.hpp"

#include <QDir>
#include <QTemporaryDir>

namespace colisa {
namespace {

QString folderForFailures(const Arguments& arguments, const CheckResult& result) {
    if (arguments.has("--save") || result.failures.empty()) {
        return arguments.path("--save");
    }
    QTemporaryDir folder(QDir::temp().filePath("colisa-check-XXXXXX"));
    folder.setAutoRemove(false);
    return folder.isValid() ? folder.path() : ".";
}

void printCheck(const CheckResult& result, const QStringList& paths, Console& console) {
    if (!result.attacks.empty()) {
        console.printTable(attackTable(result));
    }
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const Failure& failure = result.failures[static_cast<std::size_t>(index)];
        std::vector lines{failureText(result, static_cast<std::size_t>(index))};
        for (const std::string& shape : shapeLines(failure)) {
            lines.push_back(Message::verbatim("    " + shape));
        }
        lines.push_back(
            Message::tr("Saved as %1. To see it again:").arg(paths[index].toStdString()));
        lines.push_back(Message::verbatim(
            "    " + commandToRepeat(result, failure, paths[index]).toStdString()));
        console.printParagraph(lines);
    }
    if (!result.added.empty()) {
        const QString assume = shellWord(QString::fromStdString(conventionsToAssume(result)));
        console.printParagraph({conventionsFound(result), whereToPaste(result),
                                Message::verbatim("    " + lineToPaste(result)),
                                Message::tr("Or, to leave the plugin as it is, check it with:"),
                                Message::verbatim("    --assume " + assume.toStdString())});
    }
    std::vector<Message> ending = checkCaveats(result);
    ending.push_back(checkSummary(result));
    console.printParagraph(ending);
}

/// CHAIN may also be what `mark` takes: a source file, or with --exercise a folder. That is built
/// in a temporary folder, which is kept, since the commands that repeat its failures name it.
std::string chainToCheck(const Arguments& arguments, Console& console) {
    const QString path = arguments.path("CHAIN");
    const bool isSubmission =
        isFolder(path) ? arguments.has("--exercise") : isFile(path) && isCompiled(path);
    if (!isSubmission) {
        return arguments.text("CHAIN");
    }
    QTemporaryDir scratch(QDir::temp().filePath("colisa-build-XXXXXX"));
    if (!scratch.isValid()) {
        throw Error(Message::tr("No temporary folder could be made: %1")
                        .arg(scratch.errorString().toStdString()));
    }
    try {
        const QString plugin =
            buildPlugin({{}, absolutePath(path)}, scratch.path(), console.progress());
        scratch.setAutoRemove(!plugin.startsWith(scratch.path()));
        return chainText({{plugin.toStdString()}});
    } catch (const BuildFailure& failure) {
        notePrinted(arguments.text("CHAIN"), failure.output.toStdString(), console);
        throw WorkerFault(WorkerFault::Crashed, failure.message());
    }
}

ExitStatus runCheck(const Arguments& arguments, Console& console) {
    CheckOptions options;
    options.seed = arguments.whole("--seed", 0, UINT64_MAX, options.seed);
    options.effort = arguments.whole("--effort", 1, 100'000, options.effort);
    options.timeout = timeoutFrom(arguments, options.timeout);
    options.exercise = arguments.choice("--exercise", exerciseKeys());
    const std::string text = chainToCheck(arguments, console);
    const Catalogue catalogue = findDetectors(arguments, {text, indexForChecks}, console);
    const Chain chain =
        assuming(resolveChain(text, catalogue, console.progress()), assumedFrom(arguments));
    if (arguments.has("--save")) {
        makeFolder(arguments.path("--save"));
    }
    checkOutputs(arguments, "CHAIN", {"--junit"});

    const CheckResult result = check(chain, catalogue, options, console.progress());
    const QStringList paths = saveFailures(result, folderForFailures(arguments, result));
    if (arguments.has("--junit")) {
        writeFile(arguments.path("--junit"),
                  junitReport("check " + text, testCasesOf(result, paths)));
    }
    notePrinted(text, result.output, console);
    if (arguments.has("--json")) {
        console.print(checkJson(result, paths));
    } else {
        printCheck(result, paths, console);
    }
    return result.passed() ? ExitFine : ExitDetectorFailed;
}

} // namespace

Command checkCommand() {
    const CheckOptions usual;
    return {"check",
            Message::tr("Find a detector's bugs, by trying it on thousands of hard cases"),
            {{"CHAIN", "",
              Message::tr("What to test: a plugin's file, a detector's name, or a chain of those"),
              Option::Required},
             {"--seed", "S",
              Message::tr("The same seed gives the same cases (default %1)").arg(usual.seed)},
             {"--effort", "N", Message::tr("Try N times as many cases")},
             {"--save", "DIR",
              Message::tr("Where to save the failures' scenes (default: a new temporary folder)")},
             {"--exercise", "obb|quadtree", Message::tr("Judge it as an answer to this exercise")},
             assumeOption(),
             jsonOption(),
             junitOption(),
             timeoutOption(usual.timeout),
             inProcessOption()},
            runCheck};
}

} // namespace colisa
