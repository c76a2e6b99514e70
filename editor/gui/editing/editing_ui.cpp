#include "gui/editing/editing_ui.hpp"

#include "formats/wkt_format.hpp"
#include "gui/editing/commands/shape_edits.hpp"
#include "gui/editing/layers_panel.hpp"
#include "gui/editing/outliner_panel.hpp"
#include "scene/subset.hpp"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QUndoView>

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
    QObject::connect(&history, &QUndoGroup::indexChanged, undo, update);
    update();
    parts.toolBar().addActions({undo, redo});
    parts.toolBar().addSeparator();
}

} // namespace

QAction* EditingUi::addTo(WindowParts& parts, QMenu& editMenu, StatusLine& status) {
    QMainWindow& window = parts.window();
    Workspace& workspace = parts.workspace();
    auto* onCanvas = new QMenu(&window);
    fillEditMenu(editMenu, *onCanvas, parts);
    QAction* selectTool = fillToolsMenu(parts.addMenu(tr("&Tools")), parts, status);
    QMenu& shapeMenu = parts.addMenu(tr("&Shape"));
    fillShapeMenu(shapeMenu, parts);
    onCanvas->addSeparator();
    onCanvas->addActions(shapeMenu.actions());
    QObject::connect(&workspace, &Workspace::menuRequested, onCanvas,
                     [onCanvas] { onCanvas->popup(QCursor::pos()); });

    auto* outline = new OutlinerPanel(workspace);
    auto* history = new QUndoView(&workspace.history());
    history->setEmptyLabel(tr("Start"));
    const auto right = Qt::RightDockWidgetArea;
    QDockWidget* propertiesDock =
        parts.addPanel(right, "propertiesDock", tr("Properties"), makePropertiesPanel(workspace));
    QDockWidget* layersDock =
        parts.addPanel(right, "layersDock", tr("Layers"), new LayersPanel(parts));
    QDockWidget* outlineDock = parts.addPanel(right, "outlineDock", tr("Outline"), outline);
    window.tabifyDockWidget(layersDock, outlineDock);
    window.tabifyDockWidget(outlineDock,
                            parts.addPanel(right, "historyDock", tr("History"), history));
    layersDock->raise();
    propertiesDock->setMinimumWidth(19 * window.fontMetrics().height());
    window.resizeDocks({propertiesDock, layersDock},
                       {window.height() * 6 / 10, window.height() * 4 / 10}, Qt::Vertical);
    parts.addForPanel(editMenu, outline, {"find", tr("&Find Shapes"), {QKeySequence::Find}},
                      [outline] { outline->focusSearch(); });
    return selectTool;
}

QAction* EditingUi::fillToolsMenu(QMenu& menu, WindowParts& parts, StatusLine& status) {
    QToolBar& toolBox = parts.addToolBar(Qt::LeftToolBarArea, "tools", 22);
    Workspace& workspace = parts.workspace();
    auto* group = new QActionGroup(&menu);
    for (const ToolInfo& tool : allTools()) {
        QAction* action = parts.add(menu, {tool.id, tool.name, {tool.key}}, [&, tool] {
            workspace.page().panes().setTool(tool);
            workspace.canvas().setFocus();
            status.setHint(tool.hint);
        });
        action->setCheckable(true);
        toolBox.addAction(group->addAction(action));
    }
    QAction* select = group->actions().front();
    select->trigger();

    // The chosen tool stays chosen when the user switches tabs.
    QObject::connect(&workspace, &Workspace::pageChanged, group,
                     [group] { group->checkedAction()->trigger(); });
    QObject::connect(&workspace, &Workspace::escaped, group, [&workspace, select] {
        if (select->isChecked()) {
            workspace.document().select({});
        }
        workspace.document().setProbe(std::nullopt);
        select->trigger();
    });
    return select;
}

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
    parts.add(menu, {"select-all", tr("Select &All"), {tr("Ctrl+A")}}, [&] {
        std::vector<Slot> all(workspace.document().scene().slotCount());
        std::iota(all.begin(), all.end(), Slot{0});
        workspace.document().select(std::move(all));
    });
    parts.addForSelection(menu, {"select-none", tr("Select &None"), {tr("Ctrl+Shift+A")}},
                          [&] { workspace.document().select({}); });
}

void EditingUi::fillShapeMenu(QMenu& menu, WindowParts& parts) {
    Workspace& workspace = parts.workspace();
    // `edit` is a member of ShapeEdits, or a function that takes one, and `arguments` go to it.
    const auto addEdit = [&](QMenu& parent, const ActionInfo& info, std::size_t least, auto edit,
                             auto... arguments) {
        const auto act = [=, &workspace] {
            workspace.canvas().apply(
                std::invoke(edit, ShapeEdits(workspace.document()), arguments...));
        };
        parts.addForSelection(parent, info, act, least);
    };
    const auto turn = [&workspace](const ShapeEdits& edits, bool anticlockwise) {
        return edits.quarterTurn(anticlockwise, workspace.canvas().gridStep());
    };
    addEdit(menu, {"turn-left", tr("Rotate &Left"), {tr("Shift+Z")}}, 1, turn, true);
    addEdit(menu, {"turn-right", tr("Rotate &Right"), {tr("Z")}}, 1, turn, false);
    addEdit(menu, {"flip-x", tr("Flip &Horizontally"), {tr("X")}}, 1, &ShapeEdits::flip, Axis::X);
    addEdit(menu, {"flip-y", tr("Flip &Vertically"), {tr("Y")}}, 1, &ShapeEdits::flip, Axis::Y);

    QMenu& nudge = *menu.addMenu(tr("&Nudge"));
    const auto addNudge = [&](const QString& text, Vec2 direction) {
        addEdit(nudge, {{}, text}, 1, [&workspace, direction](const ShapeEdits& edits) {
            return edits.nudge(direction * workspace.canvas().gridStep());
        });
    };
    // Lists need the arrow keys too, so the canvas handles them, and the menu only names them.
    addNudge(tr("&Left\tLeft"), {-1, 0});
    addNudge(tr("&Right\tRight"), {1, 0});
    addNudge(tr("&Up\tUp"), {0, 1});
    addNudge(tr("&Down\tDown"), {0, -1});

    QMenu& align = *menu.addMenu(tr("&Align"));
    const auto addAlign = [&](const ActionInfo& info, Axis axis, Alignment alignment) {
        addEdit(align, info, 2, &ShapeEdits::align, axis, alignment);
    };
    addAlign({"align-left", tr("&Left"), {tr("Ctrl+Alt+4")}}, Axis::X, Alignment::Low);
    addAlign({"align-centre", tr("&Centre"), {tr("Ctrl+Alt+7")}}, Axis::X, Alignment::Middle);
    addAlign({"align-right", tr("&Right"), {tr("Ctrl+Alt+6")}}, Axis::X, Alignment::High);
    align.addSeparator();
    addAlign({"align-top", tr("&Top"), {tr("Ctrl+Alt+8")}}, Axis::Y, Alignment::High);
    addAlign({"align-middle", tr("&Middle"), {tr("Ctrl+Alt+1")}}, Axis::Y, Alignment::Middle);
    addAlign({"align-bottom", tr("&Bottom"), {tr("Ctrl+Alt+2")}}, Axis::Y, Alignment::Low);

    QMenu& distribute = *menu.addMenu(tr("&Distribute"));
    addEdit(distribute, {"distribute-x", tr("&Horizontally"), {tr("Ctrl+Alt+H")}}, 3,
            &ShapeEdits::distribute, Axis::X);
    addEdit(distribute, {"distribute-y", tr("&Vertically"), {tr("Ctrl+Alt+V")}}, 3,
            &ShapeEdits::distribute, Axis::Y);

    QMenu& convert = *menu.addMenu(tr("&Convert to Fitted"));
    const auto addConvert = [&](const QString& text, const QString& shortcut, std::uint32_t kind) {
        addEdit(convert, {QString("to-") + kindName(kind), text, {shortcut}}, 1,
                &ShapeEdits::convert, kind);
    };
    addConvert(tr("&Box"), tr("Shift+R"), COLISA_AABB);
    addConvert(tr("&Oriented Box"), tr("Shift+O"), COLISA_OBB);
    addConvert(tr("&Circle"), tr("Shift+C"), COLISA_CIRCLE);
    addConvert(tr("Ca&psule"), tr("Shift+K"), COLISA_CAPSULE);
}

} // namespace colisa
