// Pictures that the user adds to a scene, to draw over.
#pragma once

#include "formats/image_files.hpp"
#include "gui/documents/workspace.hpp"

namespace colisa {

/// Adds it to the current scene's art, in view and unlocked, or shows why it cannot.
void addPicture(Workspace& workspace, const QString& path);
void askForPicture(Workspace& workspace);

} // namespace colisa
