#include "gui/comparing/comparing_ui.hpp"

#include "gui/comparing/pairs_panel.hpp"

namespace colisa {
namespace {

/// Adds those just dragged out, or else the two selected shapes, to the scene's own.
void keepProbes(Page& page) {
    Document& document = page.document();
    std::vector<Probe> added = document.draggedProbes();
    if (const std::optional<PairProbe> pair = document.selectedProbe(); pair && added.empty()) {
        added.emplace_back(*pair);
    }
    if (added.empty()) {
        page.canvas().showProblem(
            Message::tr("drag out a ray, a cast or a box first, or select two shapes"));
        return;
    }
    Edit edit{.text = ComparingUi::tr("Keep Probes"), .info = document.scene().info};
    std::ranges::copy_if(added, std::back_inserter(edit.info->probes), [&](const Probe& probe) {
        return std::ranges::count(document.scene().info.probes, probe) == 0;
    });
    document.setDraggedProbes({});
    page.canvas().apply(std::move(edit));
}

void removeProbes(Page& page) {
    Edit edit{.text = ComparingUi::tr("Remove Probes"), .info = page.document().scene().info};
    edit.info->probes.clear();
    page.document().setDraggedProbes({});
    page.canvas().apply(std::move(edit));
}

} // namespace

void ComparingUi::addPanel(WindowParts& parts, const QString& name, const QString& title,
                           const QString& manualPage, const QKeySequence& key, QWidget* content) {
    parts.panels().add({name, title, Mode::Compare, Qt::BottomDockWidgetArea, manualPage, key},
                       content);
}

ComparingUi ComparingUi::addTo(WindowParts& parts) {
    Workspace& workspace = parts.workspace();
    addTimeline(parts);

    auto* compare = new ComparePanel(workspace);
    auto* pairs = new PairsPanel(workspace);
    DocumentPanel* why = makeWhyPanel(workspace);
    addPanel(parts, "compareDock", tr("Compare"), tr("comparing.md"), tr("Ctrl+5"), compare);
    addPanel(parts, "pairsDock", tr("Pairs"), tr("comparing.md#pairs"), tr("Ctrl+6"), pairs);
    addPanel(parts, "whyDock", tr("Why"), tr("comparing.md#why"), tr("Ctrl+7"), why);

    QMenu& menu = parts.addMenu(tr("&Compare"));
    parts.addForPanel(menu, compare,
                      {"compare",
                       tr("&Compare Ticked Chains"),
                       {Qt::Key_F5},
                       tr("Run detectors on this scene, check their answers and time them")},
                      [=] { compare->compareTicked(); });
    QAction* cancel = parts.add(menu, {"cancel-compare", tr("C&ancel"), {tr("Shift+F5")}},
                                [=] { compare->comparing().cancel(); });
    cancel->setEnabled(false);
    QObject::connect(&compare->comparing(), &Job::runningChanged, cancel, &QAction::setEnabled);
    parts.addForPanel(
        menu, compare,
        {"baseline",
         tr("Compare with a &Baseline..."),
         {},
         tr("See whether detectors have become slower than in results that you exported")},
        [=] { compare->askForBaseline(); });
    parts.addForPanel(menu, compare,
                      {"audit",
                       tr("Audit a &Game's Pairs..."),
                       {},
                       tr("Check the collisions that your game logged in a recording")},
                      [=] { compare->askForAudit(); });
    parts.addForPanel(menu, compare, {"report", tr("&Export Report..."), {tr("Ctrl+Shift+E")}},
                      [=] { compare->exportReport(); });
    menu.addSeparator();
    QAction* addPane =
        parts.add(menu,
                  {"panes",
                   tr("Add &Pane, Side by Side"),
                   {tr("Ctrl+T")},
                   tr("Split the canvas, to watch several detectors on the same scene")},
                  [&] { workspace.page().panes().addPane(); });
    parts.addButton(addPane, Mode::Compare);
    parts.add(menu, {"close-panes", tr("C&lose Panes"), {tr("Ctrl+Shift+T")}},
              [&] { workspace.page().panes().setChains({}); });
    parts.addForPanel(menu, why, {"why", tr("&Why: Explain the Pair or the Ray"), {tr("W")}});
    parts.addForPanel(menu, pairs, {"save-pair", tr("Save Pa&ir as Scene...")},
                      [=] { pairs->askAndSave(); });
    menu.addSeparator();
    parts.add(menu,
              {"keep-probes",
               tr("&Keep Probes with Scene"),
               {tr("Ctrl+K")},
               tr("Save the ray, cast or box that you dragged out as part of the scene")},
              [&] { keepProbes(workspace.page()); });
    parts.add(menu, {"remove-probes", tr("Rem&ove Probes")},
              [&] { removeProbes(workspace.page()); });
    menu.addSeparator();
    addSweep(parts, menu, compare->chains());
    addRecommend(parts, menu);
    return {compare, pairs, why};
}

} // namespace colisa
