#pragma once

#include "scene/scene.hpp"
#include "support/progress.hpp"

#include <unordered_map>
#include <unordered_set>

namespace colisa::table {

/// Finds the shape that a game means by a cell of its log. The scene's ids may differ from the
/// game's: ids that were text have become names, and a level's may have been raised.
class LoggedIds {
public:
    LoggedIds(const Scene& scene, Progress& progress);

    bool hasNames() const { return !m_byName.empty(); }

    /// If `hasNames`, call this with every cell before calling `find`. A game that logs any of its
    /// own shapes by name has no numbers for them, so a number in its log means a shape of the
    /// level.
    void learnFrom(std::string_view cell);

    /// Returns nothing for a name that no shape has. It may return a number that is no shape's id.
    std::optional<ShapeId> find(std::string_view cell) const;

private:
    std::unordered_map<std::string, ShapeId> m_byName;
    std::unordered_set<ShapeId> m_levelIds;
    std::unordered_set<ShapeId> m_ownIds; ///< Those of the shapes that are not the level's.
    ShapeId m_levelIdShift;
    bool m_goesByNames = false;
};

} // namespace colisa::table
