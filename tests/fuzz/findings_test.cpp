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

    void theSeedsAreSound() {
        for (const QFileInfo& file : m_seeds.entryInfoList({"seed.*"})) {
            QVERIFY(load(file.filePath()).size() >= 5);
        }
    }
};

COLISA_TEST(FindingsTest)
#include "findings_test.moc"
