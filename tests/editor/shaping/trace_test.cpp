#include "formats/image_files.hpp"
#include "formats/write_back.hpp"
#include "helpers/check.hpp"
#include "helpers/folder.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/refereed_area.hpp"
#include "scene/random.hpp"
#include "shaping/rings.hpp"
#include "shaping/trace.hpp"

#include <numbers>

using namespace colisa;
using namespace colisa::test;

class TraceTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    Progress m_progress;

    Tracing traced(const QString& path, const TraceOptions& options) {
        Scene scene;
        addPictureFile(scene.info.art, path);
        return traceArt(scene, 0, options, m_progress);
    }

    std::vector<Geometry> outlinesOf(const QString& rows, const TraceOptions& options = {}) {
        const Tracing tracing = traced(m_folder.addImage("a.png", rows), options);
        Scene scene;
        applyTo(scene, tracing.asShapes(COLISA_POLYGON)); // which checks them
        return geometryIn(scene);
    }

private Q_SLOTS:
    void pixelsThatTouchAtACornerAreTwoIslands() {
        const std::vector<Geometry> squares{Polygon{{{0, 0}, {0, -2}, {2, -2}, {2, 0}}},
                                            Polygon{{{2, -2}, {2, -4}, {4, -4}, {4, -2}}}};
        QVERIFY(outlinesOf("rr.. rr.. ..rr ..rr") == squares);
    }

    void anIslandMayLieInAHole() {
        const std::vector<Geometry> shapes = outlinesOf("rrrrr r...r r.g.r r...r rrrrr");
        QCOMPARE(shapes.size(), 2U);
        QCOMPARE(areaOf(shapes[0]), 16);
        QCOMPARE(areaOf(shapes[1]), 1);
    }

    void outlinesStayWithinTheToleranceOfAnyPixels() {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            const double density = random.uniform(0.3, 0.85);
            QStringList rows(14);
            for (QString& row : rows) {
                while (row.size() < 14) {
                    row += random.chance(density) ? 'r' : '.';
                }
            }
            const std::vector<Geometry> exact = outlinesOf(rows.join(' '), {.tolerance = 0});
            const double tolerance = random.among({0.5, 1.0, 2.5});
            const std::vector<Geometry> rough = outlinesOf(rows.join(' '), {tolerance});
            QCOMPARE(rough.size(), exact.size());
            const RefereedArea exactArea(exact);
            const RefereedArea roughArea(rough);
            const RefereedArea edges(edgesOf(exact));
            for (int cell = 0; cell < 14 * 14; ++cell) {
                const int row = cell / 14;
                const Vec2 point{cell % 14 + 0.4123, -row - 0.5371};
                const int wanted = rows[row][cell % 14] == 'r' ? 1 : 0;
                QCOMPARE(exactArea.countAt(point), wanted);
                QVERIFY(roughArea.countAt(point) <= 1);
                QVERIFY(roughArea.countAt(point) == wanted || edges.isWithin(tolerance, point));
            }
        }
    }

    void alphaIsReadFromEveryKindOfImage() {
        QImage image(3, 1, QImage::Format_ARGB32);
        for (int x = 0; x < 3; ++x) {
            image.setPixel(
                x, 0, qRgba(0, 0, 0, std::array{255, 128, 127}.at(static_cast<std::size_t>(x))));
        }
        for (const auto format :
             {QImage::Format_ARGB32, QImage::Format_Indexed8, QImage::Format_RGBA64}) {
            QImage saved = image.convertToFormat(format);
            if (format == QImage::Format_Indexed8) {
                saved.setColorTable({image.pixel(0, 0), image.pixel(1, 0), image.pixel(2, 0)});
                std::iota(saved.bits(), saved.bits() + 3, uchar{0});
            }
            QVERIFY(saved.save(m_folder.path("b.png")));
            QCOMPARE(traced(m_folder.path("b.png"), {}).frames[0].opaqueArea, 2);
            QCOMPARE(traced(m_folder.path("b.png"), {.alpha = 129}).frames[0].opaqueArea, 1);
        }
        QVERIFY(image.convertToFormat(QImage::Format_Grayscale8).save(m_folder.path("b.png")));
        const Tracing opaque = traced(m_folder.path("b.png"), {});
        QCOMPARE(opaque.frames[0].opaqueArea, 3);
        VERIFY_CONTAINS(opaque.notes.at(0).english().c_str(), "No pixel is clear");
    }

    void eachFrameOfASheetIsTracedByItself() {
        const Tracing sheet =
            traced(m_folder.addImage("a.png", "rrrr rrrr ...r ...r"), {.cell = Vec2{2, 2}});
        const std::vector<Shape> shapes = sheet.asShapes(COLISA_POLYGON).added;
        QVERIFY(mapped(shapes, &Shape::name) ==
                (std::vector<std::string>{"frame 0", "frame 1", "frame 3"}));
        QVERIFY((boundsOf(shapes[2].geometry) == Aabb{{3, -4}, {4, -2}}));
        VERIFY_CONTAINS(errorOf([&] {
                            traced(m_folder.path("a.png"), {.cell = Vec2{5, 2}});
                        }),
                        "larger than the picture");
        VERIFY_CONTAINS(errorOf([&] { cellSizeIn("0x2"); }), "as in 32x48");
    }

    void aTilesFlatTopStaysFlat() {
        const QString full = QString(8, 'r') + ' ';
        const std::vector<Geometry> tile = outlinesOf(".rrrrrrr " + full.repeated(7).trimmed());
        QVERIFY(areaOf(tile.at(0)) >= 63);
    }

    void eachVolumeSaysHowEmptyItIs() {
        const Tracing corner = traced(m_folder.addImage("a.png", ".... .r.. .rr. ...."), {});
        QVERIFY((corner.frames[0].shapesOf(COLISA_AABB)[0] == Geometry(Aabb{{1, -3}, {3, -1}})));
        QCOMPARE(corner.emptinessOf(COLISA_AABB), 0.25);
        QCOMPARE(corner.emptinessOf(COLISA_CIRCLE), 1 - 3 / (2 * std::numbers::pi));
        VERIFY_CONTAINS(errorOf([&] { outlinesOf(".. .."); }), "no pixel has an alpha of 128");
    }

    void aTileWithAHoleCanBeWrittenBack() {
        m_folder.addImage("t.png", "rrr r.r rrr");
        Scene scene =
            m_folder
                .read("t.tsx", R"(<tileset name="t" tilewidth="3" tileheight="3" tilecount="1"
            columns="1"><image source="t.png" width="3" height="3"/></tileset>)")
                .scene;
        applyTo(scene, traceArt(scene, 0, {}, m_progress).asShapes(COLISA_POLYGON));
        applyPatch(planWriteBack(scene, m_folder.path("t.tsx"), m_progress),
                   m_folder.path("t.tsx"));
        QCOMPARE(areaOf(loadScene(m_folder.path("t.tsx"), m_progress).scene[Slot{0}].geometry), 8);
    }

    void aTilesetGetsShapesForItsBareTiles() {
        m_folder.addImage("t.png", "rr.b.... rr.b....");
        const QByteArray text =
            R"(<tileset name="t" tilewidth="2" tileheight="2" tilecount="4" columns="4">
 <image source="t.png" width="8" height="2"/>
 <tile id="0"><objectgroup><object id="1" x="0" y="0" width="2" height="1"/></objectgroup></tile>
</tileset>)";
        Scene scene = m_folder.read("t.tsx", text).scene;
        applyTo(scene, traceArt(scene, 0, {}, m_progress).asShapes(COLISA_POLYGON));
        applyPatch(planWriteBack(scene, m_folder.path("t.tsx"), m_progress),
                   m_folder.path("t.tsx"));

        const Scene map = m_folder
                              .read("m.tmx", R"(<map tilewidth="2" tileheight="2">
            <tileset firstgid="1" source="t.tsx"/>
            <layer name="a" width="3" height="1"><data encoding="csv">2,3,1</data></layer></map>)")
                              .scene;
        QCOMPARE(map.size(), 2U);
        QVERIFY((boundsOf(map[Slot{0}].geometry) == Aabb{{1, -2}, {2, 0}}));
        QVERIFY((boundsOf(map[Slot{1}].geometry) == Aabb{{4, -1}, {6, 0}}));
    }
};

COLISA_TEST(TraceTest)
#include "trace_test.moc"
