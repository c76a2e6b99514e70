#include "formats/tiled/refit.hpp"

#include "scene/likeness.hpp"

namespace colisa::tiled {
namespace {

/// The same change, as it is seen with y down.
Affine onScreen(const Affine& change) {
    const Affine flip = Affine::scaling({1, -1});
    return flip * change * flip;
}

/// Applies a change on the screen to an object's position, rotation and size.
Refitted transformed(const ObjectPlace& place, const Affine& change) {
    Refitted made{place.shape, place.gid};
    ObjectShape& shape = made.shape;
    const Affine own = place.gid != 0 ? Affine{} : place.projection; // a tile stands upright
    const Affine axes = Affine::rotation(shape.rotation) * own;
    Vec2 across = change.along(axes.x);
    Vec2 corner = place.projection(shape.position);
    if (place.gid != 0 && cross(change.x, change.y) < 0) { // its anchor goes to the other side
        const bool isLeftToRight = dot(across, axes.x) < 0;
        made.gid ^= isLeftToRight ? flippedHorizontally : flippedVertically;
        corner = corner + (isLeftToRight ? axes.x * ((1 - 2 * place.anchor.x) * shape.size.x)
                                         : axes.y * ((1 - 2 * place.anchor.y) * shape.size.y));
        across = isLeftToRight ? -across : across;
    }
    shape.position = place.projection.inverse()(change(corner));
    shape.size = {shape.size.x * length(across) / length(axes.x),
                  shape.size.y * length(change.along(axes.y)) / length(axes.y)};
    if (const double turn = std::remainder(angleOf(across) - angleOf(axes.x), 360); turn != 0) {
        shape.rotation =
            std::fmod(roundedForFile(shape.rotation + turn), 360) == 0 ? 0 : shape.rotation + turn;
    }
    return made;
}

/// Keeps the object's position and rotation, so that only the points that were moved change.
ObjectShape withPoints(ObjectShape shape, const Affine& projection, const Geometry& outline) {
    const bool wasOpened = shape.kind == ObjectShape::Polygon && pointsOf(outline)->size() > 3 &&
                           pointsOf(outline)->front() == pointsOf(outline)->back() &&
                           kindOf(outline) == COLISA_POLYLINE;
    const Affine toOwn = frameOf(shape, projection).inverse();
    shape.points = mapped(*pointsOf(outline), [&](Vec2 point) { return toOwn(flipY(point)); });
    if (wasOpened) { // one that crosses itself is shown as a closed polyline
        shape.points.pop_back();
    } else {
        shape.kind =
            kindOf(outline) == COLISA_POLYGON ? ObjectShape::Polygon : ObjectShape::Polyline;
    }
    return shape;
}

} // namespace

double roundedForFile(double number) {
    return std::abs(number) < 1e6 ? std::round(number * 1e9) / 1e9 + 0.0 : number;
}

ObjectShape objectShapeIn(const Geometry& geometry, const Affine& projection) {
    ObjectShape shape = objectShapeOf(geometry);
    const Affine back = projection.inverse();
    if (shape.kind == ObjectShape::Rectangle &&
        projection.x != Vec2{1, 0}) { // an isometric one is a diamond
        const std::array four = corners(Aabb{{0, 0}, shape.size});
        const Affine turn = Affine::rotation(shape.rotation);
        shape = {
            .kind = ObjectShape::Polygon, .position = shape.position, .points = mapped(four, turn)};
    }
    shape.position = back(shape.position);
    shape.points = mapped(shape.points, [&](Vec2 point) { return back.along(point); });
    return shape;
}

std::optional<Refitted> refitted(const ObjectPlace& place, const Geometry& current,
                                 const Geometry& wanted) {
    const std::optional<Affine> change = transformBetween(current, wanted);
    if (place.gid != 0) {
        return change ? std::optional(transformed(place, onScreen(*change))) : std::nullopt;
    }
    const bool hasPoints = !place.shape.points.empty();
    if (change && change->x == Vec2{1, 0} && change->y == Vec2{0, 1}) {
        return transformed(place, onScreen(*change));
    }
    if (hasPoints && pointsOf(wanted)) {
        return Refitted{withPoints(place.shape, place.projection, wanted)};
    }
    if (change && !hasPoints) {
        Refitted made = transformed(place, onScreen(*change));
        if (isSameShape(geometryOf(made.shape, frameOf(made.shape, place.projection)), wanted)) {
            return made;
        }
    }
    return Refitted{objectShapeIn(wanted, place.projection)};
}

} // namespace colisa::tiled
