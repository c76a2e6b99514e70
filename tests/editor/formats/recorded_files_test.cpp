#include "formats/table/pair_table.hpp"
#include "helpers/check.hpp"
#include "helpers/folder.hpp"
#include "helpers/random_frames.hpp"
#include "helpers/reading.hpp"
#include "scene/timeline.hpp"
#include "translation/text.hpp"

using namespace colisa;
using namespace colisa::test;

class RecordedFilesTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    Progress m_progress;

    /// As in "5: 1 2 | 7: 2", for the ids in each frame.
    static QString idsByFrame(const Scene& scene) {
        QStringList lines;
        for (std::uint32_t index = 0; const FrameShapes& frame : framesIn(scene)) {
            lines << QString("%1:").arg(scene.recorded.recording->numberOf(index++));
            for (const auto& [id, shape] : frame) {
                lines.back() += QString(" %1").arg(id);
            }
        }
        return lines.join(" | ");
    }

    static QString idsInTable(const QByteArray& table) {
        return idsByFrame(readBytes(table, "run.csv").scene);
    }

    static QString errorInFrames(const QByteArray& frames) {
        return errorOf([&] {
            readBytes(R"({"format": "colisa-scene", "version": 2, "shapes": [], "frames": [)" +
                          frames + "]}",
                      "run.colisa");
        });
    }

private Q_SLOTS:
    void aShapeLivesInTheFramesWhereItHasARow() {
        QCOMPARE(idsInTable("frame,id,x,y,radius\n5,1,0,0,1\n5,2,3,0,1\n7,2,4,0,1\n8,1,0,0,1\n"),
                 "5: 1 2 | 7: 2 | 8: 1");
    }

    void rowsMayBeSortedByShapeAndIdsMayBeNamesOrMissing() {
        QCOMPARE(idsInTable("id,x,y,radius,Frame\n1,0,0,1,0\n1,1,0,1,1\n2,3,0,1,-1\n2,3,0,1,1\n"),
                 "-1: 2 | 0: 1 | 1: 1 2");
        QCOMPARE(idsInTable("frame,id,x,y,radius\n0,ann,0,0,1\n1,bob,0,0,1\n1,ann,0,0,1\n"),
                 "0: 1 | 1: 1 2");
        QCOMPARE(idsInTable("fotograma;x;y;radio\n0;0,5;0;1\n1;0;0;1\n1;2;0;1\n"), "0: 1 | 1: 1 2");
    }

    void aTableThatIsCutOffAnywhereInItsLastRowOpensWithANote() {
        const QByteArray whole =
            "frame,id,layer,x,y,radius\n0,1,\"a b\",0,0,1\n1,1,\"a b\",1,0,1\n";
        const QByteArray last = "12,2,\"a b\",-1.5e-3,0,1";
        for (qsizetype length = 1; length < last.size(); ++length) {
            const LoadedScene loaded = readBytes(whole + last.left(length), "run.csv");
            QCOMPARE(idsByFrame(loaded.scene), "0: 1 | 1: 1");
            VERIFY_CONTAINS(linesOf(loaded.notes), "cut off");
            QVERIFY(readBytes(written(loaded.scene, "colisa"), "a.colisa")
                        .scene.recorded.recording->isCutShort());
        }
        QCOMPARE(idsInTable(whole + last), "0: 1 | 1: 1 | 12: 2");
    }

    void aBadRowElsewhereIsRefusedByItsPlace() {
        VERIFY_CONTAINS(errorOf([] { idsInTable("frame,id,x,y,radius\n0,1,0\n1,1,0,0,1\n"); }),
                        "row 2");
        VERIFY_CONTAINS(errorOf([] { idsInTable("frame,x,y,radius\n0,0,0,1\n0.5,0,0,1\n"); }),
                        "a frame needs a whole number");
        VERIFY_CONTAINS(errorOf([] { idsInTable("frame,id,x,y,radius\n3,1,0,0,1\n3,1,0,0,1\n"); }),
                        "the id 1 is repeated in frame 3; it was first used in row 2");
    }

    void aPropertyCalledFrameStaysAProperty() {
        // The second is as the first release exported it.
        for (const char* table :
             {"x,y,radius,frame\n0,0,1,walk_02\n",
              "id,kind,x,y,radius,frame\r\n1,circle,0,0,1,3\r\n2,circle,1,0,1,4\r\n"}) {
            const Scene scene = readBytes(table, "a.csv").scene;
            QVERIFY(!scene.isRecording());
            QCOMPARE(scene[Slot{0}].properties.at(0).key, "frame");
            const Scene again = readBytes(written(scene, "csv"), "b.csv").scene;
            QVERIFY(!again.isRecording() && shapesIn(again) == shapesIn(scene));
        }
    }

    void aRecordingComesBackBitForBit() {
        std::vector<FrameShapes> frames = randomFrames(3, 30, 40, 0.3);
        frames[5].begin()->second.properties = {{"health", "7"}};
        frames[6].begin()->second.name = "=odd, \"name\"";
        const Scene scene = recordingOf(frames);
        for (const char* extension : {"colisa", "csv", "tsv"}) {
            const QByteArray bytes = written(scene, extension);
            const Scene again = readBytes(bytes, QString("run.") + extension).scene;
            QVERIFY2(framesIn(again) == frames, extension);
            QCOMPARE(idsByFrame(again), idsByFrame(scene));
        }
    }

    void aSavedRecordingHoldsOnlyWhatChanges() {
        const Scene scene = readBytes("frame,id,x,y,radius\n0,1,0,0,1\n0,2,5,0,1\n1,1,0,0,1\n1,2,6,"
                                      "0,1\n2,1,0,0,1\n3,1,0,0,1\n",
                                      "run.csv")
                                .scene;
        const QByteArray text = written(scene, "colisa");
        VERIFY_CONTAINS(text, R"("version": 2)");
        VERIFY_CONTAINS(text, "{\"frame\": 1, \"move\": [[2,6]]},\n    {\"frame\": 2, \"remove\": "
                              "[2]},\n    {\"frame\": 3}\n");
        VERIFY_CONTAINS(written(sceneAt(scene, 0), "colisa"), R"("version": 1)");
    }

    void damagedFramesAreRefusedWithTheCause() {
        const QByteArray first =
            R"({"frame": 0, "put": [{"id": 1, "kind": "circle", "center": [0, 0], "radius": 1}]},)";
        VERIFY_CONTAINS(errorInFrames(first + R"({"frame": 0})"), "must rise");
        VERIFY_CONTAINS(errorInFrames(first + R"({"frame": 1, "remove": [2]})"), "has no shape 2");
        VERIFY_CONTAINS(errorInFrames(first + R"({"frame": 1, "move": [[1, 0, 0, -1]]})"),
                        "shape 1");
        VERIFY_CONTAINS(errorInFrames(first + R"({"frame": 1, "moved": []})"), "unknown key");
    }

    void aFormatWithNoFramesGetsOneAndSaysSo() {
        const Scene scene = readBytes("frame,x,y,radius\n4,0,0,1\n5,1,0,1\n", "run.csv").scene;
        VERIFY_CONTAINS(linesOf(saveScene(scene, m_folder.path("one.wkt"), m_progress)),
                        "only frame 4 was written");
    }

    void aLevelGoesUnderARecordingAndIsSavedWithIt() {
        const QString level =
            m_folder.add("level.csv", "id,min_x,min_y,max_x,max_y\n1,0,-10,10,-9\n2,0,-1,10,0\n");
        const QByteArray log = "frame,id,x,y,radius\n0,1,5,5,1\n1,1,5,8.5,1\n";
        const LoadedScene upsideDown =
            m_folder.read("run.csv", log, {{"--level", level.toStdString()}});
        VERIFY_CONTAINS(linesOf(upsideDown.notes), "--y-axis down");
        VERIFY_CONTAINS(linesOf(upsideDown.notes), "raised by 10");
        QCOMPARE(idsByFrame(readBytes(written(upsideDown.scene, "colisa"), "a.colisa").scene),
                 "0: 1 11 12 | 1: 1 11 12");
        VERIFY_CONTAINS(
            errorOf([&] {
                m_folder.read("one.csv", "x,y,radius\n0,0,1\n", {{"--level", level.toStdString()}});
            }),
            "no recording");
    }

    void aRowWithOnlyItsFrameIsAnEmptyFrame() {
        const Scene scene =
            readBytes("frame,id,x,y,radius\n0\n1,1,0,0,1\n2,,,,\n3,1,0,0,1\n4,1", "run.csv").scene;
        QCOMPARE(idsByFrame(scene), "0: | 1: 1 | 2: | 3: 1");
        QCOMPARE(idsInTable(written(scene, "csv")), idsByFrame(scene));
    }

    void aGameNamesTheLevelsShapesAsTheLevelDoes() {
        const QString level =
            m_folder.add("level.csv", "id,name,x,y,radius\n1,wall,0,0,1\n2,,0,0,1\n");
        const auto pairsIn = [&](const QByteArray& shapes, const QByteArray& pairs) {
            const Scene scene = m_folder
                                    .read("run.csv", "frame,id,x,y,radius\n" + shapes,
                                          {{"--level", level.toStdString()}})
                                    .scene;
            QStringList found;
            for (const LoggedPair& pair :
                 table::loadPairLog(m_folder.add("p.csv", "a,b\n" + pairs), scene, m_progress)
                     .sorted) {
                found << QString("%1-%2").arg(pair.a).arg(pair.b);
            }
            return found.join(' ');
        };
        QCOMPARE(pairsIn("0,ann,0,0,1\n", "ann,1\nann,2\n"), "1-11 1-12");
        QCOMPARE(pairsIn("0,1,0,0,1\n", "1,wall\n1,2\n"), "1-11 1-12");
        QCOMPARE(pairsIn("0,ann,0,0,1\n0,7,0,0,1\n0,8,0,0,1\n", "7,8\n7,3\n"), "2-3");
    }

    void aScreensYIsTurnedUp() {
        const Scene scene =
            readBytes("x,y,width,height,angle\n1,2,4,2,30\n", "a.csv", {{"--y-axis", "down"}})
                .scene;
        QCOMPARE(sketchOf(scene), "1 obb 1 -2 2 1 -30");
    }

    void layersCanBeMadeToIgnoreEachOther() {
        const QByteArray table = "x,y,radius,layer\n0,0,1,\"a,b\"\n0,0,1,\"a,b\"\n0,0,1,c\n";
        QCOMPARE(pairsOf(readBytes(table, "a.csv", {{"--ignore", "a,b,c"}}).scene), "1-2");
        VERIFY_CONTAINS(errorOf([&] {
                            readBytes(table, "a.csv", {{"--ignore", "c,d"}});
                        }),
                        "has no layer \"d\"");
        VERIFY_CONTAINS(errorOf([&] {
                            readBytes(table, "a.csv", {{"--ignore", "c"}});
                        }),
                        "two layers");
    }

    void aTableOfPairsGoesByIdsOrNames() {
        const Scene scene =
            readBytes("frame,id,x,y,radius\n0,ann,0,0,1\n1,bob,0,0,1\n1,ann,0,0,1\n", "run.csv")
                .scene;
        const auto load = [&](const QByteArray& text) {
            return table::loadPairLog(m_folder.add("pairs.csv", text), scene, m_progress);
        };
        const PairLog log = load("B;A;Frame\r\nbob;ann;1\r\nann;bob;1\r\n");
        QVERIFY((log.sorted == std::vector<LoggedPair>{{1, 1, 2}}));
        QCOMPARE(log.repeats, 1U);
        QVERIFY(load("frame,a,b\n").sorted.empty());
        QCOMPARE(load("frame,a,b\n1,ann,bob\n2,an").cutOffIn, 1);
        QCOMPARE(load("frame,a,b\n1,ann,cy\n").unknownNames.find(1)->second, "cy");
        VERIFY_CONTAINS(errorOf([&] { load("a,b\n1,2\n"); }), "need a column \"frame\"");
        VERIFY_CONTAINS(errorOf([&] { load("x,y\n1,2\n"); }), "a and b");
    }
};

COLISA_TEST(RecordedFilesTest)
#include "recorded_files_test.moc"
