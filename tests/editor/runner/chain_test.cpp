#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/program.hpp"
#include "runner/host/chain_text.hpp"

#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class ChainTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors;

private Q_SLOTS:
    void parsesLinksParametersAndEscapes() {
        const std::vector<LinkText> expected{
            {"quadtree", {{"capacity", "1e+2"}, {"depth", "12"}}}, {"/c++/a:b,c.so"}, {"exact"}};
        QVERIFY(parseChain(R"(quadtree:capacity=1e+2, depth=12+/c\+\+/a\:b,c.so + exact)") ==
                expected);
        QCOMPARE(m_detectors.chain("quadtree:depth=3").links[0].values,
                 (std::vector<double>{16, 3}));
    }

    void aMistakeGetsItsCauseAndTheValidNames_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("quadtre+exact")
            << "Did you mean \"quadtree\"? Choose from: aabb, sphere, obb-sat";
        QTest::newRow("quadtree:capcity=4") << "Choose from: capacity, depth";
        QTest::newRow("exact:depth=4") << "It has none";
        QTest::newRow("quadtree:capacity=0") << "from 1 to 1000000, not \"0\"";
        QTest::newRow("quadtree:depth=2.5") << "whole number";
        QTest::newRow("quadtree:depth=nan") << "whole number";
        QTest::newRow("quadtree:depth=1,depth=2") << "given twice";
        QTest::newRow("quadtree:8") << "expected name=value";
        QTest::newRow("quadtree+") << "empty link";
        QTest::newRow("./absent.so") << "no plugin file";
    }

    void aMistakeGetsItsCauseAndTheValidNames() {
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { m_detectors.chain(QTest::currentDataTag()); }), cause);
    }

    void aLinkMayBeAPath() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(COLISA_TEST_PLUGINS "/plain-c.so", folder.filePath("c++ a:b.so")));
        QVERIFY(QFile::copy(COLISA_TEST_PLUGINS "/wrong.so", folder.filePath("many.so")));
        const std::string prefix = folder.path().toStdString();
        QCOMPARE(m_detectors.chain(prefix + R"(/c\+\+ a\:b.so)").links[0].detector.name, "plain-c");
        QCOMPARE(m_detectors.chain(prefix + "/many.so:detector=swaps").links[0].detector.name,
                 "swaps");
        VERIFY_CONTAINS(errorOf([&] { m_detectors.chain(prefix + "/many.so"); }),
                        "holds several detectors");
    }

    void aPluginThatDoesNotLoadIsListedWithItsCause() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("text.so"), "no library");
        QVERIFY(QFile::copy(COLISA_TEST_PLUGINS "/plain-c.so", folder.filePath("twin.so")));
        Progress unwatched;
        const Catalogue catalogue = discoverPlugins(
            {COLISA_TEST_PLUGINS "/broken", COLISA_TEST_PLUGINS, folder.path()}, unwatched);
        QVERIFY(catalogue.find("plain-c"));
        QCOMPARE(catalogue.problems.size(), 5U);
        VERIFY_CONTAINS(catalogue.problems[0].cause.english().c_str(), "crashed");
        VERIFY_CONTAINS(catalogue.problems[1].cause.english().c_str(),
                        "version 2 of the plugin interface");
        VERIFY_CONTAINS(catalogue.problems[2].cause.english().c_str(), "no answer within 5 s");
        VERIFY_CONTAINS(catalogue.problems[3].cause.english().c_str(),
                        "cannot be loaded as a library");
        VERIFY_CONTAINS(catalogue.problems[4].cause.english().c_str(), "already taken");
        QVERIFY(resolveChain("crash-at-load", catalogue, unwatched).loadFault);
    }
};

COLISA_TEST(ChainTest)
#include "chain_test.moc"
