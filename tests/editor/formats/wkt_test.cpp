#include "formats/wkt_format.hpp"
#include "helpers/check.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"
#include "translation/text.hpp"

using namespace colisa;
using namespace colisa::test;

class WktTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormIsReadAndNumberedFromOne() {
        const LoadedScene loaded =
            readBytes("SRID=4326;point(1 2)\r\n-- a comment\nLineString ( 0 0,1e1 -.5 );"
                      "POLYGON((0 0, 4 0,\n 0 4, 0 0), EMPTY) MULTIPOINT(1 1, (2 2)), POINT EMPTY\n"
                      "GEOMETRYCOLLECTION (MULTILINESTRING Z ((0 0 9, 1 1 9)), MultiPolygon (((0 "
                      "0,1 0,1 1,0 0))))",
                      "case.WKT");
        QCOMPARE(sketchOf(loaded.scene), "1 circle 1 2 0\n2 polyline 0 0 10 -0.5\n"
                                         "3 polygon 0 0 4 0 0 4\n4 circle 1 1 0\n5 circle 2 2 0\n"
                                         "6 polyline 0 0 1 1\n7 polygon 0 0 1 0 1 1");
        VERIFY_CONTAINS(linesOf(loaded.notes), "Empty geometries were skipped");
        VERIFY_CONTAINS(linesOf(loaded.notes), "Z and M");
        QCOMPARE(sketchOf(readBytes(" POINT (1 2)", "dump.txt").scene), "1 circle 1 2 0");
    }

    void faultsAreNamedAndPlaced_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* said, const QByteArray& text) {
            QTest::newRow(said) << text;
        };
        row("line 2, column 8: shape 2: a hole leaves the polygon",
            "POINT(0 0)\nPOLYGON((0 0,9 0,0 9,0 0),  (1 1,12 1,1 2,1 1))");
        row("crosses itself", "POLYGON((0 0,2 2,2 0,0 2,0 0))");
        row("has 4 numbers, but should have 2", "LINESTRING(0 0, 1 1 2 2)");
        row("expected a number, but found \"nan\"", "POINT(nan 1)");
        row("the text ends", "LINESTRING(0 0, 1 1");
        row("Did you mean \"POLYGON\"", "POLYGN((0 0))");
        row("\"CIRCULARSTRING\" is no geometry", "CIRCULARSTRING(0 0,1 1,2 0)");
        row("the file is empty", " \n");
        row("beyond 1e30", "POINT(1e31 0)");
        row("nested more than 200", QByteArray("GEOMETRYCOLLECTION(").repeated(100'000));
        row("expected a number", "POINT" + QByteArray(1'000'000, '('));
    }

    void faultsAreNamedAndPlaced() {
        QFETCH(QByteArray, text);
        VERIFY_CONTAINS(errorOf([&] { readBytes(text, "case.wkt"); }), QTest::currentDataTag());
    }

    void straightShapesComeBackBitForBit() {
        const Scene scene = sceneOf({Polygon{{{0.1, 1e-7}, {1.0 / 3, 0}, {0, 1e22}}},
                                     Polyline{{{1, 2}, {3, 4}}}, Circle{{0.3, -0.7}, 0}});
        std::vector<Message> notes;
        for (const QByteArray& text :
             {written(scene, "wkt", &notes), QByteArray(wktText(scene, notes).c_str())}) {
            const Scene back = readBytes(text, "a.wkt").scene;
            QVERIFY(back.size() == 3 && back[Slot{0}] == scene[Slot{0}] &&
                    back[Slot{1}] == scene[Slot{1}] && back[Slot{2}] == scene[Slot{2}]);
            QVERIFY(notes.empty());
        }
    }

    void boxesAreValidGeometryAndCurvesAreSaidToBeApproximated() {
        QCOMPARE(wktOf(Aabb{{0, 0}, {2, 1}}), "POLYGON ((0 0, 2 0, 2 1, 0 1, 0 0))");
        QCOMPARE(wktOf(Aabb{{0, 0}, {2, 0}}), "LINESTRING (0 0, 2 0)");
        QCOMPARE(wktOf(Aabb{{1, 1}, {1, 1}}), "POINT (1 1)");
        std::vector<Message> notes;
        const Scene scene = sceneOf({Circle{{1, 1}, 2}, Capsule{{0, 0}, {4, 0}, 1}});
        const Scene back = readBytes(written(scene, "wkt", &notes), "a.wkt").scene;
        VERIFY_CONTAINS(linesOf(notes), "shape 1, and 1 more: WKT has no circles");
        QVERIFY(boundsOf(back[Slot{0}].geometry) == boundsOf(scene[Slot{0}].geometry));
        QVERIFY(boundsOf(back[Slot{1}].geometry) == boundsOf(scene[Slot{1}].geometry));
    }
};

COLISA_TEST(WktTest)
#include "wkt_test.moc"
