#include "formats/wkt_format.hpp"
#include "gui/editing/commands/shape_edits.hpp"
#include "gui/menus/menus.hpp"
#include "scene/subset.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolBar>
#include <QUndoGroup>

#include <numeric>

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
        // A case from a bug report depends on its very numbers, so the view moves, and not it.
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

void addHistory(QMenu& menu, const MenuContext& context) {
    QUndoGroup& history = context.workspace.history();
    QAction* undo = Menus::add(menu, {"undo", Menus::tr("&Undo"), {Menus::tr("Ctrl+Z")}},
                               [&history] { history.undo(); });
    QAction* redo = Menus::add(
        menu, {"redo", Menus::tr("&Redo"), {Menus::tr("Ctrl+Shift+Z"), Menus::tr("Ctrl+Y")}},
        [&history] { history.redo(); });
    const auto update = [=, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(Menus::tr("&Undo %1").arg(history.undoText()));
        redo->setText(Menus::tr("&Redo %1").arg(history.redoText()));
    };
    QObject::connect(&history, &QUndoGroup::indexChanged, undo, update);
    update();
    context.toolBar.addActions({undo, redo});
    context.toolBar.addSeparator();
}

} // namespace

void Menus::fillEdit(QMenu& menu, const MenuContext& context) {
    Workspace& workspace = context.workspace;
    const auto edits = [&workspace] { return ShapeEdits(workspace.document()); };
    const auto copy = [=] { QGuiApplication::clipboard()->setText(edits().selectionText()); };
    const auto remove = [=, &workspace] { workspace.canvas().apply(edits().remove()); };
    addHistory(menu, context);
    menu.addSeparator();
    needsSelection(add(menu, {"cut", tr("Cu&t"), {tr("Ctrl+X")}},
                       [=] {
                           copy();
                           remove();
                       }),
                   workspace);
    needsSelection(add(menu, {"copy", tr("&Copy"), {tr("Ctrl+C")}}, copy), workspace);
    needsSelection(add(menu, {"copy-wkt", tr("Copy as &WKT"), {tr("Ctrl+Shift+C")}},
                       [&] { copyAsWkt(workspace); }),
                   workspace);
    add(menu, {"paste", tr("&Paste"), {tr("Ctrl+V")}}, [&] { paste(workspace); });
    needsSelection(add(menu, {"duplicate", tr("D&uplicate"), {tr("Ctrl+D")}},
                       [=, &workspace] {
                           workspace.canvas().apply(
                               edits().duplicate(Vec2{1, -1} * workspace.canvas().gridStep()));
                       }),
                   workspace);
    needsSelection(
        add(menu, {"delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}}, remove),
        workspace);
    menu.addSeparator();
    add(menu, {"select-all", tr("Select &All"), {tr("Ctrl+A")}}, [&] {
        std::vector<Slot> all(workspace.document().scene().slotCount());
        std::iota(all.begin(), all.end(), Slot{0});
        workspace.document().select(std::move(all));
    });
    needsSelection(add(menu, {"select-none", tr("Select &None"), {tr("Ctrl+Shift+A")}},
                       [&] { workspace.document().select({}); }),
                   workspace);
}

} // namespace colisa
