#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/folder.hpp"
#include "helpers/program.hpp"
#include "helpers/random_frames.hpp"
#include "helpers/reading.hpp"
#include "scene/timeline.hpp"

#include <QFileInfo>

using namespace colisa;
using namespace colisa::test;

class RecordersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachRecorderWritesTheSameGame_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("command");
        const QString flags = " -Wall -Wextra -Wpedantic -Wconversion -Werror -I. "
                              "\"$SOURCE/tests/plugins/games/game.c\" -o game && ./game";
        QTest::newRow("C") << "c" << COLISA_CXX " -x c -std=c99" + flags;
        QTest::newRow("C++") << "cpp" << COLISA_CXX " -x c++ -std=c++11" + flags;
        QTest::newRow("Python")
            << "python"
            << "cp \"$SOURCE/tests/plugins/games/game.py\" . && python3 game.py";
        QTest::newRow("JavaScript")
            << "javascript"
            << "cp \"$SOURCE/tests/plugins/games/game.mjs\" . && node game.mjs";
    }

    void eachRecorderWritesTheSameGame() {
        QFETCH(const QString, language);
        QFETCH(const QString, command);
        const Folder folder;
        folder.add("run.pairs.csv", "an earlier run's");
        const Outcome played =
            runShell("colisa new-recorder . --lang " + language + '\n' + command, folder.path(""));
        QVERIFY2(played.status == 0, qPrintable(played.errors));

        Progress unwatched;
        const LoadedScene loaded = loadScene(folder.path("run.csv"), unwatched);
        QVERIFY(loaded.notes.empty());
        const std::vector<FrameShapes> frames = framesIn(loaded.scene);
        QCOMPARE(frames.size(), 2U);
        QCOMPARE(sketchOf(sceneAt(loaded.scene, 0)), "1 circle 0.3 -2 1\n"
                                                     "2 aabb 0 -6 3 -2\n"
                                                     "3 obb 10 -20 2 1 -30\n"
                                                     "4 capsule 30 -1 32 -3 0.5\n"
                                                     "5 polygon 40 0 42 0 41 -2");
        QCOMPARE(std::get<Circle>(frames[0].at(1).geometry).center.x, 0.1 + 0.2);
        QCOMPARE(frames[0].at(2).layer, "=walls, \"old\"");
        QVERIFY(frames[0].at(2).isStatic && !frames[0].at(3).isStatic);
        QCOMPARE(frames[1].size(), 1U);
        QCOMPARE(runShell("colisa compare run.csv --pairs run.pairs.csv", folder.path("")).status,
                 0);
    }

    void aRecorderThatWasEditedIsLeftAlone() {
        const Folder folder;
        const QString edited = folder.add("colisa_recorder.h", "mine");
        QCOMPARE(runColisa({"new-recorder", folder.path("")}).status, 2);
        QCOMPARE(readFile(edited), "mine");
    }

    void box2dsOwnPairsPassWithinItsSkin() {
        if (!QFileInfo::exists(QCoreApplication::applicationDirPath() + "/record-pour")) {
            QSKIP("Box2D 2.4 was not found");
        }
        const Folder folder;
        const QString audit = "colisa compare run.csv --pairs run.pairs.csv";
        QCOMPARE(
            runShell("record-pour\n" + audit + " --assume margin=0.025", folder.path("")).status,
            0);
        QCOMPARE(runShell(audit, folder.path("")).status, 1);
    }

    void theExamplesBodiesPourSettleAndVanish() {
        const std::vector<FrameShapes> frames =
            framesIn(load(COLISA_SOURCE_DIR "/resources/examples/pour.colisa"));
        QVERIFY(frames.at(0).size() < 10 && frames.at(460).size() > 40 &&
                frames.back().size() < 20);
        QVERIFY(frames.at(460) == frames.at(470));
    }
};

COLISA_TEST(RecordersTest)
#include "recorders_test.moc"
