// The library for games: its answers, and each way of getting it into a program.
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/program.hpp"
#include "helpers/sanitizers.hpp"
#include "scene/workloads.hpp"
#include "trials.hpp"

#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class WorldTest : public QObject {
    Q_OBJECT

    static Outcome runPython(const QByteArray& script) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("script.py"), script);
        return runShell(QString("PYTHONPATH='%1/python' PYTHONDONTWRITEBYTECODE=1 '%2' script.py")
                            .arg(QCoreApplication::applicationDirPath(), pythonWith("numpy")),
                        folder.path());
    }

private Q_SLOTS:
    void itPassesItsTrials_data() {
        QTest::addColumn<int>("trial");
        for (int trial = 0; const WorldTrial& each : worldTrials()) {
            QTest::newRow(each.name) << trial++;
        }
    }

    void itPassesItsTrials() {
        QFETCH(int, trial);
        QVERIFY_THROWS_NO_EXCEPTION(worldTrials().at(static_cast<std::size_t>(trial)).run());
    }

    void theRefereeAgreesWithItOnEveryQuestion() {
        DetectorSet detectors;
        Progress progress;
        for (const char* name : {"level", "convex", "bullets"}) {
            const Scene scene = generate({name, 300, 1, 0.2}, progress);
            for (const Question* question : askableQuestions()) {
                const CompareOptions options{.frames = 3, .timed = false, .asking = {question, 60}};
                QCOMPARE(findings(detectors.compare(scene, {"world", "bvh+exact"}, options)), "");
            }
        }
    }

    void checkPassesIt() {
        if (isSanitized) {
            QSKIP("A whole check takes too long under the sanitizers");
        }
        const Outcome outcome = runColisa({"check", "world"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.output + outcome.errors));
        for (const char* attack : {"rays in crowds", "casts that graze", "distances", "contacts"}) {
            VERIFY_CONTAINS(outcome.output, attack);
        }
    }

    void theExampleBuildsWithFindPackage() {
        if (isSanitized) {
            QSKIP("A plain program cannot load the sanitized library");
        }
        const QTemporaryDir folder;
        const Outcome outcome = runShell(
            QString("cmake -S \"$SOURCE/algorithms/world/example\" -B . -DColisa_DIR='%1/..' >&2\n"
                    "cmake --build . >&2\n./world-example")
                .arg(QCoreApplication::applicationDirPath()),
            folder.path());
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QCOMPARE(outcome.output, "A ray down from the ball hits shape 2, 0.84 of the way along.\n"
                                 "The ball can fall by 78.\n"
                                 "Shapes 2 and 10 meet. Move the second by 1 along (0, 1).\n"
                                 "The coin is 12 away.\n6 shapes are in view.\n");
    }

    void theManualsGameBuildsFromSourceWithNoQtOrBoost() {
        if (isSanitized) {
            QSKIP("It builds a library of its own, with no sanitizer");
        }
        const QTemporaryDir folder;
        writeFile(folder.filePath("game.cpp"), blocksIn("library.md", "cpp").at(0).toUtf8());
        writeFile(folder.filePath("CMakeLists.txt"),
                  blocksIn("library.md", "cmake").at(0).toUtf8());
        const Outcome outcome =
            runShell("cmake -S . -B build -DFETCHCONTENT_SOURCE_DIR_COLISA=\"$SOURCE\" "
                     "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON "
                     "-DCMAKE_CXX_FLAGS=-ffast-math >&2\n"
                     "cmake --build build --parallel 2 >&2\nbuild/game",
                     folder.path());
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QCOMPARE(outcome.output, "landed at y = 8\n0 touches 1\n");
    }

    void pythonFindsThePairsOfBoxes() {
        if (isSanitized) {
            QSKIP("Python cannot load the sanitized library");
        }
        const Outcome shown = runPython(blocksIn("library.md", "python").at(0).toUtf8());
        QCOMPARE(shown.errors + shown.output, "[[0 2]]\n");
        const Outcome outcome =
            runPython(readFile(COLISA_SOURCE_DIR "/tests/algorithms/world/find_pairs.py"));
        QCOMPARE(outcome.errors + outcome.output, "done\n");
    }
};

COLISA_TEST(WorldTest)
#include "world_test.moc"
