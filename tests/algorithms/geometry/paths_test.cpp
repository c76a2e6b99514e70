// Our own rays and casts.
#include "geometry/cast.hpp"
#include "helpers/check.hpp"
#include "helpers/refereed_pair.hpp"
#include "scene/random.hpp"
#include "scene/transform.hpp"

using namespace colisa;
using namespace colisa::test;

namespace {

/// "t nx ny", or "miss".
QString hitText(const std::optional<Hit>& hit) {
    return hit ? QString("%1 %2 %3").arg(hit->t, 0, 'g', 12).arg(hit->normal.x).arg(hit->normal.y)
               : "miss";
}

QString rayText(const Geometry& shape, Vec2 start, Vec2 end) {
    return hitText(rayHit(Outline(viewOf(shape)), {start, end}));
}

QString castText(const Geometry& mover, const Geometry& still, Vec2 move) {
    return hitText(castHit(Outline(viewOf(mover)), Outline(viewOf(still)), move));
}

/// Often of whole numbers, so that paths run along edges and through vertices.
Vec2 anyStep(Random& random, double size) {
    const Vec2 whole{random.whole(-3, 3), random.whole(-3, 3)};
    return (random.chance(0.6) ? whole * random.whole(1, 3) : random.gaussian(5)) * size;
}

} // namespace

class PathsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRefereeAllowsEveryRayAndCast_data() { addSettingRows(); }

    void theRefereeAllowsEveryRayAndCast() {
        QFETCH(double, size);
        QFETCH(double, offset);
        RandomShapes shapes(41, {size, offset});
        Random random(5);
        int hits = 0;
        for (std::size_t turn = 0; turn < 1440; ++turn) {
            const auto [a, b] = shapes.hardPair(turn % 6, turn / 6 % 6);
            const Vec2 move = anyStep(random, size);
            const RefereedPair pair(translated(a, move * -random.among({0.0, 0.0, 0.5, 1.0, 0.7})),
                                    b);
            const auto verify = [&](const reference::Path& path, const std::optional<Hit>& hit) {
                const reference::HitRules onlyB{.dutyTo = [](std::uint32_t shape) {
                    return shape == 1 ? reference::Duty::Exact : reference::Duty::None;
                }};
                const auto flaw =
                    judgeHit(pair.referee, path,
                             hit ? std::optional(reference::ShapeHit{1, *hit}) : std::nullopt,
                             onlyB)
                        .flaw;
                QVERIFY2(flaw == reference::Flaw::None,
                         pair.with({path.start.x, path.start.y, path.move.x, path.move.y}) +
                             " flaw " + QByteArray::number(static_cast<int>(flaw)) + ": " +
                             hitText(hit).toUtf8());
                hits += hit && hit->t > 0 ? 1 : 0;
            };
            verify({.move = move, .mover = 0}, castHit(pair.outlineOfA, pair.outlineOfB, move));
            const Ray ray{pair.outlineOfA.points()[0], pair.outlineOfA.points()[0] + move};
            verify({ray.start, ray.end - ray.start}, rayHit(pair.outlineOfB, ray));
        }
        QVERIFY(hits > 100);
    }

    void aRayHitsWhatItTouches() {
        const Geometry box = Aabb{{2, 0}, {4, 2}};
        QCOMPARE(rayText(box, {0, 1}, {8, 1}), "0.25 -1 0");
        QCOMPARE(rayText(box, {0, 2}, {8, 2}), "0.25 -1 0");
        QCOMPARE(rayText(box, {0, 1}, {2, 1}), "1 -1 0");
        QCOMPARE(rayText(box, {0, 1}, {2 - 1e-12, 1}), "miss");
        QCOMPARE(rayText(box, {3, 1}, {8, 1}), "0 0 0");
        QCOMPARE(rayText(box, {3, 1}, {3, 1}), "0 0 0");
        QCOMPARE(rayText(box, {5, 1}, {8, 1}), "miss");
        QCOMPARE(rayText(Circle{{8, -3}, 5}, {0, 0}, {8, 0}), "0.5 -0.8 0.6");
        QCOMPARE(rayText(Capsule{{2, 0}, {6, 0}, 0}, {0, 0}, {8, 0}), "0.25 -1 0");
        const Geometry frame =
            Polygon{{{0, 0}, {9, 0}, {9, 9}, {0, 9}}, {{{3, 3}, {6, 3}, {6, 6}, {3, 6}}}};
        QCOMPARE(rayText(frame, {4, 4}, {4, 8}), "0.5 0 -1");
    }

    void aCastSlidesAlongAndLeavesWhatItOnlyTouches() {
        const Geometry floorAndWall =
            Polygon{{{0, -1}, {12, -1}, {12, 5}, {10, 5}, {10, 0}, {0, 0}}};
        const Geometry hook = Polygon{{{1, 0}, {3, 0}, {3, 1}, {2, 1}, {2, 2}, {1, 2}}};
        for (const Geometry& mover : {Geometry(Aabb{{1, 0}, {3, 2}}),
                                      {Circle{{2, 1}, 1}},
                                      hook,
                                      {Circle{{3, 0}, 0}},
                                      {Capsule{{1, 0}, {3, 0}, 0}}}) {
            QCOMPARE(castText(mover, floorAndWall, {10, 0}), "0.7 -1 0");
            QCOMPARE(castText(mover, floorAndWall, {-10, 0}), "miss");
            QCOMPARE(castText(mover, floorAndWall, {5, 1e-6}), "miss");
            QCOMPARE(castText(mover, floorAndWall, {0, 0}), "miss");
            QVERIFY(castText(mover, floorAndWall, {5, -1}).startsWith("0 "));
        }
        const Geometry tile = Aabb{{4, -1}, {5, 0}};
        QCOMPARE(castText(Aabb{{1, 0}, {3, 2}}, tile, {10, 0}), "miss");
        QCOMPARE(castText(Aabb{{1, -1}, {3, 0}}, tile, {10, 0}), "0.1 -1 0");
        QCOMPARE(castText(Aabb{{3, -1}, {4, 0}}, tile, {10, 0}), "0 -1 0");
        QCOMPARE(castText(Aabb{{3, -1}, {4.5, 0}}, tile, {-10, 0}), "0 0 0");
    }

    void aBoxPassesThroughAGapThatItFitsExactly() {
        const Geometry corridor =
            Polygon{{{0, -1}, {9, -1}, {9, 3}, {0, 3}, {0, 2}, {8, 2}, {8, 0}, {0, 0}}};
        QCOMPARE(castText(Aabb{{-4, 0}, {-2, 2}}, corridor, {20, 0}), "0.5 -1 0");
        QCOMPARE(castText(Aabb{{1, 0}, {3, 2}}, corridor, {10, 0}), "0.5 -1 0");
    }
};

COLISA_TEST(PathsTest)
#include "paths_test.moc"
