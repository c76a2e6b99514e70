#include "formats/formats.hpp"
#include "helpers/check.hpp"
#include "helpers/program.hpp"

#include <QDir>
#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class ReplacingTest : public QObject {
    Q_OBJECT

    static QByteArray mapWith(const QByteArray& body) {
        return "<map tilewidth='8' tileheight='8'>" + body + "</map>";
    }

private Q_SLOTS:
    void whatWouldBeLostIsNamed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* lost, const char* name, const QByteArray& text) {
            QTest::newRow(lost) << name << text;
        };
        const QByteArray tiles = "<tileset firstgid='1'><image/></tileset>";
        row("tilesets, tile layers", "a.tmx",
            mapWith(tiles + "<group><layer width='1' height='1'><data "
                            "encoding='csv'>1</data></layer></group>"));
        row("tilesets, tile objects, templates", "a.tmx",
            mapWith(tiles +
                    "<objectgroup><object gid='1'/><object template='a.tx'/></objectgroup>"));
        row("image layers, Tiled's settings for the map, comments", "a.tmx",
            mapWith("<imagelayer/><editorsettings/><!-- a -->"));
        row("offsets of layers, text objects, ellipses", "a.tmx",
            mapWith("<objectgroup offsetx='1'><object><text/></object>"
                    "<object width='2' height='1'><ellipse/></object></objectgroup>"));
        row("comments, a title, ids that are text, units", "a.csv",
            "Level 1\nid,x (m),y,r\n# boss\nboss,0,0,1");
        row("layers that share a name, polygons that cross themselves", "a.tmx",
            mapWith("<objectgroup/><objectgroup><object><polygon points='0,0 1,1 1,0 "
                    "0,1'/></object></objectgroup>"));
        row("comments, its SRID, collections of geometries, empty geometries", "a.wkt",
            "# mine\nSRID=4326;MULTIPOINT(1 1)\nPOINT EMPTY");
        row("Z and M values", "a.wkt", "POINT Z (1 2 3)");
        row("contents that it cannot read", "a.tmx", mapWith("<tileset source='gone.tsx'/>"));
        row("contents that it cannot", "a.colisa", R"({"format": "colisa-scene", "version": 99})");
    }

    void whatWouldBeLostIsNamed() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.tx"), "<template><object/></template>");
        writeFile(folder.filePath(name), text);
        const QString errors =
            runColisa({"convert", casePath("touching.colisa"), folder.filePath(name)}).errors;
        VERIFY_CONTAINS(errors, "cannot write: " + QString(QTest::currentDataTag()));
        QCOMPARE(readFile(folder.filePath(name + ".bak")), text);
        QVERIFY(readFile(folder.filePath(name)) != text);
    }

    void ourOwnFilesAreReplacedWithNoBackup() {
        const QTemporaryDir folder;
        const QStringList names{"a.colisa", "a.csv", "a.tmx", "a.tsv", "a.wkt"};
        for (const QString& name : names + names) {
            QCOMPARE(runColisa({"convert", COLISA_SOURCE_DIR "/tests/fuzz/seeds/seed.tmx",
                                folder.filePath(name)})
                         .status,
                     0);
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), names);
    }

    void noBackupIsEverLost() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.tmx");
        for (const QByteArray name : {"first", "second"}) {
            writeFile(path, mapWith("<imagelayer name='" + name + "'/>"));
            for (int times = 0; times < 2; ++times) {
                QCOMPARE(runColisa({"convert", casePath("touching.colisa"), path}).status, 0);
            }
        }
        VERIFY_CONTAINS(readFile(path + ".bak"), "second");
        VERIFY_CONTAINS(readFile(path + ".1.bak"), "first");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 3);
    }
};

COLISA_TEST(ReplacingTest)
#include "replacing_test.moc"
