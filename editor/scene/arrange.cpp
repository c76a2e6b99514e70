#include "scene/arrange.hpp"

#include "geometry/fit.hpp"
#include "geometry/rotation.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

double placeOf(const Aabb& box, Axis axis, Alignment alignment) {
    const Vec2 corner = alignment == Alignment::Low ? box.min : box.max;
    const Vec2 point = alignment == Alignment::Middle ? centerOf(box) : corner;
    return axis == Axis::X ? point.x : point.y;
}

void moveTo(Geometry& shape, Axis axis, Alignment alignment, double place) {
    const auto along = [axis](double value) {
        return axis == Axis::X ? Vec2{value, 0} : Vec2{0, value};
    };
    shape = carried(shape, along(placeOf(boundsOf(shape), axis, alignment)), along(place));
}

} // namespace

void align(std::span<Geometry> shapes, Axis axis, Alignment alignment) {
    Aabb all = noBounds;
    for (const Geometry& shape : shapes) {
        all = merged(all, boundsOf(shape));
    }
    for (Geometry& shape : shapes) {
        moveTo(shape, axis, alignment, placeOf(all, axis, alignment));
    }
}

void distribute(std::span<Geometry> shapes, Axis axis) {
    if (shapes.size() < 3) {
        return;
    }
    struct Span {
        double low, high;
        Geometry* shape;
    };
    std::vector<Span> spans;
    double filled = 0;
    for (Geometry& shape : shapes) {
        const Aabb box = boundsOf(shape);
        spans.push_back(
            {placeOf(box, axis, Alignment::Low), placeOf(box, axis, Alignment::High), &shape});
        filled += spans.back().high - spans.back().low;
    }
    std::ranges::stable_sort(
        spans, [](const Span& a, const Span& b) { return a.low + a.high < b.low + b.high; });
    const double gap =
        (spans.back().high - spans.front().low - filled) / static_cast<double>(spans.size() - 1);
    double next = spans.front().high + gap;
    for (const Span& span : std::span(spans).subspan(1, spans.size() - 2)) {
        moveTo(*span.shape, axis, Alignment::Low, next);
        next += span.high - span.low + gap;
    }
}

Geometry fitted(const Geometry& geometry, std::uint32_t kind) {
    if (kindOf(geometry) == kind) {
        return geometry;
    }
    const ShapeView view = viewOf(geometry);
    switch (kind) {
    case COLISA_AABB:
        return bounds(view);
    case COLISA_CIRCLE:
        return fitCircle(view);
    case COLISA_CAPSULE:
        return fitCapsule(view);
    default:
        const Obb box = fitBox(view);
        return AngledBox{box.center, box.half, angleOf(box.axis)};
    }
}

} // namespace colisa
