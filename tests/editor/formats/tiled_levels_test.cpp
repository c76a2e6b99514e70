// Tiled's walls, layouts and art.
#include "formats/colisa_format.hpp"
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/folder.hpp"
#include "helpers/reading.hpp"
#include "translation/text.hpp"

#include <QDir>

using namespace colisa;
using namespace colisa::test;

namespace {

/// Cells of 2 by 2. Tile 1 is "rg by", and tile 2 is black. `tiles` goes in the tileset.
QByteArray smallMap(const QByteArray& body, const QByteArray& tiles = {},
                    const QByteArray& attributes = {}) {
    return "<map width='2' height='2' tilewidth='2' tileheight='2' " + attributes +
           "><tileset firstgid='1' tilewidth='2' tileheight='2' tilecount='2'><image "
           "source='tiles.png'/>" +
           tiles + "</tileset>" + body + "</map>";
}

QByteArray rowOfCells(const QByteArray& name, const QByteArray& gids, const QByteArray& more = {},
                      const QByteArray& inside = {}) {
    return "<layer name='" + name + "' width='2' height='" +
           QByteArray::number((gids.count(',') + 1) / 2) + "' " + more + '>' + inside +
           "<data encoding='csv'>" + gids + "</data></layer>";
}

QByteArray oneProperty(const QByteArray& name, const QByteArray& value,
                       const QByteArray& type = "bool") {
    return "<properties><property name='" + name + "' type='" + type + "' value='" + value +
           "'/></properties>";
}

} // namespace

class TiledLevelsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Scene sceneOfMap(const QByteArray& text, const ImportOptions& options = {}) const {
        return m_folder.read("map.tmx", text, options).scene;
    }

private Q_SLOTS:
    void initTestCase() { m_folder.addImage("tiles.png", "rgkk bykk"); }

    void cellsThatTheGameMarksBecomeStaticBoxesAfterAllOtherShapes() {
        const QByteArray slope =
            "<objectgroup><object><polygon points='0,0 2,2 0,2'/></object></objectgroup>";
        const QByteArray text = smallMap(
            rowOfCells("a", "1,2") + "<objectgroup><object id='5' x='1' y='1'/></objectgroup>",
            "<tile id='0'>" + oneProperty("Collides", "true") + "</tile><tile id='1'>" +
                oneProperty("solid", "true") + slope + "</tile>");
        const LoadedScene loaded = m_folder.read("map.tmx", text);
        QCOMPARE(sketchOf(loaded.scene),
                 "6 polygon 2 0 4 -2 2 -2\n5 circle 1 -1 0\n7 aabb 0 -2 2 0");
        QVERIFY(loaded.scene[Slot{2}].isStatic && !loaded.scene[Slot{0}].isStatic);
        VERIFY_CONTAINS(linesOf(loaded.notes), "became static boxes");
        QCOMPARE(sceneOfMap(text, {{"--no-auto-solid"}}).size(), 2U);
        QCOMPARE(sketchOf(sceneOfMap(text, {{"--skip", "a"}})), "5 circle 1 -1 0");
    }

    void eachMarkAndOptionDecidesWhetherACellIsSolid_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<ImportOptions>("options");
        QTest::addColumn<std::size_t>("boxes");
        const auto row = [](const char* name, const QByteArray& text, const ImportOptions& options,
                            std::size_t boxes) { QTest::newRow(name) << text << options << boxes; };
        const auto tile = [](const QByteArray& properties) {
            return smallMap(rowOfCells("a", "1,2"), "<tile id='0'>" + properties + "</tile>");
        };
        const QByteArray two = smallMap(rowOfCells("BLOCKED", "1,2") + rowOfCells("b", "1,0"));
        row("a layer's name", two, {}, 2);
        row("a layer's property",
            smallMap(rowOfCells("a", "1,0", {}, oneProperty("collision", "true"))), {}, 1);
        row("a name that only holds the word", smallMap(rowOfCells("no collision", "1,2")), {}, 0);
        row("false", tile(oneProperty("solid", "false")), {}, 0);
        row("true as text", tile(oneProperty("solid", "true", "string")), {}, 1);
        row("--solid turns it off", two, {{"--solid", "b"}}, 1);
        row("unless it is asked for", two, {{"--solid", "b"}, {"--auto-solid"}}, 3);
        row("the user's own", tile(oneProperty("hard", "true")), {{"--solid-where", "hard"}}, 1);
        row("with its value", tile(oneProperty("kind", "rock", "string")),
            {{"--solid-where", "kind=rock"}}, 1);
        row("with another value", tile(oneProperty("kind", "air", "string")),
            {{"--solid-where", "kind=rock"}}, 0);
        row("a class", smallMap(rowOfCells("a", "1,2"), "<tile id='1' type='wall'/>"),
            {{"--solid-where", "class=wall"}}, 1);
    }

    void eachMarkAndOptionDecidesWhetherACellIsSolid() {
        QFETCH(QByteArray, text);
        QFETCH(ImportOptions, options);
        QTEST(sceneOfMap(text, options).size(), "boxes");
    }

    void theNoteNamesTheLayersThatAreLikelyToBeWalls() {
        QByteArray layers;
        for (const char* name :
             {"clouds", "background", "ground", "Collision layer", "walls 2", "wall shadows"}) {
            layers += rowOfCells(name, "1,1");
        }
        const QString notes = linesOf(m_folder.read("map.tmx", smallMap(layers)).notes);
        VERIFY_CONTAINS(notes, "may be walls: \"Collision layer\", \"walls 2\".");
    }

    void sceneryIsSuggestedAsArtAndWallsAsSolidOrStatic() {
        const auto objects = [](const QByteArray& attributes, const QByteArray& object) {
            return "<objectgroup " + attributes + '>' + object + "</objectgroup>";
        };
        const QByteArray text = smallMap(
            objects("name='far' parallaxx='0.5'", "<object id='1' width='2' height='2'/>") +
            rowOfCells("grass", "1,1") + rowOfCells("walls", "0,1") +
            objects("name='trees'", "<object id='2' gid='1'/>") +
            objects("name='ledges'", "<object id='3' gid='1'>" +
                                         oneProperty("bodyType", "static", "string") +
                                         "</object>") +
            objects("name='game'", "<object id='4' gid='1' name='hero'/>"));
        using enum LayerUse;
        QVERIFY(mapped(m_folder.read("map.tmx", text, {{"--suggest"}}).layers, &SourceLayer::use) ==
                (std::vector{ArtOnly, ArtOnly, Solid, ArtOnly, Static, Shapes}));
        QCOMPARE(sceneOfMap(text).size(), 4U);
    }

    void staggeredAndHexagonalCellsStandWhereTiledDrawsThem_data() {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("box");
        const auto row = [](const char* attributes, const char* cell, const char* box) {
            QTest::newRow(attributes) << QByteArray(attributes) << cell << box;
        };
        row("orientation='hexagonal' hexsidelength='10' staggeraxis='y' staggerindex='odd'",
            "1 polygon 20 -15 30 -20 30 -30 20 -35 10 -30 10 -20", "1 aabb 18 -27 22 -23");
        row("orientation='hexagonal' hexsidelength='10' staggeraxis='x' staggerindex='even'",
            "1 polygon 5 -30 15 -30 20 -40 15 -50 5 -50 0 -40", "1 aabb 8 -42 12 -38");
        row("orientation='staggered' staggeraxis='y' staggerindex='even'",
            "1 polygon 10 -10 20 -20 10 -30 0 -20", "1 aabb 8 -22 12 -18");
    }

    void staggeredAndHexagonalCellsStandWhereTiledDrawsThem() {
        QFETCH(QByteArray, attributes);
        const QByteArray text = "<map width='2' height='2' tilewidth='20' tileheight='20' " +
                                attributes +
                                "><tileset firstgid='1'><image/><tile id='0'><objectgroup><object "
                                "x='8' y='8' width='4' "
                                "height='4'/></objectgroup></tile></tileset>" +
                                rowOfCells("a", "0,0,1,0") + "</map>";
        QTEST(sketchOf(sceneOfMap(text)), "box");
        QTEST(sketchOf(sceneOfMap(text, {{"--solid", "a"}})), "cell");
    }

    void aHexagonalTileTurnsBySixths() {
        const QByteArray text =
            "<map orientation='hexagonal' hexsidelength='10' width='2' height='1' tilewidth='20' "
            "tileheight='20'><tileset firstgid='1'><image/><tile id='0'><objectgroup><object "
            "x='14' y='10'/>"
            "</objectgroup></tile></tileset>" +
            rowOfCells("a", QByteArray::number(0x30000001) + ",0") + "</map>";
        QCOMPARE(sketchOf(sceneOfMap(text)), "1 circle 6 -10 0");
    }

    void artIsDrawnAsTiledDrawsIt_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("letters");
        const auto row = [](const char* name, const QByteArray& text, const char* letters) {
            QTest::newRow(name) << text << letters;
        };
        const auto flipped = [](std::uint32_t flags) { return QByteArray::number(flags + 1); };
        const auto objects = [](const QByteArray& body, const QByteArray& more = {}) {
            return smallMap("<objectgroup " + more + '>' + body + "</objectgroup>");
        };
        row("flips", smallMap(rowOfCells("a", flipped(0x80000000) + ',' + flipped(0x40000000))),
            "grby ybrg");
        row("diagonal flips",
            smallMap(rowOfCells("a", flipped(0x20000000) + ',' + flipped(0xA0000000))),
            "rbbr gyyg");
        row("order and offset",
            smallMap(rowOfCells("a", "2,2") + rowOfCells("b", "1,0", "offsetx='1'")), "krgk kbyk");
        row("hidden by its group",
            smallMap("<group visible='0'>" + rowOfCells("a", "2,2") + "</group>"), ".... ....");
        row("tint", smallMap(rowOfCells("a", "1,0", "tintcolor='#00ff00'")), "kg.. kg..");
        row("background", smallMap(rowOfCells("a", "1,0"), {}, "backgroundcolor='#ffffff'"),
            "rgww byww");
        row("first frame",
            smallMap(rowOfCells("a", "2,0"),
                     "<tile id='1'><animation><frame tileid='0'/></animation></tile>"),
            "rg.. by..");
        row("a clear colour",
            smallMap(rowOfCells("a", "1,0")).replace("<image ", "<image trans='ff0000' "),
            ".g.. by..");
        row("margin and spacing",
            smallMap(rowOfCells("a", "2,0"))
                .replace("tilewidth='2' tileheight='2' tilecount",
                         "tilewidth='1' tileheight='1' margin='1' spacing='1' tilecount"),
            ".... k...");
        row("a stretched object", objects("<object gid='1' y='2' width='4' height='2'/>"),
            "rrgg bbyy");
        row("a turned object", objects("<object gid='1' rotation='90'/>"), "br.. yg..");
        row("lower objects in front", objects("<object gid='1' y='3'/><object gid='2' y='2'/>"),
            "kk.. rg..");
        row("or by index",
            objects("<object gid='1' y='3'/><object gid='2' y='2'/>", "draworder='index'"),
            "kk.. kk..");
        row("a hidden object", objects("<object gid='1' y='2' visible='0'/>"), ".... ....");
        row("a repeated image",
            smallMap("<imagelayer offsetx='1' offsety='1' repeatx='1'><image "
                     "source='tiles.png'/></imagelayer>"),
            ".... krgk");
    }

    void artIsDrawnAsTiledDrawsIt() {
        QFETCH(QByteArray, text);
        QTEST(lettersOfArt(sceneOfMap(text), {4, 2}), "letters");
    }

    void aSavedSceneFindsItsArtAfterBothHaveMoved() {
        const Folder folder;
        folder.addImage("game/tiles.png", "rgkk bykk");
        const Scene scene =
            folder
                .read("game/map.tmx",
                      smallMap(rowOfCells("a", "1,2") +
                               "<objectgroup><object id='1' gid='1' y='4'/></objectgroup>"))
                .scene;
        Progress unwatched;
        saveScene(scene, folder.add("game/saved/a.colisa", {}), unwatched);
        QCOMPARE(sceneText(load(folder.path("game/saved/a.colisa"))), sceneText(scene));
        VERIFY_CONTAINS(readFile(folder.path("game/saved/a.colisa")), "\"version\": 1");
        QVERIFY(QFile::remove(folder.path("game/map.tmx")) &&
                QDir().rename(folder.path("game"), folder.path("moved")));
        QCOMPARE(lettersOfArt(load(folder.path("moved/saved/a.colisa")), {4, 4}),
                 "rgkk bykk rg.. by..");
    }

    void aUsersOwnKeysOfThoseNamesAreKept() {
        const QByteArray text =
            R"({"format": "colisa-scene", "version": 1, "art": "by me", "imported": {"file": "x"}, "shapes": []})";
        const LoadedScene loaded = readBytes(text, "a.colisa");
        QVERIFY(loaded.notes.empty());
        QVERIFY(loaded.scene.info.unknown ==
                (RawMembers{{"art", "\"by me\""}, {"imported", R"({"file": "x"})"}}));
    }

    void aWorldPlacesItsMapsAndJoinsTheirLayers() {
        m_folder.add("part-1-2.tmx",
                     smallMap(rowOfCells("a", "0,1") +
                              "<objectgroup name='b'><object id='1'/></objectgroup>"));
        const QByteArray text = R"({"maps": [{"fileName": "part-1-2.tmx", "x": 100, "y": 0}],
            "patterns": [{"regexp": "part-(\\d+)-(\\d+)\\.tmx", "multiplierX": 10, "multiplierY": 20, "offsetY": 1}]})";
        const Scene scene = m_folder.read("all.world", text, {{"--solid", "a"}}).scene;
        QCOMPARE(sketchOf(scene),
                 "2 aabb 102 -2 104 0\n1 circle 100 0 0\n3 aabb 12 -43 14 -41\n4 circle 10 -41 0");
        QCOMPARE(scene.info.layers.size(), 2U);
        QCOMPARE(lettersOfArt(scene, {4, 2}, {10, -41}), "..rg ..by");
        VERIFY_CONTAINS(errorOf([&] {
                            m_folder.read("all.world", R"({"maps": [{"fileName": "all.world"}]})");
                        }),
                        "is not a Tiled map");
        VERIFY_CONTAINS(
            errorOf([&] { m_folder.read("all.world", R"({"maps": [{"fileName": "gone.tmx"}]})"); }),
            "\"gone.tmx\" is missing");
    }

    void aTilesetIsASheetOfItsTiles() {
        const Scene scene =
            m_folder
                .read(
                    "tiles.tsx",
                    "<tileset tilewidth='2' tileheight='2'><image source='tiles.png'/><tile id='1'>"
                    "<objectgroup><object y='1' width='2' "
                    "height='1'/></objectgroup></tile></tileset>")
                .scene;
        QCOMPARE(sketchOf(scene), "1 aabb 3 -2 5 -1");
        QCOMPARE(lettersOfArt(scene, {5, 2}), "rg.kk by.kk");
    }
};

COLISA_TEST(TiledLevelsTest)
#include "tiled_levels_test.moc"
