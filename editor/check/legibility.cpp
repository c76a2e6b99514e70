#include "check/legibility.hpp"

#include "common/overloaded.hpp"
#include "questions/conforming.hpp"

namespace colisa {
namespace {

/// Whether it has no width, or is a polygon that has none where its outline doubles back.
bool isThin(const Geometry& geometry) {
    const auto* polygon = std::get_if<Polygon>(&geometry);
    const std::size_t count = polygon ? polygon->points.size() : 0;
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 corner = polygon->points[(index + 1) % count];
        const Vec2 back = polygon->points[index] - corner;
        const Vec2 on = polygon->points[(index + 2) % count] - corner;
        if (cross(back, on) == 0 && dot(back, on) >= 0) {
            return true;
        }
    }
    return isDegenerate(viewOf(geometry));
}

} // namespace

std::vector<double*> numbersOf(Case& trial) {
    std::vector<double*> numbers;
    const auto addPoint = [&](Vec2& point) { numbers.insert(numbers.end(), {&point.x, &point.y}); };
    const auto add =
        Overloaded{[&](double& number) { numbers.push_back(&number); }, addPoint,
                   [&](std::vector<Vec2>& points) { std::ranges::for_each(points, addPoint); }};
    for (std::vector<Shape>* shapes : {&trial.shapes, &trial.before}) {
        for (Shape& shape : *shapes) {
            forEachField(shape.geometry,
                         [&](std::string_view /*key*/, auto& field) { add(field); });
            if (trial.frames > 1) {
                addPoint(shape.velocity);
                add(shape.spin);
            }
        }
    }
    for (Probe& probe : trial.probes) {
        forEachProbeFieldOf<Vec2>(probe,
                                  [&](const char* /*key*/, Vec2& point) { addPoint(point); });
    }
    return numbers;
}

double costOf(double number) {
    int digits = 1;
    while (digits < 17 && roundedTo(digits, number) != number) {
        ++digits;
    }
    const double size = std::abs(std::log10(std::abs(number)));
    return number == 0 ? 0
                       : 6 * digits - 5 + 3 * size + (std::abs(number) < 1 ? 3 : 0) +
                             (number < 0 ? 0.5 : 0);
}

double costOf(Case trial) {
    double cost = 0;
    for (const double* number : numbersOf(trial)) {
        cost += 1 + costOf(*number);
    }
    for (const Shape& shape : trial.shapes) {
        cost += (isThin(shape.geometry) ? 2000 : 0) + 4.0 * kindOf(shape.geometry);
    }
    for (const Probe& probe : trial.probes) {
        cost += accepts({.zeroSizes = false}, probe) ? 0 : 2000;
    }
    return cost;
}

std::vector<double> alternativesTo(double number) {
    std::vector<double> values{0, 1, 2, 3, -1, std::round(number), std::abs(number)};
    if (std::abs(number) >= 15) { // perhaps an angle, or a speed
        values.insert(values.end(), {30, 45, 60, 90, -30, -60, std::fmod(number, 180)});
    }
    const double unit = std::pow(10, std::floor(std::log10(std::abs(number))));
    for (int digits = 1; digits < 17 && number != 0; ++digits) {
        const double step = unit * std::pow(10, 1 - digits);
        for (const double offset : {0.0, -step, step}) {
            values.push_back(roundedTo(digits, number + offset));
        }
    }
    return values;
}

} // namespace colisa
