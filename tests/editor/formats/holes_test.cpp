// Polygons with holes, in each format.
#include "formats/colisa_format.hpp"
#include "geometry/hole_cutting.hpp"
#include "geometry/overlap.hpp"
#include "helpers/check.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"
#include "scene/random.hpp"
#include "scene/validation.hpp"

using namespace colisa;
using namespace colisa::test;

namespace {

std::vector<Vec2> squareRing(Vec2 corner, double side) {
    const std::array points = corners(Aabb{corner, corner + Vec2{side, side}});
    return {points.begin(), points.end()};
}

Polygon pictureFrame() {
    return {squareRing({0, 0}, 30), {squareRing({10, 10}, 10)}};
}

QByteArray fileWithHolesKey(const char* before, const char* after) {
    return QByteArray("{") + before + R"("format": "colisa-scene", "shapes": [{"id": 1, )" +
           R"("kind": "polygon", "points": [[0, 0], [9, 0], [0, 9]], )" +
           R"("holes": [[[1, 1], [2, 1], [1, 2]]]}])" + after + "}";
}

} // namespace

class HolesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holesComeBackFromEveryFormatThatHasThem() {
        const Scene scene = sceneOf({pictureFrame()});
        for (const char* extension : {"colisa", "wkt", "csv", "tsv"}) {
            const Scene back =
                readBytes(written(scene, extension), QString("a.") + extension).scene;
            QVERIFY2(back[Slot{0}].geometry == Geometry(pictureFrame()), extension);
        }
        VERIFY_CONTAINS(written(scene, "colisa"), "\"version\": 2");
    }

    void theVersionDecidesWhatTheKeyMeansWhereverItStands() {
        const auto holed = [](const QByteArray& bytes) {
            return hasHoles(readBytes(bytes, "a.colisa").scene[Slot{0}].geometry);
        };
        QVERIFY(holed(fileWithHolesKey("\"version\": 2, ", "")));
        QVERIFY(holed(fileWithHolesKey("", ", \"version\":2")));
        QVERIFY(!holed(fileWithHolesKey("\"version\": 1, ", "")));
        QVERIFY(!holed(fileWithHolesKey("\"x\": {\"version\": 2}, ", ", \"version\": 1")));
    }

    void aUsersOwnKeyIsKeptAndNeverBecomesAHole() {
        Scene scene = readBytes(fileWithHolesKey("\"version\": 1, ", ""), "a.colisa").scene;
        VERIFY_CONTAINS(written(scene, "colisa"), "\"version\": 1");
        VERIFY_CONTAINS(written(scene, "colisa"), "\"holes\": [[[1");

        scene.add({.id = 2, .geometry = pictureFrame()});
        std::vector<Message> notes;
        const Scene back = readBytes(written(scene, "colisa", &notes), "a.colisa").scene;
        QVERIFY(!hasHoles(back[Slot{0}].geometry));
        QCOMPARE(back[Slot{0}].unknown.at(0).key, "holes_");
        VERIFY_CONTAINS(notes.at(0).english().c_str(), "was renamed");
    }

    void aHoleMustLieInsideAndClearOfTheOthers() {
        const auto problemWithHole = [](const std::vector<Vec2>& hole) {
            Polygon polygon = pictureFrame();
            polygon.holes.push_back(hole);
            return QString(problemWith(polygon).value_or(Message()).english().c_str());
        };
        QCOMPARE(problemWithHole(squareRing({0, 0}, 10)), ""); // it touches both
        QCOMPARE(problemWithHole(squareRing({20, 12}, 5)), "");
        for (const auto& hole :
             {squareRing({40, 0}, 5), squareRing({28, 2}, 5), squareRing({12, 12}, 2),
              squareRing({10, 10}, 10), squareRing({5, 5}, 20), squareRing({8, 8}, 5)}) {
            VERIFY_CONTAINS(problemWithHole(hole), "a hole leaves the polygon, or overlaps");
        }
        VERIFY_CONTAINS(problemWithHole({{1, 1}, {3, 3}, {3, 1}, {1, 3}}), "a hole crosses itself");
    }

    void aTiledMapGetsThePolygonCutOpenAndSaysSo() {
        std::vector<Message> notes;
        const Scene back =
            readBytes(written(sceneOf({pictureFrame()}), "tmx", &notes), "a.tmx").scene;
        QVERIFY(!overlap(viewOf(back[Slot{0}].geometry), ShapeView(Circle{{15, 15}, 4.9})));
        QVERIFY(overlap(viewOf(back[Slot{0}].geometry), ShapeView(Circle{{25, 15}, 0})));
        VERIFY_CONTAINS(notes.back().english().c_str(), "cut open");
    }

    void aPolygonThatIsCutOpenIsValidAndCoversTheSamePoints() {
        Random random(3);
        for (int turn = 0; turn < 200; ++turn) {
            Polygon polygon{{{0, 0}, {12, -1}, {13, 12}, {0, 12}}};
            for (int tries = 0; tries < 30; ++tries) { // on a small lattice, so that many touch
                const Vec2 place{random.whole(0, 9), random.whole(0, 9)};
                const auto near = [&] {
                    return place + Vec2{random.whole(0, 3), random.whole(0, 3)};
                };
                polygon.holes.push_back({near(), near(), near()});
                if (problemWith(polygon)) {
                    polygon.holes.pop_back();
                }
            }
            const Geometry cut = Polygon{withHolesCutOpen({polygon.points, polygon.holes})};
            const std::string shown = sceneText(sceneOf({polygon, cut}));
            QVERIFY2(!problemWith(cut), shown.c_str());
            for (int point = 0; point < 100; ++point) {
                const ShapeView spot = Circle{random.inSquare(13), 0};
                QVERIFY2(overlap(viewOf(cut), spot) == overlap(viewOf(polygon), spot),
                         shown.c_str());
            }
        }
    }
};

COLISA_TEST(HolesTest)
#include "holes_test.moc"
