// Editing the vertices of polylines, of polygons and of their holes alike.
#pragma once

#include "scene/shape.hpp"

namespace colisa {

struct VertexPlace {
    std::size_t ring = 0; ///< As `pointsOf` counts them.
    std::size_t index = 0;
    bool operator==(const VertexPlace&) const = default;
};

/// Every vertex, ring by ring. Empty for a kind that has none.
std::vector<VertexPlace> verticesOf(const Geometry& geometry);

bool hasVertex(const Geometry& geometry, VertexPlace place);

inline Vec2 vertexAt(const Geometry& geometry, VertexPlace place) {
    return pointsOf(geometry, place.ring)->at(place.index);
}

/// The vertex at the other end of the edge that starts there. A polyline's last has none.
std::optional<Vec2> vertexAfter(const Geometry& geometry, VertexPlace place);

void moveVertex(Geometry& geometry, VertexPlace place, Vec2 to);

/// The new vertex gets that place.
void insertVertex(Geometry& geometry, VertexPlace place, Vec2 point);

/// A hole that would be left with fewer than three goes altogether.
void removeVertex(Geometry& geometry, VertexPlace place);

} // namespace colisa
