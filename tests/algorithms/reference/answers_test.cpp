// The referee on rays, casts, distances and contacts, against rational arithmetic.
#include "geometry/contact.hpp"
#include "geometry/distance.hpp"
#include "helpers/check.hpp"
#include "helpers/exact_oracle.hpp"
#include "helpers/refereed_pair.hpp"
#include "scene/random.hpp"
#include "scene/transform.hpp"

using namespace colisa;
using namespace colisa::test;
using reference::Flaw;

namespace {

Flaw flawOfCast(const RefereedPair& pair, Vec2 move, const std::optional<Hit>& hit,
                const reference::HitRules& rules = {}) {
    const auto claimed = hit ? std::optional(reference::ShapeHit{1, *hit}) : std::nullopt;
    return judgeHit(pair.referee, {.move = move, .mover = 0}, claimed, rules).flaw;
}

Flaw flawOfMove(const RefereedPair& pair, Vec2 point, Vec2 normal, double depth) {
    return judgeContact(pair.referee, {0, 1}, Manifold{point, point, normal, depth}, {});
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itsDistanceIsTheExactOneAndOursIsAllowed_data() { addSettingRows(); }

    void itsDistanceIsTheExactOneAndOursIsAllowed() {
        QFETCH(double, size);
        QFETCH(double, offset);
        RandomShapes shapes(51, {size, offset});
        for (std::size_t turn = 0; turn < 360; ++turn) {
            const RefereedPair pair(shapes.shape(turn % 6, 4), shapes.shape(turn / 6 % 6, 4));
            const double near = 1e-13 * magnitudeOf(pair.a, pair.b) + 1e-300;
            const double distance = distanceOf(pair.referee, {0, 1}).distance;
            QVERIFY2(meetExactly(pair.a, pair.b, distance + near), pair.with({distance}));
            QVERIFY2(distance <= near || !meetExactly(pair.a, pair.b, distance - near),
                     pair.with({distance}));

            Distance ours = distanceBetween(pair.outlineOfA, pair.outlineOfB);
            QVERIFY2(judgeDistance(pair.referee, {0, 1}, ours, true, {}) == Flaw::None,
                     pair.with({}));
            ours.distance += 1e-5 * size + 4 * near;
            QCOMPARE(judgeDistance(pair.referee, {0, 1}, ours, false, {}), Flaw::TooLarge);
        }
    }

    void itsHitIsATouchWithNoOverlapBefore_data() { addSettingRows(); }

    /// A ray is judged as the cast of a point, which some of these shapes are.
    void itsHitIsATouchWithNoOverlapBefore() {
        QFETCH(double, size);
        QFETCH(double, offset);
        RandomShapes shapes(52, {size, offset});
        Random random(2);
        int hits = 0;
        for (std::size_t turn = 0; turn < 108; ++turn) {
            const Vec2 move = unitAxis(random.uniform(0, 360)) * (16 * size);
            const Geometry mover = shapes.shape(turn % 6);
            const RefereedPair pair(
                translated(turn % 5 == 0 ? Circle{pivotOf(mover), 0} : mover, move * -0.75),
                shapes.shape(turn / 6 % 6));
            const double near = 1e-12 * magnitudeOf(pair.a, pair.b);
            const auto meetAt = [&](double t, double gap) {
                return meetExactly(pair.b, pair.a, gap, move * t);
            };
            const std::optional<Hit> hit = hitOn(pair.referee, {.move = move, .mover = 0}, 1);
            for (int step = 0; step < 8; ++step) {
                QVERIFY2(!meetAt((hit ? hit->t * 0.99 : 1) * (step + 1) / 8, 0),
                         pair.with({move.x, move.y}));
            }
            if (hit) {
                QVERIFY2(meetAt(hit->t, near), pair.with({move.x, move.y}));
                QVERIFY2(flawOfCast(pair, move, hit) == Flaw::None, pair.with({move.x, move.y}));
                ++hits;
            }
            if (const double early = hit ? hit->t * 0.99 : 0.5;
                !meetAt(early, 1e-5 * size + near)) {
                QVERIFY(flawOfCast(pair, move, Hit{early, -normalised(move)}) != Flaw::None);
            }
        }
        QVERIFY(hits > 30);
    }

    void ourMoveIsAllowedAndIsAsShortAsItsOwn_data() { addSettingRows(); }

    void ourMoveIsAllowedAndIsAsShortAsItsOwn() {
        QFETCH(double, size);
        QFETCH(double, offset);
        RandomShapes shapes(53, {size, offset});
        for (std::size_t turn = 0; turn < 360; ++turn) {
            const RefereedPair pair(shapes.shape(turn % 6), shapes.shape(turn / 6 % 6));
            const Answer<Manifold> ours = manifoldBetween(pair.outlineOfA, pair.outlineOfB);
            const auto given = ours.hasValue() ? std::optional(ours.value) : std::nullopt;
            const Flaw flaw = judgeContact(pair.referee, {0, 1}, given, {});
            QVERIFY2(flaw == Flaw::None && ours.outcome != COLISA_NOT_LEAST,
                     pair.with({1.0 * static_cast<int>(flaw), ours.value.depth, ours.value.normal.x,
                                ours.value.normal.y}));
            if (const auto own = turn % 5 == 0 ? contactOf(pair.referee, {0, 1}) : std::nullopt) {
                const double near = 1e-10 * magnitudeOf(pair.a, pair.b) + 1e-300;
                QVERIFY2(meetExactly(pair.a, pair.b, near, own->normal * own->depth),
                         pair.with({}));
                QVERIFY2(ours.value.depth <= own->depth + near,
                         pair.with({ours.value.depth, own->depth}));
            }
        }
    }

    void eachWrongHitIsNamed() {
        const RefereedPair pair(Circle{{0, 1}, 0}, Aabb{{2, 0}, {4, 2}});
        const auto flawOf = [&](double t, Vec2 normal) {
            return flawOfCast(pair, {8, 0}, Hit{t, normal});
        };
        QCOMPARE(flawOf(0.25, {-1, 0}), Flaw::None);
        QCOMPARE(flawOf(0.25 - 1e-6, {-1, 0}), Flaw::TooSmall);
        QCOMPARE(flawOf(0.25 + 1e-6, {-1, 0}), Flaw::TooLarge);
        QCOMPARE(flawOf(0.5, {1, 0}), Flaw::TooLarge);
        QCOMPARE(flawOf(0.25, {1, 0}), Flaw::Flipped);
        QCOMPARE(flawOf(0.25, {-2, 0}), Flaw::NormalLength);
        QCOMPARE(flawOf(0.25, unitAxis(180.001)), Flaw::Normal);
        QCOMPARE(flawOf(NAN, {-1, 0}), Flaw::NotANumber);
        QCOMPARE(flawOf(-0.1, {-1, 0}), Flaw::Negative);
        QCOMPARE(flawOf(2, {-1, 0}), Flaw::PastTheEnd);
        QCOMPARE(flawOfCast(pair, {8, 0}, std::nullopt), Flaw::Missed);
        QCOMPARE(flawOfCast(pair, {2 - 1e-5, 0}, Hit{1, {-1, 0}}), Flaw::Phantom);
    }

    void everyRightAnswerAtACornerOrAGrazeIsAllowed() {
        const RefereedPair corner(Circle{{0, 4}, 0}, Aabb{{2, 0}, {4, 2}});
        for (const double degrees : {90, 100, 135, 180}) {
            QCOMPARE(flawOfCast(corner, {4, -4}, Hit{0.5, unitAxis(degrees)}), Flaw::None);
        }
        QCOMPARE(flawOfCast(corner, {4, -4}, Hit{0.5, unitAxis(181)}), Flaw::Normal);
        QCOMPARE(flawOfCast(corner, {4, -4}, std::nullopt), Flaw::Missed);

        const RefereedPair sliding(Aabb{{0, 2}, {1, 3}}, Aabb{{2, 0}, {4, 2}});
        QCOMPARE(flawOfCast(sliding, {8, 0}, std::nullopt), Flaw::None);
        QCOMPARE(flawOfCast(sliding, {8, 0}, Hit{0.125, {-1, 0}}), Flaw::None);
        QCOMPARE(flawOfCast(sliding, {8, 0}, Hit{0.125, {0, 1}}), Flaw::None);
    }

    void aStartInsideFollowsTheConvention() {
        const RefereedPair pair(Circle{{3, 1}, 0}, Aabb{{2, 0}, {4, 2}});
        QCOMPARE(flawOfCast(pair, {8, 0}, Hit{0, {0, 0}}), Flaw::None);
        QCOMPARE(flawOfCast(pair, {8, 0}, std::nullopt), Flaw::Missed);
        const reference::HitRules misses{.missesFromInside = true};
        QCOMPARE(flawOfCast(pair, {8, 0}, std::nullopt, misses), Flaw::None);
        QCOMPARE(flawOfCast(pair, {8, 0}, Hit{0, {0, 0}}, misses), Flaw::FromInside);
        QCOMPARE(flawOfCast(pair, {8, 0}, Hit{0.125, {1, 0}}, misses), Flaw::FromInside);
    }

    void aContactMayBeOutByTheBandThatIsAskedFor() {
        const RefereedPair pair(Aabb{{0, 0}, {4, 4}}, Circle{{5, 2}, 2});
        const auto flawOf = [&](Vec2 point, double depth) {
            return judgeContact(pair.referee, {0, 1}, Manifold{point, point, {1, 0}, depth},
                                {.leastBand = 1e-6});
        };
        QCOMPARE(flawOf({4, 2}, 1 - 5e-7), Flaw::None);
        QCOMPARE(flawOf({3.5, 2}, 1 - 2e-6), Flaw::TooSmall);
        QCOMPARE(flawOf({3.5, 2}, 1 + 2e-6), Flaw::TooLarge);
        QCOMPARE(flawOf({3.5, 2}, HUGE_VAL), Flaw::NotANumber);
        QCOMPARE(flawOf({2.9, 2}, 1), Flaw::Position);
        QCOMPARE(flawOf({4.1, 2}, 1), Flaw::Position);
    }

    void eachWrongContactIsNamed() {
        const RefereedPair crossing(Capsule{{-2, 0}, {2, 0}, 0.5}, Capsule{{0, -2}, {0, 2}, 0.5});
        for (const double degrees : {0, 90, 180, 270}) {
            QCOMPARE(flawOfMove(crossing, {0, 0}, unitAxis(degrees), 3), Flaw::None);
        }
        QCOMPARE(flawOfMove(crossing, {0, 0}, {1, 0}, 1), Flaw::TooSmall);
        const RefereedPair boxes(Aabb{{0, 0}, {4, 4}}, Aabb{{3, 1}, {5, 3}});
        QCOMPARE(flawOfMove(boxes, {3.5, 2}, {1, 0}, 1), Flaw::None);
        QCOMPARE(flawOfMove(boxes, {3.5, 2}, {1, 0}, 1 + 1e-6), Flaw::TooLarge);
        QCOMPARE(flawOfMove(boxes, {3.5, 2}, {-1, 0}, 1), Flaw::Flipped);
        QCOMPARE(flawOfMove(boxes, {3.5, 2}, {0, 1}, 3), Flaw::NotLeast);
        QCOMPARE(flawOfMove(boxes, {2, 2}, {1, 0}, 1), Flaw::Position);
        QCOMPARE(flawOfMove(boxes, {3.5, 2}, {1, 0}, -1), Flaw::Negative);
        QCOMPARE(flawOfMove(boxes, {3.5, 2}, {NAN, 0}, 1), Flaw::NotANumber);
        QCOMPARE(judgeContact(boxes.referee, {0, 1}, std::nullopt, {}), Flaw::Missed);
    }
};

COLISA_TEST(AnswersTest)
#include "answers_test.moc"
