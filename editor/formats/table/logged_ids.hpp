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

    /// Call it with every cell first, if there are names. A game that names any of its own shapes
    /// has no numbers for them, and so means a shape of the level by a number.
    void learnFrom(std::string_view cell);

    /// Nothing if it is a name that no shape has. A number need not be any shape's id.
    std::optional<ShapeId> find(std::string_view cell) const;

private:
    std::unordered_map<std::string, ShapeId> m_byName;
    std::unordered_set<ShapeId> m_levelIds;
    std::unordered_set<ShapeId> m_ownIds; ///< Those of the shapes that are not the level's.
    ShapeId m_levelIdShift;
    bool m_goesByNames = false;
};

} // namespace colisa::table
