#include "formats/tiled/figure.hpp"

#include "common/overloaded.hpp"
#include "formats/rings.hpp"
#include "support/numbers.hpp"

#include <sstream>

namespace colisa::tiled {
namespace {

/// Between the two spaces, either way. It never gives -0.
Vec2 flipped(Vec2 point) {
    return {point.x + 0.0, 0.0 - point.y};
}

/// Takes off what sines and cosines have added, so that 30 degrees is not 29.999999999999996.
double tidied(double value) {
    const double round = roundedTo(13, value);
    return std::abs(round - value) <= 4 * epsilon * std::abs(value) ? round : value;
}

double lengthOf(Vec2 step) {
    return step.x == 0 || step.y == 0 ? magnitude(step) : tidied(std::hypot(step.x, step.y));
}

bool isSquare(Vec2 a, Vec2 b) {
    return std::abs(dot(a, b)) <= 16 * epsilon * lengthOf(a) * lengthOf(b);
}

bool isRound(Vec2 a, Vec2 b) {
    return isSquare(a, b) && std::abs(lengthOf(a) - lengthOf(b)) <= 16 * epsilon * lengthOf(a);
}

std::vector<Vec2> mapped(std::vector<Vec2> points, const Affine& frame) {
    for (Vec2& point : points) {
        point = flipped(frame(point));
    }
    return points;
}

Geometry rectangle(Vec2 size, const Affine& frame) {
    const Vec2 across = frame.x * size.x;
    const Vec2 down = frame.y * size.y;
    if ((across.y == 0 && down.x == 0) || (across.x == 0 && down.y == 0)) {
        return spanning(flipped(frame.shift), flipped(frame(size)));
    }
    if (!isSquare(across, down)) {
        return Polygon{mapped({{0, 0}, {size.x, 0}, size, {0, size.y}}, frame)};
    }
    const Vec2 axis = across == Vec2{0, 0} ? -perpendicular(down) : across;
    return AngledBox{flipped(frame(size * 0.5)), Vec2{lengthOf(across), lengthOf(down)} * 0.5,
                     tidied(angleOf(flipped(axis)))};
}

Geometry ellipse(Vec2 size, const Affine& frame) {
    const Vec2 half = size * 0.5;
    if (isRound(frame.x * half.x, frame.y * half.y)) {
        return Circle{flipped(frame(half)), lengthOf(frame.x * half.x)};
    }
    return Polygon{mapped(ringInside({{0, 0}, {0, 0}, 1}, sidesOfAnEllipse),
                          frame * Affine::moving(half) * Affine::scaling(half))};
}

Geometry pill(Vec2 size, const Affine& frame) {
    const Aabb box = spanning({0, 0}, size);
    const double radius = std::min(sizeOf(box).x, sizeOf(box).y) / 2;
    const Capsule own{box.min + Vec2{radius, radius}, box.max - Vec2{radius, radius}, radius};
    if (radius > 0 && !isRound(frame.x, frame.y)) {
        return Polygon{mapped(ringInside(own, sidesOfAnEllipse), frame)};
    }
    return Capsule{flipped(frame(own.a)), flipped(frame(own.b)), radius * lengthOf(frame.x)};
}

/// A box that reaches `half` each way from its centre, in a scene's space.
Figure boxed(Figure::Kind kind, Vec2 center, Vec2 half, double angle) {
    return {kind, flipped(center + rotated({-half.x, half.y}, unitAxis(angle))), half * 2,
            0 - angle};
}

/// From its first point, as Tiled would have it; or from the origin, where that would round.
Figure outlined(Figure::Kind kind, const std::vector<Vec2>& points) {
    Figure figure{.kind = kind, .points = mapped(points, {})};
    const Vec2 first = figure.points.front();
    if (std::all_of(figure.points.begin(), figure.points.end(),
                    [&](Vec2 point) { return point - first + first == point; })) {
        figure.place = first;
        for (Vec2& point : figure.points) {
            point = point - first;
        }
    }
    return figure;
}

} // namespace

Affine Affine::turning(double degrees) {
    const Vec2 axis = unitAxis(degrees);
    return {axis, perpendicular(axis)};
}

Affine frameOf(const Figure& figure, const Affine& projection) {
    return Affine::moving(projection(figure.place)) * Affine::turning(figure.rotation) *
           Affine{projection.x, projection.y};
}

Geometry geometryOf(const Figure& figure, const Affine& frame) {
    if (figure.kind == Figure::Closed) {
        return Polygon{mapped(figure.points, frame)};
    }
    if (figure.kind == Figure::Open) {
        return Polyline{mapped(figure.points, frame)};
    }
    if (figure.kind == Figure::Point || figure.size == Vec2{0, 0}) {
        return Circle{flipped(frame.shift), 0};
    }
    if (figure.kind == Figure::Ellipse) {
        return ellipse(figure.size, frame);
    }
    return figure.kind == Figure::Pill ? pill(figure.size, frame) : rectangle(figure.size, frame);
}

std::size_t mostVerticesOf(const Figure& figure, const Affine& frame) {
    if (figure.kind == Figure::Ellipse || figure.kind == Figure::Pill) {
        const Vec2 size = figure.kind == Figure::Ellipse ? figure.size : Vec2{1, 1};
        return isRound(frame.x * size.x, frame.y * size.y) ? 0 : sidesOfAnEllipse + 2;
    }
    return figure.kind == Figure::Rectangle ? 4 : figure.points.size() + 1;
}

Figure figureOf(const Geometry& geometry) {
    return std::visit(
        Overloaded{
            [](const Aabb& box) {
                return Figure{Figure::Rectangle, flipped({box.min.x, box.max.y}), sizeOf(box)};
            },
            [](const Circle& circle) {
                return boxed(circle.radius > 0 ? Figure::Ellipse : Figure::Point, circle.center,
                             {circle.radius, circle.radius}, 0);
            },
            [](const AngledBox& box) {
                return boxed(Figure::Rectangle, box.center, box.half, box.angle);
            },
            [](const Capsule& capsule) {
                const Vec2 core = capsule.b - capsule.a;
                return capsule.radius == 0
                           ? outlined(Figure::Open, {capsule.a, capsule.b})
                           : boxed(Figure::Pill, capsule.a + core * 0.5,
                                   {lengthOf(core) / 2 + capsule.radius, capsule.radius},
                                   tidied(angleOf(core)));
            },
            [](const Polygon& polygon) { return outlined(Figure::Closed, polygon.points); },
            [](const Polyline& polyline) { return outlined(Figure::Open, polyline.points); }},
        geometry);
}

std::string exactText(const Geometry& geometry) {
    std::string text = kindName(kindOf(geometry));
    const auto put = [&](double number) { text += ' ' + formatNumber(number); };
    const auto putField = Overloaded{put,
                                     [&](Vec2 point) {
                                         put(point.x);
                                         put(point.y);
                                     },
                                     [](const std::vector<Vec2>& /*points*/) {}};
    forEachField(geometry, [&](const char* /*key*/, const auto& field) { putField(field); });
    return text;
}

std::optional<Geometry> exactGeometry(const std::string& text) {
    std::istringstream words(text);
    std::string word;
    words >> word;
    std::optional<Geometry> geometry = blankGeometry(word);
    if (!geometry || pointsOf(*geometry)) {
        return std::nullopt;
    }
    const auto take = [&](double& number) {
        number = words >> word ? parseNumber(word).value_or(0) : 0;
    };
    const auto takeField = Overloaded{take,
                                      [&](Vec2& point) {
                                          take(point.x);
                                          take(point.y);
                                      },
                                      [](std::vector<Vec2>& /*points*/) {}};
    forEachField(*geometry, [&](const char* /*key*/, auto& field) { takeField(field); });
    return exactText(*geometry) == text ? geometry : std::nullopt;
}

} // namespace colisa::tiled
