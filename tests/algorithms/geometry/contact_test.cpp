#include "formats/colisa_format.hpp"
#include "geometry/contact.hpp"
#include "helpers/check.hpp"
#include "helpers/exact_oracle.hpp"
#include "helpers/random_shapes.hpp"
#include "reference/referee.hpp"
#include "scene/flat_scene.hpp"
#include "scene/transform.hpp"

using namespace colisa;
using namespace colisa::test;
using reference::Meeting;

namespace {

Meeting judged(const Geometry& a, const Geometry& b) {
    const FlatScene flat(sceneOf({a, b}));
    return reference::Referee(flat.view(), COLISA_DOUBLE).judge(0, 1);
}

/// What is wrong with the pair's contact, to within `near`, by the referee.
QString faultOf(const Geometry& a, const Geometry& b, double near) {
    const auto contact = contactBetween(viewOf(a), viewOf(b));
    if (!contact) {
        return judged(a, b) > Meeting::Borderline ? "no contact" : "";
    }
    const auto [point, normal, depth] = colisa_contact{*contact};
    const bool sound = std::abs(length(normal) - 1) < 1e-14 && depth >= 0 &&
                       std::isfinite(depth + point.x + point.y);
    if (!sound) {
        return "not finite, or no unit normal";
    }
    if (judged(a, Circle{point, near}) == Meeting::Apart ||
        judged(b, Circle{point, near}) == Meeting::Apart) {
        return "the point is not in both";
    }
    if (!meetExactly(a, b, near, normal * depth)) {
        return "the move goes too far";
    }
    const bool convex = (kindOf(a) | kindOf(b)) < COLISA_POLYGON;
    // A concave shape may be only just free, with another part of it close ahead.
    if (judged(a, translated(b, normal * (depth + (convex ? near : 0)))) == Meeting::Overlapping &&
        judged(a, translated(b, normal * (depth + near))) == Meeting::Overlapping) {
        return "the move does not part them";
    }
    for (int degrees = 0; degrees < 360 && convex && depth > near; degrees += 20) {
        if (judged(a, translated(b, unitAxis(degrees) * (depth - near))) == Meeting::Apart) {
            return "a shorter move parts them";
        }
    }
    return "";
}

} // namespace

class ContactTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePointIsInBothAndTheMovePartsThem_data() { addSettingRows(); }

    void thePointIsInBothAndTheMovePartsThem() {
        QFETCH(double, size);
        QFETCH(double, offset);
        RandomShapes random(21, {size, offset});
        for (std::size_t turn = 0; turn < 720; ++turn) {
            const auto [a, b] = random.hardPair(turn % 6, turn / 6 % 6);
            const QString fault = faultOf(a, b, 1e-12 * magnitudeOf(a, b) + 1e-300);
            QVERIFY2(fault.isEmpty(), qPrintable(fault + sceneText(sceneOf({a, b})).c_str()));
        }
    }

    void shapesThatCoincideStillGetAContact() {
        QCOMPARE(contactBetween(Circle{{1, 1}, 2}, Circle{{1, 1}, 3})->depth, 5.0);
        QCOMPARE(contactBetween(Circle{{1, 1}, 0}, Circle{{1, 1}, 0})->depth, 0.0);
        QCOMPARE(contactBetween(Aabb{{0, 0}, {4, 2}}, Aabb{{0, 0}, {4, 2}})->depth, 2.0);
        QCOMPARE(contactBetween(Capsule{{0, 0}, {4, 0}, 1}, Capsule{{0, 0}, {4, 0}, 1})->depth,
                 2.0);
    }

    void aBallInAnInnerCornerLeavesBothWalls() {
        const Geometry corner = Polygon{{{0, 0}, {9, 0}, {9, 2}, {2, 2}, {2, 9}, {0, 9}}};
        const auto contact = contactBetween(viewOf(corner), Circle{{2.7, 2.6}, 1});
        QVERIFY(length(contact->normal * contact->depth - Vec2{0.3, 0.4}) < 1e-6);
        const auto onOneWall = contactBetween(viewOf(corner), Circle{{6, 2.75}, 1});
        QVERIFY((onOneWall->normal == Vec2{0, 1}));
        QCOMPARE(onOneWall->depth, 0.25);
    }

    void aConcaveMoveNeverEndsWedgedHoweverLongTheOutlines() {
        Polygon gear;
        for (int step = 0; step < 1000; ++step) {
            gear.points.push_back(unitAxis(step * 0.36) * (step % 2 == 0 ? 5 : 4.5));
        }
        const std::vector<std::pair<Geometry, Geometry>> pairs{
            {Polyline{{{1, 3}, {0, -1}, {1, -3}, {-3, 1}}}, Aabb{{-1, 0}, {2, 3}}},
            {gear, translated(gear, {2, 1})}};
        for (const auto& [a, b] : pairs) {
            const auto contact = contactBetween(viewOf(a), viewOf(b));
            const Geometry moved = translated(b, contact->normal * contact->depth);
            bool isFreed = false; // the least move may end in a corner, so the way on may turn
            for (int degrees = 0; degrees < 360 && !isFreed; degrees += 10) {
                isFreed = judged(a, translated(moved, unitAxis(degrees) * 1e-6)) == Meeting::Apart;
            }
            QVERIFY(isFreed);
            QCOMPARE(judged(a, translated(b, contact->normal * (contact->depth - 1e-6))),
                     Meeting::Overlapping);
        }
    }

    void aConcaveMoveIsTheLeast() {
        const Geometry rock = Polygon{{{2.4, 0.5},
                                       {6, 6.5},
                                       {-4.5, 7.3},
                                       {-3.3, 2.1},
                                       {-8.7, -1.7},
                                       {-3.3, -5.4},
                                       {0.7, -6.3},
                                       {6.7, -1.5}}};
        QVERIFY(std::abs(contactBetween(viewOf(rock), Aabb{{-0.8, -3.6}, {4.8, 2.3}})->depth -
                         6.597) < 1e-3);

        const Geometry corridor =
            Polygon{{{0, -9}, {90, -9}, {90, 9}, {0, 9}, {0, 2}, {80, 2}, {80, 0}, {0, 0}}};
        const auto exactFit = contactBetween(viewOf(corridor), Aabb{{40, -0.25}, {42, 1.75}});
        QVERIFY((exactFit->normal * exactFit->depth == Vec2{0, 0.25}));
    }

    void aBoxInTheFloorOfALongCaveIsPushedUp() {
        Polygon cave{{{0, -140}, {1000, -140}, {1000, 50}, {0, 50}}, {{}}};
        for (int step = 0; step <= 50'000; ++step) {
            cave.holes[0].push_back({10 + step * 0.01, step % 2 == 0 ? 0 : -0.004});
        }
        cave.holes[0].insert(cave.holes[0].end(), {{510, 30}, {10, 30}});
        const Geometry terrain = cave;
        for (const ShapeView sunk :
             {ShapeView(Aabb{{200, -0.11}, {210, 10}}), {Circle{{200, 4.89}, 5}}}) {
            const auto contact = contactBetween(viewOf(terrain), sunk);
            QVERIFY(contact->isLeast &&
                    length(contact->normal * contact->depth - Vec2{0, 0.11}) < 0.006);
            QVERIFY(std::abs(contact->depth - 0.11) < 1e-4);
        }
    }

    void longConvexPolygonsGetTheLeastMove() {
        Polygon disc;
        for (int step = 0; step < 720; ++step) {
            disc.points.push_back(unitAxis(step / 2.0) * 5);
        }
        const auto contact = contactBetween(viewOf(disc), viewOf(translated(disc, {-3.6, -4.8})));
        QVERIFY(length(contact->normal * contact->depth - Vec2{-2.4, -3.2}) < 0.02);
    }
};

COLISA_TEST(ContactTest)
#include "contact_test.moc"
