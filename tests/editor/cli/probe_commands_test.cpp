// The commands for rays, casts, distances, contacts and touches.
#include "formats/formats.hpp"
#include "helpers/check.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class ProbeCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// A floor, a box that rests on it, a wall and a ball.
    Scene m_room = sceneOf({Aabb{{-20, -1}, {20, 0}}, Aabb{{0, 0}, {2, 2}}, Aabb{{8, 0}, {9, 9}},
                            Circle{{14, 1.5}, 1}});

    /// `words` are a command and its options, between which goes the scene's file.
    Outcome run(const Scene& scene, const QString& words) {
        Progress unwatched;
        saveScene(scene, m_folder.filePath("scene.colisa"), unwatched);
        QStringList arguments = words.split(' ');
        arguments.insert(1, m_folder.filePath("scene.colisa"));
        return runColisa(arguments, {"COLISA_PLUGIN_PATH=" COLISA_TEST_PLUGINS "/questions"});
    }

    QJsonObject rowOf(const Scene& scene, const QString& options) {
        const QString output = run(scene, "compare --json " + options).output;
        return QJsonDocument::fromJson(output.toUtf8())["detectors"][0].toObject();
    }

private Q_SLOTS:
    void aRayGivesItsFirstHitOrAllInOrder() {
        for (const QString chain : {"bvh+exact", "quadtree", "bsp+exact", "grid+exact", "exact"}) {
            QCOMPARE(run(m_room, "cast --ray 20,1.5,0,1.5 -d " + chain).output,
                     "4 0.25 15 1.5 1 0\n");
            QCOMPARE(run(m_room, "cast --ray 20,1.5,0,1.5 --all -d " + chain).output,
                     "4 0.25 15 1.5 1 0\n3 0.55 9 1.5 1 0\n2 0.9 2 1.5 1 0\n");
        }
        QCOMPARE(run(m_room, "cast --ray 1,1,5,5").output, "2 0 1 1 0 0\n");
        const Outcome miss = run(m_room, "cast --ray 3,1,7.5,1");
        QCOMPARE(miss.output, "");
        QCOMPARE(miss.status, 0);
    }

    void aTieGoesToTheLowestId() {
        Scene scene;
        for (const ShapeId id : {7, 3, 5}) {
            scene.add({.id = id, .geometry = Aabb{{2, -1}, {2.0 + static_cast<double>(id), 1}}});
        }
        for (const QString chain : {"bvh+exact", "quadtree+exact", "bsp+exact", "grid+exact"}) {
            QCOMPARE(run(scene, "cast --ray 0,0,4,0 -d " + chain).output, "3 0.5 2 0 -1 0\n");
        }
    }

    void aVolumeAnswersForItself() {
        const Scene scene = sceneOf({Aabb{{-3, -4}, {3, 4}}, Circle{{20, 0}, 1}});
        QCOMPARE(run(scene, "cast --ray -10,0,0,0 -d sphere").output, "1 0.5 -5 0 -1 0\n");
        QCOMPARE(run(scene, "distance 1 2 -d sphere").output, "14 5 0 19 0\n");
        QCOMPARE(run(scene, "distance 2 1").output, "16 19 0 3 0\n");
        QCOMPARE(rowOf(scene, "--ask rays --probes 50 -d sphere+quadtree")["verdict"], "pass");
    }

    void aShapeSlidesAlongAndLeavesWhatItTouches() {
        VERIFY_CONTAINS(run(m_room, "cast --shape 2 --by 10,0").output, "3 0.6 8 ");
        QCOMPARE(run(m_room, "cast --shape 2 --by -3,5").output, "");
        QVERIFY(run(m_room, "cast --shape 2 --by 1,-1").output.startsWith("1 0 "));
    }

    void badUsageNamesItsCause() {
        for (const auto& [words, cause] : std::map<QString, QString>{
                 {"cast --ray 1,2,3", "X0,Y0,X1,Y1"},
                 {"cast --ray 0,0,nan,1", "--ray"},
                 {"cast --shape 2", "--by"},
                 {"cast --shape 99 --by 1,1", "99"},
                 {"distance 1 99", "99"},
                 {"compare --ask walls", "rays"},
                 {"cast --ray 0,0,1,1 -d distance-signed", "distance-signed"}}) {
            const Outcome outcome = run(m_room, words);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.errors, cause);
        }
    }

    void aPluginsNanOrNegativeAnswerIsSaidAndNotReplaced() {
        const Scene twins = sceneOf({Circle{{0, 0}, 1}, Circle{{0, 0}, 1}});
        for (const auto& [words, cause] : std::map<QString, QString>{
                 {"detect --contacts -d exact+contact-divides-by-zero", "NaN"},
                 {"distance 1 2 -d distance-signed", "negative"}}) {
            const Outcome outcome = run(twins, words);
            QCOMPARE(outcome.status, 1);
            QCOMPARE(outcome.output, "");
            VERIFY_CONTAINS(outcome.errors, cause);
        }
    }

    void aComparisonCountsItsProbes() {
        const QJsonObject right = rowOf(m_room, "--ask rays --probes 40 -d bvh+exact");
        QCOMPARE(right["verdict"], "pass");
        QCOMPARE(right["asked"], 40);
        QCOMPARE(right["wrong"].toInt(-1) + right["unanswered"].toInt(-1), 0);
        QCOMPARE(rowOf(m_room, "--ask pairs --probes 40 -d bvh+exact")["verdict"], "pass");
        QVERIFY(right["ms"]["median"].toDouble() > 0);
        QVERIFY(rowOf(m_room, "--ask rays --probes 40 -d ray-flipped")["wrong"].toInt() > 0);
        QCOMPARE(rowOf(m_room, "--ask casts --probes 40 -d ray-flipped")["unanswered"], 40);
    }

    void aScenesOwnProbesAreSavedAndAsked() {
        Scene scene = m_room;
        scene.info.probes = {RayProbe{{4, 4}, {0.1, -3}}, CastProbe{2, {10, 0}}, PairProbe{2, 4},
                             RayProbe{{4, 4}, {4, 9}}, RegionProbe{{{0, 0}, {1, 1}}}};
        QCOMPARE(rowOf(scene, "--ask rays -d exact")["asked"], 2);
        Progress unwatched;
        const Scene read = loadScene(m_folder.filePath("scene.colisa"), unwatched).scene;
        QVERIFY(read.info.probes == scene.info.probes);

        scene.info.probes = {CastProbe{99, {1, 1}}};
        QCOMPARE(rowOf(scene, "--ask casts -d exact")["asked"], 1000);
    }

    void impactsGiveTheirContactsAndEveryTouch() {
        Scene scene = sceneOf({Aabb{{0, 0}, {40, 10}}});
        scene.add({.id = 2, .geometry = Circle{{5, 20}, 2}, .velocity = {3, -4}});
        QCOMPARE(run(scene, "impacts --until 5 --contacts").output, "1 2 2 11 10 0 1\n");

        scene = sceneOf({Aabb{{9.9, 0}, {10.1, 8}}});
        scene.info.world = World{{{0, 0}, {20, 8}}};
        scene.add({.id = 2, .geometry = Circle{{1.75, 6}, 0.25}, .velocity = {80, 0}});
        QCOMPARE(run(scene, "impacts --until 5").output.count('\n'), 1);
        QCOMPARE(run(scene, "impacts --until 5 --all").output.count('\n'), 21);
        QCOMPARE(run(scene, "impacts --until 5 --all --missed").output.count('\n'), 10);
        QCOMPARE(run(scene, "impacts --until 5 --all --missed --fps 120").output, "");

        const Outcome late = run(scene, "impacts --until 1000000 --all --timeout 0.01");
        QCOMPARE(late.status, 1);
        VERIFY_CONTAINS(late.errors, "more than 0.01 s");
    }
};

COLISA_TEST(ProbeCommandsTest)
#include "probe_commands_test.moc"
