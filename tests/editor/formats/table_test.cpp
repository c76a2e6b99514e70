#include "formats/colisa_format.hpp"
#include "helpers/check.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"
#include "translation/text.hpp"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

namespace {

QString shapesIn(const QByteArray& text, const ImportOptions& options = {}) {
    return sketchOf(readBytes(text, "t.csv", options).scene);
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void howeverItWasSavedItGivesTheCleanResult_data() {
        QTest::addColumn<QByteArray>("text");
        const QString clean = "name,x,y,radius,hp\nniño €,1234.5,-2,0.25,1.5\nb,3,4,5,\n";
        const auto row = [](const char* name, const QByteArray& text) {
            QTest::newRow(name) << text;
        };
        const auto utf16 = [&](QStringConverter::Encoding encoding, QStringConverter::Flags flags) {
            return QByteArray(QStringEncoder(encoding, flags)(QString(clean).replace(',', '\t')));
        };
        row("mark", "\xEF\xBB\xBF" + clean.toUtf8());
        row("UTF-16", utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom));
        row("UTF-16, no mark", utf16(QStringConverter::Utf16BE, {}));
        row("1252", "name,x,y,radius,hp\r\nni\xF1o \x80,1234.5,-2,0.25,1.5\r\nb,3,4,5,\r\n");
        row("old Mac", clean.toUtf8().replace('\n', '\r'));
        row("Spanish", "sep=;\nRADIO;Nombre; Y ;X (px);hp\n0,25;niño €;−2;1.234,5;1,5\n5;b;4;3\n");
        row("quoted commas",
            "\"name\", \"x\",y,radius,hp\n\"niño €\",\"1234,5\" , -2,\"0,25\",\"1,5\"\nb,3,4,5");
        row("thousands", "name;x;y;radius;hp\nniño €;1,234.5;-2;0.25;1.5\nb;3;4;5;\n");
        row("title and gaps", "Level 3, x; y\n\n,,,\n,name,x,y,radius,hp,,\n\n,niño "
                              "€,1234.5,-2,0.25,1.5,,\n,,,\n,b,3,4,5,\n\n");
    }

    void howeverItWasSavedItGivesTheCleanResult() {
        QFETCH(QByteArray, text);
        const Scene scene = readBytes(text, "T.CSV").scene;
        QCOMPARE(sketchOf(scene), "1 circle 1234.5 -2 0.25\n2 circle 3 4 5");
        QCOMPARE(scene[Slot{0}].name, "niño €");
        QVERIFY(scene[Slot{0}].properties == (RawMembers{{"hp", "1.5"}}) &&
                scene[Slot{1}].properties.empty());
    }

    void eachSetOfColumnsMakesItsKind() {
        QCOMPARE(shapesIn("max_y,MinX,min y,x_max\n4,1,2,3"), "1 aabb 1 2 3 4");
        QCOMPARE(shapesIn("x,y,ancho,alto\n1,1,4,2"), "1 aabb -1 0 3 2");
        QCOMPARE(shapesIn("x,y,width,height,ángulo\n1,1,4,2,30"), "1 obb 1 1 2 1 30");
        QCOMPARE(shapesIn("x1,y1,x2,y2\n0,0,1,2"), "1 capsule 0 0 1 2 0");
        QCOMPARE(shapesIn("id,x1,y1,x2,y2,radius\n7,0,0,1,2,3"), "7 capsule 0 0 1 2 3");
        QCOMPARE(
            shapesIn("wkt,name\nLINESTRING(0 0, 1 1),a\n\"MULTIPOINT(1 1,2 2)\",b\nPOINT(3 3),c"),
            "1 polyline 0 0 1 1\n2 circle 1 1 0\n3 circle 3 3 0\n4 circle 2 2 0");
        QCOMPARE(shapesIn("x,y,radius,width,height\n0,0,1\n0,0,,2,2"),
                 "1 circle 0 0 1\n2 aabb -1 -1 1 1");
        QCOMPARE(shapesIn("tipo,x,y,r,w,h\nCírculo,0,0,1,0,0\ncaja,0,0,0,2,2\npunto,5,5"),
                 "1 circle 0 0 1\n2 aabb -1 -1 1 1\n3 circle 5 5 0");
        const Shape shape =
            readBytes("type,x,y,radius,capa,vx,vy,code\nenemy,0,0,1,a,2,3,007", "t.txt")
                .scene[Slot{0}];
        QVERIFY(shape.layer == "a" && shape.velocity == (Vec2{2, 3}));
        QVERIFY(shape.properties == (RawMembers{{"type", "\"enemy\""}, {"code", "\"007\""}}));
    }

    void theAnchorAndTheUnitAreOptionsAndAreStated() {
        const QByteArray text = "x,y,width,height,angle\n1,1,4,2,1.5707963267948966";
        QCOMPARE(shapesIn(text, {.fromCorner = true, .radians = true}), "1 obb 0 3 2 1 90");
        QCOMPARE(shapesIn("x,y,width,height\n1,1,4,2", {.fromCorner = true}), "1 aabb 1 1 5 3");
        QCOMPARE(shapesIn(QByteArray(text).replace("angle", "angle (rad)")), "1 obb 1 1 2 1 90");
        VERIFY_CONTAINS(linesOf(readBytes(text, "t.csv").notes), "a box's centre");
        VERIFY_CONTAINS(linesOf(readBytes(text, "t.csv").notes), "as degrees");
    }

    void whatShapesNothingIsSaid() {
        const auto notesOn = [](const QByteArray& text) {
            return linesOf(readBytes(text, "t.csv").notes);
        };
        VERIFY_CONTAINS(notesOn("x,y,width,height,heading\n0,0,4,2,1"),
                        "shape nothing: \"heading\"");
        VERIFY_CONTAINS(notesOn("x,y,radius,angle\n0,0,4,2"),
                        "row 2, column \"angle\": the cell means nothing");
        VERIFY_CONTAINS(notesOn("x1,y1,x2,y2\n0,0,4,2"), "a segment's ends");
        VERIFY_CONTAINS(notesOn("x\ty\tradio\n1.200\t0\t4"), "were read as 1.2");
        QCOMPARE(shapesIn("x1,y1,x2,y2,r,g,b\n0,0,1,1,255,0,0"), "1 capsule 0 0 1 1 0");
        QCOMPARE(shapesIn("x,y,w,h,rotation_deg\n0,0,4,2,30"), "1 obb 0 0 2 1 30");
        QCOMPARE(shapesIn("wkt,radius\nPOINT (1 2),5"), "1 circle 1 2 5");
        QCOMPARE(shapesIn("x;y;ancho;alto;giro\n0;0;4.0f;2;45°"), "1 obb 0 0 2 1 45");
    }

    void aMarkBeforeThreeDigitsIsSettledByTheRestOrByAnOption() {
        QCOMPARE(shapesIn("x,y,radius\n1.234,0,1"), "1 circle 1.234 0 1");
        QCOMPARE(shapesIn("x;y;radius\n1,234;0;1"), "1 circle 1.234 0 1");
        QCOMPARE(shapesIn("x;y;radius\n1.234;0;0.5"), "1 circle 1.234 0 0.5");
        QCOMPARE(shapesIn("x;y;radius\n1.234;0;0,5"), "1 circle 1234 0 0.5");
        QCOMPARE(shapesIn("x;y;radius\n1.234;0;1", {.decimalMark = ','}), "1 circle 1234 0 1");
    }

    void faultsNameTheirRowAndColumn_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* said, const QByteArray& text) {
            QTest::newRow(said) << text;
        };
        row("row 5, column B (\"Y\"): the cell is empty",
            "Title\n\nx,Y,radius,name\n1,1,1,\"a\nb\"\n1,,1");
        row("row 2, column C (\"radius\"): the cell is empty", "x,y,radius\n1,1");
        row("row 2, column A (\"x\"): \"#N/A\" is not a number", "x,y,radius\n#N/A,1,1");
        row("\"1.2.3\" is not a number", "x,y,radius\n1.2.3,1,1");
        row("\"12 px\" is not a number", "x,y,radius\n12 px,1,1");
        row("(\"vy\"): the cell is empty", "x,y,radius,vx,vy\n1,1,1,2,");
        row("(\"angle\"): the cell is empty", "kind,x,y,width,height,angle\nobb,1,1,1,2,");
        row("\"1.234\" is ambiguous", "x;y;radius\n1.234;0;1");
        row("\"1,234\" is ambiguous", "x,y,radius\n\"1,234\",0,1");
        row("it has both x,y,radius and x,y,width,height", "x,y,radius,width,height\n0,0,1,2,2");
        row("row 2: it has 4 cells, but the header has 3", "x,y,radius\n1,5,2,3");
        row("columns A and D are both \"x\"", "x,y,radius,X\n1,1,1,1");
        row("first used in row 2", "id,x,y,radius\n4,1,1,1\n4,1,1,1");
        row("cannot be negative", "x,y,radius\n1,1,-1");
        row("row 2: the box is inverted", "min_x,min_y,max_x,max_y\n2,0,1,1");
        row("Did you mean \"circle\"", "kind,x,y,radius\ncirlce,1,1,1");
        row("the header in row 1 lacks a column", "x,y,raduis\n1,1,1");
        row("no row names the columns", "1,2,3\n4,5,6");
        row("row 2: a quotation mark opens", "x,y,radius,name\n1,1,1,\"a\n2,2,2,b");
        row("(\"wkt\"): the POLYGON has a hole",
            "wkt\n\"POLYGON((0 0,9 0,0 9,0 0),(1 1,2 1,1 2,1 1))\"");
        row("are in different units", "x (m),y (m),radius (cm)\n0,0,50");
        row("Save it as CSV", "PK\x03\x04....");
    }

    void faultsNameTheirRowAndColumn() {
        QFETCH(QByteArray, text);
        VERIFY_CONTAINS(errorOf([&] { shapesIn(text); }), QTest::currentDataTag());
    }

    void aSceneComesBackAndItsTextStaysText() {
        Scene scene = sceneOf({Aabb{{0.1, 0.2}, {1.234, 7}}, Circle{{1e-9, 3}, 1.0 / 3},
                               AngledBox{{1, 2}, {3, 4}, 0}, Capsule{{0, 0}, {1, 1}, 0},
                               Polygon{{{0, 0}, {1, 0}, {0, 1}}}, Polyline{{{0, 0}, {1, 0}}}});
        scene.add({9007199254740993,
                   Circle{{0, 0}, 1},
                   "=cmd|\"a\";\tb\n",
                   " '-x",
                   true,
                   {1, 0},
                   5,
                   {{"width", "3"}, {"@k", "\"'+1\""}, {"ok", "true"}}});
        scene.info.name = "t";
        for (const std::string extension : {"csv", "tsv"}) {
            const QByteArray text = written(scene, extension);
            VERIFY_CONTAINS(text, "\"'=cmd");
            QCOMPARE(sceneText(readBytes(text, QString("t.") + extension.c_str()).scene),
                     sceneText(scene));
        }
    }

    void everyCommandTakesATableAndNoneOverwritesIt() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("dump.csv");
        const QByteArray text = "x,y,width,height,layer\n0,0,4,4,a\n3,0,1,1,a\n";
        writeFile(path, text);
        QCOMPARE(runColisa({"detect", path}).output, "");
        QCOMPARE(runColisa({"detect", path, "--anchor", "corner"}).output, "1 2\n");
        QCOMPARE(runColisa({"detect", path, "--anchor", "corner", "--static", "a"}).output, "");
        QCOMPARE(runColisa({"query", path, "--box", "3,0,3,0"}).output, "2\n");
        VERIFY_CONTAINS(runColisa({"detect", path, "--anchor", "left"}).errors, "corner");
        for (const QStringList& arguments :
             {QStringList{"convert", path, folder.filePath("./dump.csv")},
              QStringList{"compare", path, "--csv", path}}) {
            VERIFY_CONTAINS(runColisa(arguments).errors, "would overwrite");
        }
        QCOMPARE(readFile(path), text);
    }

    void aSceneOpensWhateverItIsCalled() {
        const QByteArray text = written(sceneOf({Circle{{0, 0}, 1}}), "colisa");
        for (const char* name : {"a.json", "a.txt", "a.csv", "a.tmx", "a.wkt", "a"}) {
            QCOMPARE(sketchOf(readBytes(text, name).scene), "1 circle 0 0 1");
        }
    }
};

COLISA_TEST(TableTest)
#include "table_test.moc"
