// Merging, splitting and lint on public levels.
#include "formats/formats.hpp"
#include "helpers/check.hpp"
#include "lint/fixing.hpp"
#include "shaping/merge.hpp"
#include "shaping/operations.hpp"

using namespace colisa;

class PublicLevelsTest : public QObject {
    Q_OBJECT

    QString m_levels = qEnvironmentVariable("COLISA_TEST_LEVELS");
    QString m_engines = qEnvironmentVariable("COLISA_TEST_ENGINES");
    Progress m_progress;

    Scene levelIn(const QString& path) {
        ImportOptions options{{"--suggest"}};
        options.tilesAreStatic = true;
        return loadScene(path, m_progress, options).scene;
    }

    /// Such as "gap 2, step 1", for all but seams.
    QString countsIn(const Scene& scene, const LintOptions& options = {}) {
        std::map<std::string, int> counts;
        for (const LintFinding& finding : lint(scene, options, m_progress).findings) {
            counts[finding.rule] += finding.isOnlyAdvice() ? 0 : 1;
        }
        QStringList parts;
        for (const auto& [rule, count] : counts) {
            if (count > 0) {
                parts << QString("%1 %2").arg(rule.c_str()).arg(count);
            }
        }
        return parts.join(", ");
    }

private Q_SLOTS:
    void init() {
        if (m_levels.isEmpty() || m_engines.isEmpty()) {
            QSKIP("COLISA_TEST_LEVELS and COLISA_TEST_ENGINES name no folders of levels");
        }
    }

    void theWallsLevelMergesIntoEightOutlines() {
        Scene scene = levelIn(m_levels + "/rs-tiled/assets/templates/example.tmx");
        const auto staticArea = [&] {
            std::pair<int, double> total{0, 0};
            scene.forEach([&](Slot /*slot*/, const Shape& shape) {
                if (shape.isStatic) {
                    total = {total.first + 1, total.second + areaOf(shape.geometry)};
                }
            });
            return total;
        };
        const auto [tiles, area] = staticArea();
        QCOMPARE(tiles, 7627);
        applyTo(scene, mergeShapes(scene, scene.slots(), m_progress));
        QCOMPARE(staticArea().first, 8);
        QVERIFY(staticArea().second == area);
        applyTo(scene, splitShapes(scene, scene.slots(), 8, m_progress));
        QCOMPARE(staticArea().second, area);
        QCOMPARE(countsIn(scene, {4, 8}), "");
    }

    void eachLevelHasFewFindingsAndFixesMendThem_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("counts");
        const auto row = [](const QString& path, const char* counts) {
            QTest::newRow(qPrintable(path.section('/', -2))) << path << counts;
        };
        row(m_levels + "/rs-tiled/assets/templates/example.tmx", "");
        row(m_levels + "/bonfire/example/assets/images/tiled/punnyworld/compressed.tmj", "");
        row(m_levels + "/bonfire/example/assets/images/tiled/bigMap.json", "gap 10");
        row(m_levels + "/quillys-adventure/assets/map/map1.tmx", "gap 1");
        row(m_levels + "/tiled-sticker-knight/examples/sticker-knight/map/sandbox.tmx",
            "gap 1, stuck 1");
        row(m_engines + "/godot4-demos/2d/platformer/level/level.tscn", "step 1");
        row(m_engines + "/godot4-demos/2d/physics_platformer/stage.tscn", "gap 1, step 9, stuck 1");
        row(m_engines + "/ldtk-samples/app/extraFiles/samples/SeparateLevelFiles.ldtk", "");
        row(m_engines + "/ldtk-samples/app/extraFiles/samples/WorldMap_Free_layout.ldtk", "");
    }

    void eachLevelHasFewFindingsAndFixesMendThem() {
        QFETCH(QString, path);
        QFETCH(QString, counts);
        Scene scene = levelIn(path);
        QCOMPARE(countsIn(scene), counts);
        LintOptions options{.mostVertices = 8};
        LintReport report = lint(scene, options, m_progress);
        options.tolerance = report.tolerance;
        fixAll(
            scene, report, options, [](const LintFinding&) { return true; }, m_progress);
        QCOMPARE(countsIn(scene, options), "");
    }
};

COLISA_TEST(PublicLevelsTest)
#include "public_levels_test.moc"
