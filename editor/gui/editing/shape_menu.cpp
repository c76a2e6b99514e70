#include "gui/editing/commands/shape_edits.hpp"
#include "gui/editing/editing_ui.hpp"
#include "gui/widgets/number_text.hpp"

#include <QInputDialog>

namespace colisa {
namespace {

void askAndScale(Workspace& workspace) {
    bool accepted = false;
    const QString typed =
        QInputDialog::getText(&workspace, EditingUi::tr("Scale Scene"),
                              EditingUi::tr("Multiply every length by this. For metres from pixels "
                                            "at 32 to a metre, it is 0.03125."),
                              QLineEdit::Normal, "1", &accepted);
    const double factor = numberFrom(typed).value_or(0);
    try {
        if (accepted && factor <= 0) {
            throw Error(Message::tr("the scale must be above zero, and no number beyond 1e30"));
        }
        if (accepted) {
            workspace.canvas().apply(ShapeEdits(workspace.document()).scaleAll(factor));
            workspace.canvas().fitAll();
        }
    } catch (const Error& error) {
        workspace.canvas().showProblem(error.message());
    }
}

} // namespace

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

    addEdit(menu, {"fill-holes", tr("&Fill Holes")}, 1, &ShapeEdits::fillHoles);

    QMenu& convert = *menu.addMenu(tr("&Convert to Fitted"));
    const auto addConvert = [&](const QString& text, const QString& shortcut, std::uint32_t kind) {
        addEdit(convert, {QString("to-") + kindName(kind), text, {shortcut}}, 1,
                &ShapeEdits::convert, kind);
    };
    addConvert(tr("&Box"), tr("Shift+R"), COLISA_AABB);
    addConvert(tr("&Oriented Box"), tr("Shift+O"), COLISA_OBB);
    addConvert(tr("&Circle"), tr("Shift+C"), COLISA_CIRCLE);
    addConvert(tr("Ca&psule"), tr("Shift+K"), COLISA_CAPSULE);
    parts.add(menu, {"scale-scene", tr("&Scale Scene...")},
              [&workspace] { askAndScale(workspace); });
}

} // namespace colisa
