#include "scene/shape.hpp"

#include "common/overloaded.hpp"
#include "geometry/rotation.hpp"

#include <bit>
#include <utility>

namespace colisa {

ShapeView viewOf(const Geometry& geometry) {
    return std::visit(Overloaded{[](const AngledBox& box) -> ShapeView {
                                     return Obb{box.center, box.half, unitAxis(box.angle)};
                                 },
                                 [](const Polygon& polygon) -> ShapeView {
                                     return PolygonView{polygon.points, polygon.holes};
                                 },
                                 [](const Polyline& polyline) -> ShapeView {
                                     return PolylineView{polyline.points};
                                 },
                                 [](const auto& plain) -> ShapeView { return plain; }},
                      geometry);
}

const std::vector<Vec2>* pointsOf(const Geometry& geometry, std::size_t ring) {
    const auto* polygon = std::get_if<Polygon>(&geometry);
    if (ring > 0) {
        return polygon && ring <= polygon->holes.size() ? &polygon->holes[ring - 1] : nullptr;
    }
    if (polygon) {
        return &polygon->points;
    }
    const auto* polyline = std::get_if<Polyline>(&geometry);
    return polyline ? &polyline->points : nullptr;
}

std::vector<Vec2>* pointsOf(Geometry& geometry, std::size_t ring) {
    return const_cast<std::vector<Vec2>*>(pointsOf(std::as_const(geometry), ring));
}

std::uint32_t kindOf(const Geometry& geometry) {
    return std::visit([]<class Kind>(const Kind&) { return Kind::kind; }, geometry);
}

Geometry blankGeometry(std::uint32_t kind) {
    static const std::array<Geometry, std::variant_size_v<Geometry>> blanks{
        Aabb{}, Circle{}, AngledBox{}, Capsule{}, Polygon{}, Polyline{}};
    return blanks.at(static_cast<std::size_t>(std::countr_zero(kind)));
}

std::optional<Geometry> blankGeometry(std::string_view kind) {
    for (const std::uint32_t each : everyKind) {
        if (kind == kindName(each)) {
            return blankGeometry(each);
        }
    }
    return std::nullopt;
}

} // namespace colisa
