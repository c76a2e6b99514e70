#pragma once

#include "scene/scene.hpp"

namespace colisa {

/// How near shapes must be to count as nearly meeting: an eighth of the median static shape's
/// shorter side. Merging does away with the tiles that this is taken from, so a scene then records
/// it.
double levelToleranceOf(const Scene& scene);

} // namespace colisa
