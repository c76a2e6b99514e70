// What writing back changes in a file, for each kind of edit.
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/write_back_folder.hpp"
#include "scene/likeness.hpp"
#include "scene/random.hpp"
#include "scene/transform.hpp"
#include "translation/text.hpp"

#include <QStringEncoder>

using namespace colisa;
using namespace colisa::test;

namespace {

Shape copyOfObjectTwo(ShapeId id, const Geometry& geometry) {
    return {.id = id, .geometry = geometry, .layer = "things", .unknown = {{"copy_of", "2"}}};
}

/// The lines that went, and then those that came, without their indents.
QString changedLines(const QByteArray& before, const QByteArray& after) {
    QByteArrayList gone = before.split('\n');
    QByteArrayList come;
    for (const QByteArray& line : after.split('\n')) {
        if (!gone.removeOne(line)) {
            come << '+' + line.trimmed();
        }
    }
    for (QByteArray& line : gone) {
        line = '-' + line.trimmed();
    }
    return (gone + come).join(' ').replace('"', '\'');
}

} // namespace

class WriteBackTest : public QObject {
    Q_OBJECT

    WriteBackFolder m_folder;
    Progress m_progress;

    /// Writes back after each edit, by way of a saved scene. Returns the lines that changed in all.
    QString linesAfterSaves(const QByteArray& text, const std::vector<SceneEdit>& edits) {
        Scene scene = m_folder.read("level", text).scene;
        for (const SceneEdit& edit : edits) {
            edit(scene);
            const Patch patch = planWriteBack(scene, m_folder.path("level"), m_progress);
            if (!patch.problems.empty()) {
                return linesOf(patch.problems);
            }
            applyPatch(patch, m_folder.path("level"));
            scene.source = patch.source;
            saveScene(scene, m_folder.path("level.colisa"), m_progress);
            scene = load(m_folder.path("level.colisa"));
        }
        return changedLines(text, readFile(m_folder.path("level")));
    }

private Q_SLOTS:
    void eachEditChangesOnlyItsLines_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<SceneEdit>("edit");
        QTest::addColumn<QString>("lines");
        const auto row = [](const char* name, const char* text, const SceneEdit& edit,
                            const QString& lines) {
            QTest::newRow(name) << QByteArray(text) << edit << lines;
        };
        const QString first =
            "-<object id='1' name='a &gt; b' x='1.50' y = '2' width='4' height='2'> ";
        const QString second = "-<object id='2' gid='2' x='16' y='8'/> ";
        const QString map = "<map version='1.10' width='1' height='1' tilewidth='8' tileheight='8' "
                            "nextlayerid='%1' nextobjectid='%2'> ";
        const QString nextObject = '-' + map.arg(4).arg(9) + '+' + map.arg(4).arg(10);
        row(
            "none", xmlLevel, [](Scene& /*scene*/) {}, "");
        row("moved", xmlLevel, moving({1}, {0, -0.1}),
            first + "+<object id='1' name='a &gt; b' x='1.50' y = '2.1' width='4' height='2'>");
        row("a tile object moved", xmlLevel, moving({2}, {8, 0}),
            second + "+<object id='2' gid='2' x='24' y='8'/>");
        row("stretched", xmlLevel,
            reshaping({2},
                      [](const Geometry&) {
                          return Aabb{{16, -8}, {32, 0}};
                      }),
            second + "+<object id='2' gid='2' x='16' y='8' width='16' height='8'/>");
        row("turned", xmlLevel,
            reshaping({2},
                      [](Geometry box) {
                          return turned(std::move(box), {16, -8}, -30);
                      }),
            second + "+<object id='2' gid='2' x='16' y='8' rotation='30'/>");
        row("with both its shapes", xmlLevel, moving({5, 9}, {1, 0}),
            "-<object id='5' gid='1' x='50' y='8'/> +<object id='5' gid='1' x='51' y='8'/>");
        row("a vertex", xmlLevel,
            editing(3, [](Shape& shape) { pointsOf(shape.geometry)->back().y = -5; }),
            "-<polygon points='0,0 4.123456789012,0 0,4'/> +<polygon points='0,0 4.123456789012,0 "
            "0,5'/>");
        row("another kind", xmlLevel,
            reshaping({3},
                      [](const Geometry&) {
                          return Circle{{31, -1}, 1};
                      }),
            "-<object id='3' x='30' y='0'> -<polygon points='0,0 4.123456789012,0 0,4'/> +<object "
            "id='3' x='30' y='0' width='2' height='2'> +<ellipse/>");
        row("an instance", xmlLevel,
            reshaping({4},
                      [](const Geometry&) {
                          return Aabb{{40, -6}, {41, 0}};
                      }),
            "-<object id='4' template='crate.tx' x='40' y='0'/> +<object id='4' "
            "template='crate.tx' x='40' y='0' width='1' height='6'/>");
        row("a float stays one", xmlLevel,
            editing(1, [](Shape& shape) { shape.properties[0].json = "1"; }),
            "-<property name='grip' type='float' value='0.5'/> +<property name='grip' type='float' "
            "value='1'/>");
        row("a name, a class and a property", xmlLevel,
            editing(2,
                    [](Shape& shape) {
                        shape.name = "<\n>";
                        shape.properties = {{"class", "\"door\""}, {"sensor", "true"}};
                    }),
            second + "+<object id='2' name='&lt;&#10;&gt;' type='door' gid='2' x='16' y='8'> "
                     "+<properties> +<property name='sensor' type='bool' value='true'/> "
                     "+</properties> +</object>");
        row("no properties", xmlLevel, editing(1, [](Shape& shape) { shape.properties.clear(); }),
            first + "-<properties> -<property name='grip' type='float' value='0.5'/> "
                    "-</properties> -</object> +<object id='1' name='a &gt; b' x='1.50' y = '2' "
                    "width='4' height='2'/>");
        row("deleted", xmlLevel, deleting(2), second.trimmed());
        row("to a layer with an offset", xmlLevel,
            editing(2, [](Shape& shape) { shape.layer = "far"; }),
            second +
                "-<objectgroup id='3' name='far' offsetx='100'/> +<objectgroup id='3' name='far' "
                "offsetx='100'> +<object id='2' gid='2' x='-84' y='8'/> +</objectgroup>");
        row("added", xmlLevel, adding({50, Aabb{{0, -1}, {2, 0}}, "", "things"}),
            nextObject + "+<object id='9' x='0' y='0' width='2' height='1'/>");
        row("a copy of a tile object", xmlLevel, adding(copyOfObjectTwo(50, Aabb{{0, -8}, {8, 0}})),
            nextObject + "+<object id='9' gid='2' x='0' y='8'/>");
        row("a copy stays where its original was", xmlLevel,
            all({adding(copyOfObjectTwo(50, Aabb{{16, -8}, {24, 0}})), moving({2}, {100, 0}),
                 editing(2, [](Shape& shape) { shape.name = "boss"; })}),
            '-' + map.arg(4).arg(9) + second + '+' + map.arg(4).arg(10) +
                "+<object id='2' name='boss' gid='2' x='116' y='8'/> +<object id='9' gid='2' "
                "x='16' y='8'/>");
        row("cut and pasted", xmlLevel,
            all({deleting(2), adding(copyOfObjectTwo(50, Aabb{{0, -8}, {8, 0}}))}),
            second + "+<object id='2' gid='2' x='0' y='8'/>");
        row("a square picture turned onto itself", xmlLevel, turning(2, -90),
            second + "+<object id='2' gid='2' x='16' y='0' rotation='90'/>");
        row(
            "a layer renamed", xmlLevel,
            [](Scene& scene) {
                std::erase_if(scene.info.layers,
                              [](const Layer& layer) { return layer.name == "things"; });
                for (const ShapeId id : {1, 2, 3, 4, 5, 9}) {
                    changeShape(scene, id, [](Shape& shape) { shape.layer = "props"; });
                }
            },
            "-<objectgroup id='2' name='things'> +<objectgroup id='2' name='props'>");
        row("on a new layer", xmlLevel, adding({50, Circle{{1, 1}, 0}, "", "new"}),
            '-' + map.arg(4).arg(9) + '+' + map.arg(5).arg(10) +
                "+<objectgroup id='4' name='new'> +<object id='9' x='1' y='-1'> +<point/> "
                "+</object> +</objectgroup>");

        row(
            "JSON, none", jsonLevel, [](Scene& /*scene*/) {}, "");
        row("JSON, moved", jsonLevel, moving({1}, {0, -1}), "-'y':2 +'y':3");
        row("JSON, a vertex", jsonLevel,
            editing(2, [](Shape& shape) { pointsOf(shape.geometry)->back().y = -5; }),
            "-'y':4 +'y':5");
        row("JSON, deleted", jsonLevel, deleting(1),
            "-'height':2, -'id':1, -'width':4, -'x':1.50, -'y':2 -}, -{");
        row("JSON, a property", jsonLevel,
            editing(1,
                    [](Shape& shape) {
                        shape.properties = {{"hp", "3"}};
                    }),
            "+'properties':[ +{ +'name':'hp', +'type':'int', +'value':3 +} +],");

        row("a tile's shape", xmlTiles, moving({1}, {0, 1}),
            "-<object id='1' x='0' y='4' width='8' height='4'/> +<object id='1' x='0' y='3' "
            "width='8' height='4'/>");
        row("a tile's first shape", xmlTiles, adding({50, Aabb{{21, -8}, {28, 0}}}),
            "+<tile id='2'> +<objectgroup draworder='index'> +<object id='1' x='1' y='0' width='7' "
            "height='8'/> +</objectgroup> +</tile>");
    }

    void eachEditChangesOnlyItsLines() {
        QFETCH(QByteArray, text);
        QFETCH(SceneEdit, edit);
        const Patch patch = m_folder.patchOf(text, edit);
        QCOMPARE(linesOf(patch.problems), "");
        QTEST(changedLines(text, patch.after), "lines");
        QCOMPARE(patch.changes.empty(), patch.after == text);
    }

    void aFileKeepsItsEncodingAndItsLineEnds() {
        const QString text = QString(xmlLevel).replace("\n", "\r\n").replace("Hello", "Año");
        const SceneEdit edit = adding({50, Circle{{1, 1}, 0}, "ñ", "things"});
        const QString expected = QString(m_folder.patchOf(text.toUtf8(), edit).after);
        QCOMPARE(expected.count("\r\n"), expected.count('\n'));
        const auto encoded = [](const char* encoding, const QString& whole) {
            return QByteArray(QStringEncoder(encoding)(whole));
        };
        for (const auto& [encoding, mark] : {std::pair("UTF-8", "\uFEFF"),
                                             {"UTF-16LE", "\uFEFF"},
                                             {"UTF-16BE", ""},
                                             {"ISO-8859-1", ""}}) {
            QCOMPARE(m_folder.patchOf(encoded(encoding, mark + text), edit).after,
                     encoded(encoding, mark + expected));
        }
        VERIFY_CONTAINS(errorOf([&] {
                            m_folder.patchOf(encoded("ISO-8859-1", text),
                                             editing(1, [](Shape& shape) { shape.name = "門"; }));
                        }),
                        "Save it as UTF-8");
    }

    void editAfterEditLeavesTheFileAsTheSceneIs_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("XML")
            << QByteArray(xmlLevel).replace(">1<", ">0<").replace(" gid=\"1\"", " gid=\"3\"");
        QTest::newRow("with no ids") << QByteArray(jsonLevel).replace("\"id\"", "\"old\"");
        QTest::newRow("JSON") << QByteArray(jsonLevel);
        QTest::newRow("isometric") << QByteArray(jsonLevel).replace(
            "\"height\":1,", R"("height":1, "orientation":"isometric",)");
    }

    void editAfterEditLeavesTheFileAsTheSceneIs() {
        QFETCH(QByteArray, text);
        Scene scene = m_folder.read("level", text).scene;
        const QString target = m_folder.path("level");
        Random random(7);
        for (int step = 0; step < 40; ++step) {
            const Vec2 place{random.uniform(-50, 50), random.uniform(-50, 50)};
            const Slot slot{static_cast<std::uint32_t>(random.uniform(0, scene.slotCount()))};
            const ShapeId id = scene.has(slot) ? scene[slot].id : 0;
            const std::array<SceneEdit, 6> edits{
                moving({id}, place),
                adding({scene.highestId() + 1, Polygon{{{0, 0}, place, {9, 1}}}, "", "things"}),
                reshaping({id},
                          [&](Geometry shape) { return turned(std::move(shape), place, place.x); }),
                editing(id,
                        [&](Shape& shape) { shape.layer = step % 4 == 1 ? "things" : "other"; }),
                adding({scene.highestId() + 1, Aabb{place, place + Vec2{3, 1}}, "box", "other"}),
                deleting(id)};
            edits.at(static_cast<std::size_t>(step) % edits.size())(scene);
            const Patch patch = planWriteBack(scene, target, m_progress);
            QCOMPARE(linesOf(patch.problems), "");
            applyPatch(patch, target);
            scene.source = patch.source;
            QCOMPARE(linesOf(planWriteBack(scene, target, m_progress).changes), "");
            const Scene theirs = load(target);
            QCOMPARE(theirs.size(), scene.size());
            scene.forEach([&](Slot /*slot*/, const Shape& ours) {
                bool isThere = false;
                theirs.forEach([&](Slot /*slot*/, const Shape& shape) {
                    isThere = isThere || (shape.layer == ours.layer &&
                                          isSameShape(shape.geometry, ours.geometry));
                });
                QVERIFY2(isThere, qPrintable(QString("step %1, shape %2").arg(step).arg(ours.id)));
            });
        }
    }

    void anUndoPutsBackWhatASaveDeleted() {
        const Scene original = m_folder.read("level", xmlLevel).scene;
        const auto restoring = [&](ShapeId id) {
            return [&original, id](Scene& scene) {
                original.forEach([&](Slot /*slot*/, const Shape& shape) {
                    if (shape.id == id) {
                        scene.add(shape);
                    }
                });
            };
        };
        for (const ShapeId id : {2, 4}) {
            QCOMPARE(linesAfterSaves(xmlLevel, {deleting(id), restoring(id)}), "");
        }
        QCOMPARE(
            linesAfterSaves(xmlLevel, {deleting(3), restoring(3)}), // new points have nine decimals
            "-<polygon points='0,0 4.123456789012,0 0,4'/> +<polygon points='0,0 4.123456789,0 "
            "0,4'/>");
        QCOMPARE(linesAfterSaves(xmlLevel, {all({deleting(5), deleting(9)}),
                                            all({restoring(5), restoring(9)})}),
                 "");
        const Aabb box{{0, -8}, {8, 0}};
        QCOMPARE(linesAfterSaves(xmlLevel, {deleting(2), adding(copyOfObjectTwo(50, box)),
                                            all({deleting(50), adding(copyOfObjectTwo(51, box))})}),
                 "-<object id='2' gid='2' x='16' y='8'/> +<object id='2' gid='2' x='0' y='8'/>");
        VERIFY_CONTAINS(linesAfterSaves(QByteArray(xmlLevel).replace("<object id=", "<object old="),
                                        {deleting(4), moving({3}, {1, 0})}),
                        "x='2.5'");
    }

    void aPictureIsTurnedAndNeverSquashed() {
        const QByteArray text = QByteArray(xmlLevel).replace(
            R"(x="16" y="8")", R"(x="16" y="8" width="16" height="8")");
        QCOMPARE(linesAfterSaves(
                     text, {turning(2, 90), moving({2}, {1, 0}), turning(2, 90), turning(2, 180)}),
                 "-<object id='2' gid='2' x='16' y='8' width='16' height='8'/> "
                 "+<object id='2' gid='2' x='17' y='8' width='16' height='8'/>");
    }

    void whatMaySurpriseIsNoted() {
        const QByteArray text = QByteArray(xmlLevel).replace(R"(type="float" value="0.5")",
                                                             R"(type="object" value="2")");
        VERIFY_CONTAINS(linesOf(m_folder.patchOf(text, deleting(2)).notes), "still names object 2");
        VERIFY_CONTAINS(
            linesOf(m_folder.patchOf(text, adding({50, Capsule{{0, 0}, {4, 0}, 1}})).notes),
            "from version 1.12");
        const auto makeStatic = [](Shape& shape) { shape.isStatic = true; };
        const Patch patch =
            m_folder.patchOf(jsonLevel, all({editing(1, makeStatic), editing(2, makeStatic)}));
        VERIFY_CONTAINS(linesOf(patch.notes), "The whole layer");
        QCOMPARE(linesOf(patch.changes), "");
        VERIFY_CONTAINS(linesAfterSaves(jsonLevel, {editing(1, makeStatic), deleting(2),
                                                    adding({50, Circle{}, "", "things", true})})
                            .section("colisa:static", 1),
                        "colisa:static");
    }

    void writingTheSameSceneTwiceAddsNothingTwice() {
        const SceneEdit edit = [](Scene& scene) {
            adding({50, Circle{{1, 1}, 2}})(scene), deleting(2)(scene),
                moving({1}, {0.1, 0})(scene);
        };
        const Patch again =
            m_folder.patchOf(xmlLevel, edit, m_folder.patchOf(xmlLevel, edit).after);
        QCOMPARE(linesOf(again.changes) + linesOf(again.problems), "");
    }
};

COLISA_TEST(WriteBackTest)
#include "write_back_test.moc"
