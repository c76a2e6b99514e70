#include "formats/colisa_format.hpp"
#include "geometry/overlap.hpp"
#include "helpers/check.hpp"
#include "helpers/exact_oracle.hpp"
#include "helpers/random_shapes.hpp"

using namespace colisa;
using namespace colisa::test;

class OverlapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void outlinesAndAabbsAreExactToTheLastBit_data() { addSettingRows(); }

    void outlinesAndAabbsAreExactToTheLastBit() {
        QFETCH(double, size);
        QFETCH(double, offset);
        RandomShapes random(3, {size, offset});
        constexpr std::array<std::size_t, 3> kinds{0, 4, 5};
        for (std::size_t turn = 0; turn < 900; ++turn) {
            const auto [a, b] = random.hardPair(kinds[turn % 3], kinds[turn / 3 % 3]);
            QVERIFY2(overlap(viewOf(a), viewOf(b)) == meetExactly(a, b),
                     sceneText(sceneOf({a, b})).c_str());
        }
    }

    void orientationSeesOneUlp() {
        const double justOver = std::nextafter(0.5, 1.0);
        QCOMPARE(orientation({12, 12}, {24, 24}, {0.5, 0.5}), 0);
        QCOMPARE(orientation({12, 12}, {24, 24}, {0.5, justOver}), 1);
        QCOMPARE(orientation({12, 12}, {24, 24}, {justOver, 0.5}), -1);
        QCOMPARE(orientation({0, 0}, {1e-300, 0}, {0, 1e-300}), 1);
    }

    void quarterTurnsAreExact() {
        QVERIFY((unitAxis(90) == Vec2{0, 1}));
        QVERIFY((unitAxis(-90) == Vec2{0, -1}));
        QVERIFY((unitAxis(180 + 360 * 1e9) == Vec2{-1, 0}));
        QVERIFY((unitAxis(270) == Vec2{0, -1}));
        QCOMPARE(unitAxis(30).y, 0.5);
    }

    void boundsRoundOutwardOnlyWhenTheyMust() {
        QVERIFY((bounds(Circle{{3, 4}, 2}) == Aabb{{1, 2}, {5, 6}}));
        QVERIFY((bounds(Obb{{3, 4}, {2, 1}, {0, 1}}) == Aabb{{2, 2}, {4, 6}}));
        const Aabb box = bounds(Circle{{1, 1}, 1e-20});
        QVERIFY(box.min.x < 1 && box.max.x > 1);
        QVERIFY(box.max.x - box.min.x <= 2 * epsilon);
    }
};

COLISA_TEST(OverlapTest)
#include "overlap_test.moc"
