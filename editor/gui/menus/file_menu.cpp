#include "compare/recorders.hpp"
#include "formats/formats.hpp"
#include "gui/documents/examples.hpp"
#include "gui/documents/map_saving.hpp"
#include "gui/documents/save_dialogs.hpp"
#include "gui/editing/generate_dialog.hpp"
#include "gui/menus/menus.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/job_bar.hpp"
#include "paint/picture.hpp"
#include "translation/text.hpp"

#include <QFileDialog>

namespace colisa {
namespace {

QString readableFilesFilter() {
    QStringList patterns;
    for (const Format& format : allFormats()) {
        for (const std::string& extension : format.extensions) {
            patterns << "*." + QString::fromStdString(extension)
                     << "*." + QString::fromStdString(extension).toUpper();
        }
    }
    return Menus::tr("Scenes, levels and tables (%1);;All files (*)").arg(patterns.join(' '));
}

void openFiles(Workspace& workspace, Opener& opener) {
    opener.open(QFileDialog::getOpenFileNames(&workspace, Menus::tr("Open"),
                                              workspace.currentFolder(), readableFilesFilter(),
                                              nullptr, QFileDialog::HideNameFilterDetails));
}

void openLevelUnderRecording(Workspace& workspace, Opener& opener) {
    const QString title = Menus::tr("Open Level Under Recording");
    const QPointer<Page> page(&workspace.page());
    if (!page->document().scene().isRecording()) {
        showError(&workspace, title,
                  Menus::tr("Open a recording first: a table with a column \"frame\"."));
        return;
    }
    const QString path = QFileDialog::getOpenFileName(&workspace, title, workspace.currentFolder(),
                                                      readableFilesFilter(), nullptr,
                                                      QFileDialog::HideNameFilterDetails);
    if (page && !path.isEmpty()) {
        opener.openUnder(*page, path);
    }
}

void addRecorderToGame(WindowParts& parts, const Recorder& recorder) {
    Workspace& workspace = parts.workspace();
    const QString title = Menus::tr("Choose Your Game's Folder");
    const QString folder =
        QFileDialog::getExistingDirectory(&workspace, title, workspace.currentFolder());
    QString path;
    if (!folder.isEmpty() && JobBar::runAndWait(&workspace, title, [&](Progress& /*progress*/) {
            path = copyRecorder(recorder, folder);
        })) {
        parts.panels().leaveStart(); // so that the banner is seen
        workspace.page().showBanner("recorder", toQString(recorderAdvice(path)));
    }
}

void generateScene(Workspace& workspace) {
    GenerateDialog dialog(workspace.preferences(), &workspace);
    std::optional<OpenedScene> made;
    if (dialog.exec() == QDialog::Accepted &&
        JobBar::runAndWait(&workspace, Menus::tr("Generate"),
                           [&, recipe = dialog.recipe()](Progress& progress) {
                               made = {LiveScene(generate(recipe, progress))};
                           })) {
        workspace.addScene(std::move(*made), QString::fromStdString(dialog.recipe().workload),
                           true);
    }
}

void exportPicture(Workspace& workspace) {
    const QString path =
        askSavePath(workspace, Menus::tr("Export Picture"),
                    {Menus::tr("PNG picture (*.png)"), Menus::tr("SVG drawing (*.svg)")});
    if (!path.isEmpty()) {
        JobBar::runAndWait(
            &workspace, Menus::tr("Export Picture"),
            [&, scene = workspace.document().scene(),
             options = PictureOptions{.theme = workspace.preferences().theme(),
                                      .showsArt = workspace.preferences().values().showArt,
                                      .dimming = workspace.preferences().artDimming()}](
                Progress& progress) { savePicture(scene, path, options, progress); });
    }
}

void exportShapes(Workspace& workspace) {
    QStringList filters;
    for (const Format& format : allFormats()) {
        if (format.write && format.extensions.front() != "colisa") {
            filters << QString("%1 (*.%2)")
                           .arg(toQString(format.name), format.extensions.front().c_str());
        }
    }
    const QPointer<Page> page(&workspace.page());
    page->document().interruptGesture();
    const Scene scene = page->document().scene();
    const QString title = Menus::tr("Export Shapes");
    const QString path = askSavePath(workspace, title, filters, "-shapes");
    const Replacing replacing = askAboutLosses(&workspace, title, path);
    std::vector<Message> notes;
    if (replacing != Replacing::Declined &&
        JobBar::runAndWait(&workspace, title,
                           [&](Progress& progress) {
                               notes = saveScene(scene, path, progress,
                                                 replacing == Replacing::WithBackup);
                           }) &&
        page) {
        page->showNotes(notes);
    }
}

void addRecentMenu(QMenu& menu, WindowParts& parts, Opener& opener) {
    QMenu* recent = menu.addMenu(Menus::tr("Open &Recent"));
    recent->setObjectName("recent");
    const auto fill = [recent, &parts, &opener] {
        recent->clear();
        for (const QString& path : parts.workspace().preferences().values().recentFiles) {
            parts.add(*recent, {{}, withoutMnemonics(path)},
                      [&opener, path] { opener.open({path}); });
        }
        recent->setEnabled(!recent->isEmpty());
    };
    QObject::connect(&parts.workspace().preferences(), &Preferences::changed, recent, fill,
                     Qt::QueuedConnection);
    fill();
}

} // namespace

void Menus::fillFile(QMenu& menu, WindowParts& parts, Opener& opener) {
    Workspace& workspace = parts.workspace();
    parts.toolBar().addAction(
        parts.add(menu, {"new", tr("&New"), {QKeySequence::New}}, [&] { workspace.newScene(); }));
    parts.toolBar().addAction(parts.add(
        menu,
        {"open",
         tr("&Open..."),
         {QKeySequence::Open},
         tr("Open a level from Tiled, Godot or LDtk, or a scene, a table or a recording")},
        [&] { openFiles(workspace, opener); }));
    addRecentMenu(menu, parts, opener);
    parts.addForSelection(menu, {"open-tileset", tr("Open &Tileset of Selected Cell")},
                          [&] { openTilesetOfSelection(workspace, opener); });
    parts.addForScene(menu, {"open-level-under", tr("Open &Level Under Recording...")},
                      [&] { openLevelUnderRecording(workspace, opener); });
    QMenu* examples = menu.addMenu(tr("Open E&xample"));
    for (const Example& example : allExamples()) {
        parts.add(*examples, {"example-" + example.key, example.title, {}, example.summary},
                  [&workspace, example] { openExample(workspace, example); });
    }
    parts.add(menu,
              {"generate",
               tr("&Generate..."),
               {tr("Ctrl+G")},
               tr("Make a large random scene, to time detectors on")},
              [&] { generateScene(workspace); });
    QMenu* recorders = menu.addMenu(tr("A&dd a Recorder to a Game"));
    for (const Recorder& recorder : allRecorders()) {
        parts.add(*recorders,
                  {"recorder-" + QString::fromStdString(recorder.keys.front()),
                   toQString(recorder.language) + "..."},
                  [&parts, recorder] { addRecorderToGame(parts, recorder); });
    }
    menu.addSeparator();
    parts.toolBar().addAction(parts.addForScene(menu, {"save", tr("&Save"), {QKeySequence::Save}},
                                                [&] { saveCurrentPage(workspace); }));
    parts.addForScene(menu, {"save-as", tr("Save &As..."), {tr("Ctrl+Shift+S")}},
                      [&] { saveCurrentPageAs(workspace); });
    parts.addForScene(menu,
                      {"save-to-map",
                       tr("Save to &Map..."),
                       {tr("Ctrl+M")},
                       tr("Write your edits back into the Tiled map that the level came from")},
                      [&] { saveToMap(workspace, opener); });
    parts.addForScene(menu,
                      {"export-shapes",
                       tr("Export S&hapes..."),
                       {},
                       tr("Write the shapes for Godot or Tiled, or as a table or WKT")},
                      [&] { exportShapes(workspace); });
    parts.addForScene(menu, {"export", tr("&Export Picture..."), {tr("Ctrl+E")}},
                      [&] { exportPicture(workspace); });
    menu.addSeparator();
    parts.addForScene(menu, {"close-tab", tr("&Close"), {tr("Ctrl+W")}},
                      [&] { closePage(workspace, workspace.currentIndex()); });
    parts.add(menu, {"quit", tr("&Quit"), {tr("Ctrl+Q")}}, [&] { parts.window().close(); });
    parts.toolBar().addSeparator();
}

} // namespace colisa
