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

ComparingUi ComparingUi::addTo(WindowParts& parts) {
    QMainWindow& window = parts.window();
    Workspace& workspace = parts.workspace();
    addTimeline(parts);

    auto* compare = new ComparePanel(workspace);
    auto* pairs = new PairsPanel(workspace);
    DocumentPanel* why = makeWhyPanel(workspace);
    QDockWidget* compareDock = parts.addLowerTab("compareDock", tr("Compare"), compare);
    parts.addLowerTab("pairsDock", tr("Pairs"), pairs);
    parts.addLowerTab("whyDock", tr("Why"), why);

    QMenu& menu = parts.addMenu(tr("&Compare"));
    QToolBar& toolBar = parts.toolBar();
    toolBar.addSeparator();
    toolBar.addAction(parts.addForPanel(menu, compare,
                                        {"compare", tr("&Compare Ticked Chains"), {Qt::Key_F5}},
                                        [=] { compare->compareTicked(); }));
    QAction* cancel = parts.add(menu, {"cancel-compare", tr("C&ancel"), {tr("Shift+F5")}},
                                [=] { compare->comparing().cancel(); });
    cancel->setEnabled(false);
    QObject::connect(&compare->comparing(), &Job::runningChanged, cancel, &QAction::setEnabled);
    parts.addForPanel(menu, compare, {"baseline", tr("Compare with a &Baseline...")},
                      [=] { compare->askForBaseline(); });
    parts.addForPanel(menu, compare, {"audit", tr("Audit a &Game's Pairs...")},
                      [=] { compare->askForAudit(); });
    parts.addForPanel(menu, compare, {"report", tr("&Export Report..."), {tr("Ctrl+Shift+E")}},
                      [=] { compare->exportReport(); });
    menu.addSeparator();
    toolBar.addAction(parts.add(menu, {"panes", tr("Add &Pane, Side by Side"), {tr("Ctrl+T")}},
                                [&] { workspace.page().panes().addPane(); }));
    parts.add(menu, {"close-panes", tr("C&lose Panes"), {tr("Ctrl+Shift+T")}},
              [&] { workspace.page().panes().setChains({}); });
    parts.addForPanel(menu, why, {"why", tr("&Why: Explain the Pair or the Ray"), {tr("W")}});
    parts.addForPanel(menu, pairs, {"save-pair", tr("Save Pa&ir as Scene...")},
                      [=] { pairs->askAndSave(); });
    menu.addSeparator();
    parts.add(menu, {"keep-probes", tr("&Keep Probes with Scene"), {tr("Ctrl+K")}},
              [&] { keepProbes(workspace.page()); });
    parts.add(menu, {"remove-probes", tr("Rem&ove Probes")},
              [&] { removeProbes(workspace.page()); });
    menu.addSeparator();
    addSweep(parts, menu, compare->chains());
    addRecommend(parts, menu);
    menu.addSeparator();
    parts.add(menu, {"hide-results", tr("Show or &Hide These Panels"), {Qt::Key_F9}}, [&parts] {
        const bool show = parts.lowerTabs().front()->isHidden();
        for (QDockWidget* dock : parts.lowerTabs()) {
            dock->setVisible(show);
        }
    });
    const int height = std::min(window.height() * 3 / 10, 17 * window.fontMetrics().height());
    window.resizeDocks({compareDock}, {height}, Qt::Vertical);
    return {compare, pairs, why};
}

} // namespace colisa
