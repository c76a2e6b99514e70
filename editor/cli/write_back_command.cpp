#include "cli/command.hpp"
#include "formats/write_back.hpp"

namespace colisa {
namespace {

/// Unless the scene knows what was written, its next edit of that would look like a conflict. But a
/// scene stays with its own map for as long as that exists.
void recordWrite(Scene scene, const Patch& patch, const QString& path, Console& console) {
    const QString origin = QString::fromStdString(scene.source.file);
    if (isFile(origin) && !isSameFile(origin, QString::fromStdString(patch.source.file))) {
        console.note(Message::tr("The scene still belongs to %1, so it does not record this write")
                         .arg(scene.source.file));
        return;
    }
    scene.source = patch.source;
    try {
        saveScene(scene, path, console.progress());
    } catch (const Error& error) {
        console.note(Message::tr("The edits were written, but the scene could not record that. %1")
                         .arg(error.message()));
    }
}

ExitStatus runWriteBack(const Arguments& arguments, Console& console) {
    constexpr std::size_t mostProblems = 50;
    const QString target = arguments.path("TARGET");
    LoadedScene loaded = loadScene(arguments.path("SCENE"), console.progress());
    const Patch patch =
        planWriteBack(loaded.scene, target, console.progress(), importOptionsFrom(arguments));
    for (const Message& problem :
         std::span(patch.problems).first(std::min(patch.problems.size(), mostProblems))) {
        console.note(problem);
    }
    if (patch.problems.size() > mostProblems) {
        console.note(Message::tr("And %1 more").arg(patch.problems.size() - mostProblems));
    }
    const bool writes = !arguments.has("--dry-run");
    if (writes || !patch.problems.empty()) {
        applyPatch(patch, target);
    }
    for (const Message& change : patch.changes) {
        console.printLine(change);
    }
    if (patch.changes.empty()) {
        console.note(Message::tr("There are no edits to write"));
    }
    for (const Message& note : patch.notes) {
        console.note(note);
    }
    if (writes && !patch.changes.empty() && !loaded.isImport) {
        recordWrite(std::move(loaded.scene), patch, arguments.path("SCENE"), console);
    }
    return ExitFine;
}

} // namespace

Command writeBackCommand() {
    return {
        "write-back",
        Message::tr("Save a scene's edits back into the Tiled map or tileset that it came from"),
        withImportOptions(
            {{"SCENE", "", Message::tr("The edited scene"), Option::Required},
             {"TARGET", "", Message::tr("The map or tileset to change"), Option::Required},
             {"--dry-run", "", Message::tr("Print what would change, and write nothing")}}),
        runWriteBack};
}

} // namespace colisa
