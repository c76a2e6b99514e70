// The commands reshape, trace and lint.
#include "helpers/check.hpp"
#include "helpers/folder.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"
#include "shaping/rings.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace colisa;
using namespace colisa::test;

class ShapingCommandsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Outcome run(const QString& words) { return runShell("colisa " + words, m_folder.path("")); }

    Scene sceneIn(const QString& name) {
        Progress unwatched;
        return loadScene(m_folder.path(name), unwatched).scene;
    }

    /// Such as "gap 2, seam 5".
    QString findingsOf(const QString& words) {
        QStringList findings;
        for (const QJsonValue each :
             QJsonDocument::fromJson(run("lint --json " + words).output.toUtf8()).array()) {
            findings << each["rule"].toString() + ' ' + QString::number(each["size"].toDouble());
        }
        return findings.join(", ");
    }

private Q_SLOTS:
    void initTestCase() {
        m_folder.add("hill.tmx", readFile(COLISA_SOURCE_DIR "/resources/examples/hill.tmx"));
        m_folder.add("three.colisa", written(sceneOf({Aabb{{0, 0}, {4, 4}}, Aabb{{1, 1}, {2, 2}},
                                                      Aabb{{3, 0}, {6, 1}}}),
                                             "colisa"));
    }

    void tileLayersAreStaticInAMapAndInASceneSavedFromIt() {
        QCOMPARE(run("convert hill.tmx saved.colisa").status, 0);
        for (const QString file : {"hill.tmx", "saved.colisa"}) {
            QCOMPARE(findingsOf(file), "stuck 6, seam 49");
            QCOMPARE(run("reshape " + file + " out.colisa --merge").status, 0);
            QCOMPARE(sceneIn("out.colisa").size(), 5U);
        }
    }

    void stepsAreDoneInOrderOnTheChosenShapes() {
        const auto areasAfter = [&](const QString& options) {
            const Outcome outcome = run("reshape three.colisa out.colisa " + options);
            QStringList areas;
            sceneIn("out.colisa").forEach([&](Slot /*slot*/, const Shape& shape) {
                areas << QString("%1:%2").arg(shape.id).arg(areaOf(shape.geometry));
            });
            return outcome.status == 0 ? areas.join(' ') : outcome.errors;
        };
        QCOMPARE(areasAfter("--union"), "1:18");
        QCOMPARE(areasAfter("--union --shapes 3,1"), "2:1 3:18");
        QCOMPARE(areasAfter("--intersect --shapes 1,3"), "1:1 2:1");
        QCOMPARE(areasAfter("--subtract 2"), "1:15 3:3");
        VERIFY_CONTAINS(run("reshape three.colisa out.colisa --shapes 1 --subtract 2,3").errors,
                        "Shapes: 3 → 1. Vertices: 12 → 10.");
        QCOMPARE(areasAfter("--grow -0.25 --shapes 2"), "1:16 2:0.25 3:3");
        QCOMPARE(areasAfter("--convex 4 --union"), "1:16 4:2");
    }

    void aRefusalNamesItsCauseAndWritesNothing_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        for (const auto& [words, cause] : std::vector<std::pair<const char*, const char*>>{
                 {"reshape three.colisa no.colisa", "Say what to do"},
                 {"reshape three.colisa no.colisa --convex 2",
                  "--convex must be a whole number from 3"},
                 {"reshape three.colisa no.colisa --simplify -1",
                  "--simplify must be a number from 0"},
                 {"reshape three.colisa no.colisa --intersect", "no area in common"},
                 {"reshape three.colisa no.colisa --union --shapes 1,9",
                  "no shape with the id \"9\""},
                 {"reshape hill.tmx no.colisa --merge --layer grund", "ground"},
                 {"reshape hill.tmx hill.tmx --merge", "would overwrite"},
                 {"trace missing.png -o no.colisa", "is missing"},
                 {"trace hill.tmx -o no.colisa --skip ground", "hill-tiles.png is missing"},
                 {"trace three.colisa -o no.colisa", "no art to trace"},
                 {"trace missing.png -o no.colisa --cell 16", "as in 32x48"},
                 {"lint hill.tmx --fix gap:99 -o no.colisa", "is about shape 99"},
                 {"lint hill.tmx --fix engine -o no.colisa", "needs --max-vertices"},
                 {"lint hill.tmx --fix all", "need -o"},
                 {"lint hill.tmx --fix gaps -o no.colisa", "gap"},
                 {"lint hill.tmx --tolerance -1", "--tolerance must be a number"}}) {
            QTest::newRow(words) << words << cause;
        }
    }

    void aRefusalNamesItsCauseAndWritesNothing() {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const Outcome outcome = run(words);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        VERIFY_CONTAINS(outcome.errors, cause);
        QVERIFY(!isFile(m_folder.path("no.colisa")));
    }

    void traceOffersEachVolumeAndWritesOne() {
        m_folder.addImage("a.png", "r..r rr.r");
        const Outcome outcome = run("trace a.png -o out.colisa --cell 2x2 --fit aabb");
        VERIFY_CONTAINS(outcome.output.simplified(), "aabb 2 17% empty written");
        QCOMPARE(sketchOf(sceneIn("out.colisa")),
                 sketchOf(sceneOf({Aabb{{0, -2}, {2, 0}}, Aabb{{3, -2}, {4, 0}}})));
    }

    void lintFailsOnAnythingButASeam() {
        const Outcome faulty = run("lint hill.tmx --static platforms --json --junit lint.xml");
        QCOMPARE(faulty.status, 1);
        const QJsonObject gap = QJsonDocument::fromJson(faulty.output.toUtf8())[0].toObject();
        QCOMPARE(gap["shapes"], QJsonArray({1, 17}));
        QCOMPARE(gap["at"], QJsonArray({417, -134}));
        QCOMPARE(gap["message"], "There is a gap of 2 between shapes 1 (\"plank\") and 17.");
        VERIFY_CONTAINS(readFile(m_folder.path("lint.xml")), R"(tests="6" failures="4")");
        QCOMPARE(run("lint hill.tmx --skip actors").status, 0);
        VERIFY_CONTAINS(run("lint hill.tmx").errors,
                        "Nothing is static on these layers: platforms, actors.");
    }

    void findingsAreFixedAndDismissedIntoAScene() {
        QCOMPARE(run("lint hill.tmx --static platforms --fix step --dismiss stuck:3 -o out.colisa")
                     .status,
                 1);
        QCOMPARE(findingsOf("out.colisa"), "gap 2, seam 2, seam 49");
        QCOMPARE(findingsOf("out.colisa --dismissed"), "stuck 6");
        QCOMPARE(run("lint out.colisa --fix gap -o out.colisa").status, 0);
        QCOMPARE(run("write-back out.colisa hill.tmx --dry-run").output.count('\n'), 2);
    }
};

COLISA_TEST(ShapingCommandsTest)
#include "shaping_commands_test.moc"
