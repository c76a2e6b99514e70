// Known results of each operation, and what it does to the rest of a scene.
#include "geometry/contact.hpp"
#include "geometry/fit.hpp"
#include "helpers/check.hpp"
#include "helpers/folder.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"
#include "scene/roles.hpp"
#include "shaping/merge.hpp"
#include "shaping/operations.hpp"

using namespace colisa;
using namespace colisa::test;

namespace {

/// A static square for each # or letter, with rows from the top, separated by spaces. A letter is
/// also a property.
Scene tilesOf(const QString& rows, double side = 1) {
    Scene scene;
    double y = 0;
    for (const QString& row : rows.split(' ')) {
        for (int column = 0; column < row.size(); ++column) {
            const Vec2 corner{column * side, y - side};
            Shape tile{
                scene.highestId() + 1, Aabb{corner, corner + Vec2{side, side}}, {}, {}, true};
            setRole(tile, oneWayKey, row[column] == 'o');
            if (row[column] != '.') {
                scene.add(tile);
            }
        }
        y -= side;
    }
    return scene;
}

template <class Operation, class... Arguments>
Scene reshaped(Scene scene, const Operation& operation, const Arguments&... arguments) {
    Progress unwatched;
    applyTo(scene, operation(scene, scene.slots(), arguments..., unwatched));
    return scene;
}

double wholeAreaOf(const Scene& scene) {
    double area = 0;
    scene.forEach([&](Slot /*slot*/, const Shape& shape) { area += areaOf(shape.geometry); });
    return area;
}

Polygon regularPolygon(int sides) {
    Polygon polygon;
    for (int side = 0; side < sides; ++side) {
        polygon.points.push_back(unitAxis(360.0 * side / sides) * 100);
    }
    return polygon;
}

} // namespace

class ReshapingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRingOfTilesMergesIntoOnePolygonWithAHole() {
        const Scene merged = reshaped(tilesOf("### #.# ###"), mergeShapes);
        const Polygon ring{{{0, 0}, {0, -3}, {3, -3}, {3, 0}},
                           {{{1, -1}, {2, -1}, {2, -2}, {1, -2}}}};
        QVERIFY(geometryIn(merged) == std::vector<Geometry>{ring});
        QCOMPARE(merged[Slot{0}].id, 1);
        QVERIFY(merged[Slot{0}].isStatic);
    }

    void aHoleThatTouchesTheOutsideAtACornerIsStillAHole() {
        const Scene merged = reshaped(tilesOf("##. #.# ###"), mergeShapes);
        QCOMPARE(merged.size(), 1U);
        QCOMPARE(pointsOf(merged[Slot{0}].geometry, 0)->size(), 6U);
        QCOMPARE(pointsOf(merged[Slot{0}].geometry, 1)->size(), 4U);
    }

    void onlyWhatIsAlikeAndSharesAnEdgeIsMerged() {
        QCOMPARE(reshaped(tilesOf("##oo##"), mergeShapes).size(), 3U);
        QVERIFY(hasRole(reshaped(tilesOf("##oo##"), mergeShapes)[Slot{2}], oneWayKey));
        const Scene corners = tilesOf("#. .#");
        QVERIFY(geometryIn(reshaped(corners, mergeShapes)) == geometryIn(corners));

        for (const auto& change :
             std::vector<std::function<void(Shape&)>>{[](Shape& shape) { shape.layer = "other"; },
                                                      [](Shape& shape) { shape.isStatic = false; },
                                                      [](Shape& shape) {
                                                          shape.properties = {{"friction", "0"}};
                                                      }}) {
            Scene scene = tilesOf("###");
            Shape last = scene[Slot{2}];
            change(last);
            scene.exchange(Slot{2}, last);
            QCOMPARE(reshaped(scene, mergeShapes).size(), 2U);
        }
    }

    void sensorsWithOtherNamesStayApart() {
        Scene scene = tilesOf("###");
        for (const Slot slot : scene.slots()) {
            Shape sensor = scene[slot];
            setRole(sensor, sensorKey, true);
            sensor.name = slot == Slot{0} ? "exit" : "checkpoint";
            scene.exchange(slot, sensor);
        }
        QCOMPARE(reshaped(scene, mergeShapes).size(), 2U);
    }

    void tilesOfATenthLeaveNoHairlineCrack() {
        const Scene merged =
            reshaped(tilesOf(QString("############ ").repeated(12), 0.1), mergeShapes);
        QCOMPARE(merged.size(), 1U);
        QCOMPARE(vertexCountOf(merged[Slot{0}].geometry), 4U);
    }

    void aBoxOnAMergedFloorIsPushedStraightUp() {
        const Scene merged = reshaped(tilesOf("###", 20), mergeShapes);
        const auto contact =
            contactBetween(viewOf(merged[Slot{0}].geometry), Aabb{{10.25, -0.5}, {20.25, 9.5}});
        QVERIFY((contact->normal == Vec2{0, 1}));
        QCOMPARE(contact->depth, 0.5);
    }

    void piecesAreFew_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<int>("pieces");
        QTest::newRow("L") << "#.. #.. ###" << 2;
        QTest::newRow("U") << "#.# #.# ###" << 3;
        QTest::newRow("plus") << ".#. ### .#." << 3;
        QTest::newRow("H") << "#.# ### #.#" << 3;
        QTest::newRow("frame") << "### #.# ###" << 4;
        QTest::newRow("comb") << "#.#.#.#.#.# #.#.#.#.#.# ###########" << 7;
    }

    void piecesAreFew() {
        QFETCH(QString, rows);
        QFETCH(int, pieces);
        const Scene split = reshaped(reshaped(tilesOf(rows), mergeShapes), splitShapes, 8U);
        QCOMPARE(split.size(), static_cast<std::size_t>(pieces));
        QCOMPARE(wholeAreaOf(split), static_cast<double>(rows.count('#')));
    }

    void aConvexPolygonIsCutNoMoreThanItsVerticesNeed() {
        QCOMPARE(reshaped(sceneOf({regularPolygon(9)}), splitShapes, 8U).size(), 2U);
        QCOMPARE(reshaped(sceneOf({regularPolygon(32)}), splitShapes, 8U).size(), 5U);
        QCOMPARE(reshaped(sceneOf({regularPolygon(6)}), splitShapes, 3U).size(), 4U);
        const Scene fit = sceneOf({regularPolygon(8), Aabb{{0, 0}, {1, 1}}, Circle{{0, 0}, 1}});
        QVERIFY(geometryIn(reshaped(fit, splitShapes, 8U)) == geometryIn(fit));
    }

    void noPieceIsASliver() {
        const QString bumps = QString("#..#.##...").repeated(30);
        const Scene floor =
            reshaped(tilesOf(bumps + ' ' + QString(bumps.size(), '#')), mergeShapes);
        for (const Scene& scene : {floor, sceneOf({regularPolygon(200)})}) {
            for (const Geometry& piece : geometryIn(reshaped(scene, splitShapes, 8U))) {
                const Vec2 half = fitBox(viewOf(piece)).half;
                QVERIFY(2 * std::min(half.x, half.y) >= 1 - 1e-9);
            }
        }
    }

    void repeatedAndCollinearVerticesAreHarmless() {
        const Polygon square{
            {{0, 0}, {0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {2, 2}, {0, 2}, {0, 0}}};
        QCOMPARE(sketchOf(reshaped(sceneOf({square}), splitShapes, 4U)),
                 sketchOf(sceneOf({Polygon{{{0, 2}, {0, 0}, {2, 0}, {2, 2}}}})));
        const Scene flat = reshaped(sceneOf({Polygon{{{0, 0}, {1, 1}, {2, 2}}}}), splitShapes, 8U);
        QCOMPARE(kindOf(flat[Slot{0}].geometry), COLISA_POLYLINE);
    }

    void piecesAreLikeTheirShapeAndHaveNewIds() {
        Scene scene = reshaped(tilesOf("o.. ooo"), mergeShapes);
        scene = reshaped(scene, splitShapes, 8U);
        const std::vector<Slot> slots = scene.slots();
        QCOMPARE(scene[slots[0]].id, 1);
        QCOMPARE(scene[slots[1]].id, 5);
        QVERIFY(hasRole(scene[slots[1]], oneWayKey) && scene[slots[1]].isStatic);
    }

    void simplifyingKeepsAHoleInside() {
        // The bulge is within the tolerance, but the hole is in it.
        const Polygon bulging{{{0, 0}, {20, 0}, {20, 10}, {10, 12}, {0, 10}},
                              {{{9, 10.5}, {11, 10.5}, {10, 11}}}};
        QCOMPARE(vertexCountOf(reshaped(sceneOf({bulging}), simplifyShapes, 3.0)[Slot{0}].geometry),
                 8U);
        QCOMPARE(
            vertexCountOf(reshaped(sceneOf({Polygon{bulging.points}}), simplifyShapes, 3.0)[Slot{0}]
                              .geometry),
            4U);
    }

    void growingKeepsAShapesKindWhereItCan() {
        const Scene scene =
            sceneOf({Aabb{{0, 0}, {4, 2}}, Circle{{0, 0}, 1}, Polyline{{{0, 0}, {4, 0}}}});
        const std::vector<Geometry> grown{Aabb{{-1, -1}, {5, 3}}, Circle{{0, 0}, 2},
                                          Polygon{{{-1, 1}, {-1, -1}, {5, -1}, {5, 1}}}};
        QCOMPARE(sketchOf(reshaped(scene, growShapes, 1.0, Corners::Sharp)),
                 sketchOf(sceneOf(grown)));
        const Scene dumbbell = reshaped(tilesOf("###.### ####### ###.###"), mergeShapes);
        QCOMPARE(reshaped(dumbbell, growShapes, -0.5, Corners::Sharp).size(), 2U);
    }

    void whatCannotBeDoneIsSaid() {
        const Scene apart = sceneOf({Aabb{{0, 0}, {1, 1}}, Aabb{{1, 0}, {3, 1}}});
        const Scene nested = sceneOf({Aabb{{0, 0}, {1, 1}}, Aabb{{-1, -1}, {3, 3}}});
        const std::vector second{Slot{1}};
        QCOMPARE(errorOf([&] { reshaped(apart, intersectShapes); }),
                 "the shapes have no area in common");
        VERIFY_CONTAINS(errorOf([&] { reshaped(apart, subtractShapes, second); }), "overlap none");
        QCOMPARE(errorOf([&] { reshaped(nested, subtractShapes, second); }),
                 "nothing would be left");
        QCOMPARE(errorOf([&] { reshaped(apart, growShapes, -0.5, Corners::Sharp); }),
                 "shape 1: nothing would be left");
        VERIFY_CONTAINS(errorOf([&] { reshaped(apart, growShapes, 2e30, Corners::Sharp); }),
                        "shape 1 would not be valid");
        const Scene line = sceneOf({Aabb{{0, 0}, {1, 1}}, Polyline{{{0, 0}, {2, 2}}}});
        VERIFY_CONTAINS(errorOf([&] { reshaped(line, uniteShapes); }), "shape 2 has no area");
    }

    void picturesStayWhenTheirShapesAreMerged() {
        const Folder folder;
        folder.addImage("t.png", "rg");
        Scene scene = folder
                          .read("m.tmx", R"(<map tilewidth="1" tileheight="1">
            <tileset firstgid="1" tilewidth="1" tileheight="1" tilecount="2" columns="2">
            <image source="t.png" width="2" height="1"/></tileset><objectgroup name="a">
            <object id="1" gid="1" x="0" y="1" width="1" height="1"/>
            <object id="2" gid="2" x="2" y="1" width="1" height="1"/></objectgroup></map>)",
                                {{"--static", "a"}})
                          .scene;
        Shape moved = scene[Slot{1}];
        moved.geometry = Aabb{{1, -1}, {2, 0}};
        scene.exchange(Slot{1}, moved);
        const Scene merged = reshaped(scene, mergeShapes);
        QCOMPARE(merged.size(), 1U);
        QCOMPARE(lettersOfArt(merged, {3, 1}), "rg.");
    }
};

COLISA_TEST(ReshapingTest)
#include "reshaping_test.moc"
