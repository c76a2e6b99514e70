#include "formats/colisa_format.hpp"
#include "geometry/rotation.hpp"
#include "helpers/check.hpp"
#include "helpers/exact_oracle.hpp"
#include "helpers/random_shapes.hpp"
#include "reference/referee.hpp"
#include "scene/flat_scene.hpp"

#include <cfloat>

using namespace colisa;
using namespace colisa::test;
using reference::Meeting;

namespace {

Meeting refereeOn(const Geometry& a, const Geometry& b, std::uint32_t precision = COLISA_DOUBLE) {
    const FlatScene flat(sceneOf({a, b}));
    Meeting found = Meeting::Apart;
    reference::Referee(flat.view(), precision)
        .forEachMeeting(0, [&](std::uint32_t /*other*/, Meeting meeting) { found = meeting; });
    return found;
}

/// Whether moving `b` that far in one of many directions parts the shapes.
bool aShiftParts(const Geometry& a, const Geometry& b, double distance) {
    for (int degrees = 0; degrees < 360; degrees += 5) {
        if (!meetExactly(a, b, 0, unitAxis(degrees * 31) * distance)) {
            return true;
        }
    }
    return false;
}

bool isSound(Meeting meeting, const Geometry& a, const Geometry& b, double tolerance) {
    if (meeting != Meeting::Borderline) {
        return meetExactly(a, b) == (meeting != Meeting::Apart);
    }
    // A referee that called everything borderline would pass every detector. A concave shape may
    // touch on opposite sides at once, so only convex ones must come apart when moved.
    const bool convex = (kindOf(a) | kindOf(b)) < COLISA_POLYGON;
    return meetExactly(a, b, 1.5 * tolerance) && (!convex || aShiftParts(a, b, 16 * tolerance));
}

} // namespace

class RefereeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithRationalArithmetic_data() { addSettingRows(); }

    void agreesWithRationalArithmetic() {
        QFETCH(double, size);
        QFETCH(double, offset);
        RandomShapes random(7, {size, offset});
        std::map<Meeting, int> seen;
        for (std::size_t turn = 0; turn < 1800; ++turn) {
            const auto [a, b] = random.hardPair(turn % 6, turn / 6 % 6);
            const Meeting meeting = refereeOn(a, b);
            ++seen[meeting];
            QVERIFY2(isSound(meeting, a, b, 64 * DBL_EPSILON * magnitudeOf(a, b)),
                     sceneText(sceneOf({a, b})).c_str());
        }
        QVERIFY(seen[Meeting::Apart] > 200 && seen[Meeting::Overlapping] > 200 &&
                seen[Meeting::Borderline] > 100);
    }

    void widensItsBandForSinglePrecision() {
        RandomShapes random(8, {});
        for (std::size_t turn = 0; turn < 720; ++turn) {
            const auto [a, b] = random.hardPair(turn % 6, turn / 6 % 6);
            QVERIFY2(
                isSound(refereeOn(a, b, COLISA_SINGLE), a, b, 64 * FLT_EPSILON * magnitudeOf(a, b)),
                sceneText(sceneOf({a, b})).c_str());
        }
        QCOMPARE(refereeOn(Circle{{0, 0}, 1}, Circle{{2.000001, 0}, 1}), Meeting::Apart);
        QCOMPARE(refereeOn(Circle{{0, 0}, 1}, Circle{{2.000001, 0}, 1}, COLISA_SINGLE),
                 Meeting::Borderline);
    }

    void decidesTouchingOnlyWhereEveryFormulaIsExact() {
        QCOMPARE(refereeOn(Aabb{{0, 0}, {4, 4}}, Aabb{{4, 4}, {5, 5}}), Meeting::Touching);
        QCOMPARE(refereeOn(Aabb{{0, 0}, {0.5, 0.5}}, Circle{{0.875, 1}, 0.625}), Meeting::Touching);
        QCOMPARE(refereeOn(Circle{{0, 0}, 0x2p70}, Circle{{0x3p70, 0x4p70}, 0x3p70}),
                 Meeting::Touching);
        QCOMPARE(refereeOn(Circle{{0, 0}, 8e6}, Circle{{16e6, 1}, 8e6}), Meeting::Apart);
        QCOMPARE(refereeOn(Aabb{{0, 0}, {0.3, 1}}, Aabb{{0.3, 0}, {1, 1}}), Meeting::Borderline);
        QCOMPARE(refereeOn(Aabb{{0, 0}, {1, 1}}, Aabb{{1, 0}, {0x1p24 - 1, 1}}), Meeting::Touching);
        QCOMPARE(refereeOn(Aabb{{0, 0}, {1, 1}}, Aabb{{1, 0}, {0x1p24 + 1, 1}}),
                 Meeting::Borderline);
        QCOMPARE(refereeOn(Aabb{{0, 0}, {1, 1}}, Aabb{{1, 0}, {1023, 1}}, COLISA_SINGLE),
                 Meeting::Touching);
        QCOMPARE(refereeOn(Aabb{{0, 0}, {1, 1}}, Aabb{{1, 0}, {1025, 1}}, COLISA_SINGLE),
                 Meeting::Borderline);
        QCOMPARE(refereeOn(Aabb{{0, 0}, {4, 4}}, AngledBox{{5, 2}, {1, 1}, 90}),
                 Meeting::Borderline);
    }

    void findsOverlapWhereOutlinesOnlyGraze() {
        const Polygon notched{{{0, 0}, {6, 0}, {6, 4}, {4, 4}, {4, 2}, {2, 2}, {2, 4}, {0, 4}}};
        QCOMPARE(refereeOn(notched, notched), Meeting::Overlapping);
        QCOMPARE(refereeOn(notched, Aabb{{0, 0}, {6, 2}}), Meeting::Overlapping);
        QCOMPARE(refereeOn(notched, Polyline{{{-9, 2}, {90, 2}}}), Meeting::Overlapping);
        QCOMPARE(refereeOn(Polyline{{{0, 0}, {1, 1}, {2, 3}}}, Polyline{{{0, 2}, {1, 1}, {2, 0}}}),
                 Meeting::Overlapping);
        QCOMPARE(refereeOn(Polyline{{{0, 0}, {1, 1}, {2, 0}}}, Polyline{{{0, 1}, {2, 1}}}),
                 Meeting::Borderline);
        QCOMPARE(refereeOn(notched, Aabb{{2, 2}, {4, 4}}), Meeting::Borderline);
    }
};

COLISA_TEST(RefereeTest)
#include "referee_test.moc"
