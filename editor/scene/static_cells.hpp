#pragma once

#include "scene/scene.hpp"

namespace colisa {

/// The scene, with every shape static that its source gives as a cell of a tile layer.
Scene withStaticCells(Scene scene);

} // namespace colisa
