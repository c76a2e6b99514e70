#include "gui/documents/examples.hpp"

#include "runner/host/locations.hpp"

namespace colisa {

QString Example::path() const {
    return homeFolder() + "/examples/" + key + ".colisa";
}

std::vector<Example> allExamples() {
    return {{"forest", Page::tr("Forest"), Page::tr("A level of a game, with its art")},
            {"volumes", Page::tr("Four Volumes"), Page::tr("Which simple shape fits best")},
            {"motion", Page::tr("In Motion"), Page::tr("Hits that fall between frames")},
            {"pour", Page::tr("Pouring Bodies"), Page::tr("A recording of a running game")},
            {"platform", Page::tr("Platform Level"), Page::tr("Every kind of shape")}};
}

void openExample(Workspace& workspace, const Example& example) {
    Progress unwatched;
    workspace.addPlaceholder(OpenedScene::read(example.path(), unwatched), example.title);
}

} // namespace colisa
