// The example scenes, which stand in the folder "examples" beside the program.
#pragma once

#include "gui/documents/workspace.hpp"

namespace colisa {

struct Example {
    QString key;
    QString title;
    QString summary;

    QString path() const;
};

std::vector<Example> allExamples();

/// Opens a copy of the example, in a tab that the next new tab replaces unless it is edited.
void openExample(Workspace& workspace, const Example& example);

} // namespace colisa
