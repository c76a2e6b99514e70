#include "gui/documents/examples.hpp"

namespace colisa {

std::vector<Example> allExamples() {
    return {{Page::tr("Platform Level"), ":/examples/platform.colisa"},
            {Page::tr("Four Volumes"), ":/examples/volumes.colisa"},
            {Page::tr("In Motion"), ":/examples/motion.colisa"},
            {Page::tr("Pouring Bodies"), ":/examples/pour.colisa"}};
}

void openExample(Workspace& workspace, const Example& example) {
    Progress unwatched;
    workspace.addPlaceholder(OpenedScene::read(example.resource, unwatched), example.title);
    offerExamples(workspace);
}

void offerExamples(Workspace& workspace) {
    Banner* banner = workspace.page().showBanner("examples", Page::tr("Examples:"));
    for (const Example& example : allExamples()) {
        banner->addChoice(example.title,
                          [&workspace, example] { openExample(workspace, example); });
    }
    banner->addChoice(Page::tr("Empty Scene"), [&workspace] { workspace.newScene(); });
}

} // namespace colisa
