// Boxes that walk among tiles, frame after frame, always have the pairs that trying each one gives.
#include "helpers/check.hpp"
#include "scene/flat_scene.hpp"
#include "scene/random.hpp"
#include "scene/workloads.hpp"
#include "tuned/broad_phase.hpp"

#include <numeric>

using namespace colisa;
using namespace colisa::test;

namespace {

/// A level of boxes, whose changes are told to a BroadPhase as they are to a plugin.
class WalkersAmongTiles {
public:
    /// Steps are whole numbers of `unit`s. If that is a power of two, many boxes only touch.
    WalkersAmongTiles(int layers, double unit, int widest)
        : m_layers(layers), m_unit(unit), m_widest(widest) {
        for (std::uint64_t a = 1; a < static_cast<std::uint64_t>(layers); ++a) {
            for (std::uint64_t b = 1; b < static_cast<std::uint64_t>(layers); ++b) {
                if ((a * b + a + b) % 7 < 3 || a == b) { // no two layers ignore the same ones
                    m_ignored.push_back(a << 32U | b);
                }
            }
        }
        for (int y = 0; y < side; y += 8) {
            for (int x = 0; x < side; x += 8) {
                if (m_random.chance(0.6)) {
                    add({1.0 * x, 1.0 * y}, 8, m_random.chance(0.8));
                }
            }
        }
        for (int walker = 0; walker < 60; ++walker) {
            addWalker();
        }
        m_phase.build(scene());
    }

    /// With `churn`, shapes also come, go, wake and leap.
    void playFrame(bool churn) {
        std::vector<std::uint32_t> removed;
        std::vector<std::uint32_t> moved;
        std::vector<std::uint32_t> newIndices;
        for (Body body : std::exchange(m_bodies, {})) {
            if (churn && m_random.chance(body.walks ? 0.02 : 0.001)) {
                removed.push_back(static_cast<std::uint32_t>(newIndices.size()));
                newIndices.push_back(COLISA_REMOVED);
                continue;
            }
            newIndices.push_back(static_cast<std::uint32_t>(m_bodies.size()));
            if (body.walks || (churn && m_random.chance(0.001))) {
                body.step = m_random.chance(0.1) ? anyStep() : body.step;
                const Vec2 step = body.step * (churn && m_random.chance(0.02) ? 20 : 1);
                body.box = {body.box.min + step, body.box.max + step};
                moved.push_back(newIndices.back());
            }
            m_bodies.push_back(body);
        }
        std::vector<std::uint32_t> added;
        while (churn && m_random.chance(0.5)) {
            added.push_back(static_cast<std::uint32_t>(m_bodies.size()));
            addWalker();
        }
        m_phase.update(scene(), {removed, added, moved, newIndices});
    }

    std::vector<std::uint64_t> foundPairs() {
        std::vector<std::uint64_t> keys;
        m_phase.findPairs(scene(), [&](const Pair* pairs, std::size_t count) {
            std::transform(pairs, pairs + count, std::back_inserter(keys), pairKey);
        });
        std::ranges::sort(keys);
        return keys;
    }

    std::vector<std::uint64_t> truePairs() {
        const colisa_scene now = scene();
        std::vector<std::uint32_t> byX(m_bodies.size());
        std::iota(byX.begin(), byX.end(), 0);
        std::ranges::sort(byX, {}, [&](std::uint32_t index) { return m_bodies[index].box.min.x; });
        std::vector<std::uint64_t> keys;
        for (auto a = byX.begin(); a != byX.end(); ++a) {
            const Aabb& box = m_bodies[*a].box;
            for (auto b = a + 1; b != byX.end() && m_bodies[*b].box.min.x <= box.max.x; ++b) {
                if (overlap(box, m_bodies[*b].box) && Shapes(now).canPair(*a, *b)) {
                    keys.push_back(pairKey({*a, *b}));
                }
            }
        }
        std::ranges::sort(keys);
        return keys;
    }

private:
    static constexpr int side = 320;

    struct Body {
        Aabb box;
        std::uint32_t group;
        bool walks = false;
        Vec2 step{};
    };

    Vec2 anyStep() { return Vec2{m_random.whole(-2, 2), m_random.whole(-2, 2)} * m_unit; }

    void add(Vec2 corner, double size, bool isStatic) {
        const auto layer = static_cast<std::uint32_t>(m_random.whole(0, m_layers - 1));
        m_bodies.push_back({{corner * m_unit, (corner + Vec2{size, size}) * m_unit},
                            2 * layer + (isStatic ? 1 : 0)});
    }

    void addWalker() {
        add({m_random.whole(0, side), m_random.whole(0, side)}, m_random.whole(6, m_widest), false);
        m_bodies.back().walks = true;
        m_bodies.back().step = anyStep();
    }

    colisa_scene scene() {
        m_shapes.clear();
        m_groups.clear();
        for (const Body& body : m_bodies) {
            m_shapes.push_back(flatten(body.box));
            m_groups.push_back(body.group);
        }
        colisa_scene flat{};
        flat.size = sizeof flat;
        flat.count = static_cast<std::uint32_t>(m_shapes.size());
        flat.shapes = m_shapes.data();
        flat.groups = m_groups.data();
        flat.ignored = m_ignored.data();
        flat.ignored_count = m_ignored.size();
        return flat;
    }

    Random m_random{1};
    int m_layers;
    double m_unit;
    int m_widest;
    std::vector<Body> m_bodies;
    std::vector<colisa_shape> m_shapes;
    std::vector<std::uint32_t> m_groups;
    std::vector<std::uint64_t> m_ignored;
    tuned::ThreadPool m_pool;
    tuned::BroadPhase m_phase{m_pool};
};

} // namespace

class BroadPhaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// In `whirl`, unsorted blocks are small beside the whole scene, and yet all of them meet.
    void aSmallSceneIsLeftUnsortedOnlyIfItsOrderIsGood() {
        for (const std::string name : {"tiles", "uniform", "whirl"}) {
            Progress progress;
            const FlatScene scene(generate({name, 1000}, progress));
            const tuned::ThreadPool pool;
            tuned::BroadPhase phase(pool);
            phase.build(scene.view());
            QCOMPARE(std::ranges::is_sorted(phase.forest().shapesIn(tuned::Resting)),
                     name == "tiles");
        }
    }

    void walkersAmongTilesHaveTheirTruePairs_data() {
        QTest::addColumn<int>("layers");
        QTest::addColumn<double>("unit");
        QTest::addColumn<int>("widest");
        QTest::newRow("boxes that touch") << 1 << 1.0 << 12;
        QTest::newRow("boxes that touch only as floats") << 1 << 0.1 << 12;
        QTest::newRow("layers") << 4 << 1.0 << 40;
        QTest::newRow("more layers than bits") << 60 << 0.1 << 40;
        QTest::newRow("too many neighbours to list") << 1 << 1.0 << 200;
    }

    void walkersAmongTilesHaveTheirTruePairs() {
        QFETCH(int, layers);
        QFETCH(double, unit);
        QFETCH(int, widest);
        WalkersAmongTiles level(layers, unit, widest);
        for (int frame = 0; frame < 240; ++frame) {
            level.playFrame(frame % 40 >= 15);
            if (frame % 11 != 10) {
                QVERIFY2(level.foundPairs() == level.truePairs(), std::to_string(frame).c_str());
            }
        }
    }
};

COLISA_TEST(BroadPhaseTest)
#include "broad_phase_test.moc"
