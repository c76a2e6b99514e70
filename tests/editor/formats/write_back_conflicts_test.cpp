// Writing back when the file cannot take an edit, has changed meanwhile, or is another file.
#include "helpers/check.hpp"
#include "helpers/write_back_folder.hpp"
#include "translation/text.hpp"

using namespace colisa;
using namespace colisa::test;

class WriteBackConflictsTest : public QObject {
    Q_OBJECT

    WriteBackFolder m_folder;
    Progress m_progress;

private Q_SLOTS:
    void whatCannotBeWrittenIsNamed_data() {
        QTest::addColumn<SceneEdit>("edit");
        QTest::addColumn<QByteArray>("meanwhile");
        const auto row = [](const char* said, const SceneEdit& edit, const char* old = "",
                            const char* now = "") {
            QTest::newRow(said) << edit << QByteArray(xmlLevel).replace(old, now);
        };
        row("shape 8 was changed, but it is a cell", moving({8}, {1, 0}));
        row("shape 7 was deleted, but it is a cell", deleting(7));
        row("only with all its shapes", moving({9}, {1, 0}));
        row("object 2: a tile object can be", reshaping({2}, [](const Geometry&) {
                return Circle{{0, 0}, 1};
            }));
        row("only some of its shapes were deleted", deleting(5));
        row("\"mass\" comes from its template",
            editing(4, [](Shape& shape) { shape.properties.clear(); }));
        row("Tiled has no holes",
            adding({50, Polygon{{{0, 0}, {9, 0}, {0, 9}}, {{{1, 1}, {2, 1}, {1, 2}}}}}));
        row("can hold no objects", adding({50, Circle{}, "", "cells"}));
        row("the place or outline was changed both here and in the file", moving({2}, {1, 0}),
            "x=\"16\"", "x=\"19\"");
        row("deleted here, but has been changed in the file", deleting(2), "x=\"16\"", "x=\"19\"");
        row("object 2 was deleted here, but has been changed", deleting(2), R"(gid="2")",
            R"(gid="3")");
        row("\"grip\" was changed both here and in the file",
            editing(1, [](Shape& shape) { shape.properties.clear(); }), "0.5", "0.75");
        row("the property \"grip\" was changed both",
            editing(1, [](Shape& shape) { shape.properties[0].json = "2"; }),
            R"(<property name="grip" type="float" value="0.5"/>)");
        row("\"a > b\" was deleted here", deleting(1),
            R"(<property name="grip" type="float" value="0.5"/>)");
        row("must be on one layer", editing(5, [](Shape& shape) { shape.layer = "far"; }));
        row("no longer in the file", moving({2}, {1, 0}),
            R"(<object id="2" gid="2" x="16" y="8"/>)");
    }

    void whatCannotBeWrittenIsNamed() {
        QFETCH(SceneEdit, edit);
        QFETCH(QByteArray, meanwhile);
        const Patch patch = m_folder.patchOf(
            xmlLevel,
            [&](Scene& scene) {
                edit(scene), moving({1}, {1, 1})(scene);
            },
            meanwhile);
        VERIFY_CONTAINS(linesOf(patch.problems), QTest::currentDataTag());
        VERIFY_CONTAINS(errorOf([&] { applyPatch(patch, m_folder.path("level")); }),
                        "Nothing was written");
        QCOMPARE(readFile(m_folder.path("level")), meanwhile);
    }

    void aCellOffersItsTile() {
        const QByteArray map = QByteArray(xmlLevel)
                                   .replace(">1</data>", ">3</data>")
                                   .replace("\"cells\"", "\"solid\"");
        const SourceTile third{m_folder.path("tiles.tsx").toStdString(), 2};
        QVERIFY(m_folder.patchOf(map, deleting(8)).tiles == std::vector{third});
        Progress progress;
        QVERIFY(areaOnSheet(third, progress) == (Aabb{{20, -8}, {28, 0}}));
        QVERIFY(!areaOnSheet({third.tileset, 3}, progress));
    }

    void changesInTheFileThatDoNotConflictAreKept() {
        const QByteArray theirs = QByteArray(xmlLevel)
                                      .replace("0.5", "0.75")
                                      .replace("x=\"16\"", "x=\"19\"")
                                      .replace(">1<", ">2<")
                                      .replace("<!--", "<object id='8'/><!--");
        const Patch patch = m_folder.patchOf(xmlLevel, moving({1}, {1, 0}), theirs);
        QCOMPARE(linesOf(patch.changes), "object 1 \"a > b\": moved from (1.5, 2) to (2.5, 2)");
        QCOMPARE(patch.after, QByteArray(theirs).replace("1.50", "2.5"));
        m_folder.add("level", xmlLevel);
        VERIFY_CONTAINS(errorOf([&] { applyPatch(patch, m_folder.path("level")); }),
                        "has just changed on disk");
    }

    void aSceneWithNoRecordIsComparedWithTheFileAndAStrangerIsRefused() {
        const Patch patch = m_folder.patchOf(xmlLevel, [](Scene& scene) {
            scene.source = {}, moving({2}, {1, 0})(scene);
        });
        QCOMPARE(patch.after, QByteArray(xmlLevel).replace("x=\"16\"", "x=\"17\""));
        const Scene other = m_folder.read("other.tmj", jsonLevel).scene;
        const QString target = m_folder.add("level", QByteArray(xmlLevel).replace("1.50", "9"));
        VERIFY_CONTAINS(errorOf([&] { planWriteBack(other, target, m_progress); }),
                        "does not seem to come from");
        VERIFY_CONTAINS(errorOf([&] { planWriteBack(Scene(), target, m_progress); }),
                        "does not seem to come from");
    }

    void aWorldOrAMapWithOtherCellsIsRefusedAndACopyIsNot() {
        const QString target = m_folder.add("level", xmlLevel);
        const Scene world =
            m_folder.read("all.world", R"({"maps": [{"fileName": "level", "x": 64}]})").scene;
        VERIFY_CONTAINS(errorOf([&] { planWriteBack(world, target, m_progress); }),
                        "a whole world");
        const QString bare =
            R"(<map width="1" height="1" tilewidth="8" tileheight="8"><layer name="%1" width="1" height="1"><data encoding="csv">0</data></layer></map>)";
        Scene scene = m_folder.read("bare.tmx", bare.arg("a").toUtf8()).scene;
        scene.add({1, Circle{}});
        QCOMPARE(planWriteBack(scene, m_folder.add("copy.tmx", bare.arg("a").toUtf8()), m_progress)
                     .changes.size(),
                 1U);
        VERIFY_CONTAINS(errorOf([&] {
                            planWriteBack(scene, m_folder.add("other.tmx", bare.arg("b").toUtf8()),
                                          m_progress);
                        }),
                        "other layers or cells");
    }
};

COLISA_TEST(WriteBackConflictsTest)
#include "write_back_conflicts_test.moc"
