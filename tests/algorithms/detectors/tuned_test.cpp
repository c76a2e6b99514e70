// Every tuned path gives the pairs of a plain one: `quadtree` for bounds, and `plain-exact`.
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/sanitizers.hpp"
#include "questions/probe_maker.hpp"
#include "runner/host/chain_text.hpp"
#include "scene/flat_scene.hpp"
#include "scene/motion.hpp"
#include "scene/transform.hpp"
#include "scene/workloads.hpp"

using namespace colisa;
using namespace colisa::test;

class TunedTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors;
    Progress m_progress;
    SharedScene m_shared;

    std::unique_ptr<Worker> workerFor(const std::string& chain, std::uint32_t threads = 1) {
        auto worker = std::make_unique<Worker>(m_shared, 120, m_progress);
        worker->setChain(m_detectors.chain(chain).links, threads);
        return worker;
    }

    static std::vector<std::uint64_t> pairsOf(Worker& worker, const request::LoadScene& load = {}) {
        worker.loadScene(load);
        worker.run();
        std::vector<std::uint64_t> keys;
        for (const colisa_pair pair : worker.fetchPairs()) {
            keys.push_back(pairKey(pair));
        }
        std::sort(keys.begin(), keys.end());
        return keys;
    }

    std::vector<Scene> hardScenes() {
        std::vector<Scene> scenes;
        for (const std::string& name : workloadNames()) {
            scenes.push_back(generate({name, 9001}, m_progress));
        }
        for (const Setting setting :
             {Setting{1, 0}, {1, 1e7}, {1e-9, 0}, {1e-3, 1e9}, {1e20, 0}, {1e-200, 0}}) {
            scenes.push_back(RandomShapes(5, setting).scene(1500));
        }
        for (const std::size_t count : {0, 1, 2, 7, 8, 9, 63, 64, 65, 511, 513, 4096, 4097}) {
            scenes.push_back(generate({"uniform", count}, m_progress));
        }
        scenes.push_back(sceneOf(std::vector<Geometry>(700, Circle{{5, 5}, 0})));
        // Motion can carry a few shapes past the largest float.
        Scene& flung = scenes.emplace_back(generate({"uniform", 3000}, m_progress));
        for (const Slot slot : {Slot{101}, Slot{102}}) {
            flung.exchange(slot, {toInteger(slot) + 1, Circle{{0, 1e39}, 1}});
        }
        return scenes;
    }

private Q_SLOTS:
    void cleanup() { qunsetenv("COLISA_VECTOR_BITS"); }

    void pairsAreTheSameOnEveryInstructionSetAndThreadCount_data() {
        QTest::addColumn<QByteArray>("bits");
        for (const char* bits : {"0", "128", "4096"}) {
            QTest::newRow(bits) << QByteArray(bits);
        }
    }

    void pairsAreTheSameOnEveryInstructionSetAndThreadCount() {
        QFETCH(QByteArray, bits);
        qputenv("COLISA_VECTOR_BITS", bits);
        const auto plainBounds = workerFor("quadtree");
        const auto plainExact = workerFor("quadtree+plain-exact");
        for (const std::uint32_t threads : {1, 3}) {
            const auto bounds = workerFor("bvh", threads);
            const auto exact = workerFor("bvh+exact", threads);
            for (const Scene& scene : hardScenes()) {
                m_shared.publish(FlatScene(scene).view());
                const std::string name = scene.info.name + ' ' + std::to_string(scene.size());
                QVERIFY2(pairsOf(*bounds) == pairsOf(*plainBounds), name.c_str());
                QVERIFY2(pairsOf(*exact) == pairsOf(*plainExact), name.c_str());
            }
            const Counter used = bounds->run().links[0].counters.at(2);
            QCOMPARE(used.name, "vector bits");
            QVERIFY(used.value <= bits.toDouble());
        }
    }

    void gridAndSweepGiveThePairsOfTheBounds() {
        const auto plain = workerFor("quadtree");
        const auto grid = workerFor("grid");
        const auto sweep = workerFor("sap");
        for (const Scene& scene : hardScenes()) {
            m_shared.publish(FlatScene(scene).view());
            const auto expected = pairsOf(*plain);
            QVERIFY2(pairsOf(*grid) == expected, scene.info.name.c_str());
            QVERIFY2(pairsOf(*sweep) == expected, scene.info.name.c_str());
        }
    }

    void anUpdateGivesThePairsOfAFreshBuild() {
        const auto plain = workerFor("quadtree");
        std::vector<std::unique_ptr<Worker>> updated;
        updated.push_back(workerFor("bvh"));
        updated.push_back(workerFor("bvh", 2));
        updated.push_back(workerFor("sap"));
        std::mt19937 engine(3);
        for (const std::string name : {"uniform", "tiles", "distant"}) {
            Scene scene = generate({name, 6000}, m_progress);
            request::LoadScene load;
            // The same few, then fewer, then others, then all, then none; and one goes very far.
            for (const std::uint32_t step : {0, 20, 20, 40, 7, 1, 0, 50, 6000}) {
                load.changes.moved.clear();
                for (std::uint32_t index = 0; step > 0 && index < scene.size(); index += step) {
                    Shape shape = scene[Slot{index}];
                    const double shift =
                        step == 6000 ? 1e25 : static_cast<double>(engine() % 9) / 4;
                    shape.geometry = translated(shape.geometry, {shift, 1 - shift});
                    scene.exchange(Slot{index}, shape);
                    load.changes.moved.push_back(index);
                }
                m_shared.publish(FlatScene(scene).view());
                const auto expected = pairsOf(*plain);
                for (const auto& worker : updated) {
                    QVERIFY2(pairsOf(*worker, load) == expected, name.c_str());
                }
                load.isNextFrame = true;
            }
        }
    }

    void pairsThatCannotCountAreNeverMade_data() {
        QTest::addColumn<int>("layers");
        QTest::newRow("static only") << 1;
        QTest::newRow("a few layers") << 5;
        QTest::newRow("more layers than bits") << 60;
    }

    void pairsThatCannotCountAreNeverMade() {
        QFETCH(int, layers);
        std::mt19937 engine(7);
        const auto anyLayer = [&] { return "layer " + std::to_string(engine() % layers); };
        Scene scene = generate({"clustered", 3000, 1, 0.1}, m_progress);
        for (int rule = 0; rule < layers * layers / 3; ++rule) {
            scene.info.ignore.push_back({anyLayer(), anyLayer()});
        }
        scene.forEach([&](Slot slot, Shape shape) {
            shape.layer = anyLayer();
            shape.isStatic = !moves(shape) && engine() % 2 == 0;
            scene.exchange(slot, std::move(shape));
        });
        const Comparison comparison =
            m_detectors.compare(scene, {"bvh+exact"}, {.frames = 6, .timed = false});
        QCOMPARE(findings(comparison), "");
        const auto& links = comparison.rows[0].links;
        QVERIFY(links[1].report.pairsIn > 1000);
        QCOMPARE(links[0].report.pairsOut, links[1].report.pairsIn);
    }

    /// Tried pair by pair, by `bvh` or by the referee, it would outlast the timeout.
    void aPileOfShapesThatIgnoreEachOtherHasNoPairs() {
        Scene scene = sceneOf(std::vector<Geometry>(200'000, Circle{{0, 0}, 1}));
        scene.info.ignore = {{"", ""}};
        const Row row = m_detectors.compare(scene, {"bvh+exact"}).rows[0];
        QCOMPARE(row.verdict, Verdict::Pass);
        QCOMPARE(row.links[0].report.pairsOut, 0U);
    }

    /// So many rays are sorted and start from a grid, where `quadtree` takes each from its root.
    void manyRaysAndCastsHitTheSameAtEveryWidth() {
        for (const char* bits : {"0", "128", "4096"}) {
            qputenv("COLISA_VECTOR_BITS", bits);
            const auto plain = workerFor("quadtree+exact");
            const auto quick = workerFor("bvh+exact");
            for (const std::string& name : workloadNames()) {
                Frame frame(generate({name, 2500, 1, 0, true}, m_progress));
                ProbeMaker maker(frame, 1);
                std::vector<Probe> probes = raysQuestion().makeProbes(maker, 1200);
                for (std::size_t ray = 0; ray < probes.size();
                     ray += 4) { // level, on whole numbers
                    auto& [start, end] = std::get<RayProbe>(probes[ray]);
                    start.y = end.y = std::round(start.y / 16) * 16;
                }
                std::ranges::copy(castsQuestion().makeProbes(maker, 300),
                                  std::back_inserter(probes));
                frame.setProbes(probes);
                m_shared.publish(frame.shapes().view());
                plain->loadScene();
                quick->loadScene();
                for (const Call& call : {Call(call::FindHits<Ray>{frame.rays(), 0, 1}),
                                         Call(call::FindHits<Cast>{frame.casts(), 0, 1})}) {
                    QVERIFY2(quick->run(call).digest == plain->run(call).digest, name.c_str());
                }
            }
        }
    }

    void peersAgreeWithTheReferee() {
        std::vector<std::string> chains;
        for (const DetectorInfo& detector : m_detectors.catalogue().detectors) {
            if (QStringList{"cgal", "chipmunk", "box2d", "box2d-narrow", "box2d3", "embree"}
                    .contains(detector.name.c_str())) {
                chains.push_back(detector.finds ? detector.name + "+exact"
                                                : "bvh+" + detector.name);
            }
        }
        if (chains.empty()) {
            QSKIP("No peer's library was found");
        }
        for (const std::string name : {"uniform", "diagonal", "tiles"}) {
            const Scene scene = generate({name, 1000, 1, 0.3}, m_progress);
            QCOMPARE(findings(m_detectors.compare(scene, chains, {.frames = 12, .timed = false})),
                     "");
        }
    }

    void thePeersIndexesWalkRaysAndCastsAsShapesMove() {
        std::vector<std::string> chains;
        for (const char* peer :
             {"boost-rtree", "box2d", "box2d3", "chipmunk", "chipmunk:cell=2", "embree"}) {
            if (m_detectors.catalogue().find(parseChain(peer).front().name)) {
                chains.push_back(std::string(peer) + "+exact");
            }
        }
        const Scene scene = generate({"uniform", 300, 1, 0.3}, m_progress);
        for (const Question* question : {&regionsQuestion(), &raysQuestion(), &castsQuestion()}) {
            const CompareOptions options{
                .frames = 4, .timed = false, .asking = {question, 40}, .frameRate = 2};
            QCOMPARE(findings(m_detectors.compare(scene, chains, options)), "");
        }
    }

    void thePeersOwnCallsAnswerForACircleAndABox() {
        Scene scene = sceneOf({Circle{{0, 0}, 1}, Aabb{{0.5, -2}, {4, 3}}, Circle{{9, 9}, 1}});
        scene.info.probes = {RayProbe{{-5, 0.5}, {5, 0.5}}, RayProbe{{2, 9}, {3, 0}},
                             CastProbe{3, {-8, -9}}, PairProbe{1, 2}, PairProbe{2, 3}};
        for (const std::string peer :
             {"boost-distance", "box2d-narrow", "box2d3-narrow", "chipmunk-narrow"}) {
            for (const Question* question :
                 {&distancesQuestion(), &raysQuestion(), &castsQuestion(), &contactsQuestion()}) {
                if (m_detectors.catalogue().find(peer) &&
                    (peer != "boost-distance" || question == &distancesQuestion())) {
                    const Comparison comparison =
                        m_detectors.compare(scene, {peer}, {.timed = false, .asking = {question}});
                    QCOMPARE(findings(comparison), "");
                    QCOMPARE(comparison.rows[0].judgement.tally.unanswered, 0U);
                }
            }
        }
    }

    void thePeersThatUpdateFollowStaticAndSleepingShapesInSmallUnits() {
        int found = 0;
        for (const char* chain : {"chipmunk", "chipmunk:cell=2", "box2d", "box2d3"}) {
            if (m_detectors.catalogue().find(parseChain(chain).front().name)) {
                Scene scene = generate({"uniform", 600, 1, 0.3}, m_progress);
                scene.info.world.reset();
                scene.forEach([&](Slot slot, Shape shape) {
                    shape.geometry = scaled(shape.geometry, {0, 0}, {1e-4, 1e-4});
                    shape.velocity = shape.velocity * 1e-3;
                    shape.isStatic = !moves(shape) && shape.id % 2 == 0;
                    scene.exchange(slot, std::move(shape));
                });
                QCOMPARE(
                    findings(m_detectors.compare(scene, {chain}, {.frames = 12, .timed = false})),
                    "");
                ++found;
            }
        }
        if (found == 0) {
            QSKIP("No peer's library was found");
        }
    }

    /// It claims no kind, so the referee alone would let it keep every pair.
    void box2dsPairTestDropsWhatIsClearlyApart() {
        if (!m_detectors.catalogue().find("box2d-narrow")) {
            QSKIP("Box2D was not found");
        }
        const Scene scene = generate({"uniform", 1000}, m_progress);
        const Row row = m_detectors.compare(scene, {"bvh+box2d-narrow"}, {.timed = false}).rows[0];
        QCOMPARE(row.verdict, Verdict::Pass);
        // Its skin keeps only the few that nearly touch.
        const std::uint64_t apart = row.links[1].report.pairsIn - row.judgement.tally.agreed;
        QVERIFY(apart > 100);
        QVERIFY2(row.judgement.tally.extra * 20 < apart,
                 std::to_string(row.judgement.tally.extra).c_str());
    }

    void theHierarchyNeedsUnderAHundredBytesAShape() {
        if (isSanitized) {
            QSKIP("The sanitizer keeps a heap of its own");
        }
        for (const std::string name : {"uniform", "distant"}) {
            m_shared.publish(FlatScene(generate({name, 50'000}, m_progress)).view());
            const auto worker = workerFor("bvh");
            worker->loadScene();
            const std::uint64_t bytes = worker->run().bytes;
            QVERIFY2(bytes / 50'000 >= 20 && bytes / 50'000 < 100, std::to_string(bytes).c_str());
        }
    }

    void fiveBillionPairsAreRefused() {
        const Scene scene = sceneOf(std::vector<Geometry>(100'000, Circle{{0, 0}, 1}));
        VERIFY_CONTAINS(errorOf([&] { m_detectors.compare(scene, {"bvh+exact"}); }), "50000000");
        VERIFY_CONTAINS(errorOf([&] { m_detectors.detect(scene, "bvh"); }), "50000000");
    }
};

COLISA_TEST(TunedTest)
#include "tuned_test.moc"
