#include "gui/editing/commands/shape_edits.hpp"
#include "gui/editing/editing_ui.hpp"

namespace colisa {

void EditingUi::fillShapeMenu(QMenu& menu, WindowParts& parts) {
    Workspace& workspace = parts.workspace();
    const auto addEdit = [&](QMenu& parent, const ActionInfo& info, std::size_t least,
                             const std::function<Edit(const ShapeEdits&)>& edit) {
        const auto act = [&workspace, edit] {
            workspace.canvas().apply(edit(ShapeEdits(workspace.document())));
        };
        parts.addForSelection(parent, info, act, least);
    };
    addEdit(menu, {"turn-left", tr("Rotate &Left"), {tr("Shift+Z")}}, 1,
            [&workspace](const ShapeEdits& edits) {
                return edits.quarterTurn(true, workspace.canvas().gridStep());
            });
    addEdit(menu, {"turn-right", tr("Rotate &Right"), {tr("Z")}}, 1,
            [&workspace](const ShapeEdits& edits) {
                return edits.quarterTurn(false, workspace.canvas().gridStep());
            });
    addEdit(menu, {"flip-x", tr("Flip &Horizontally"), {tr("X")}}, 1,
            [](const ShapeEdits& edits) { return edits.flip(Axis::X); });
    addEdit(menu, {"flip-y", tr("Flip &Vertically"), {tr("Y")}}, 1,
            [](const ShapeEdits& edits) { return edits.flip(Axis::Y); });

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
        addEdit(align, info, 2,
                [=](const ShapeEdits& edits) { return edits.align(axis, alignment); });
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
            [](const ShapeEdits& edits) { return edits.distribute(Axis::X); });
    addEdit(distribute, {"distribute-y", tr("&Vertically"), {tr("Ctrl+Alt+V")}}, 3,
            [](const ShapeEdits& edits) { return edits.distribute(Axis::Y); });

    QMenu& convert = *menu.addMenu(tr("&Convert to Fitted"));
    const auto addConvert = [&](const QString& text, const QString& shortcut, std::uint32_t kind) {
        addEdit(convert, {QString("to-") + kindName(kind), text, {shortcut}}, 1,
                [kind](const ShapeEdits& edits) { return edits.convert(kind); });
    };
    addConvert(tr("&Box"), tr("Shift+R"), COLISA_AABB);
    addConvert(tr("&Oriented Box"), tr("Shift+O"), COLISA_OBB);
    addConvert(tr("&Circle"), tr("Shift+C"), COLISA_CIRCLE);
    addConvert(tr("Ca&psule"), tr("Shift+K"), COLISA_CAPSULE);
}

} // namespace colisa
