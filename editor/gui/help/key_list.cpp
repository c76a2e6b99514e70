#include "gui/help/key_list.hpp"

#include "gui/help/menu_commands.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"

#include <QTextBrowser>

namespace colisa {
namespace {

std::vector<MenuCommand> canvasGestures() {
    const auto gesture = [](const QString& text, const QString& keys) {
        return MenuCommand{nullptr, KeyList::tr("On the canvas"), text, keys};
    };
    return {
        gesture(KeyList::tr("Zoom"), KeyList::tr("Wheel")),
        gesture(KeyList::tr("Pan"), KeyList::tr("Drag with the middle button, or with Space held")),
        gesture(KeyList::tr("Move the selection, or pan if there is none"), KeyList::tr("Arrows")),
        gesture(KeyList::tr("Add to the selection"), KeyList::tr("Shift and click")),
        gesture(KeyList::tr("Select a covered shape"), KeyList::tr("Alt and click")),
        gesture(KeyList::tr("Turn snapping off or on for a moment"), KeyList::tr("Hold Ctrl")),
        gesture(KeyList::tr("Finish a polygon, or apply a reshaping"), KeyList::tr("Enter")),
        gesture(KeyList::tr("Cancel, or select nothing"), KeyList::tr("Esc")),
        gesture(KeyList::tr("Move the pointer without a mouse"), KeyList::tr("Alt and the arrows")),
        gesture(KeyList::tr("Press its button, and let go again"), KeyList::tr("Alt+Enter"))};
}

} // namespace

KeyList::KeyList(QMainWindow& window) : QDialog(&window) {
    setWindowTitle(tr("Keys"));
    setAttribute(Qt::WA_DeleteOnClose);
    std::vector<MenuCommand> commands = canvasGestures();
    std::ranges::copy_if(commandsIn(*window.menuBar()), std::back_inserter(commands),
                         [](const MenuCommand& command) { return !command.keys.isEmpty(); });
    std::ranges::stable_sort(commands, {}, [commands](const MenuCommand& command) {
        return std::ranges::find(commands, command.menu, &MenuCommand::menu) - commands.begin();
    });
    QString html = "<table cellpadding='2' width='100%'>";
    for (QString menu; const MenuCommand& command : commands) {
        if (std::exchange(menu, command.menu) != command.menu) {
            html += "<tr><td colspan='2' style='padding-top: 10px'><b>" + menu.toHtmlEscaped() +
                    "</b></td></tr>";
        }
        html += "<tr><td>" + command.text.toHtmlEscaped() +
                "</td><td style='white-space: pre-wrap'>" + command.keys.toHtmlEscaped() +
                "</td></tr>";
    }
    auto* text = named("keys", new QTextBrowser);
    text->setAccessibleName(windowTitle());
    text->setHtml(html + "</table>");
    setLayout(columnOf({text, buttonsFor(*this, QDialogButtonBox::Close)}));
    resize(fittingScreen(*this, {700, 640}));
}

} // namespace colisa
