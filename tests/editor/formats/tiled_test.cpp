#include "formats/colisa_format.hpp"
#include "geometry/hole_cutting.hpp"
#include "helpers/check.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"
#include "translation/text.hpp"

#include <QImage>
#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

namespace {

/// With cells of 32 by 16.
QByteArray mapOf(const QByteArray& body, const QByteArray& orientation = "orthogonal") {
    return "<map orientation='" + orientation +
           "' width='2' height='2' tilewidth='32' tileheight='16'>\n" + body + "</map>";
}

/// Tile 1 is 20 by 40, with a box of 4 by 8 at (2, 6). Tile 2 has no shapes.
QByteArray tileset(const QByteArray& attributes = {}, const QByteArray& children = {}) {
    return "<tileset firstgid='1' tilewidth='20' tileheight='40' tilecount='2' " + attributes +
           ">" + children +
           "<image source='none.png'/><tile id='0' type='wall'><objectgroup>"
           "<object x='2' y='6' width='4' height='8'/></objectgroup></tile></tileset>";
}

QByteArray objects(const QByteArray& body) {
    return "<objectgroup name='things'>" + body + "</objectgroup>";
}

/// In the cell at column 1, row 0.
QByteArray oneCell(std::uint32_t gid) {
    return "<layer name='ground' width='2' height='1'><data encoding='csv'>0," +
           QByteArray::number(gid) + "</data></layer>";
}

QByteArray zlibOf(const QByteArray& bytes) {
    return qCompress(bytes).mid(4).toBase64();
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    LoadedScene read(const QByteArray& text, const ImportOptions& options = {}) {
        return readBytes(text, m_folder.filePath("map.tmx"), options);
    }

private Q_SLOTS:
    void eachRulePlacesItsShape_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("shapes");
        const auto row = [](const char* name, const QByteArray& text, const char* shapes) {
            QTest::newRow(name) << text << shapes;
        };
        const auto object = [](const QByteArray& rest) {
            return objects("<object id='7' x='10' y='20' " + rest + "</object>");
        };
        row("rectangle", mapOf(object("width='4' height='2'>")), "7 aabb 10 -22 14 -20");
        row("quarter turn", mapOf(object("width='4' height='2' rotation='90'>")),
            "7 aabb 8 -24 10 -20");
        row("turned", mapOf(object("width='4' height='0' rotation='30'>")),
            "7 obb 11.7320508076 -21 2 0 -30");
        row("no size", mapOf(object(">")), "7 circle 10 -20 0");
        row("point", mapOf(object("><point/>")), "7 circle 10 -20 0");
        row("circle", mapOf(object("width='4' height='4' rotation='90'><ellipse/>")),
            "7 circle 8 -22 2");
        row("capsule", mapOf(object("width='2' height='6'><capsule/>")),
            "7 capsule 11 -21 11 -25 1");
        row("polygon", mapOf(object("><polygon points='0,0 2,0 0,3'/>")),
            "7 polygon 10 -20 12 -20 10 -23");
        row("bow tie", mapOf(object("><polygon points='0,0 2,2 2,0 0,2'/>")),
            "7 polyline 10 -20 12 -22 12 -20 10 -22 10 -20");
        row("text", mapOf(object("width='9' height='9'><text>Hi</text>")), "");
        row("offsets add up",
            mapOf("<group offsetx='1' visible='0'><group offsetx='2' offsety='5'>" + object(">") +
                  "</group></group>"),
            "7 circle 13 -25 0");

        row("tile", mapOf(tileset() + oneCell(1)), "1 aabb 34 10 38 18");
        row("flipped across", mapOf(tileset() + oneCell(0x80000001)), "1 aabb 46 10 50 18");
        row("flipped down", mapOf(tileset() + oneCell(0x40000001)), "1 aabb 34 -10 38 -2");
        row("diagonal", mapOf(tileset() + oneCell(0x20000001)), "1 aabb 38 -2 46 2");
        row("diagonal, then across", mapOf(tileset() + oneCell(0xB0000001)), "1 aabb 58 -2 66 2");
        row("tileoffset", mapOf(tileset({}, "<tileoffset x='3' y='5'/>") + oneCell(0x80000001)),
            "1 aabb 49 5 53 13");
        row("grid size", mapOf(tileset("tilerendersize='grid'") + oneCell(1)),
            "1 aabb 35.2 -5.6 41.6 -2.4");
        row("keeps aspect",
            mapOf(tileset("tilerendersize='grid' fillmode='preserve-aspect-fit'") + oneCell(1)),
            "1 aabb 44.8 -5.6 46.4 -2.4");
        row("tile object", mapOf(tileset() + object("gid='1' width='40' height='40'>")),
            "7 aabb 14 6 22 14");
        row("offset scales",
            mapOf(tileset({}, "<tileoffset x='3' y='5'/>") +
                  object("gid='1' width='40' height='40'>")),
            "7 aabb 20 1 28 9");
        row("tile's box", mapOf(tileset() + object("gid='2'>")), "7 aabb 10 -20 30 20");
        row("alignment", mapOf(tileset("objectalignment='top'") + object("gid='2'>")),
            "7 aabb 0 -60 20 -20");
        row("collection",
            mapOf("<tileset firstgid='5' tilewidth='99' tileheight='99'><tile id='3' width='6' "
                  "height='8'><image width='50' height='50'/></tile></tileset>" +
                  object("gid='8'>")),
            "7 aabb 10 -20 16 -12");

        row("isometric rectangle", mapOf(object("width='16' height='16'>"), "isometric"),
            "7 polygon 22 -15 38 -23 22 -31 6 -23");
        row("isometric tile", mapOf(tileset() + oneCell(1), "isometric"), "1 aabb 34 2 38 10");
        row("isometric tile object", mapOf(tileset() + object("gid='2'>"), "isometric"),
            "7 aabb 12 -15 32 25");
    }

    void eachRulePlacesItsShape() {
        QFETCH(QByteArray, text);
        QTEST(sketchOf(read(text).scene), "shapes");
    }

    void everyEncodingGivesTheSameCells() {
        const QByteArray cells("\0\0\0\0\1\0\0\0", 8);
        const auto base64 = [](const QByteArray& compression, const QByteArray& text) {
            return "<data encoding='base64' compression='" + compression + "'>\n  " + text +
                   "\n</data>";
        };
        for (const QByteArray& data :
             {QByteArray("<data><tile/><tile gid='1'/></data>"), base64("", cells.toBase64()),
              base64("zlib", zlibOf(cells)), base64("gzip", "H4sIAAAAAAACA2NgYGBgBGIADLie3QgAAAA="),
              base64("zstd",
                     ("\x28\xB5\x2F\xFD\x20\x08\x41" + QByteArray(2, '\0') + cells).toBase64()),
              QByteArray("<data encoding='csv'><chunk x='-1' y='-1' width='3' "
                         "height='2'>0,0,0,\n0,0,1</chunk></data>")}) {
            QCOMPARE(
                sketchOf(read(mapOf(tileset() + "<layer width='2' height='1'>" + data + "</layer>"))
                             .scene),
                "1 aabb 34 10 38 18");
        }
    }

    void cellsInJsonAreReadAndAPropertyMayShareTheirKey() {
        const Scene scene =
            read(
                R"({"tilewidth": 8, "tileheight": 8, "properties": [{"name": "p", "value": {"data": [1,2]}}],
            "layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [0,
 1]},
                       {"type": "tilelayer", "name": "b", "width": 1, "height": 1, "data": [1.0]}]})",
                {{"--solid", "a"}, {"--solid", "b"}})
                .scene;
        QCOMPARE(sketchOf(scene), "1 aabb 8 -8 16 0\n2 aabb 0 -8 8 0");
        QCOMPARE(scene.info.unknown.at(0).json, R"({"p": {"data": [1, 2]}})");
    }

    void templatesAndTilesetsAreFoundFromTheFileThatNamesThem() {
        makeFolder(m_folder.filePath("parts"));
        writeFile(m_folder.filePath("parts/set.tsx"), tileset());
        writeFile(m_folder.filePath("parts/crate.tj"),
                  R"({"type": "template", "tileset": {"firstgid": 9, "source": "set.tsx"},
                      "object": {"gid": 9, "name": "crate", "width": 20, "height": 40, "properties":
                      [{"name": "hp", "value": 1}, {"name": "mass", "value": 2}]}})");
        const Scene scene = read(R"({"tilewidth": 32, "tileheight": 16, "tilesets": [], "layers": [
            {"type": "objectgroup", "name": "a", "objects": [
              {"id": 3, "template": "parts\\crate.tj", "x": 10, "y": 20, "width": 40, "height": 40, "properties": [{"name": "hp", "value": 5}]},
              {"id": 4, "x": 1, "y": 1, "class": "zone", "polyline": [{"x": 0, "y": 0}, {"x": 1, "y": 1}]}]},
            {"type": "objectgroup", "name": "a", "objects": [{"id": 4, "point": true, "x": 0, "y": 0}]}]})")
                                .scene;
        QCOMPARE(sketchOf(scene), "3 aabb 14 6 22 14\n4 polyline 1 -1 2 -2\n5 circle 0 0 0");
        QCOMPARE(scene[Slot{0}].name, "crate");
        QVERIFY(scene[Slot{0}].properties ==
                (RawMembers{{"class", "\"wall\""}, {"hp", "5"}, {"mass", "2"}}));
        QVERIFY(scene[Slot{1}].properties == (RawMembers{{"class", "\"zone\""}}));
        QCOMPARE(scene[Slot{2}].layer, "a (2)");
    }

    void aSizeThatIsAbsentOrZeroIsTakenFromWhereTiledTakesIt() {
        writeFile(m_folder.filePath("box.tx"),
                  "<template><object name='crate' width='16' height='12'/></template>");
        const Scene instances =
            read(mapOf(objects(
                     "<object id='1' template='box.tx' name='' width='0' height='' gid='0'/>"
                     "<object id='2' template='box.tx' width='4'/>"
                     "<object id='3' template='box.tx' width='4' height='2'/>")))
                .scene;
        QCOMPARE(sketchOf(instances), "1 aabb 0 -12 16 0\n2 aabb 0 -12 16 0\n3 aabb 0 -2 4 0");
        QCOMPARE(instances[Slot{0}].name, "crate");
        QCOMPARE(sketchOf(read(mapOf(tileset() + objects("<object id='1' gid='2' width='32'/>"
                                                         "<object id='2' gid='2' height='8'/>")))
                              .scene),
                 "1 aabb 0 0 32 40\n2 aabb 0 0 20 8");
    }

    void aTileWithNoSizeHasThatOfItsImage() {
        const auto withImage = [&](const QByteArray& image) {
            return read(mapOf("<tileset firstgid='1' tilewidth='64' tileheight='64'><tile id='0'>" +
                              image + "</tile></tileset>" + objects("<object id='1' gid='1'/>")));
        };
        QVERIFY(QImage(10, 6, QImage::Format_Mono).save(m_folder.filePath("small.png")));
        for (const QByteArray size : {"", "width='0' height='0'", "width='10'"}) {
            const LoadedScene loaded = withImage("<image source='small.png' " + size + "/>");
            QCOMPARE(sketchOf(loaded.scene), "1 aabb 0 0 10 6");
            QCOMPARE(linesOf(loaded.notes), "");
        }
        const LoadedScene lost = withImage("<image source='gone.png'/>");
        QCOMPARE(sketchOf(lost.scene), "1 aabb 0 0 64 64");
        VERIFY_CONTAINS(linesOf(lost.notes), "its image cannot be read");
    }

    void anAnimatedTileHasTheShapesOfItsFirstFrame() {
        const QString still = sketchOf(read(mapOf(tileset() + oneCell(1))).scene);
        const QByteArray animated = "<tile id='1'><animation><frame tileid='0'/><frame tileid='2'/>"
                                    "</animation></tile>";
        QCOMPARE(sketchOf(read(mapOf(tileset({}, animated) + oneCell(2))).scene), still);
        QCOMPARE(sketchOf(read(R"({"tilewidth": 32, "tileheight": 16,
            "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [0, 2]}],
            "tilesets": [{"firstgid": 1, "tilewidth": 20, "tileheight": 40, "image": "a.png", "tiles": [
              {"id": 0, "objectgroup": {"objects": [{"x": 2, "y": 6, "width": 4, "height": 8}]}},
              {"id": 1, "animation": [{"tileid": 0}, {"tileid": 2}]}]}]})")
                              .scene),
                 still);

        const LoadedScene amongItsFrames =
            read(mapOf(tileset({}, QByteArray(animated).replace("'2'", "'1'")) + oneCell(2)));
        QCOMPARE(amongItsFrames.scene.size(), 0U);
        VERIFY_CONTAINS(linesOf(amongItsFrames.notes), "only in its other frames");

        // A first frame with no shapes takes none away.
        const QByteArray plainFrame = tileset().replace(
            "<objectgroup>", "<animation><frame tileid='1'/></animation><objectgroup>");
        QCOMPARE(sketchOf(read(mapOf(plainFrame + oneCell(1))).scene), still);
    }

    void layersCanBeMadeSolidAndStatic() {
        const QByteArray text = mapOf(tileset() + "<group name='all'>" + oneCell(2) + "</group>");
        VERIFY_CONTAINS(linesOf(read(text).notes),
                        "layer \"ground\": its tiles have no collision shapes");
        const Scene scene = read(text, {{"--solid", "ground"}, {"--static", "all"}}).scene;
        QCOMPARE(sketchOf(scene), "1 aabb 32 -16 64 0");
        QVERIFY(scene[Slot{0}].isStatic);
        QCOMPARE(
            sketchOf(
                read(mapOf(tileset() + oneCell(2), "isometric"), {{"--solid", "ground"}}).scene),
            "1 polygon 48 -8 64 -16 48 -24 32 -16");
        VERIFY_CONTAINS(errorOf([&] {
                            read(text, {{"--solid", "Ground"}});
                        }),
                        "Did you mean \"ground\"");
    }

    void whatIsSkippedOrApproximatedIsSaid() {
        const LoadedScene loaded = read(mapOf(objects(
            "<object width='4' "
            "height='2'><ellipse/></object><object><text/></object><object><text/></object>")));
        QCOMPARE(pointsOf(loaded.scene[Slot{0}].geometry)->size(), 32U);
        QVERIFY(boundsOf(loaded.scene[Slot{0}].geometry) == (Aabb{{0, -2}, {4, 0}}));
        for (const char* said : {"32 sides", "map.tmx, line 2, and 1 more: a text object"}) {
            VERIFY_CONTAINS(linesOf(loaded.notes), said);
        }
    }

    void faultsAndLimitsAreNamed_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* said, const QByteArray& text) {
            QTest::newRow(said) << text;
        };
        const auto packed = [](const QByteArray& side, const QByteArray& data) {
            return mapOf(tileset() + "<layer width='" + side + "' height='" + side +
                         "'><data encoding='base64' compression='zlib'>" + data +
                         "</data></layer>");
        };
        writeFile(m_folder.filePath("self.tx"),
                  "<template><object template='self.tx'/></template>");
        writeFile(m_folder.filePath("self.tsx"), "<tileset source='self.tsx'/>");
        row("oblique", mapOf({}, "oblique"));
        row("line 2: the tileset \"gone.tsx\" is missing",
            mapOf("<tileset firstgid='1' source='gone.tsx'/>"));
        row("the template \"gone.tx\" is missing", mapOf(objects("<object template='gone.tx'/>")));
        row("\"self.tx\" names itself", mapOf(objects("<object template='self.tx'/>")));
        row("\"self.tsx\" names itself", mapOf("<tileset source='self.tsx'/>"));
        row("claims 900000 x 900000 cells", packed("900000", "AAAA"));
        row("more than the 2 x 2 cells", packed("2", zlibOf(QByteArray(1 << 24, '\0'))));
        row("has 1 cells, but should have 2 x 2", packed("2", zlibOf(QByteArray(4, '\0'))));
        row("the zlib data is damaged", packed("2", "AAAA"));
        row("the base64 data is damaged", packed("2", "?!"));
        row("tile 1 belongs to no tileset", mapOf(oneCell(1)));
        row("\"x\" should be a number, but is \"1,5\"", mapOf(objects("<object x='1,5'/>")));
        row("malformed XML", mapOf("<layer>"));
        row("nested more than 200", mapOf(QByteArray("<group>").repeated(100'000)));
        row("brackets are nested", "{\"tilewidth\": " + QByteArray(1'000'000, '['));
        row("entities", "<!DOCTYPE map [<!ENTITY a 'b'>]>" + mapOf({}));
        row("open a map that uses it", "<template><object/></template>");
        row("more than 50000000 vertices",
            packed("100", zlibOf(QByteArray("\1\0\0\0", 4).repeated(10'000)))
                .replace("height='8'/>", "><polyline points='" + QByteArray("0,0 ").repeated(6000) +
                                             "'/></object>"));
    }

    void faultsAndLimitsAreNamed() {
        QFETCH(QByteArray, text);
        VERIFY_CONTAINS(errorOf([&] { read(text); }), QTest::currentDataTag());
    }

    void anExportComesBackBitForBit_data() { addSettingRows(); }

    void anExportComesBackBitForBit() {
        QFETCH(double, size);
        QFETCH(double, offset);
        Scene scene = RandomShapes(3, {size, offset}).scene(400);
        scene.add({offset > 0 ? 1LL << 60 : 900,
                   Circle{{1, 2}, 3},
                   "<a & \"b\">\n",
                   "w",
                   true,
                   {1, 2},
                   3,
                   {{"hp", "1.5"}, {"ok", "true"}, {"class", "\"door\""}}});
        scene.info = {"map", World{{{0, 0}, {9, 9}}}, {{"w", "#112233"}}, {{"w", ""}}, {}, {}};
        Scene expected = scene; // but for holes, which Tiled does not have
        scene.forEach([&](Slot slot, Shape shape) {
            if (hasHoles(shape.geometry)) {
                shape.geometry =
                    Polygon{withHolesCutOpen(std::get<PolygonView>(viewOf(shape.geometry)))};
                expected.exchange(slot, shape);
            }
        });
        Scene back = read(written(scene, "tmx")).scene;
        back.source = {};
        QCOMPARE(sceneText(back), sceneText(expected));
    }

    void anObjectThatWasMovedInTiledIsWhereTiledHasIt() {
        QByteArray text = written(sceneOf({AngledBox{{2, 0}, {2, 1}, 0}}), "tmx");
        QCOMPARE(sketchOf(read(text).scene), "1 obb 2 0 2 1 0");
        QCOMPARE(sketchOf(read(text.replace("x=\"0\"", "x=\"5\"")).scene), "1 aabb 5 -1 9 1");
    }
};

COLISA_TEST(TiledTest)
#include "tiled_test.moc"
