// The quick and vector paths give what the plain geometry does, and the referee allows it.
#include "geometry/cast.hpp"
#include "geometry/contact.hpp"
#include "geometry/distance.hpp"
#include "geometry/fit.hpp"
#include "geometry/quick_hits.hpp"
#include "helpers/check.hpp"
#include "helpers/refereed_pair.hpp"
#include "scene/random.hpp"
#include "scene/transform.hpp"
#include "scene/workloads.hpp"
#include "tuned/kernels.hpp"

using namespace colisa;
using namespace colisa::test;

class NarrowPhaseTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t turns = 2160;

    /// Every pairing of kinds in turn. Half of the polygons are convex, and some of those are
    /// whole.
    static std::pair<Geometry, Geometry> trialPair(RandomShapes& shapes, Random& random,
                                                   std::size_t turn, double size) {
        auto [a, b] = shapes.hardPair(turn % 6, turn / 6 % 6);
        for (Geometry* shape : {&a, &b}) {
            if (auto* polygon = std::get_if<Polygon>(shape); polygon && random.chance(0.6)) {
                *polygon = Polygon{convexHull(polygon->points)};
            }
        }
        return {translated(a, anyStep(random, size) * random.among({0.0, 0.0, 0.125, 0.25})), b};
    }

    static Vec2 anyStep(Random& random, double size) {
        const Vec2 whole{random.whole(-3, 3), random.whole(-3, 3)};
        return (random.chance(0.6) ? whole * random.whole(1, 3) : random.gaussian(5)) * size;
    }

    static bool isAllowed(const RefereedPair& pair, const reference::Path& path,
                          const Answer<Hit>& hit) {
        const reference::HitRules onlyB{.dutyTo = [](std::uint32_t shape) {
            return shape == 1 ? reference::Duty::Exact : reference::Duty::None;
        }};
        const auto claimed =
            hit.hasValue() ? std::optional(reference::ShapeHit{1, hit.value}) : std::nullopt;
        return judgeHit(pair.referee, path, claimed, onlyB).flaw == reference::Flaw::None;
    }

    static bool isSame(const Answer<Hit>& quick, const std::optional<Hit>& plain,
                       double tolerance) {
        return quick.hasValue() == plain.has_value() &&
               (!plain || (std::abs(quick.value.t - plain->t) <= tolerance &&
                           length(quick.value.normal - plain->normal) <= 100 * tolerance));
    }

private Q_SLOTS:
    void quickRaysAndCastsAreThePlainOnes_data() { addSettingRows(); }

    void quickRaysAndCastsAreThePlainOnes() {
        QFETCH(double, size);
        QFETCH(double, offset);
        RandomShapes shapes(17, {size, offset});
        Random random(3);
        const double tolerance = 1e-7 + 1e-12 * std::abs(offset) / size;
        std::size_t answered = 0;
        for (std::size_t turn = 0; turn < turns; ++turn) {
            const auto [a, b] = trialPair(shapes, random, turn, size);
            const Vec2 move = anyStep(random, size);
            const RefereedPair pair(translated(a, move * -random.among({0.0, 0.0, 0.5, 1.0, 0.7})),
                                    b);
            const colisa_scene flat = pair.flat.view();
            const QByteArray text = pair.with({move.x, move.y});
            if (const Answer<Hit> cast = quickCastHit(Shapes(flat), 0, 1, move);
                cast.outcome != COLISA_UNANSWERED) {
                QVERIFY2(isAllowed(pair, {.move = move, .mover = 0}, cast), text);
                QVERIFY2(isSame(cast, castHit(pair.outlineOfA, pair.outlineOfB, move), tolerance),
                         text);
                ++answered;
            }
            const Ray ray{pair.outlineOfA.points()[0], pair.outlineOfA.points()[0] + move};
            if (const Answer<Hit> hit = quickRayHit(Shapes(flat), 1, ray);
                hit.outcome != COLISA_UNANSWERED) {
                QVERIFY2(isAllowed(pair, {ray.start, ray.end - ray.start}, hit), text);
                QVERIFY2(isSame(hit, rayHit(pair.outlineOfB, ray), tolerance), text);
                ++answered;
            }
        }
        QVERIFY(answered > turns / 2 || size < 1e-100);
    }

    void vectorPairsDistancesAndContactsAreThePlainOnes_data() { addSettingRows(); }

    void vectorPairsDistancesAndContactsAreThePlainOnes() {
        QFETCH(double, size);
        QFETCH(double, offset);
        RandomShapes shapes(19, {size, offset});
        Random random(4);
        const double tolerance = 1e-9 * size + 1e-13 * std::abs(offset);
        const Pair both{0, 1};
        std::size_t answered = 0;
        for (std::size_t turn = 0; turn < turns; ++turn) {
            const auto [a, b] = trialPair(shapes, random, turn, size);
            const RefereedPair pair(a, b);
            const colisa_scene flat = pair.flat.view();
            const QByteArray text = pair.with({});
            std::array<tuned::Outcome, tuned::spare> meets{};
            tuned::kernels().classify(flat, &both, 1, meets.data());
            QVERIFY2(meets[0] >= tuned::Unsure ||
                         (meets[0] == tuned::Meeting) == overlap(viewOf(a), viewOf(b)),
                     text);

            std::uint8_t outcome = 0;
            Distance gap{};
            tuned::kernels().distances(flat, {&both, 1}, &gap, &outcome);
            if (outcome != COLISA_UNANSWERED) {
                QVERIFY2(judgeDistance(pair.referee, both, gap, true, {}) == reference::Flaw::None,
                         text);
                QVERIFY2(std::abs(gap.distance -
                                  distanceBetween(pair.outlineOfA, pair.outlineOfB).distance) <=
                             tolerance,
                         text);
                ++answered;
            }
            Manifold contact{};
            tuned::kernels().contacts(flat, {&both, 1}, &contact, &outcome);
            if (outcome != COLISA_UNANSWERED) {
                const auto claimed =
                    outcome == COLISA_NOTHING ? std::nullopt : std::optional(contact);
                QVERIFY2(judgeContact(pair.referee, both, claimed, {}) == reference::Flaw::None,
                         text);
                QVERIFY2(claimed || !overlap(viewOf(a), viewOf(b)), text);
            }
        }
        QVERIFY(answered > turns / 4 || size < 1e-100);
    }

    void nearlyEveryConvexPairTakesTheVectorPath() {
        Progress progress;
        const FlatScene scene(generate({"convex", 60}, progress));
        std::vector<Pair> pairs;
        for (std::uint32_t a = 0; a < 60; ++a) {
            for (std::uint32_t b = 0; b < a; ++b) {
                pairs.push_back({a, b});
            }
        }
        std::vector<tuned::Outcome> outcomes(pairs.size() + tuned::spare);
        tuned::kernels().classify(scene.view(), pairs.data(), pairs.size(), outcomes.data());
        outcomes.resize(pairs.size());
        QVERIFY(std::ranges::count(outcomes, tuned::Meeting) > 20);
        QVERIFY(std::ranges::max(outcomes) < tuned::Unsure);
    }
};

COLISA_TEST(NarrowPhaseTest)
#include "narrow_phase_test.moc"
