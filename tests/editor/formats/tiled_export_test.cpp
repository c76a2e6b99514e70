// What a map says besides its shapes comes back after a trip through a scene file.
#include "helpers/check.hpp"
#include "helpers/reading.hpp"
#include "translation/text.hpp"

using namespace colisa;
using namespace colisa::test;

class TiledExportTest : public QObject {
    Q_OBJECT

    /// On one line, with no spaces between elements, and with single quotes.
    static QString afterATrip(const QByteArray& map, std::vector<Message>* notes = nullptr) {
        const QByteArray saved = written(readBytes(map, "a.tmx").scene, "colisa");
        const LoadedScene reopened = readBytes(saved, "a.colisa");
        const QString text = written(reopened.scene, "tmx", notes);
        return linesOf(reopened.notes) + text.simplified().replace("> <", "><").replace('"', '\'');
    }

    static QByteArray withObject(const QByteArray& attributes, const QByteArray& properties) {
        return "<map tilewidth='8' tileheight='8'><objectgroup><object id='1' " + attributes +
               "><properties>" + properties + "</properties></object></objectgroup></map>";
    }

private Q_SLOTS:
    void aPropertyKeepsItsType_data() {
        QTest::addColumn<QByteArray>("property");
        const auto row = [](const char* property) {
            QTest::newRow(property) << "<property " + QByteArray(property) + '>';
        };
        row("name='c' type='color' value='#ff00ff00'/");
        row("name='c' type='color' value=''/");
        row("name='f' type='file' value='s.png'/");
        row("name='f' type='float' value='2'/");
        row("name='o' type='object' value='2'/");
        row("name='n' type='int' value='3000000000'/");
        row("name='e' type='int' propertytype='Dir' value='3'/");
        row("name='e' propertytype='Side' value='left'/");
        row("name='class' value='mage'/");
        row("name='s' value='a&#10;b'/");
        row("name='k' type='class' propertytype='Empty'/");
        row("name='k' type='class' propertytype='Stats'><properties><property name='tint' "
            "type='color' value='#ffffffff'/><property name='hp' type='int' value='3'/>"
            "</properties></property");
        row("name='l' type='list'><item type='float' value='10'/><item value='text'/><item "
            "type='list'><item type='file' value='a'/></item></property");
    }

    void aPropertyKeepsItsType() {
        QFETCH(QByteArray, property);
        for (const QByteArray type : {"", "type='Door'"}) {
            const QString text = afterATrip(withObject(type, property));
            VERIFY_CONTAINS(text, QString(type + "><properties>" + property + "</properties>"));
            QCOMPARE(text.contains("type='Door'") || text.contains("type='mage'"), !type.isEmpty());
        }
    }

    void aPropertyThatWasEditedGetsTheTypeOfItsNewValue() {
        Scene scene =
            readBytes(withObject({}, "<property name='c' type='color' value='#fff'/>"), "a.tmx")
                .scene;
        Shape shape = scene[Slot{0}];
        shape.properties[0].json = "1.5";
        scene.exchange(Slot{0}, shape);
        VERIFY_CONTAINS(written(scene, "tmx"), "type=\"float\" value=\"1.5\"");
    }

    void jsonGivesWhatXmlDoes() {
        const QByteArray json =
            R"({"tilewidth": 8, "tileheight": 8, "layers": [{"type": "objectgroup",
            "visible": true, "opacity": 1.0, "objects": [{"id": 1, "visible": false, "type": "", "properties": [
            {"name": "e", "type": "int", "propertytype": "Dir", "value": 3},
            {"name": "l", "type": "list", "value": [{"type": "int", "value": 10},
              {"type": "file", "value": "text"}, {"type": "list", "value": [{"type": "bool", "value": true}]}]}]}]}]})";
        const QByteArray xml = withObject(
            "visible='0'", "<property name='e' type='int' propertytype='Dir' value='3'/><property "
                           "name='l' type='list'><item type='int' value='10'/><item type='file' "
                           "value='text'/><item type='list'><item type='bool' value='true'/></item>"
                           "</property>");
        QCOMPARE(readBytes(json, "a.tmj").scene[Slot{0}].properties[1].json,
                 "[10, \"text\", [true]]");
        QCOMPARE(afterATrip(json), afterATrip(xml));
        VERIFY_CONTAINS(afterATrip(json), "<object id='1' x='0' y='0' visible='0'>");
    }

    void theMapItsGroupsAndItsLayersKeepTheirSettings() {
        const QByteArray tint =
            "<properties><property name='p' type='color' value='#ff000000'/></properties>";
        const QByteArray map =
            "<map version='1.10' orientation='orthogonal' renderorder='left-up' width='30' "
            "height='20' "
            "tilewidth='70' tileheight='35' infinite='0' nextlayerid='6' nextobjectid='1' "
            "backgroundcolor='#102030' class='Level'>" +
            tint + "<group id='1' name='outer' visible='0' class='Zone'>" + tint +
            "<objectgroup id='2' name='' locked='1' opacity='0.5' visible='0' class='Walls'>" +
            tint +
            "</objectgroup><group id='3' name='inner'><objectgroup id='4' name='b' "
            "draworder='index'/></group></group><objectgroup id='5' name='c'/></map>";
        QCOMPARE(afterATrip(map), "<?xml version='1.0' encoding='UTF-8'?>" + map);
    }

    void layersKeepTheirIdsAndOrderAndNewOnesTakeFreshIds() {
        const QByteArray layers = "<objectgroup id='4' name='a'/><objectgroup id='7' name=''/>"
                                  "<group id='2'><objectgroup id='8' name='b'/></group>";
        const QByteArray map =
            "<map tilewidth='8' tileheight='8' nextlayerid='12' nextobjectid='50'>" + layers +
            "</map>";
        VERIFY_CONTAINS(afterATrip(map), QString("nextlayerid='12' nextobjectid='50'>" + layers));

        Scene scene = readBytes(map, "a.tmx").scene;
        scene.info.layers.push_back({"new"});
        VERIFY_CONTAINS(written(scene, "tmx"), "id=\"12\" name=\"new\"");
        VERIFY_CONTAINS(written(scene, "tmx"), "nextlayerid=\"13\"");
    }

    void aLayerThatIsHiddenInTiledIsShownAndOneThatIsHiddenHereIsExportedSo() {
        Scene scene =
            readBytes("<map tilewidth='8' tileheight='8'><objectgroup name='a' visible='0'/>"
                      "<objectgroup name='b'/></map>",
                      "a.tmx")
                .scene;
        QVERIFY(!scene.info.layers[0].hidden);
        scene.info.layers[1].hidden = true;
        QCOMPARE(written(scene, "tmx").count("visible=\"0\""), 2);
    }

    void aChangeOfOrientationIsSaid() {
        std::vector<Message> notes;
        afterATrip("<map orientation='isometric' tilewidth='8' tileheight='4'/>", &notes);
        VERIFY_CONTAINS(linesOf(notes), "not orthogonal");
    }

    void detailsThatWereDamagedByHandStillGiveAMap() {
        const QByteArray scene = R"({"format": "colisa-scene", "version": 1,
            "tiled": {"tilewidth": "wide", "tileheight": -3, "a b": "c", "types": 5},
            "layers": [{"name": "a", "tiled": {"name": "b", "parallaxx": "x", "groups": [7, []]}}],
            "shapes": [{"id": 1, "kind": "circle", "center": [0, 0], "radius": 1, "tiled": {"width": 9}}]})";
        QCOMPARE(
            sketchOf(readBytes(written(readBytes(scene, "a.colisa").scene, "tmx"), "a.tmx").scene),
            "1 circle 0 0 1");
    }
};

COLISA_TEST(TiledExportTest)
#include "tiled_export_test.moc"
