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

    void tablesAsProgramsWriteThemGiveTheirShapes_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("shapes");
        const auto row = [](const char* name, const QByteArray& text, const char* shapes) {
            QTest::newRow(name) << text << shapes;
        };
        const char* const circles = "1 circle 0 0 1\n2 circle 1 0 1";
        const char* const mixed = "1 circle 0 0 1\n2 aabb 0 -1 2 1";
        row("ids from 0", "id,x,y,r\n0,0,0,1\n-7,1,0,1\n2.0,1,0,1",
            "0 circle 0 0 1\n-7 circle 1 0 1\n2 circle 1 0 1");
        row("sides", "left,top,right,bottom\n0,0,2,2\n1,3,3,1", "1 aabb 0 0 2 2\n2 aabb 1 1 3 3");
        row("corner and size", "left,top,width,height\n1,1,3,2", "1 aabb 1 1 4 3");
        row("sides and size", "left,top,right,bottom,w,h\n1,1,4,3,3,2", "1 aabb 1 1 4 3");
        row("vectors", "pos.x,pos.y,size.x,size.y\n1,1,4,2", "1 aabb -1 0 3 2");
        row("halves", "x,y,half_width,half_height,angle\n1,1,4,2,30", "1 obb 1 1 4 2 30");
        row("diameter", "x,y,diameter\n0,0,2\n1,0,2", circles);
        row("a capsule's diameter", "x0,y0,x1,y1,diameter\n0,0,1,2,6", "1 capsule 0 0 1 2 3");
        row("x0 with a kind", "kind,x0,y0,x1,y1\nbox,0,0,1,2", "1 aabb 0 0 1 2");
        row("R",
            "\"\",\"x\",\"y\",\"radius\",\"width\",\"height\"\n\"1\",0,0,1,NA,NA\n\"2\",1,0,NA,2,2",
            mixed);
        row("R's write.table", "\"x\" \"y\" \"radius\"\n\"1\" 0 0 1\n\"2\" 1 0 1\n", circles);
        row("NaN", "x,y,r,w,h,angle,vx,vy,static\n0,0,1,NaN,nan,<NA>,NaN,NaN,NaN\n1,0,null,2,2,NA",
            mixed);
        row("zeros", "x,y,radius,width,height\n0,0,1,0,0\n1,0,0.0,2,2", mixed);
        row("zeros and spares", "x,y,diameter,size.x,size.y\n0,0,2,0,0\n1,0,0,2,2", mixed);
        row("zeros round a capsule", "x,y,x1,y1,x2,y2,r\n0,0,1,1,2,2,3\n5,5,0,0,0,0,1",
            "1 capsule 1 1 2 2 3\n2 circle 5 5 1");
        row("declared separator", "sep=:\nx:y:radius\n0:0:1\n1:0:1", circles);
        row("bars", "x|y|radius\n0|0|1\n1|0|1", circles);
        row("numpy", "# x y r\n0.0e+00 0.0 1.0\n# a remark\n1.0 0.0 1.0\n", circles);
        row("numpy, with commas above", "# x,y,r\n0 0 1\n1 0 1\n", circles);
        row("numpy, with commas below", "# x y r\n0,0,1\n1,0,1\n", circles);
        row("pandas, printed", "     x    y  radius\n0  0.0  0.0     1.0\n1  1.0  0.0     1.0",
            circles);
        row("NaN from C", "x,y,r,w,h\n0,0,1,-nan,-nan\n1,0,-nan(ind),2,2", mixed);
        row("totals", "id,x,y,r\n1,0,0,1\n2,1,0,1\nTotal,1,0,2\n\n", circles);
        row("a last column with no name", "x,y,r,\"\"\n0,0,1,a\n1,0,1,b", circles);
        row("aligned", "  x    y \t radius\n  0    0   1 \n  1    0   1", circles);
        row("a title like a header", "x y radius of each\nx,y,r\n0,0,1\n1,0,1", circles);
    }

    void tablesAsProgramsWriteThemGiveTheirShapes() {
        QFETCH(QByteArray, text);
        QFETCH(QString, shapes);
        const Scene scene = readBytes(text, "t.txt").scene;
        QCOMPARE(sketchOf(scene), shapes);
        scene.forEach([&](Slot /*slot*/, const Shape& shape) {
            for (const RawMember& property : shape.properties) {
                QVERIFY2(property.key.starts_with("column ") || text.contains("bottom,w"),
                         property.key.c_str());
            }
        });
    }

    void aSpareHeadingStaysAPropertyWhereTheRowHasAShapeWithoutIt() {
        const Shape shape =
            readBytes("x,y,r,diameter,left,top,right,bottom\n5,5,1,9,4,4,6,0", "t.csv")
                .scene[Slot{0}];
        QVERIFY((shape.geometry == Geometry(Circle{{5, 5}, 1})));
        QVERIFY(
            (shape.properties ==
             RawMembers{
                 {"diameter", "9"}, {"left", "4"}, {"top", "4"}, {"right", "6"}, {"bottom", "0"}}));
    }

    void aPropertyWithASpareHeadingComesBackFromAnExport() {
        Scene scene = sceneOf({AngledBox{{1.125, 0}, {1, 1}, 0}});
        scene.add({.id = 2,
                   .geometry = Circle{{0, 0}, 0},
                   .properties = {{"diameter", "\"1,5\""}, {"left", "0"}, {"top", "\"none\""}}});
        scene.info.name = "t";
        QCOMPARE(sceneText(readBytes(written(scene, "csv"), "t.csv").scene), sceneText(scene));
        QCOMPARE(
            readBytes("x,y,r,left,top\n0,0,1,door,none", "t.csv").scene[Slot{0}].properties.size(),
            2U);
    }

    void textIdsBecomeNames() {
        const LoadedScene loaded = readBytes(
            "ID,name,x,y,r\n7,Ann,0,0,1\nenemy_1,,1,0,1\n18446744073709551615,,2,0,1", "t.csv");
        QCOMPARE(sketchOf(loaded.scene), "1 circle 0 0 1\n2 circle 1 0 1\n3 circle 2 0 1");
        QCOMPARE(loaded.scene[Slot{0}].name, "7");
        QCOMPARE(loaded.scene[Slot{2}].name, "18446744073709551615");
        QVERIFY((loaded.scene[Slot{0}].properties == RawMembers{{"name", "\"Ann\""}}));
        VERIFY_CONTAINS(linesOf(loaded.notes), "\"enemy_1\" were taken as text");
    }

    void aTypeIsAKindOnlyIfEveryRowsIs() {
        for (const QByteArray rows :
             {"box,0,0,2,2\nplayer,1,0,2,2", "player,0,0,2,2\nbox,1,0,2,2"}) {
            const Scene scene = readBytes("type,x,y,w,h\n" + rows, "t.csv").scene;
            QCOMPARE(sketchOf(scene), "1 aabb -1 -1 1 1\n2 aabb 0 -1 2 1");
            QCOMPARE(scene[Slot{0}].properties.at(0).key, "type");
        }
        QCOMPARE(shapesIn("type,x1,y1,x2,y2\n,0,0,1,1\nbox,0,0,1,1"),
                 "1 capsule 0 0 1 1 0\n2 aabb 0 0 1 1");
    }

    void trueAndFalseHaveTheirUsualSpellings() {
        const auto isStatic = [](const QByteArray& word) {
            return readBytes("x,y,r,static\n0,0,1," + word, "t.csv").scene[Slot{0}].isStatic;
        };
        for (const char* word :
             {"1", "1.0", "1.000e+00", "-1", "True", "TRUE", "T", "t", "on", "Sí"}) {
            QVERIFY2(isStatic(word), word);
        }
        for (const char* word : {"", "0", "0.0", "False", "F", "off", "NA", "no"}) {
            QVERIFY2(!isStatic(word), word);
        }
        VERIFY_CONTAINS(errorOf([&] { isStatic("0.1"); }), "neither true nor false");
    }

    void theUserCanSayWhichColumnIsWhich_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* columns, const QByteArray& text, const char* result) {
            QTest::newRow(columns) << text << result;
        };
        const char* const circle = "1 circle 1 2 3";
        row("x=px,y=py,radius=big", "Level 1\nbig;px;py\n3;1;2", circle);
        row("x,y,radius", "1 2 3\n", circle);
        row("property,x,y,radius", ",0,1,2\n0,1,2,3\n", circle);
        row("x=0,y=1,radius=2", "0,1,2\n1,2,3\n", circle);
        row(",,radius", "x,y,size\n1,2,3", circle);
        row("x=#2,y=#3,radius=#4", "a,b,c,d\nball,1,2,3", circle);
        row("x=#4", "x,y,r,X\n9,2,3,1", circle);
        row("property=width", "x,y,r,width,height\n1,2,3,4,5", circle);
        row("wkt=outline", "outline\nPOINT (1 2)", "1 circle 1 2 0");
        row("min_x,min_y,max_x,max_y", "x0,y0,x1,y1\n0,0,2,3", "1 aabb 0 0 2 3");
        row("left,top,right,bottom", "L,T,R,B\n0,5,2,0", "1 aabb 0 0 2 5");
        row("x1,y1,x2,y2", "x0,y0,x1,y1\n0,0,2,3", "1 capsule 0 0 2 3 0");
        row("radius=bgi", "x,y,big\n1,2,3", "there is no column \"bgi\". Did you mean \"big\"?");
        row("radius=#9", "x,y,big\n1,2,3", "They are #1 to #3");
        row("x=a,y=a", "a,b,r\n1,2,3", "the column \"a\" is given two meanings");
        row("x=a,x=b", "a,b,r\n1,2,3", "columns A and B are both \"x\"");
        row("x=#1,y=#2,radius=#3", "1,oops,x\n4,5,6",
            "row 1, column B (\"y\"): \"oops\" is not a number");
        row("x=#1,y=#2,radius", "a,b,c\nNA,NA,1\n1,2,3",
            "row 2, column A (\"a\"): \"NA\" is not a number");
        row("px=x", "px,y,r\n1,2,3", "\"px\" is no meaning");
    }

    void theUserCanSayWhichColumnIsWhich() {
        QFETCH(QByteArray, text);
        QFETCH(QString, result);
        QString shapes;
        const QString error = errorOf([&] {
            shapes = shapesIn(text, {{"--columns", QTest::currentDataTag()}});
        });
        if (result.startsWith("1 ")) {
            QCOMPARE(error, "(no error)");
            QCOMPARE(shapes, result);
        } else {
            VERIFY_CONTAINS(error, result);
        }
    }

    void theAnchorAndTheUnitAreOptionsAndAreStated() {
        const QByteArray text = "x,y,width,height,angle\n1,1,4,2,1.5707963267948966";
        QCOMPARE(shapesIn(text, {{"--anchor", "corner"}, {"--angles", "radians"}}),
                 "1 obb 0 3 2 1 90");
        QCOMPARE(shapesIn("x,y,width,height\n1,1,4,2", {{"--anchor", "corner"}}), "1 aabb 1 1 5 3");
        QCOMPARE(shapesIn(QByteArray(text).replace("angle", "angle (rad)")), "1 obb 1 1 2 1 90");
        VERIFY_CONTAINS(linesOf(readBytes(text, "t.csv").notes), "a box's centre");
        VERIFY_CONTAINS(linesOf(readBytes(text, "t.csv").notes), "as degrees");
    }

    void whatShapesNothingIsSaid() {
        const auto notesOn = [](const QByteArray& text) {
            return linesOf(readBytes(text, "t.csv").notes);
        };
        VERIFY_CONTAINS(notesOn("x,y,width,height,heading\n0,0,4,2,1"),
                        "kept as properties: \"heading\"");
        VERIFY_CONTAINS(notesOn("x,y,radius,angle\n0,0,4,2"),
                        "row 2, column \"angle\": this row's shape has no use");
        VERIFY_CONTAINS(notesOn("x1,y1,x2,y2\n0,0,4,2"), "a segment's ends");
        VERIFY_CONTAINS(notesOn("x,y,w,h,angle\n0,0,4,2,NaN"), "the cell has no number");
        VERIFY_CONTAINS(notesOn("x1,y1,x2,y2,r\n0,0,4,2,NA"), "the cell has no number");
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
        QCOMPARE(shapesIn("x;y;radius\n1.234;0;1", {{"--decimal", "comma"}}), "1 circle 1234 0 1");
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
        row("the id \"a\" is repeated", "id,x,y,radius\na,1,1,1\na,1,1,1");
        row("row 3, column A (\"id\"): the row has no id", "id,x,y,radius\n1,1,1,1\nNA,1,1,1");
        row("(\"radius\"): \"NaN\" is not a number", "x,y,radius\n1,1,NaN");
        row("a box's corners (--columns min_x=#1,min_y=#2,max_x=#3,max_y=#4)",
            "x0,y0,x1,y1\n0,0,2,2");
        row("write NA for one that is empty", "x y r w h\n0 0 2 2");
        row("cannot be negative", "x,y,radius\n1,1,-1");
        row("row 2: the box is inverted", "min_x,min_y,max_x,max_y\n2,0,1,1");
        row("Did you mean \"circle\"", "kind,x,y,radius\ncirlce,1,1,1");
        row("the header in row 1 lacks a column", "x,y,raduis\n1,1,1");
        row("no row names the columns", "1,2,3\n4,5,6");
        row("row 2: a quotation mark opens", "x,y,radius,name\n1,1,1,\"a\n2,2,2,b");
        row("(\"wkt\"): a hole leaves the polygon",
            "wkt\n\"POLYGON((0 0,9 0,0 9,0 0),(1 1,12 1,1 2,1 1))\"");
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

    void aTypeOfFileThatIsNotReadIsCalledThat() {
        const QByteArray picture("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16);
        const auto errorFor = [](const QByteArray& bytes, const char* name) {
            return errorOf([&] { readBytes(bytes, name); });
        };
        for (const char* name : {"a.png", "a.colisa", "a.tmx", "a.json", "a.csv", "a.wkt", "a"}) {
            VERIFY_CONTAINS(errorFor(picture, name), "a type of file that colisa does not read");
        }
        for (const QByteArray text : {"[section]\nkey = 1", "{\"levels\": []}", "<svg/>", ""}) {
            VERIFY_CONTAINS(errorFor(text, "a.other"), "a type of file that colisa does not read");
        }
        VERIFY_CONTAINS(errorFor("x,y,r", "a.tmx"), "not a Tiled map");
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
