#include "fuzz/trial.hpp"
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"

#include <QDir>

using namespace colisa;
using namespace colisa::test;

class FindingsTest : public QObject {
    Q_OBJECT

    QDir m_seeds{COLISA_SOURCE_DIR "/tests/fuzz/seeds"};

private Q_SLOTS:
    void noSeedOrFindingBreaksAReaderOrAWriter() {
        const QFileInfoList files = m_seeds.entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 7);
        for (const QFileInfo& file : files) {
            QCOMPARE(faultWithBytes(readFile(file.filePath()), file.filePath()), "");
        }
    }

    void aTripThatChangesAShapeIsAFault() {
        const Shape shape{.id = 1, .geometry = Circle{{0, 0}, 1}, .name = "ball"};
        const std::vector<std::function<void(Shape&)>> changes{
            [](Shape& each) {
                each.geometry = Circle{{0, 0}, 1.1};
            },
            [](Shape& each) { each.id = 2; },
            [](Shape& each) { each.name = "bell"; },
            [](Shape& each) { each.layer = "other"; },
            [](Shape& each) { each.isStatic = true; },
            [](Shape& each) { each.velocity.y = 1; }};
        for (const std::string extension : {"colisa", "csv", "tmx", "wkt"}) {
            const Scene before({&shape, 1});
            QCOMPARE(changeAfterTrip(extension, before, before), "");
            for (const auto& change :
                 std::span(changes).first(extension == "wkt" ? 1 : changes.size())) {
                Shape changed = shape;
                change(changed);
                QVERIFY(!changeAfterTrip(extension, before, Scene({&changed, 1})).empty());
            }
        }
    }

    void theSeedsAreSound() {
        for (const QFileInfo& file : m_seeds.entryInfoList({"seed.*"})) {
            QVERIFY(load(file.filePath()).size() >= 5);
        }
    }
};

COLISA_TEST(FindingsTest)
#include "findings_test.moc"
