#include "geometry/rotation.hpp"
#include "geometry/self_crossing.hpp"
#include "helpers/check.hpp"

using namespace colisa;

class SelfCrossingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tellsCrossingFromTouching_data() {
        QTest::addColumn<QList<double>>("coordinates");
        QTest::addColumn<bool>("crosses");
        const auto row = [](const char* name, const QList<double>& coordinates, bool crosses) {
            QTest::newRow(name) << coordinates << crosses;
        };
        row("bow-tie", {0, 0, 2, 2, 2, 0, 0, 2}, true);
        row("bow-tie with a vertex on the other edge", {0, 0, 1, 1, 2, 2, 2, 0, 0, 2}, true);
        row("bow-tie with two vertices at its waist", {0, 0, 1, 1, 2, 2, 2, 0, 1, 1, 0, 2}, true);
        row("bow-tie with a long waist", {0, 0, 1, 1, 3, 1, 4, 2, 4, 0, 3, 1, 1, 1, 0, 2}, true);
        row("twice round", {0, 0, 2, 0, 0, 2, 0, 0, 2, 0, 0, 2}, true);
        row("loop inside, the same way round", {0, 0, 9, 0, 9, 9, 0, 9, 0, 0, 4, 1, 1, 4}, true);
        row("concave", {0, 0, 4, 0, 2, 1, 2, 4}, false);
        row("repeated points", {0, 0, 0, 0, 2, 0, 2, 2, 2, 2, 0, 2, 0, 0}, false);
        row("hourglass that touches", {0, 0, 1, 1, 2, 0, 2, 2, 1, 1, 0, 2}, false);
        row("vertex on an edge", {0, 0, 6, 0, 6, 3, 3, 0, 0, 3}, false);
        row("keyhole", {0, 0, 9, 0, 9, 9, 0, 9, 0, 0, 3, 3, 3, 6, 6, 6, 6, 3, 3, 3}, false);
        row("spike", {0, 0, 4, 0, 8, 0, 4, 0, 4, 4}, false);
        row("no area", {0, 0, 3, 9, 1, 3, 2, 6}, false);
        row("one point", {1, 1}, false);
    }

    void tellsCrossingFromTouching() {
        QFETCH(QList<double>, coordinates);
        QFETCH(bool, crosses);
        // Turning and scaling round the coordinates, which must not change the answer.
        for (const double scale : {1.0, 0.1, 1e-200, 1e20}) {
            for (int degrees = 0; degrees < 360; degrees += 7) {
                std::vector<Vec2> ring;
                for (qsizetype i = 0; i < coordinates.size(); i += 2) {
                    ring.push_back(
                        rotated({coordinates[i] + 100, coordinates[i + 1]}, unitAxis(degrees)) *
                        scale);
                }
                QCOMPARE(findSelfCrossing(ring).has_value(), crosses);
                std::reverse(ring.begin(), ring.end());
                QCOMPARE(findSelfCrossing(ring).has_value(), crosses);
            }
        }
    }

    void saysWhereALongRingCrosses() {
        std::vector<Vec2> ring;
        ring.reserve(20000);
        for (int step = 0; step < 20000; ++step) {
            ring.push_back(unitAxis(step * 0.018));
        }
        QVERIFY(!findSelfCrossing(ring));
        std::swap(ring[5000], ring[5001]);
        QVERIFY(length(findSelfCrossing(ring).value() - Vec2{0, 1}) < 1e-3);
    }
};

COLISA_TEST(SelfCrossingTest)
#include "self_crossing_test.moc"
