#pragma once

#include "formats/ldtk/project.hpp"

namespace colisa::ldtk {

/// The first shape of each entity, for its picture to follow, by the entity and the level it is in.
using EntityShapes = std::map<std::pair<const PlacedLevel*, const JsonNode*>, ArtOwner>;

/// Gives the level the project's backgrounds, tiles and entities, as LDtk draws them.
void drawProject(const Project& project, const EntityShapes& shapes, Level& level);

} // namespace colisa::ldtk
