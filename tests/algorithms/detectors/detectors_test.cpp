#include "files/files.hpp"
#include "geometry/rotation.hpp"
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "scene/workloads.hpp"

#include <QDir>

using namespace colisa;
using namespace colisa::test;

namespace {

std::vector<std::string> exactChains() {
    return {"exact",
            "reference",
            "aabb+exact",
            "sphere+exact",
            "obb-sat+exact",
            "capsule+exact",
            "quadtree+exact",
            "bsp+exact",
            "grid+exact",
            "sap+exact",
            "bvh+exact",
            "bvh+plain-exact",
            "boost-rtree+exact",
            "example-circles+exact",
            "quadtree:capacity=1+exact",
            "quadtree:depth=0+exact",
            "bsp:capacity=1+exact",
            "bsp:depth=1+exact",
            "sphere+bsp+quadtree+obb-sat+exact",
            "aabb+reference"};
}

std::vector<std::string> everyChain() {
    std::vector<std::string> chains = exactChains();
    chains.insert(chains.end(), {"aabb", "sphere", "obb-sat", "capsule", "quadtree", "bsp", "grid",
                                 "sap", "bvh", "boost-rtree", "example-circles", "plain-c"});
    return chains;
}

Scene workload(const std::string& name, std::size_t count) {
    Progress unwatched;
    return generate({.workload = name, .count = count}, unwatched);
}

} // namespace

class DetectorsTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors;

    QString faultsOn(const Scene& scene, const std::vector<std::string>& chains) {
        return findings(m_detectors.compare(scene, chains));
    }

private Q_SLOTS:
    void exactChainsGiveEachCaseItsPairs_data() {
        QTest::addColumn<QString>("name");
        const QFileInfoList cases = QDir(casePath("")).entryInfoList({"*.colisa"});
        QVERIFY(cases.size() >= 18);
        for (const QFileInfo& file : cases) {
            QTest::newRow(qPrintable(file.baseName())) << file.baseName();
        }
    }

    void exactChainsGiveEachCaseItsPairs() {
        QFETCH(QString, name);
        const Scene scene = load(casePath(name + ".colisa"));
        for (const std::string& chain : exactChains()) {
            QVERIFY2(m_detectors.detect(scene, chain) == readFile(casePath(name + ".pairs")),
                     chain.c_str());
        }
        QCOMPARE(faultsOn(scene, everyChain()), "");
    }

    void everyDetectorAgreesWithTheReferee_data() { addSettingRows(); }

    void everyDetectorAgreesWithTheReferee() {
        QFETCH(double, size);
        QFETCH(double, offset);
        const Scene scene = RandomShapes(11, {size, offset}).scene(600);
        const Comparison comparison = m_detectors.compare(scene, everyChain());
        QCOMPARE(findings(comparison), "");
        QVERIFY(comparison.referencePairs > comparison.referenceBorderline + 300);
    }

    void indexesPassOnEveryWorkload() {
        for (const std::string& name : workloadNames()) {
            const Scene scene = workload(name, 3000);
            const Comparison comparison = m_detectors.compare(
                scene, {"boost-rtree", "quadtree", "bsp", "quadtree+exact", "bsp+exact"});
            QCOMPARE(findings(comparison), "");
            QCOMPARE(comparison.rows[1].judgement.tally.pairs,
                     comparison.rows[0].judgement.tally.pairs);
            QVERIFY(comparison.rows[2].judgement.tally.pairs <=
                    comparison.rows[0].judgement.tally.pairs);
        }
    }

    void bspPartsSlantedShapesWhoseBoundsMeet() {
        std::vector<Geometry> planks;
        // Few enough that every one is sampled, so each split line falls in a gap.
        planks.reserve(30);
        for (int i = 0; i < 30; ++i) {
            planks.emplace_back(AngledBox{unitAxis(120) * i, {1000, 0.1}, 30});
        }
        const Comparison comparison =
            m_detectors.compare(sceneOf(planks), {"quadtree", "bsp:capacity=1"});
        QCOMPARE(comparison.rows[0].judgement.tally.pairs, 30U * 29 / 2);
        QCOMPARE(comparison.rows[1].judgement.tally.pairs, 0U);
    }

    void treesCopeWithAwkwardLayouts() {
        std::vector<Geometry> shapes(300, Circle{{5, 5}, 1});
        for (int i = 0; i < 200; ++i) {
            const double place = i - 100;
            shapes.emplace_back(Aabb{{0, place}, {0, place + 1}});
            shapes.emplace_back(Circle{{1e9 + place, 1e9}, 0.5});
            shapes.emplace_back(Circle{{std::ldexp(1, -i), 0}, 0});
        }
        shapes.insert(shapes.end(), 20, Aabb{{-1e30, -1e30}, {1e30, 1e30}});
        Scene scene = sceneOf(shapes);
        scene.info.world = World{{{0, 0}, {10, 10}}};
        QCOMPARE(
            faultsOn(scene, {"quadtree+exact", "bsp+exact", "grid+exact", "sap+exact", "bvh+exact",
                             "quadtree:capacity=1,depth=64", "bsp:capacity=1,depth=256"}),
            "");
    }

    void outliersDoNotUseUpTheQuadtreesDepth() {
        Scene scene = workload("uniform", 2000);
        for (int step = 0; step < 40; ++step) {
            scene.add({.id = 5000 + step, .geometry = Circle{{std::ldexp(100, step), 0}, 1}});
        }
        const Counter fullest =
            m_detectors.compare(scene, {"quadtree"}).rows[0].links[0].report.counters.at(2);
        QCOMPARE(fullest.name, "fullest leaf");
        QVERIFY(fullest.value <= 16);
    }

    void aSceneMayHaveNoShapesOrOne() {
        QCOMPARE(faultsOn(Scene(), everyChain()), "");
        QCOMPARE(faultsOn(sceneOf({Circle{{0, 0}, 0}}), everyChain()), "");
    }

    void staticAndIgnoredShapesAreNeverAPair() {
        Scene scene;
        const auto add = [&](const char* layer, bool isStatic) {
            scene.add({.id = scene.highestId() + 1,
                       .geometry = Circle{{0, 0}, 1},
                       .layer = layer,
                       .isStatic = isStatic});
        };
        add("wall", true);
        add("", true);
        add("ghost", false);
        add("ghost", false);
        add("hidden", false);
        scene.info.ignore = {{"ghost", "wall"}, {"ghost", "ghost"}};
        scene.info.layers = {{.name = "hidden", .hidden = true}};
        for (const std::string& chain : everyChain()) {
            QCOMPARE(m_detectors.detect(scene, chain), "1 5\n2 3\n2 4\n2 5\n3 5\n4 5\n");
        }
        QCOMPARE(m_detectors.compare(scene, {}).referencePairs, 6U);
    }
};

COLISA_TEST(DetectorsTest)
#include "detectors_test.moc"
