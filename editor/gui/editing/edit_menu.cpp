#include "formats/wkt_format.hpp"
#include "gui/editing/commands/shape_edits.hpp"
#include "gui/editing/editing_ui.hpp"
#include "scene/subset.hpp"

#include <QClipboard>
#include <QGuiApplication>

namespace colisa {
namespace {

void paste(Workspace& workspace) {
    Canvas& canvas = workspace.canvas();
    try {
        const QString text = QGuiApplication::clipboard()->text();
        const ShapeEdits edits(workspace.document());
        if (!isWkt(text.left(400).toStdString())) {
            canvas.apply(edits.paste(text, canvas.camera().visible(), canvas.gridStep()));
            return;
        }
        // A case from a bug report depends on its exact numbers, so move the view, not the shapes.
        std::vector<Message> notes;
        canvas.apply(edits.pasteWkt(text, notes));
        workspace.page().showNotes(notes);
        if (const Aabb box = workspace.document().selectionBounds(); !isEmpty(box)) {
            canvas.fit(box);
        }
    } catch (const Error& error) {
        canvas.showProblem(error.message());
    }
}

void copyAsWkt(Workspace& workspace) {
    const Document& document = workspace.document();
    std::vector<Message> notes;
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(wktText(subsetOf(document.scene(), document.selection()), notes)));
    workspace.page().showNotes(notes);
}

void addHistory(QMenu& menu, WindowParts& parts) {
    QUndoGroup& history = parts.workspace().history();
    QAction* undo = parts.add(menu, {"undo", EditingUi::tr("&Undo"), {EditingUi::tr("Ctrl+Z")}},
                              [&history] { history.undo(); });
    QAction* redo = parts.add(
        menu,
        {"redo", EditingUi::tr("&Redo"), {EditingUi::tr("Ctrl+Shift+Z"), EditingUi::tr("Ctrl+Y")}},
        [&history] { history.redo(); });
    const auto update = [=, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(EditingUi::tr("&Undo %1").arg(history.undoText()));
        redo->setText(EditingUi::tr("&Redo %1").arg(history.redoText()));
    };
    undo->setIconText(undo->iconText()); // for the list of keys, which names no step
    redo->setIconText(redo->iconText());
    QObject::connect(&history, &QUndoGroup::indexChanged, undo, update);
    update();
    parts.toolBar().addActions({undo, redo});
    parts.toolBar().addSeparator();
}

} // namespace

void EditingUi::fillEditMenu(QMenu& menu, QMenu& onCanvas, WindowParts& parts) {
    Workspace& workspace = parts.workspace();
    const auto edits = [&workspace] { return ShapeEdits(workspace.document()); };
    const auto copy = [=] { QGuiApplication::clipboard()->setText(edits().selectionText()); };
    const auto remove = [=, &workspace] { workspace.canvas().apply(edits().remove()); };
    const auto cut = [=] {
        copy();
        remove();
    };
    const auto duplicate = [=, &workspace] {
        workspace.canvas().apply(edits().duplicate(Vec2{1, -1} * workspace.canvas().gridStep()));
    };
    addHistory(menu, parts);
    menu.addSeparator();
    onCanvas.addAction(parts.addForSelection(menu, {"cut", tr("Cu&t"), {tr("Ctrl+X")}}, cut));
    onCanvas.addAction(parts.addForSelection(menu, {"copy", tr("&Copy"), {tr("Ctrl+C")}}, copy));
    parts.addForSelection(menu, {"copy-wkt", tr("Copy as &WKT"), {tr("Ctrl+Shift+C")}},
                          [&] { copyAsWkt(workspace); });
    onCanvas.addAction(
        parts.add(menu, {"paste", tr("&Paste"), {tr("Ctrl+V")}}, [&] { paste(workspace); }));
    onCanvas.addAction(
        parts.addForSelection(menu, {"duplicate", tr("D&uplicate"), {tr("Ctrl+D")}}, duplicate));
    onCanvas.addAction(parts.addForSelection(
        menu, {"delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}}, remove));
    menu.addSeparator();
    parts.add(menu, {"select-all", tr("Select &All"), {tr("Ctrl+A")}},
              [&] { workspace.document().select(workspace.document().scene().slots()); });
    parts.addForSelection(menu, {"select-none", tr("Select &None"), {tr("Ctrl+Shift+A")}},
                          [&] { workspace.document().select({}); });
}

} // namespace colisa
