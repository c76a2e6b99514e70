#include "helpers/check.hpp"
#include "helpers/folder.hpp"
#include "helpers/reading.hpp"

using namespace colisa;
using namespace colisa::test;

namespace {

/// Single quotes stand for double ones.
QByteArray ldtkProject(const QByteArray& worlds) {
    return QByteArray(
               "{'jsonVersion': '1.5.3', 'defs': {'layers': [{'uid': 1, 'intGridValues': "
               "[{'value': 2, 'identifier': 'ladder', "
               "'color': '#0000ff'}, {'value': 1, 'identifier': null, 'color': '#ff0000'}]}], "
               "'tilesets': [{'uid': 2, 'relPath': 'tiles.png', "
               "'tileGridSize': 2, 'enumTags': [{'enumValueId': 'Solid', 'tileIds': [1]}]}]}, " +
               worlds + '}')
        .replace('\'', '"');
}

QByteArray ldtkLayer(const QByteArray& type, const QByteArray& contents) {
    return "{'__identifier': '" + type + "', '__type': '" + type +
           "', '__gridSize': 2, '__cWid': 2, '__cHei': 1, 'layerDefUid': 1, '__tilesetDefUid': 2, "
           "'__tilesetRelPath': 'tiles.png', " +
           contents + '}';
}

QByteArray ldtkLevel(const QByteArray& layers,
                     const QByteArray& place = "'worldX': 0, 'worldY': 0") {
    return "{'pxWid': 4, 'pxHei': 2, " + place + ", 'layerInstances': [" + layers + "]}";
}

QByteArray freeWorld(const QByteArray& levels) {
    return "'worldLayout': 'Free', 'levels': [" + levels + ']';
}

} // namespace

class LdtkTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    QByteArray m_cell = ldtkLayer("IntGrid", "'intGridCsv': [0, 1]");
    QByteArray m_entity = ldtkLayer(
        "Entities", "'entityInstances': [{'__identifier': 'Hero', 'px': [3, 2], '__pivot': [0.5, "
                    "1], 'width': 2, "
                    "'height': 2, 'fieldInstances': [{'__identifier': 'hp', '__value': 3}]}]");

    Scene read(const QByteArray& worlds, const ImportOptions& options = {}) const {
        return m_folder.read("a.ldtk", ldtkProject(worlds), options).scene;
    }

private Q_SLOTS:
    void initTestCase() { m_folder.addImage("tiles.png", "rgkk bykk"); }

    void eachLayoutPlacesItsLevels() {
        const QByteArray two =
            freeWorld(ldtkLevel(m_cell, "'worldX': -10, 'worldY': 5") + ',' + ldtkLevel(m_cell));
        QCOMPARE(sketchOf(read(two)), "1 aabb -8 -7 -6 -5\n2 aabb 2 -2 4 0");
        QCOMPARE(sketchOf(read(QByteArray(two).replace("Free", "GridVania"))), sketchOf(read(two)));
        QCOMPARE(sketchOf(read(QByteArray(two).replace("Free", "LinearHorizontal"))),
                 "1 aabb 2 -2 4 0\n2 aabb 54 -2 56 0");
        QCOMPARE(sketchOf(read(QByteArray(two).replace("Free", "LinearVertical"))),
                 "1 aabb 2 -2 4 0\n2 aabb 2 -52 4 -50");
    }

    void eachValueIsAStaticLayerThatCanBeSkipped() {
        const QByteArray world = freeWorld(
            ldtkLevel(ldtkLayer("IntGrid", "'__pxTotalOffsetX': 1, 'intGridCsv': [2, 1]")));
        const Scene scene = read(world);
        QCOMPARE(sketchOf(scene), "1 aabb 1 -2 3 0\n2 aabb 3 -2 5 0");
        QVERIFY(scene[Slot{0}].layer == "IntGrid/ladder" && scene[Slot{1}].layer == "IntGrid/1" &&
                scene[Slot{0}].isStatic);
        QCOMPARE(lettersOfArt(scene, {5, 1}), ".bbrr");
        for (const char* name : {"IntGrid/ladder", "ladder"}) {
            QCOMPARE(sketchOf(read(world, {{"--skip", name}})), "1 aabb 3 -2 5 0");
        }
        QCOMPARE(sketchOf(read(freeWorld(
                     ldtkLevel(ldtkLayer("IntGrid", "'intGrid': [{'coordId': 1, 'v': 0}]"))))),
                 "1 aabb 2 -2 4 0");
    }

    void anEntityIsABoxAboutItsPivotWithItsFields() {
        const Scene scene = read(freeWorld(ldtkLevel(m_entity)));
        QCOMPARE(sketchOf(scene), "1 aabb 2 -2 4 0");
        QVERIFY(scene[Slot{0}].name == "Hero" &&
                scene[Slot{0}].properties == (RawMembers{{"hp", "3"}, {"class", "\"Hero\""}}));
    }

    void levelsAtOtherDepthsOrInOtherWorldsNeverPair() {
        const QByteArray both = m_entity + ',' + m_cell;
        QCOMPARE(
            pairsOf(read(freeWorld(ldtkLevel(both) + ',' + ldtkLevel(both, "'worldDepth': 1")))),
            "1-2 3-4");
        const QByteArray world = "{'identifier': 'A', " + freeWorld(ldtkLevel(both)) + '}';
        QCOMPARE(pairsOf(read("'levels': [], 'worlds': [" + world + ',' +
                              QByteArray(world).replace("'A'", "'B'") + ']')),
                 "1-2 3-4");
    }

    void tilesAreArtAndSolidWhereTaggedSo() {
        const QByteArray black = "{'px': [2, 0], 'src': [2, 0], 't': 1}";
        const Scene scene = read(freeWorld(ldtkLevel(
            ldtkLayer("Tiles", "'gridTiles': [{'px': [0, 0], 'src': [0, 0], 'f': 3, 't': 0}, " +
                                   black + ',' + black + ']'))));
        QCOMPARE(lettersOfArt(scene, {4, 2}), "ybkk grkk");
        QCOMPARE(sketchOf(scene), "1 aabb 2 -2 4 0");
    }

    void aLevelMayHaveAFileOfItsOwn() {
        const QByteArray world =
            freeWorld("{'worldX': 10, 'layerInstances': null, 'externalRelPath': 'a/one.ldtkl'}");
        VERIFY_CONTAINS(errorOf([&] { read(world); }), "\"a/one.ldtkl\" is missing");
        const QByteArray level = ldtkLevel(m_cell).replace('\'', '"');
        VERIFY_CONTAINS(errorOf([&] { m_folder.read("a/one.ldtkl", level); }),
                        "open the project's .ldtk file");
        QCOMPARE(sketchOf(read(world)), "1 aabb 12 -2 14 0");
        m_folder.add("a/one.ldtkl", QByteArray(level).replace("[0, 1]", "[0, 1, 1]"));
        VERIFY_CONTAINS(errorOf([&] { read(world); }), "one.ldtkl, line 1");
    }

    void anUnknownTypeOfLayerOrLayoutIsRefused() {
        VERIFY_CONTAINS(
            errorOf(
                [&] { read(freeWorld(ldtkLevel(ldtkLayer("intgrid", "'intGridCsv': [0, 1]")))); }),
            R"("__type" should be one of IntGrid, Entities, Tiles, AutoLayer, but is "intgrid")");
        VERIFY_CONTAINS(
            errorOf([&] { read(freeWorld(ldtkLevel(m_cell)).replace("Free", "Spiral")); }),
            R"(one of Free, GridVania, LinearHorizontal, LinearVertical, but is "Spiral")");
    }

    void aHugeGridIsRefused() {
        VERIFY_CONTAINS(errorOf([&] {
                            read(freeWorld(ldtkLevel(QByteArray(m_cell).replace(
                                "'__cHei': 1", "'__cHei': 2000000000"))));
                        }),
                        "which is the limit");
    }
};

COLISA_TEST(LdtkTest)
#include "ldtk_test.moc"
