// Putting a scene's edits back into the Tiled map or tileset that it came from.
#pragma once

#include "gui/documents/opener.hpp"

namespace colisa {

/// Shows what would change, or why nothing can, and writes if the user agrees.
void saveToMap(Workspace& workspace, Opener& opener);

/// Opens the tileset that the selected cell has its shape from.
void openTilesetOfSelection(Workspace& workspace, Opener& opener);

} // namespace colisa
