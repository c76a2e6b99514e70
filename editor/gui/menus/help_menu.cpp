#include "gui/help/command_search.hpp"
#include "gui/help/key_list.hpp"
#include "gui/help/manual_window.hpp"
#include "gui/menus/menus.hpp"

#include <QApplication>
#include <QMessageBox>

namespace colisa {
namespace {

QString placeInUse(WindowParts& parts) {
    if (const QWidget* active = QApplication::activeWindow();
        active && active->property(manualPageProperty).isValid()) {
        return active->property(manualPageProperty).toString();
    }
    if (QString page = parts.panels().manualPage(); !page.isEmpty()) {
        return page;
    }
    return parts.panels().mode() == Mode::Start ? Menus::tr("start.md") : Menus::tr("editor.md");
}

} // namespace

void Menus::fillHelp(QMenu& menu, WindowParts& parts) {
    QMainWindow& window = parts.window();
    const auto manual =
        std::make_shared<QPointer<ManualWindow>>(); // made when it is first asked for
    QAction* showManual = parts.add(menu,
                                    {"manual",
                                     tr("&Manual"),
                                     {Qt::Key_F1},
                                     tr("Help: open the manual at the page for the panel in use")},
                                    [&parts, &window, manual] {
                                        const QString place = placeInUse(parts);
                                        if (manual->isNull()) {
                                            *manual = new ManualWindow(&window);
                                        }
                                        (*manual)->showAt(place);
                                    });
    showManual->setShortcutContext(Qt::ApplicationShortcut);
    QAction* search =
        parts.add(menu, {"search-commands", tr("&Search Commands..."), {tr("Ctrl+Shift+P")}},
                  [&window] { (new CommandSearch(window))->open(); });
    parts.add(menu, {"keys", tr("&Keys"), {tr("Shift+F1")}, tr("List every keyboard shortcut")},
              [&window] { (new KeyList(window))->show(); });
    menu.addSeparator();
    parts.add(menu, {"about", tr("&About colisa")}, [&window] {
        QMessageBox::about(&window, tr("About colisa"),
                           tr("colisa %1, a workbench for 2D collision detection.\nMIT licence. "
                              "Built with Qt and Boost.Geometry.")
                               .arg(COLISA_VERSION));
    });

    auto* spare = new QWidget;
    spare->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    parts.toolBar().addWidget(spare);
    parts.addButton(search)->setText(tr("Search"));
}

} // namespace colisa
