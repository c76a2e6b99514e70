#include "gui/comparing/comparing_ui.hpp"

#include "gui/comparing/pairs_panel.hpp"

namespace colisa {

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
    parts.addForPanel(menu, compare, {"report", tr("&Export Report..."), {tr("Ctrl+Shift+E")}},
                      [=] { compare->exportReport(); });
    menu.addSeparator();
    toolBar.addAction(parts.add(menu, {"panes", tr("Add &Pane, Side by Side"), {tr("Ctrl+T")}},
                                [&] { workspace.page().panes().addPane(); }));
    parts.add(menu, {"close-panes", tr("C&lose Panes"), {tr("Ctrl+Shift+T")}},
              [&] { workspace.page().panes().setChains({}); });
    parts.addForPanel(menu, why, {"why", tr("&Why: Explain the Selected Pair"), {tr("W")}});
    parts.addForPanel(menu, pairs, {"save-pair", tr("Save Pa&ir as Scene...")},
                      [=] { pairs->askAndSave(); });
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
