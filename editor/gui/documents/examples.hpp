// The example scenes. The first one welcomes a user who starts colisa with no file.
#pragma once

#include "gui/documents/workspace.hpp"

namespace colisa {

struct Example {
    QString title;
    QString resource;
};

std::vector<Example> allExamples();

/// Opens the example in a placeholder tab, with a banner that offers the others.
void openExample(Workspace& workspace, const Example& example);

/// Shows that banner on the current page.
void offerExamples(Workspace& workspace);

} // namespace colisa
