#include "formats/colisa_format.hpp"
#include "geometry/fit.hpp"
#include "geometry/overlap.hpp"
#include "helpers/check.hpp"
#include "helpers/exact_oracle.hpp"
#include "helpers/random_shapes.hpp"

using namespace colisa;
using namespace colisa::test;

namespace {

/// By trying the direction between every two points.
double leastBoxArea(std::span<const Vec2> points) {
    double least = HUGE_VAL;
    for (const Vec2 a : points) {
        for (const Vec2 b : points) {
            const Vec2 axis = a == b ? Vec2{1, 0} : (b - a) / length(b - a);
            Aabb local = noBounds;
            for (const Vec2 point : points) {
                local = merged(local, unrotated(point, axis));
            }
            least = std::min(least, sizeOf(local).x * sizeOf(local).y);
        }
    }
    return least;
}

/// The smallest circle round many points is the largest of those round any three of them.
double leastRadius(std::span<const Vec2> points) {
    double largest = 0;
    for (const Vec2 a : points) {
        for (const Vec2 b : points) {
            for (const Vec2 c : points) {
                const bool acute =
                    dot(b - a, c - a) > 0 && dot(a - b, c - b) > 0 && dot(a - c, b - c) > 0;
                const double sides = length(b - a) * length(c - b) * length(a - c);
                largest = std::max(largest, acute ? sides / std::abs(2 * cross(b - a, c - a))
                                                  : length(b - a) / 2);
            }
        }
    }
    return largest;
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void volumesHoldEveryVertex_data() { addSettingRows(); }

    void volumesHoldEveryVertex() {
        QFETCH(double, size);
        QFETCH(double, offset);
        RandomShapes random(1, {size, offset});
        for (std::size_t turn = 0; turn < 300; ++turn) {
            const Geometry shape = random.shape(std::array<std::size_t, 3>{0, 4, 5}[turn % 3]);
            const ShapeView view = viewOf(shape);
            const Outline outline(view);
            for (const Vec2 point : outline.points()) {
                const Circle vertex{point, 0};
                QVERIFY2(meetExactly(vertex, fitCircle(view)) &&
                             meetExactly(vertex, fitCapsule(view)) && overlap(vertex, fitBox(view)),
                         sceneText(sceneOf({shape})).c_str());
            }
        }
    }

    void circlesAndBoxesAreTheSmallest() {
        RandomShapes random(2, {});
        for (int turn = 0; turn < 600; ++turn) {
            const Geometry shape = random.shape(5);
            const std::vector<Vec2>& points = *pointsOf(shape);
            const Obb box = fitBox(viewOf(shape));
            QVERIFY2(std::abs(4 * box.half.x * box.half.y - leastBoxArea(points)) < 1e-11,
                     sceneText(sceneOf({shape})).c_str());
            QVERIFY2(std::abs(fitCircle(viewOf(shape)).radius - leastRadius(points)) < 1e-11,
                     sceneText(sceneOf({shape})).c_str());
        }
    }

    void aRegularPolygonGetsItsOwnCircle() {
        Polygon polygon;
        for (int degrees = 0; degrees < 3600; ++degrees) {
            polygon.points.push_back(Vec2{5, 7} + unitAxis(degrees / 10.0) * 3);
        }
        QCOMPARE(fitCircle(viewOf(polygon)).radius, 3.0);
    }

    void aCapsuleLiesAlongTheLongAxis() {
        const Capsule capsule = fitCapsule(Obb{{1, 1}, {1, 5}, {1, 0}});
        QCOMPARE(capsule.radius, 1.0);
        QVERIFY((spanning(capsule.a, capsule.b) == Aabb{{1, -4}, {1, 6}}));

        // Pointed ends fit inside the round ones.
        const Polygon pointed{{{0, 0}, {1, -1}, {9, -1}, {10, 0}, {9, 1}, {1, 1}}};
        const Capsule tight = fitCapsule(viewOf(pointed));
        QCOMPARE(length(tight.b - tight.a), 8.0);
    }

    void aSlantedCapsuleGetsASlantedBox() {
        const Obb box = fitBox(Capsule{{0, 0}, {6, 8}, 1});
        QCOMPARE(box.half.x, 6.0);
        QCOMPARE(box.half.y, 1.0);
        QCOMPARE(fitCircle(Capsule{{0, 0}, {6, 8}, 1}).radius, 6.0);
    }
};

COLISA_TEST(FitTest)
#include "fit_test.moc"
