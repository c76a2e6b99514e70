#include "formats/formats.hpp"
#include "gui/documents/examples.hpp"
#include "gui/documents/save_dialogs.hpp"
#include "gui/editing/generate_dialog.hpp"
#include "gui/menus/menus.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/labels.hpp"
#include "paint/picture.hpp"
#include "translation/text.hpp"

#include <QFileDialog>
#include <QToolBar>

namespace colisa {
namespace {

void openFiles(const MenuContext& context) {
    QStringList patterns;
    for (const Format& format : allFormats()) {
        for (const std::string& extension : format.extensions) {
            patterns << "*." + QString::fromStdString(extension)
                     << "*." + QString::fromStdString(extension).toUpper();
        }
    }
    context.opener.open(QFileDialog::getOpenFileNames(
        &context.window, Menus::tr("Open"), context.workspace.currentFolder(),
        Menus::tr("Scenes, maps and tables (%1);;All files (*)").arg(patterns.join(' ')), nullptr,
        QFileDialog::HideNameFilterDetails));
}

void generateScene(const MenuContext& context) {
    GenerateDialog dialog(context.preferences, &context.window);
    std::optional<OpenedScene> made;
    if (dialog.exec() == QDialog::Accepted &&
        JobBar::runAndWait(&context.window, Menus::tr("Generate"),
                           [&, recipe = dialog.recipe()](Progress& progress) {
                               made = {LiveScene(generate(recipe, progress))};
                           })) {
        context.workspace.addScene(std::move(*made),
                                   QString::fromStdString(dialog.recipe().workload), true);
    }
}

void exportPicture(const MenuContext& context) {
    const QString path =
        askSavePath(context.workspace, Menus::tr("Export Picture"),
                    {Menus::tr("PNG picture (*.png)"), Menus::tr("SVG drawing (*.svg)")});
    if (!path.isEmpty()) {
        JobBar::runAndWait(&context.window, Menus::tr("Export Picture"),
                           [&, scene = context.workspace.document().scene(),
                            theme = context.preferences.theme()](Progress& progress) {
                               savePicture(scene, path, {.theme = theme}, progress);
                           });
    }
}

void exportShapes(const MenuContext& context) {
    QStringList filters;
    for (const Format& format : allFormats()) {
        if (format.write && format.extensions.front() != "colisa") {
            filters << QString("%1 (*.%2)")
                           .arg(toQString(format.name), format.extensions.front().c_str());
        }
    }
    const QPointer<Page> page(&context.workspace.page());
    page->document().interruptGesture();
    const Scene scene = page->document().scene();
    const QString title = Menus::tr("Export Shapes");
    const QString path = askSavePath(context.workspace, title, filters, "-shapes");
    std::vector<Message> notes;
    if (!path.isEmpty() &&
        JobBar::runAndWait(&context.window, title,
                           [&](Progress& progress) { notes = saveScene(scene, path, progress); }) &&
        page) {
        page->showNotes(notes);
    }
}

void addRecentMenu(QMenu& menu, const MenuContext& context) {
    QMenu* recent = menu.addMenu(Menus::tr("Open &Recent"));
    recent->setObjectName("recent");
    const auto fill = [recent, context] {
        recent->clear();
        for (const QString& path : context.preferences->recentFiles) {
            Menus::add(*recent, {{}, withoutMnemonics(path)},
                       [context, path] { context.opener.open({path}); });
        }
        recent->setEnabled(!recent->isEmpty());
    };
    QObject::connect(&context.preferences, &Preferences::changed, recent, fill,
                     Qt::QueuedConnection);
    fill();
}

} // namespace

void Menus::fillFile(QMenu& menu, const MenuContext& context) {
    Workspace& workspace = context.workspace;
    context.toolBar.addAction(
        add(menu, {"new", tr("&New"), {QKeySequence::New}}, [&] { workspace.newScene(); }));
    context.toolBar.addAction(add(menu, {"open", tr("&Open..."), {QKeySequence::Open}},
                                  [context] { openFiles(context); }));
    addRecentMenu(menu, context);
    QMenu* examples = menu.addMenu(tr("Open E&xample"));
    for (const Example& example : allExamples()) {
        add(*examples, {{}, example.title},
            [&workspace, example] { openExample(workspace, example); });
    }
    add(menu, {"generate", tr("&Generate..."), {tr("Ctrl+G")}},
        [context] { generateScene(context); });
    menu.addSeparator();
    context.toolBar.addAction(add(menu, {"save", tr("&Save"), {QKeySequence::Save}},
                                  [&] { saveCurrentPage(workspace); }));
    add(menu, {"save-as", tr("Save &As..."), {tr("Ctrl+Shift+S")}},
        [&] { saveCurrentPageAs(workspace); });
    add(menu, {"export-shapes", tr("Export S&hapes...")}, [context] { exportShapes(context); });
    add(menu, {"export", tr("&Export Picture..."), {tr("Ctrl+E")}},
        [context] { exportPicture(context); });
    menu.addSeparator();
    add(menu, {"close-tab", tr("&Close"), {tr("Ctrl+W")}},
        [&] { closePage(workspace, workspace.currentIndex()); });
    add(menu, {"quit", tr("&Quit"), {tr("Ctrl+Q")}}, [context] { context.window.close(); });
    context.toolBar.addSeparator();
}

} // namespace colisa
