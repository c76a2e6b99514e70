#include "helpers/random_shapes.hpp"

#include "common/mapped.hpp"
#include "common/overloaded.hpp"
#include "geometry/overlap.hpp"
#include "scene/transform.hpp"
#include "scene/validation.hpp"

#include <QTest>

namespace colisa::test {

void addSettingRows() {
    QTest::addColumn<double>("size");
    QTest::addColumn<double>("offset");
    for (const Setting setting : {Setting{1e-200, 0},
                                  {1e-9, 0},
                                  {1e-3, 0},
                                  {1, 0},
                                  {1e6, 0},
                                  {1e15, 0},
                                  {1e28, 0},
                                  {1, 1e9},
                                  {0.01, -1e9}}) {
        QTest::addRow("size %g at %g", setting.size, setting.offset)
            << setting.size << setting.offset;
    }
}

double RandomShapes::uniform(double low, double high) {
    return low + (high - low) * (static_cast<double>(m_engine() >> 11U) * 0x1p-53);
}

Geometry RandomShapes::unitShape(std::size_t kind, bool whole) {
    const auto number = [&](double low, double high) {
        return whole ? std::round(uniform(low, high)) : uniform(low, high);
    };
    const auto point = [&] { return Vec2{number(-3, 3), number(-3, 3)}; };
    const auto size = [&] { return chance(0.12) ? 0 : number(0, 2.5); };
    const Vec2 first = point();
    if (kind < 4) {
        const Vec2 second = chance(0.1) ? first : point();
        const double angle = whole ? 45 * number(-8, 8) : uniform(-400, 400);
        switch (kind) {
        case 0:
            return spanning(first, second);
        case 1:
            return Circle{first, size()};
        case 2:
            return AngledBox{first, {size(), size()}, angle};
        default:
            return Capsule{first, second, size()};
        }
    }
    std::vector<Vec2> points{first};
    for (auto more = static_cast<int>(uniform(0, chance(0.03) ? 80 : 8)); more > 0; --more) {
        points.push_back(point());
    }
    if (kind == 5) {
        return Polyline{points};
    }
    // Sorted by angle the points make a star, most often concave.
    const double sense = chance(0.5) ? 1 : -1;
    std::sort(points.begin(), points.end(), [&](Vec2 a, Vec2 b) {
        return sense * angleOf(a - Vec2{0.1, 0.2}) < sense * angleOf(b - Vec2{0.1, 0.2});
    });
    if (chance(0.1)) {
        points.push_back(points.front());
    }
    Polygon polygon{points};
    if (chance(0.3)) { // a smaller star, or a triangle that is often invalid and sometimes touches
        std::vector<Vec2>& hole =
            polygon.holes.emplace_back(std::vector{point(), point(), point()});
        if (chance(0.7)) {
            hole = mapped(points, [](Vec2 outer) { return outer * 0.625; });
        }
    }
    return polygon;
}

Geometry RandomShapes::shape(std::size_t kind, double spread) {
    for (;;) {
        const bool whole = chance(0.5);
        const Vec2 place{std::round(uniform(-spread, spread)),
                         std::round(uniform(-spread, spread))};
        Geometry geometry = translated(unitShape(kind, whole), place);
        const auto scale = Overloaded{[&](double& number) { number *= m_setting.size; },
                                      [&](Vec2& point) { point = point * m_setting.size; },
                                      [&](std::vector<Vec2>& points) {
                                          for (Vec2& point : points) {
                                              point = point * m_setting.size;
                                          }
                                      }};
        forEachField(geometry, [&](std::string_view key, auto& field) {
            if (key != "angle") {
                scale(field);
            }
        });
        geometry = translated(geometry, {m_setting.offset, -m_setting.offset / 2});
        if (!problemWith(geometry)) {
            return geometry;
        }
    }
}

Geometry RandomShapes::nearlyTouching(const Geometry& fixed, const Geometry& moved) {
    const Vec2 direction =
        unitAxis(chance(0.3) ? 90 * std::round(uniform(0, 4)) : uniform(0, 360)) * m_setting.size;
    const Geometry start = translated(moved, pivotOf(fixed) - pivotOf(moved));
    double inside = 0;
    double outside = 20;
    for (int step = 0; step < 60; ++step) {
        const double middle = (inside + outside) / 2;
        (overlap(viewOf(fixed), viewOf(translated(start, direction * middle))) ? inside : outside) =
            middle;
    }
    // From a fraction of an ulp to a million, either way, to straddle the borderline band's edge.
    const double ulp = epsilon * (1 + std::abs(m_setting.offset) / m_setting.size);
    const double nudge = (chance(0.5) ? ulp : -ulp) * std::pow(10, uniform(-1, 6));
    const Geometry result = translated(start, direction * (inside + nudge));
    return problemWith(result) ? moved : result;
}

std::pair<Geometry, Geometry> RandomShapes::hardPair(std::size_t kindA, std::size_t kindB) {
    const Geometry a = shape(kindA);
    const Geometry b = kindA == kindB && chance(0.05) ? a : shape(kindB);
    return {a, chance(0.6) ? nearlyTouching(a, b) : b};
}

Scene RandomShapes::scene(std::size_t count) {
    std::vector<Geometry> shapes;
    while (shapes.size() < count) {
        const Geometry next = shape(m_engine() % 6, 1.5 * std::sqrt(static_cast<double>(count)));
        shapes.push_back(!shapes.empty() && chance(0.5) ? nearlyTouching(shapes.back(), next)
                                                        : next);
    }
    return sceneOf(shapes);
}

Scene sceneOf(const std::vector<Geometry>& shapes) {
    Scene scene;
    for (const Geometry& geometry : shapes) {
        scene.add({.id = scene.highestId() + 1, .geometry = geometry});
    }
    return scene;
}

Scene wallsOf(const std::vector<Geometry>& shapes) {
    Scene scene;
    for (const Geometry& geometry : shapes) {
        scene.add({scene.highestId() + 1, geometry, {}, "walls", true});
    }
    return scene;
}

std::vector<Geometry> geometryIn(const Scene& scene) {
    return mapped(scene.slots(), [&](Slot slot) { return scene[slot].geometry; });
}

} // namespace colisa::test
