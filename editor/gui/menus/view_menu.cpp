#include "gui/menus/menus.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/number_text.hpp"
#include "translation/language.hpp"

#include <QActionGroup>
#include <QInputDialog>

namespace colisa {
namespace {

void askGridSize(QWidget& window, Preferences& preferences) {
    bool accepted = false;
    const QString typed = QInputDialog::getText(
        &window, Menus::tr("Grid Size"),
        Menus::tr("The size of a tile. The grid doubles or halves it as you zoom."),
        QLineEdit::Normal, numberText(preferences.values().gridSize), &accepted);
    const double size = numberFrom(typed).value_or(0);
    if (accepted && Preferences::isGridSize(size)) {
        preferences.set(&Preferences::Values::gridSize, size);
    } else if (accepted) {
        showError(&window, Menus::tr("Grid Size"),
                  Menus::tr("The size must be a number above zero, not \"%1\".").arg(typed));
    }
}

void fillLanguageMenu(QMenu& menu, WindowParts& parts, const std::function<bool()>& restart) {
    auto* group = new QActionGroup(&menu);
    const auto choose = [restart, group](const QString& code) {
        const QString saved = savedLanguage();
        const QString spoken = currentLanguage();
        saveLanguage(code);
        qunsetenv("COLISA_LANGUAGE");
        if (currentLanguage() != spoken && !restart()) {
            saveLanguage(saved);
            qputenv("COLISA_LANGUAGE", spoken.toUtf8());
            for (QAction* action : group->actions()) {
                action->setChecked(action->data().toString() == saved);
            }
        }
    };
    // Each is in its own language, so that it can be found from any other.
    for (const auto& [code, name] : {std::pair<QString, QString>("", Menus::tr("As the System")),
                                     {"en", "English"},
                                     {"es", "Español"}}) {
        QAction* action =
            parts.add(menu, {"language-" + code, name, {}, code == "es" ? "Spanish" : ""},
                      std::bind_front(choose, code));
        action->setData(code);
        action->setCheckable(true);
        action->setChecked(code == savedLanguage());
        group->addAction(action);
    }
}

} // namespace

void Menus::addModes(QMenu& menu, WindowParts& parts) {
    Panels& panels = parts.panels();
    const auto addMode = [&](Mode mode, const ActionInfo& info) {
        QAction* action = parts.add(menu, info, [&parts, mode] {
            parts.panels().setMode(mode);
            parts.workspace().canvas().setFocus();
        });
        action->setCheckable(true);
        const auto update = [=, &panels] { action->setChecked(panels.mode() == mode); };
        QObject::connect(&panels, &Panels::modeChanged, action, update);
        QObject::connect(action, &QAction::triggered, action, update);
        makeBold(*parts.addButton(action));
    };
    addMode(
        Mode::Edit,
        {"mode-edit", tr("Edit"), {tr("Alt+1")}, tr("Draw a scene, or open a level and fix it")});
    addMode(Mode::Compare, {"mode-compare",
                            tr("Compare"),
                            {tr("Alt+2")},
                            tr("See which detectors are right and which are fast, and why")});
    addMode(Mode::Plugins, {"mode-plugins",
                            tr("Plugins"),
                            {tr("Alt+3")},
                            tr("Write a detector of your own, and find its bugs")});
    parts.add(
        menu,
        {"start", tr("First Scr&een"), {tr("Alt+0")}, tr("Recent files, examples and lessons")},
        [&panels] { panels.setMode(Mode::Start); });
    menu.addSeparator();
    parts.toolBar().addSeparator();
}

void Menus::fillView(QMenu& menu, WindowParts& parts, const std::function<bool()>& restart) {
    Workspace& workspace = parts.workspace();
    Preferences& preferences = workspace.preferences();
    parts.add(menu, {"zoom-in", tr("Zoom &In"), {tr("Ctrl++"), tr("Ctrl+="), tr("+")}},
              [&] { workspace.canvas().zoomBy(1.5); });
    parts.add(menu, {"zoom-out", tr("Zoom &Out"), {tr("Ctrl+-"), tr("-")}},
              [&] { workspace.canvas().zoomBy(1 / 1.5); });
    parts.toolBar().addAction(parts.add(menu, {"fit", tr("&Fit Scene"), {tr("Ctrl+0"), tr("F")}},
                                        [&] { workspace.canvas().fitAll(); }));
    parts.addForSelection(menu, {"fit-selection", tr("Fit Se&lection"), {tr("Shift+F")}},
                          [&] { workspace.canvas().fit(workspace.document().selectionBounds()); });
    menu.addSeparator();
    parts.toolBar().addSeparator();

    using Values = Preferences::Values;
    const auto addToggle = [&](const ActionInfo& info, bool Values::*setting) {
        QAction* action = parts.add(menu, info, [&preferences, setting] {
            preferences.set(setting, !(preferences.values().*setting));
        });
        action->setCheckable(true);
        action->setChecked(preferences.values().*setting);
        action->setIconVisibleInMenu(false);
        return action;
    };
    addToggle({"grid", tr("Show &Grid"), {tr("G")}}, &Values::showGrid);
    parts.add(menu, {"grid-size", tr("Grid Si&ze...")},
              [&] { askGridSize(workspace, preferences); });
    parts.toolBar().addActions(
        {addToggle({"snap-grid", tr("S&nap to Grid"), {tr("Shift+G")}}, &Values::snapToGrid),
         addToggle({"snap-shapes", tr("Snap to &Shapes"), {tr("Shift+S")}}, &Values::snapToShapes),
         addToggle({"collisions", tr("Highlight &Collisions"), {tr("H")}}, &Values::showCollisions),
         addToggle({"contacts", tr("Show Con&tacts"), {tr("N")}}, &Values::showContacts)});
    parts.toolBar().addAction(addToggle({"art", tr("Show A&rt"), {tr("A")}}, &Values::showArt));
    addToggle({"dim-art", tr("Di&m Art"), {tr("Shift+A")}}, &Values::dimArt);
    addToggle({"dark", tr("&Dark Theme"), {tr("Ctrl+Shift+D")}}, &Values::dark);
    menu.addSeparator();
    const auto step = [&workspace](int by) {
        workspace.setCurrentIndex((workspace.currentIndex() + workspace.count() + by) %
                                  workspace.count());
    };
    parts.add(menu, {"next-tab", tr("Ne&xt Tab"), {tr("Ctrl+PgDown")}}, [step] { step(1); });
    parts.add(menu, {"previous-tab", tr("Pre&vious Tab"), {tr("Ctrl+PgUp")}}, [step] { step(-1); });
    menu.addSeparator();
    fillLanguageMenu(*menu.addMenu(tr("L&anguage")), parts, restart);
    menu.addMenu(&parts.panels().menu());
    parts.add(
        menu,
        {"reset-panels", tr("Reset the Panels"), {}, tr("Put the layout back as it was at first")},
        [&parts] { parts.panels().reset(); });
    parts.add(menu, {"hide-results", tr("Show or &Hide the Lower Panels"), {Qt::Key_F9}},
              [&parts] { parts.panels().toggleLower(); });
    parts.add(menu,
              {"next-panel",
               tr("Go to the Next Panel"),
               {tr("Ctrl+F6")},
               tr("Move the keyboard's focus through the panels, and back to the canvas")},
              [&] { parts.panels().focusNext(workspace.canvas()); });
}

} // namespace colisa
