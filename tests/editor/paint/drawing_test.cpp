#include "geometry/overlap.hpp"
#include "helpers/check.hpp"
#include "helpers/random_shapes.hpp"
#include "paint/scene_painter.hpp"
#include "scene/workloads.hpp"

#include <QImage>

using namespace colisa;
using namespace colisa::test;

namespace {

/// How many pixels, more than two from any edge, are inked outside a shape or blank inside one.
int wrongPixels(const Scene& scene, const Camera& camera, std::size_t mostSmooth) {
    const LiveScene live(scene);
    const Theme theme = Theme::light();
    QImage image(camera.size.toSize(), QImage::Format_RGB32);
    image.fill(theme.background);
    paintShapes(image, {live, theme, camera, false}, mostSmooth);

    const auto isCovered = [&](QPointF pixel, double margin) {
        const Circle probe{camera.toScene(pixel), margin * camera.pixel()};
        return live.index().any(
            bounds(probe), [&](Slot slot) { return overlap(probe, viewOf(scene[slot].geometry)); });
    };
    int wrong = 0;
    int inked = 0;
    for (int y = 0; y < image.height(); y += 3) {
        for (int x = 0; x < image.width(); x += 3) {
            const QPointF at(x + 0.5, y + 0.5);
            const bool blank = image.pixel(x, y) == theme.background.rgb();
            const bool deep = isCovered(at, 0) && isCovered(at + QPointF(2, 2), 0) &&
                              isCovered(at - QPointF(2, 2), 0) &&
                              isCovered(at + QPointF(2, -2), 0) &&
                              isCovered(at + QPointF(-2, 2), 0);
            wrong += (blank ? deep : !isCovered(at, 2)) ? 1 : 0;
            inked += blank ? 0 : 1;
        }
    }
    return inked == 0 ? -1 : wrong;
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEdgeStaysInPlaceAtAnyZoom() {
        const Vec2 axis = unitAxis(37);
        const Vec2 edge = axis * 100; // on the outline of each
        const std::vector<Geometry> shapes{
            Circle{{0, 0}, 100}, Capsule{{0, 0}, axis * -50, 100}, AngledBox{{0, 0}, {100, 70}, 37},
            Polygon{{{0, 0}, edge - perpendicular(axis) * 80, edge + perpendicular(axis) * 60}}};
        for (const Geometry& shape : shapes) {
            for (const double zoom : {1.0, 1e3, 1e6, 1e9, 1e11}) {
                QCOMPARE(wrongPixels(sceneOf({shape}), {edge, zoom, {200, 150}}, 10), 0);
            }
        }
    }

    void aViewInsideAHugeShapeIsFilled() {
        QCOMPARE(wrongPixels(sceneOf({Circle{{1e20, 0}, 1e30}}), {{3, 4}, 1e9, {200, 150}}, 10), 0);
    }

    void aCrowdIsDrawnInItsPlace() {
        Progress unwatched;
        const Scene scene = generate({"uniform", 2000}, unwatched);
        for (const double zoom : {2.0, 7.0, 30.0}) {
            QCOMPARE(wrongPixels(scene, {{20, 20}, zoom, {300, 201}}, 0), 0);
        }
    }

    void fittingShowsEverythingHoweverSmallOrFar() {
        for (const Aabb box : {Aabb{{1e9, 1e9}, {1e9 + 1, 1e9}}, Aabb{{0, 0}, {1e-200, 1e-200}},
                               Aabb{{-1e30, 0}, {1e30, 1}}, Aabb{{5, 5}, {5, 5}}}) {
            Camera camera;
            camera.fit(box);
            QVERIFY(contains(camera.visible(0), box));
            QVERIFY(box.min == box.max || sizeOf(box).x * camera.scale > 400);
        }
    }
};

COLISA_TEST(DrawingTest)
#include "drawing_test.moc"
