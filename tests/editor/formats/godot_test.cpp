#include "helpers/check.hpp"
#include "helpers/folder.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"
#include "scene/likeness.hpp"
#include "scene/roles.hpp"
#include "translation/text.hpp"

#include <QtEndian>

using namespace colisa;
using namespace colisa::test;

namespace {

/// Semicolons stand for line ends. It has a box of 4 by 2, and the image "rgkk bykk".
QByteArray tscn(QByteArray resources, QByteArray nodes,
                const QByteArray& root = "type=\"Node2D\"]") {
    return "[gd_scene format=3]\n[ext_resource type=\"Texture2D\" path=\"res://tiles.png\" "
           "id=\"t\"]\n"
           "[sub_resource type=\"RectangleShape2D\" id=\"box\"]\nsize = Vector2(4, 2)\n" +
           resources.replace(';', '\n').replace('\'', '"') + "\n[node name=\"Root\" " +
           QByteArray(root).replace(';', '\n').replace('\'', '"') + '\n' +
           nodes.replace(';', '\n').replace('\'', '"');
}

QByteArray node(const QByteArray& name, const QByteArray& type, const QByteArray& parent,
                const QByteArray& settings = {}) {
    return "[node name='" + name + "' type='" + type + "' parent='" + parent + "'];" + settings +
           ';';
}

QByteArray body(const QByteArray& name, const QByteArray& settings = {},
                const QByteArray& type = "RigidBody2D",
                const QByteArray& shape = "shape = SubResource('box')",
                const QByteArray& parent = ".") {
    return node(name, type, parent, settings) +
           node("S", "CollisionShape2D", parent + '/' + name, shape);
}

/// Cells of 2 by 2. Tile 0 has a triangle, and tile 1 has no shapes.
QByteArray tileSet(const QByteArray& settings = {}, const QByteArray& tiles = {}) {
    return "[sub_resource type='TileSetAtlasSource' id='atlas'];texture = "
           "ExtResource('t');texture_region_size = Vector2i(2, 2);"
           "0:0/0 = 0;1:0/0 = 0;0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-1, "
           "-1, 1, -1, -1, 0);" +
           tiles +
           ";[sub_resource type='TileSet' id='set'];tile_size = Vector2i(2, 2);sources/0 = "
           "SubResource('atlas');" +
           settings + ';';
}

/// Each cell is x, y, source, atlas x, atlas y and alternative.
QByteArray tileLayer(const std::vector<qint16>& cells, const QByteArray& settings = {},
                     const QByteArray& name = "Tiles") {
    QByteArray bytes(2 + 2 * std::ssize(cells), '\0');
    qToLittleEndian<qint16>(cells.data(), std::ssize(cells), bytes.data() + 2);
    return node(name, "TileMapLayer", ".",
                "tile_set = SubResource('set');tile_map_data = PackedByteArray('" +
                    bytes.toBase64() + "');" + settings);
}

/// A polygon has no vertex twice in a row, and is a polyline if its vertices are all on one line.
Geometry asGodotTakesIt(const Geometry& geometry) {
    const auto* polygon = std::get_if<Polygon>(&geometry);
    if (!polygon) {
        return geometry;
    }
    std::vector<Vec2> ring;
    std::ranges::unique_copy(polygon->points, std::back_inserter(ring));
    if (ring.size() > 1 && ring.front() == ring.back()) {
        ring.pop_back();
    }
    const bool isFlat = ring.size() < 3 || std::ranges::all_of(ring, [&](Vec2 point) {
                            return cross(ring[1] - ring[0], point - ring[0]) == 0;
                        });
    return isFlat ? Geometry(Polyline{ring}) : Geometry(Polygon{ring});
}

} // namespace

class GodotTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    LoadedScene read(const QByteArray& text, const ImportOptions& options = {}) const {
        return m_folder.read("levels/level.tscn", text, options);
    }

private Q_SLOTS:
    void initTestCase() {
        m_folder.add("project.godot", "config_version=5\n[application]\nconfig/name=\"Test\"\n");
        m_folder.addImage("tiles.png", "rgkk bykk");
        m_folder.add("parts/crate.tscn",
                     tscn({}, node("S", "CollisionShape2D", ".", "shape = SubResource('box')"),
                          "type='StaticBody2D'];position = Vector2(100, 0)")
                         .replace("format=3", "format=3 uid=\"uid://crate\""));
    }

    void eachRulePlacesItsShape_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("shapes");
        const auto row = [](const char* name, const QByteArray& text, const char* shapes) {
            QTest::newRow(name) << text << shapes;
        };
        const auto ofType = [](const QByteArray& type, const QByteArray& settings,
                               const QByteArray& placed = {}) {
            return tscn("[sub_resource type='" + type + "Shape2D' id='s'];" + settings,
                        body("B", placed, "Area2D", "shape = SubResource('s')"));
        };
        const auto under = [](const QByteArray& type, const QByteArray& settings,
                              const QByteArray& own = {}) {
            return tscn({},
                        node("P", type, ".", settings) +
                            body("B", own, "Area2D", "shape = SubResource('box')", "P"),
                        "type='Node2D'];position = Vector2(0, 10)");
        };
        const QByteArray crate =
            "[ext_resource type='PackedScene' path='res://parts/crate.tscn' id='c']";
        const QByteArray instance = "[node name='C' parent='.' instance=ExtResource('c')];";
        row("defaults", ofType("Rectangle", {}), "1 aabb -10 -10 10 10");
        row("a quarter turn in single precision", tscn({}, body("B", "rotation = 1.5707964")),
            "1 aabb -1 -2 1 2");
        row("turned", tscn({}, body("B", "rotation = 0.5235987755982988")), "1 obb 0 0 2 1 -30");
        row("skewed",
            tscn({}, body("B", "skew = 0.7853981633974483;scale = Vector2(1, 1.4142135623730951)")),
            "1 polygon -1 1 3 1 1 -1 -3 -1");
        row("a circle that is scaled nearly evenly",
            ofType("Circle", {}, "scale = Vector2(-2, 1.999999)"), "1 circle 0 0 20");
        row("a capsule", ofType("Capsule", {}), "1 capsule 0 5 0 -5 10");
        row("its radius raises its height", ofType("Capsule", "radius = 20.0"),
            "1 capsule 0 0 0 0 20");
        row("its height lowers its radius", ofType("Capsule", "height = 8"), "1 capsule 0 0 0 0 4");
        row("a segment", ofType("Segment", "a = Vector2(1, 2)"), "1 capsule 1 -2 0 -10 0");
        row("a ray", ofType("SeparationRay", {}), "1 capsule 0 0 0 -20 0");
        row("segments",
            ofType("ConcavePolygon",
                   "segments = PackedVector2Array(0, 0, 1, 0, 1, 0, 1, 1, 5, 5, 6, 6)"),
            "1 polyline 0 0 1 0 1 -1\n2 polyline 5 -5 6 -6");
        row("a world boundary", ofType("WorldBoundary", {}), "");
        row("an outline",
            tscn({}, node("B", "Area2D", ".") +
                         node("S", "CollisionPolygon2D", "B",
                              "build_mode = 1;polygon = PackedVector2Array(0, 0, 1, 0, 0, 1)")),
            "1 polyline 0 0 1 0 0 -1 0 0");
        row("disabled",
            tscn({}, body("B", {}, "Area2D", "shape = SubResource('box');disabled = true")), "");
        row("under no body", tscn({}, body("B", {}, "Node2D")), "");
        row("under a Node2D", under("Node2D", "scale = Vector2(2, 2)", "position = Vector2(1, 0)"),
            "1 aabb -2 -12 6 -8");
        row("under a plain node", under("Node", {}), "1 aabb -2 -1 2 1");
        row("at the top level", under("Node2D", {}, "top_level = true"), "1 aabb -2 -1 2 1");
        row("under a control", under("Panel", "offset_left = 5.0"), "1 aabb 3 -11 7 -9");
        row("an instance", tscn(crate, instance), "1 aabb 98 -1 102 1");
        row("two, of which one is overridden",
            tscn(crate, instance +
                            "position = Vector2(0, 0);[node name='S' parent='C' index='0'];scale = "
                            "Vector2(2, 2);" +
                            QByteArray(instance).replace("'C'", "'D'")),
            "1 aabb -4 -2 4 2\n2 aabb 98 -1 102 1");
        row("inherited", tscn(crate, {}, "instance=ExtResource('c')];position = Vector2(0, 5)"),
            "1 aabb -2 -6 2 -4");
        row("a relative path", tscn(QByteArray(crate).replace("res:/", ".."), instance),
            "1 aabb 98 -1 102 1");
        row("found by its uid",
            tscn(QByteArray(crate).replace("path='res://parts/", "uid='uid://crate' path='res://"),
                 instance),
            "1 aabb 98 -1 102 1");
        row("a missing script",
            tscn("[ext_resource type='Script' path='res://gone.gd' id='g']",
                 body("B", "script = ExtResource('g')")),
            "1 aabb -2 -1 2 1");
        row("a cell", tscn(tileSet(), tileLayer({-1, 1, 0, 0, 0, 0})),
            "1 polygon -2 -2 0 -2 -2 -3");
        row("transposed and then flipped", tscn(tileSet(), tileLayer({0, 0, 0, 0, 0, 0x5000})),
            "1 polygon 2 0 2 -2 1 0");
        row("an alternative inherits nothing",
            tscn(tileSet({}, "0:0/1 = 1"), tileLayer({0, 0, 0, 0, 0, 1})), "");
        row("with no collision",
            tscn(tileSet(), tileLayer({0, 0, 0, 0, 0, 0}, "collision_enabled = false")), "");
        row("isometric, diamond down",
            tscn(tileSet("tile_shape = 1;tile_layout = 5"), tileLayer({0, 3, 0, 0, 0, 0})),
            "1 polygon -3 -3 -1 -3 -3 -4");
        row("hexagons in columns",
            tscn(tileSet("tile_shape = 3;tile_offset_axis = 1"), tileLayer({-1, 0, 0, 0, 0, 0})),
            "1 polygon -1.5 -1 0.5 -1 -1.5 -2");
        row("a TileMap",
            tscn(tileSet(),
                 node("M", "TileMap", ".",
                      "tile_set = SubResource('set');format = 2;layer_0/tile_data = "
                      "PackedInt32Array(-65535, 0, 0);"
                      "layer_1/enabled = false;layer_1/tile_data = PackedInt32Array(0, 0, 0)")),
            "1 polygon 2 2 4 2 2 1");
        row("a scene tile",
            tscn(crate +
                     ";[sub_resource type='TileSetScenesCollectionSource' "
                     "id='many'];scenes/1/scene = ExtResource('c');" +
                     tileSet("sources/1 = SubResource('many')"),
                 tileLayer({1, 0, 1, 0, 0, 1})),
            "1 aabb 101 -2 105 0");
        row("marked as solid",
            tscn(tileSet("custom_data_layer_0/name = 'solid'", "1:0/0/custom_data_0 = true"),
                 tileLayer({0, 0, 0, 1, 0, 0}) + body("B")),
            "1 aabb -2 -1 2 1\n2 aabb 0 -2 2 0");
        row("values of every form",
            tscn({}, body("B", "a = Array[ExtResource('t')]([1, &'b', ^'c/d']);'e f' = {;'g': "
                               "Object(Key,'h':null),;1: inf;};"
                               "i = Dictionary[String, int]({});j = 'k;[l] \\'m\\' \\u00f1'")),
            "1 aabb -2 -1 2 1");
    }

    void eachRulePlacesItsShape() {
        QFETCH(QByteArray, text);
        QTEST(sketchOf(read(text).scene), "shapes");
    }

    void bodiesPairIfEitherMaskHasTheOthersLayer() {
        const Scene scene =
            read(tscn({},
                      body("A", "collision_layer = 1;collision_mask = 2") +
                          body("B", "collision_layer = 2;collision_mask = 0", "StaticBody2D") +
                          body("C", "collision_layer = 4;collision_mask = 4", "Area2D") +
                          body("D", "collision_layer = 4;collision_mask = 4", "CharacterBody2D") +
                          node("T", "CollisionShape2D", "D",
                               "shape = SubResource('box');one_way_collision = true")))
                .scene;
        QCOMPARE(pairsOf(scene), "1-2 3-4 3-5");
        QVERIFY(scene[Slot{1}].isStatic && !scene[Slot{0}].isStatic);
        QVERIFY(hasRole(scene[Slot{2}], sensorKey) && hasRole(scene[Slot{4}], oneWayKey) &&
                !hasRole(scene[Slot{3}], oneWayKey));
        QCOMPARE(scene[Slot{0}].name, "A");
    }

    void artIsDrawnAsGodotDrawsIt_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("letters");
        const auto row = [](const char* name, const QByteArray& nodes, const char* letters) {
            QTest::newRow(name) << tscn(tileSet({}, "0:0/1 = 1;0:0/1/flip_v = true"), nodes)
                                << letters;
        };
        const auto sprite = [](const QByteArray& name, const QByteArray& settings,
                               const QByteArray& parent = ".") {
            return node(name, "Sprite2D", parent,
                        "texture = ExtResource('t');centered = false;hframes = 2;" + settings);
        };
        row("a frame, flipped",
            sprite("A", "flip_h = true") + sprite("B", "frame = 1;offset = Vector2(2, 0)"),
            "grkk ybkk");
        row("a region, centred",
            node("A", "Sprite2D", ".",
                 "texture = ExtResource('t');position = Vector2(2, 1);region_enabled = "
                 "true;region_rect = Rect2(1, 0, 2, 2)"),
            ".gk. .yk.");
        row("by z", sprite("A", "z_index = 1") + sprite("B", "frame = 1"), "rg.. by..");
        row("by y",
            node("P", "Node2D", ".", "y_sort_enabled = true") +
                sprite("A", "position = Vector2(0, 1)", "P") + sprite("B", "frame = 1", "P"),
            "kk.. rg..");
        row("tinted by its parent",
            node("P", "Node2D", ".", "modulate = Color(1, 0, 0, 1)") + sprite("A", {}, "P"),
            "rk.. kr..");
        row("hidden, or on the screen",
            sprite("A", "visible = false") + node("Menu", "CanvasLayer", ".") +
                sprite("B", {}, "Menu"),
            ".... ....");
        row("tiles", tileLayer({0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0x4000}), "byrb rggy");
    }

    void artIsDrawnAsGodotDrawsIt() {
        QFETCH(QByteArray, text);
        QTEST(lettersOfArt(read(text).scene, {4, 2}), "letters");
    }

    void faultsAndLimitsAreNamed_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* said, const QByteArray& text) {
            QTest::newRow(said) << text;
        };
        const auto instancing = [](const QByteArray& file, int times = 1) {
            return tscn("[ext_resource type='PackedScene' path='res://" + file + "' id='c']",
                        QByteArray("[node name='C' parent='.' instance=ExtResource('c')];")
                            .repeated(times));
        };
        m_folder.add("loop.tscn", instancing("levels/level.tscn"));
        m_folder.add("packed.scn", QByteArray("RSRC\0\0\0\0", 8));
        for (int depth = 0; depth < 9; ++depth) {
            const QByteArray next =
                depth == 8 ? "parts/crate.tscn" : QByteArray::number(depth + 1) + ".tscn";
            m_folder.add(QString::number(depth) + ".tscn", instancing(next, 30));
        }
        row("\"level.tscn\" instances itself", instancing("loop.tscn"));
        row("a chain of more than 8 files", instancing("0.tscn"));
        row("more than 2000000 nodes", instancing("3.tscn").replace("StaticBody2D", "Node"));
        row("\"res://gone.tscn\" is missing", instancing("gone.tscn"));
        row("packed.scn is one of Godot's binary files", instancing("packed.scn"));
        row("level.tscn is one of Godot's binary files", QByteArray("RSCC\0\0\0\0", 8));
        row("from Godot 3", tscn({}, {}).replace("format=3", "format=2"));
        row("open a scene that uses it", "[gd_resource type=\"TileSet\" format=3]");
        row("no resource with the id \"other\"",
            tscn({}, body("B", {}, "Area2D", "shape = SubResource('other')")));
        row("line 8, column 12: expected 2 finite numbers",
            tscn({}, body("B", "position = Vector2(nan, 1)")));
        row("cut short", tscn({}, body("B")).chopped(5));
        row("brackets are nested more than 200", tscn({}, "a = " + QByteArray(100'000, '[')));
        row("the data of the cells is damaged", tscn(tileSet(), tileLayer({0, 0, 0})));
    }

    void faultsAndLimitsAreNamed() {
        QFETCH(QByteArray, text);
        VERIFY_CONTAINS(errorOf([&] { read(text); }), QTest::currentDataTag());
    }

    void anExportComesBackWithItsShapesAndPairs() {
        Scene scene;
        RandomShapes(5, {20, 0}).scene(300).forEach([&](Slot /*slot*/, Shape shape) {
            shape.layer =
                std::array{"", "a/b", "ghosts"}.at(static_cast<std::size_t>(shape.id % 3));
            shape.isStatic = shape.id % 4 == 0;
            if (!hasHoles(shape.geometry) &&
                (!pointsOf(shape.geometry) || pointsOf(shape.geometry)->size() > 2)) {
                scene.add(std::move(shape));
            }
        });
        const Shape odd{
            -7,
            AngledBox{{1e3, 0}, {2, 1}, 30},
            "a \"b\"\n[c].d",
            "ghosts",
            false,
            {3, 4},
            90,
            {{"hp", "[1, {\"x\": null}]"}, {"one_way", "true"}, {"two words", "\"\\u0001\""}}};
        scene.add(odd);
        const Scene back = readBytes(written(scene, "tscn"), "a.tscn").scene;
        QCOMPARE(back.size(), scene.size());
        std::map<ShapeId, Shape> byId;
        back.forEach([&](Slot /*slot*/, const Shape& shape) { byId[shape.id] = shape; });
        scene.forEach([&](Slot /*slot*/, const Shape& shape) {
            const Shape& other = byId[shape.id];
            QVERIFY2(isSameShape(asGodotTakesIt(shape.geometry), other.geometry) &&
                         shape.isStatic == other.isStatic && shape.layer == other.layer,
                     qPrintable(QString::number(shape.id)));
        });
        QVERIFY(byId[-7] == odd);

        Scene pile =
            sceneOf({Circle{{0, 0}, 1}, Circle{{0, 0}, 1}, Circle{{0, 0}, 1}, Circle{{0, 0}, 1}});
        pile.forEach([&](Slot slot, Shape shape) {
            shape.layer = std::array{"a", "a", "b", "c"}.at(toInteger(slot));
            pile.exchange(slot, shape);
        });
        pile.info.ignore = {{"a", "a"}, {"b", "c"}};
        QCOMPARE(pairsOf(readBytes(written(pile, "tscn"), "a.tscn").scene), "1-3 1-4 2-3 2-4");
    }

    void anExportHeedsOneWayAndBodyType() {
        Scene scene;
        scene.add({.id = 1,
                   .geometry = AngledBox{{0, 0}, {1, 8}, 90},
                   .properties = {{"one_way", "true"}, {"bodyType", "\"dynamic\""}}});
        Progress progress;
        saveScene(scene, m_folder.path("ledge.tscn"), progress);
        const QString text = readFile(m_folder.path("ledge.tscn"));
        VERIFY_CONTAINS(text, "size = Vector2(16, 2)");
        VERIFY_CONTAINS(text, "type=\"RigidBody2D\"");
        QVERIFY(!text.contains("rotation"));
    }

    void anExportHasOnlyPolygonsThatGodotCanSplit() {
        const auto exported = [](const Polygon& polygon) {
            return sketchOf(readBytes(written(sceneOf({polygon}), "tscn"), "a.tscn").scene);
        };
        QCOMPARE(exported({{{0, 0}, {4, 0}, {4, 0}, {0, 4}, {0, 0}}}),
                 sketchOf(sceneOf({Polygon{{{0, 0}, {4, 0}, {0, 4}}}})));
        QCOMPARE(exported({{{0, 0}, {2, 1}, {4, 2}}}),
                 sketchOf(sceneOf({Polyline{{{0, 0}, {2, 1}, {4, 2}}}})));
        const std::vector<Vec2> foldedBack{{0, 0}, {4, 0}, {4, 4}, {4, 0}};
        QCOMPARE(exported({foldedBack}), sketchOf(sceneOf({Polyline{foldedBack}})));
    }

    void onlyAnExportOfOursIsReplacedWithoutABackup() {
        Progress unwatched;
        QVERIFY(
            lossesInReplacing(
                m_folder.add("ours.tscn", written(sceneOf({Circle{{0, 0}, 1}}), "tscn")), unwatched)
                .empty());
        QVERIFY(!lossesInReplacing(m_folder.path("parts/crate.tscn"), unwatched).empty());
    }
};

COLISA_TEST(GodotTest)
#include "godot_test.moc"
