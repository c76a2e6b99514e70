#pragma once

#include "reference/referee.hpp"
#include "scene/flat_scene.hpp"

namespace colisa::test {

/// Some shapes, about which the referee says what they cover.
class RefereedArea {
public:
    explicit RefereedArea(const std::vector<Geometry>& shapes);

    /// How many of them the point is in.
    int countAt(Vec2 point) const;
    bool isWithin(double distance, Vec2 point) const;

private:
    FlatScene m_flat;
    colisa_scene m_view = m_flat.view();
    reference::Referee m_referee{m_view, COLISA_DOUBLE};
};

/// Each ring or polyline of the shapes, as a polyline.
std::vector<Geometry> edgesOf(const std::vector<Geometry>& shapes);

} // namespace colisa::test
