#include "scene/vertices.hpp"

namespace colisa {

std::vector<VertexPlace> verticesOf(const Geometry& geometry) {
    std::vector<VertexPlace> places;
    for (std::size_t ring = 0; const std::vector<Vec2>* points = pointsOf(geometry, ring); ++ring) {
        for (std::size_t index = 0; index < points->size(); ++index) {
            places.push_back({ring, index});
        }
    }
    return places;
}

bool hasVertex(const Geometry& geometry, VertexPlace place) {
    const std::vector<Vec2>* points = pointsOf(geometry, place.ring);
    return points && place.index < points->size();
}

std::optional<Vec2> vertexAfter(const Geometry& geometry, VertexPlace place) {
    const std::vector<Vec2>& points = *pointsOf(geometry, place.ring);
    if (place.index + 1 < points.size()) {
        return points[place.index + 1];
    }
    return kindOf(geometry) == COLISA_POLYGON ? std::optional(points.front()) : std::nullopt;
}

void moveVertex(Geometry& geometry, VertexPlace place, Vec2 to) {
    pointsOf(geometry, place.ring)->at(place.index) = to;
}

void insertVertex(Geometry& geometry, VertexPlace place, Vec2 point) {
    std::vector<Vec2>& points = *pointsOf(geometry, place.ring);
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(place.index), point);
}

void removeVertex(Geometry& geometry, VertexPlace place) {
    std::vector<Vec2>& points = *pointsOf(geometry, place.ring);
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(place.index));
    if (place.ring > 0 && points.size() < 3) {
        std::vector<std::vector<Vec2>>& holes = std::get<Polygon>(geometry).holes;
        holes.erase(holes.begin() + static_cast<std::ptrdiff_t>(place.ring) - 1);
    }
}

} // namespace colisa
