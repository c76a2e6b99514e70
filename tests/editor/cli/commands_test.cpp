#include "files/files.hpp"
#include "helpers/check.hpp"
#include "helpers/program.hpp"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace colisa;
using namespace colisa::test;

namespace {

QJsonDocument jsonOf(const Outcome& outcome) {
    return QJsonDocument::fromJson(outcome.output.toUtf8());
}

QStringList namesIn(const QJsonArray& array) {
    QStringList names;
    for (const auto& entry : array) {
        names.append(entry.toObject()["name"].toString());
    }
    return names;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_touching = casePath("touching.colisa");
    QStringList m_withTestPlugins{"COLISA_PLUGIN_PATH=" COLISA_TEST_PLUGINS};

private Q_SLOTS:
    void listShowsBuiltInsAndPlugins() {
        const QJsonArray list = jsonOf(runColisa({"list", "--json"})).array();
        for (const char* name : {"aabb", "sphere", "obb-sat", "capsule", "exact", "quadtree", "bsp",
                                 "reference", "boost-rtree", "example-circles"}) {
            QVERIFY2(namesIn(list).contains(name), name);
        }
        QCOMPARE(list[namesIn(list).indexOf("obb-sat")]["exact_on"].toArray(),
                 (QJsonArray{"aabb", "obb"}));
        const Outcome text =
            runColisa({"list"}, {"COLISA_PLUGIN_PATH=" COLISA_TEST_PLUGINS "/broken"});
        QCOMPARE(text.status, 0);
        VERIFY_CONTAINS(text.output, "capacity=16");
        VERIFY_CONTAINS(text.output, "future-version.so: it was built for version 2");
    }

    void detectSortsByIdAsANumber() {
        const QString path = m_folder.filePath("ids ñ.colisa");
        writeFile(path, R"({"format": "colisa-scene", "version": 1, "shapes": [
            {"id": 100, "kind": "circle", "center": [0, 0], "radius": 1, "velocity": [9, 0]},
            {"id": 9, "kind": "circle", "center": [0, 0], "radius": 1},
            {"id": 20, "kind": "circle", "center": [0, 0], "radius": 1}]})");
        const Outcome outcome = runColisa({"detect", path});
        QCOMPARE(outcome.output, "9 20\n9 100\n20 100\n");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(runColisa({"detect", "-d", "sphere", path, "--time", "1"}).output, "9 20\n");
    }

    void compareRunsTheVolumesAndIndexesByDefault() {
        const Outcome outcome = runColisa({"compare", m_touching, "--json"});
        QCOMPARE(outcome.status, 0);
        const QJsonDocument json = jsonOf(outcome);
        QCOMPARE(json["shapes"].toInt(), 7);
        QCOMPARE(json["reference"]["pairs"].toInt(), 4);
        QCOMPARE(namesIn(json["detectors"].toArray()),
                 (QStringList{"aabb", "sphere", "obb-sat", "capsule", "quadtree+exact", "bsp+exact",
                              "grid+exact", "sap+exact", "bvh+exact"}));
        QCOMPARE(json["detectors"][5]["pairs"].toInt(), 4);
        QVERIFY(json["detectors"][5]["ms"]["median"].toDouble() > 0);
    }

    void aFailedDetectorExitsWithOne() {
        const QStringList arguments{"compare", "-d", "aborts", "-d", "strict-boxes", m_touching};
        const Outcome table = runColisa(arguments, m_withTestPlugins);
        QCOMPARE(table.status, 1);
        VERIFY_CONTAINS(table.output, "compare with <=");
        const QJsonDocument json =
            jsonOf(runColisa(arguments + QStringList{"--json"}, m_withTestPlugins));
        QCOMPARE(json["detectors"][0].toObject().keys(),
                 (QStringList{"message", "name", "verdict"}));
        QCOMPARE(json["detectors"][0]["verdict"].toString(), "crashed");
        QCOMPARE(json["detectors"][1]["verdict"].toString(), "wrong");
        for (const char* chain : {"aborts", "repeats", "names-no-shape"}) {
            const Outcome outcome =
                runColisa({"detect", m_touching, "-d", chain}, m_withTestPlugins);
            QCOMPARE(outcome.status, 1);
            QCOMPARE(outcome.output, "");
        }
    }

    void badInputExitsWithTwoAndNoResult_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const QString bad = m_folder.filePath("bad.colisa");
        writeFile(bad, readFile(m_touching).replace("\"radius\": 5", "\"radius\": -5"));
        const QString out = m_folder.filePath("never.colisa");
        const auto row = [](const char* name, const QStringList& arguments, const char* cause) {
            QTest::newRow(name) << arguments << cause;
        };
        row("detect", {"detect", bad},
            "bad.colisa, line 12, column 5: shape 7: \"radius\" is negative");
        row("compare", {"compare", bad, "--json"}, "shape 7");
        row("convert", {"convert", bad, out}, "shape 7");
        row("no file", {"detect", out}, "never.colisa");
        row("folder", {"detect", m_folder.path()}, "it is a folder");
        row("no argument", {"detect"}, "FILE");
        row("command", {"comapre", m_touching}, "Did you mean \"compare\"?");
        row("option", {"compare", m_touching, "--jsno"}, "--jsno");
        row("detector", {"compare", m_touching, "-d", "shpere"}, "Did you mean \"sphere\"?");
        row("timeout", {"compare", m_touching, "--timeout", "0"}, "--timeout must be");
        row("workload", {"generate", "unifrom", "-n", "5", "-o", out}, "Did you mean \"uniform\"?");
        row("count", {"generate", "uniform", "-n", "-5", "-o", out}, "-n must be");
        row("extension", {"convert", m_touching, m_folder.filePath("a.doc")}, ".colisa");
        row("no folder", {"convert", m_touching, m_folder.filePath("a/b.colisa")},
            "folder does not exist");
    }

    void badInputExitsWithTwoAndNoResult() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const Outcome outcome = runColisa(arguments);
        VERIFY_CONTAINS(outcome.errors, cause);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        QVERIFY(!QFile::exists(m_folder.filePath("never.colisa")));
    }

    void aLargeSceneSkipsTheBareVolumes() {
        const QString made = m_folder.filePath("made.colisa");
        const QString copy = m_folder.filePath("copy.COLISA");
        QCOMPARE(runColisa({"generate", "line", "-n", "20001", "--seed", "3", "-o", made}).status,
                 0);
        QCOMPARE(runColisa({"convert", made, copy}).status, 0);
        QVERIFY(readFile(made) == readFile(copy));
        const Outcome outcome = runColisa({"compare", copy, "--json"});
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.errors, "capsule) are skipped");
        QCOMPARE(
            namesIn(jsonOf(outcome)["detectors"].toArray()),
            (QStringList{"quadtree+exact", "bsp+exact", "grid+exact", "sap+exact", "bvh+exact"}));
    }

    void contactsImpactsAndQueriesPrintTheirLines() {
        const QString path = m_folder.filePath("two.colisa");
        writeFile(path, R"({"format": "colisa-scene", "version": 1, "shapes": [
            {"id": 9, "kind": "circle", "center": [0, 0], "radius": 2, "static": true},
            {"id": 4, "kind": "circle", "center": [3, 0], "radius": 2},
            {"id": 5, "kind": "circle", "center": [0, -13], "radius": 1, "velocity": [0, 4]}]})");
        for (const char* chain : {"exact", "sphere"}) {
            QCOMPARE(runColisa({"detect", path, "--contacts", "-d", chain}).output,
                     "4 9 1.5 0 -1 0 1\n");
        }
        QCOMPARE(runColisa({"impacts", path, "--until", "2.5"}).output, "4 9 0\n5 9 2.5\n");
        QCOMPARE(runColisa({"query", path, "--box", "-9,-12,0,-2"}).output, "5\n9\n");
        QCOMPARE(runColisa({"query", path, "--box", "1,2,3"}).status, 2);
    }

    void reportsKeepUsersTextAsText() {
        const QString scene = m_folder.filePath("it's <b>.colisa");
        const QString plugin = m_folder.filePath("<i>.so");
        const QString html = m_folder.filePath("report.html");
        const QString csv = m_folder.filePath("report.csv");
        writeFile(scene, readFile(m_touching)
                             .replace("Shared edge", "<script>")
                             .replace("\"id\": 1,", R"("id": 1, "name": "<u>",)"));
        QVERIFY(QFile::copy(COLISA_TEST_PLUGINS "/wrong.so", plugin));
        const QStringList arguments{"compare",  scene,
                                    "-d",       plugin + ":detector=strict-boxes",
                                    "-d",       "quadtree:depth=3,capacity=2",
                                    "--frames", "2"};
        QCOMPARE(runColisa(arguments + QStringList{"--report", html, "--csv", csv}).status, 1);
        const QString page = readFile(html);
        for (const char* markup : {"<script", "<b>", "<i>", "<u>", "http"}) {
            QVERIFY2(!QString(page).remove(QRegularExpression("base64,[^\"]*")).contains(markup),
                     markup);
        }
        for (const char* part : {"&lt;u&gt;", "data:image/png", "data:image/svg",
                                 "it'\\''s &lt;b&gt;.colisa' -d ", "--frames 2", "Boost 1."}) {
            VERIFY_CONTAINS(page, part);
        }
        VERIFY_CONTAINS(readFile(csv), "\r\n\"quadtree:depth=3,capacity=2\",pass,");
        QCOMPARE(runColisa(arguments + QStringList{"--csv", scene}).status, 2);
    }

    void sweepAndRecommendGiveJson() {
        const QString chart = m_folder.filePath("sweep.svg");
        const QJsonDocument sweep = jsonOf(runColisa(
            {"sweep", "uniform", "--sizes", "50,200", "-d", "bsp", "--json", "--chart", chart}));
        QCOMPARE(sweep["detectors"][0]["points"][1]["value"].toInt(), 200);
        VERIFY_CONTAINS(readFile(chart), "bsp, slope");
        const QJsonDocument byParameter =
            jsonOf(runColisa({"sweep", m_touching, "--parameter", "depth", "--values", "1,2,3",
                              "-d", "bsp", "-d", "aabb", "--json"}));
        QCOMPARE(byParameter["detectors"].toArray().size(), 1);
        QCOMPARE(byParameter["detectors"][0]["points"].toArray().size(), 3);
        VERIFY_CONTAINS(runColisa({"sweep", "tiles", "-n", "9", "--parameter", "dept"}).errors,
                        "Did you mean \"depth\"?");

        const QJsonDocument advice =
            jsonOf(runColisa({"recommend", m_touching, "--budget", "2", "--json"}));
        QCOMPARE(runColisa({"detect", m_touching, "-d", advice["chain"].toString()}).output,
                 readFile(casePath("touching.pairs")));
    }

    void renderDrawsAPictureWithNoDisplay() {
        const QString png = m_folder.filePath("picture.png");
        QCOMPARE(runColisa({"render", m_touching, "-o", png}).status, 0);
        const QImage image(png);
        QCOMPARE(image.width(), 1600);
        int red = 0;
        for (int x = 0; x < image.width(); ++x) {
            const QColor color = image.pixelColor(x, image.height() / 2);
            red += color.red() > color.blue() + 60 ? 1 : 0;
        }
        QVERIFY(red > 10);

        const QString named = m_folder.filePath("named.colisa");
        const QString svg = m_folder.filePath("picture.svg");
        writeFile(named, readFile(m_touching).replace("Shared edge", "</title><script>&"));
        QCOMPARE(runColisa({"render", named, "-o", svg, "--size", "400"}).status, 0);
        QXmlStreamReader reader(readFile(svg));
        while (!reader.atEnd()) {
            QVERIFY(reader.readNext() != QXmlStreamReader::Invalid && reader.name() != u"script");
        }
        VERIFY_CONTAINS(readFile(svg), "viewBox=\"0 0 400 ");
        QCOMPARE(runColisa({"render", named, "-o", m_folder.filePath("picture.gif")}).status, 2);
    }

    /// Counts worked out in rational arithmetic: pairs that are certain, and those that are close.
    void realLevelsPass_data() {
        QTest::addColumn<int>("certain");
        QTest::addColumn<int>("close");
        const auto row = [](const char* name, int certain, int close = 0) {
            QTest::newRow(name) << certain << close;
        };
        row("groups", 69);
        row("infinite", 190);
        row("dungeon", 130, 1510);
        row("base64", 32);
        row("city-gzip", 0);
        row("zstd", 0);
        row("quilly", 0);
        row("walls", 27753);
        row("capsule", 0);
        row("sticker-knight", 445);
        row("flips", 376, 104);
        row("platform", 0, 14);
    }

    void realLevelsPass() {
        const QString levels = qEnvironmentVariable("COLISA_TEST_LEVELS");
        if (levels.isEmpty()) {
            QSKIP("COLISA_TEST_LEVELS does not name the folder of public levels");
        }
        QFETCH(int, certain);
        QFETCH(int, close);
        const Outcome outcome =
            runColisa({"compare", levels + "/scenes/" + QTest::currentDataTag() + ".colisa",
                       "--json", "--timeout", "300"});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.output + outcome.errors));
        const int pairs = jsonOf(outcome)["reference"]["pairs"].toInt(-1);
        QVERIFY(certain <= pairs && pairs <= certain + close);
    }

    void aLocaleThatIsNotUtf8GetsNoWarning() {
        QCOMPARE(runColisa({"detect", m_touching}, {"LC_ALL=C"}).errors, "");
    }

    void aClosedPipeEndsACommandQuietly() {
        const QTemporaryDir folder;
        const Outcome outcome = runShell(R"sh(
            colisa generate tiles -n 20000 -o tiles.colisa
            { colisa detect tiles.colisa || echo "$?" >status; } | head -n 1
            cat status)sh",
                                         folder.path());
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.output, "1 2\n141\n");
    }

    void timesFromOneRepeatedFrameAreCalledThat() {
        const auto says = [](const char* example, const char* frames) {
            return runColisa({"compare",
                              COLISA_SOURCE_DIR "/resources/examples/" + QString(example), "-d",
                              "exact", "--frames", frames})
                .output;
        };
        VERIFY_CONTAINS(says("volumes.colisa", "1"), "warm caches");
        VERIFY_CONTAINS(says("volumes.colisa", "5"), "warm caches");
        VERIFY_CONTAINS(says("motion.colisa", "1"), "compare more frames");
        QVERIFY(!says("motion.colisa", "5").contains("warm caches"));
    }
};

COLISA_TEST(CommandsTest)
#include "commands_test.moc"
