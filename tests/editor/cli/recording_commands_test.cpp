#include "helpers/check.hpp"
#include "helpers/folder.hpp"
#include "helpers/program.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace colisa;
using namespace colisa::test;

class RecordingCommandsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    /// Ball 2 passes ball 1: they touch in frame 11, and overlap in frame 14. Ball 3 comes late.
    QString m_run = m_folder.add("run.csv", "frame,id,layer,x,y,radius\n"
                                            "10,1,a,0,0,1\n10,2,a,5,0,1\n"
                                            "11,1,a,0,0,1\n11,2,a,2,0,1\n"
                                            "14,1,a,0,0,1\n14,2,a,-1,0,1\n14,3,b,9,0,1\n"
                                            "15,2,a,-4,0,1\n15,3,b,-4,1,1\n");

    Outcome audit(const QByteArray& pairs, const QStringList& more = {}) const {
        return runColisa(QStringList{"compare", m_run, "--pairs",
                                     m_folder.add("pairs.csv", "frame,a,b\n" + pairs)} +
                         more);
    }

    static QJsonObject objectIn(const Outcome& outcome) {
        return QJsonDocument::fromJson(outcome.output.toUtf8()).object();
    }
    static QJsonObject firstRowIn(const Outcome& outcome) {
        return objectIn(outcome)["detectors"][0].toObject();
    }

private Q_SLOTS:
    void aCommandTakesTheFrameThatItIsGiven() {
        QCOMPARE(runColisa({"detect", m_run}).output, "");
        QCOMPARE(runColisa({"detect", m_run, "--frame", "15"}).output, "2 3\n");
        QCOMPARE(runColisa({"distance", m_run, "1", "3", "--frame", "14"}).output, "7 1 0 8 0\n");
        QCOMPARE(runColisa({"cast", m_run, "--ray", "20,0,0,0", "--frame", "14"}).output,
                 "3 0.5 10 0 1 0\n");
        QCOMPARE(runColisa({"render", m_run, "--frame", "14", "-o", m_folder.path("a.png")}).status,
                 0);
        VERIFY_CONTAINS(runColisa({"detect", m_run, "--frame", "12"}).errors,
                        "The nearest are 11 and 14");
        VERIFY_CONTAINS(runColisa({"distance", m_run, "1", "3"}).errors, "3");
        VERIFY_CONTAINS(runColisa({"lint", m_run}).errors, "convert --frame");
    }

    void compareTakesEveryFrameOrTheFirstFew() {
        const Outcome whole = runColisa(
            {"compare", m_run, "-d", "bvh+exact", "--json", "--report", m_folder.path("r.html")});
        QCOMPARE(objectIn(whole)["frames"], 4);
        QCOMPARE(firstRowIn(whole)["pairs"], 3);
        const QJsonObject ms = firstRowIn(whole)["ms"].toObject();
        QVERIFY(ms["worst"].toDouble() >= ms["p99"].toDouble() && ms["p99"].toDouble() > 0);
        VERIFY_CONTAINS(readFile(m_folder.path("r.html")), "99th");
        QCOMPARE(firstRowIn(runColisa(
                     {"compare", m_run, "-d", "exact", "--frames", "2", "--json"}))["pairs"],
                 1);
    }

    void aGameThatIsRightPassesWithNoTime() {
        const Outcome outcome = audit("11,1,2\n14,2,1\n15,2,3\n", {"--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(firstRowIn(outcome)["name"], m_folder.path("pairs.csv"));
        QVERIFY(!firstRowIn(outcome).contains("ms"));
    }

    void aGameThatIsWrongIsToldWhereAndCanSaveThePair() {
        const QByteArray pairs = "10,1,2\n11,1,2\n15,2,3\n";
        QCOMPARE(firstRowIn(audit(pairs, {"--json"}))["wrong_frames"], (QJsonArray{10, 14}));
        const Outcome outcome = audit(pairs);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.output, "wrong in 2 of 4 frames, and first in frame 10");
        const QString save = outcome.output.section("as a scene: ", 1);
        QCOMPARE(runShell(save + "colisa distance pair.colisa 1 2", m_folder.path("")).output,
                 "3 1 0 4 0\n");
    }

    void aGameIsJudgedByWhatIsAssumed() {
        QCOMPARE(audit("14,1,2\n15,2,3\n").status, 1);
        QCOMPARE(audit("14,1,2\n15,2,3\n", {"--assume", "touching=apart"}).status, 0);
        QCOMPARE(audit("10,1,2\n11,1,2\n14,1,2\n15,2,3\n", {"--assume", "margin=3"}).status, 0);
        VERIFY_CONTAINS(audit("15,2,3\n").output, "--ignore a,a");
        QVERIFY(!audit("14,1,2\n", {"--frames", "2"}).output.contains("--ignore"));
        QCOMPARE(audit("15,2,3\n", {"--ignore", "a,a"}).status, 0);
    }

    void noOutputReplacesTheLevel() {
        const QString level = m_folder.add("level.csv", "x,y,radius\n0,0,1\n");
        QCOMPARE(runColisa({"compare", m_run, "--level", level, "--csv", level}).status, 2);
        QCOMPARE(runColisa({"convert", m_run, level, "--level", level}).status, 2);
        QCOMPARE(readFile(level), "x,y,radius\n0,0,1\n");
    }

    void aPairWithAShapeThatHasGoneIsWrong() {
        const Outcome outcome = audit("11,1,2\n14,1,2\n15,2,3\n15,1,2\n");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.output, "there is no shape 1 then");
    }

    void aBaselineGivesEachRowItsChangeAndMustBeOfTheSameScene() {
        const QStringList compare{"compare", m_run, "-d", "bvh+exact", "--json"};
        const Outcome first = runColisa(compare);
        for (const char* key : {"machine", "versions", "scene_hash"}) {
            QVERIFY2(objectIn(first).contains(key), key);
        }
        const QString old = m_folder.add("old.json", first.output.toUtf8());
        const Outcome second =
            runColisa(compare + QStringList{"--baseline", old, "--max-slowdown", "1e9"});
        QCOMPARE(second.status, 0);
        QVERIFY(firstRowIn(second)["change"].toDouble() > 0);

        const auto refusal = [](const QStringList& words) {
            const Outcome outcome = runColisa(words);
            return outcome.status == 2 ? outcome.errors : QString();
        };
        VERIFY_CONTAINS(refusal({"compare", casePath("touching.colisa"), "--baseline", old}),
                        "another scene");
        VERIFY_CONTAINS(refusal(compare + QStringList{"--baseline", old, "--frames", "2"}),
                        "was made with --frames 4");
        VERIFY_CONTAINS(refusal({"compare", m_run, "-d", "sap", "--baseline", old}),
                        "no time for any");
        VERIFY_CONTAINS(refusal(compare + QStringList{"--baseline", m_run}), "run.csv");
    }
};

COLISA_TEST(RecordingCommandsTest)
#include "recording_commands_test.moc"
