#include "helpers/check.hpp"
#include "helpers/program.hpp"
#include "helpers/sanitizers.hpp"

#include <QTemporaryDir>

#include <nlohmann/json.hpp>

using namespace colisa;
using namespace colisa::test;

class AdaptersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachPassesUnderItsConventionsWhichCheckWorksOut_data() {
        QTest::addColumn<QString>("module");
        QTest::addColumn<QString>("conventions");
        QTest::newRow("adapter-pygame.py")
            << "pygame"
            << R"({"integers":true,"range":[0,1000000000],"touching":"apart","zero_sizes":false})";
        QTest::newRow("adapter-shapely.py") << "shapely"
                                            << R"({"zero_sizes":false})";
        QTest::newRow("adapter-sat.js")
            << "sys"
            << R"({"convex":true,"winding":"anticlockwise","zero_sizes":false})";
    }

    void eachPassesUnderItsConventionsWhichCheckWorksOut() {
        QFETCH(QString, module);
        QFETCH(QString, conventions);
        const QTemporaryDir folder;
        const auto checked = [&](const QString& path) {
            const Outcome outcome =
                runColisa({"check", path, "--json", "--timeout", "60", "--save", folder.path()},
                          {"COLISA_PYTHON=" + pythonWith(module),
                           "NODE_PATH=" COLISA_SOURCE_DIR "/node_modules"});
            return nlohmann::json::parse(outcome.output.toStdString());
        };
        const QString name = QTest::currentDataTag();
        const QString shipped = QCoreApplication::applicationDirPath() + "/examples/" + name;
        const nlohmann::json declared = checked(shipped);
        QCOMPARE(declared["failures"].dump(), "[]");
        QVERIFY(declared["passed"] > 5000 && declared["passed"] == declared["cases"]);

        if (isSanitized) {
            QSKIP("Working the conventions out takes five times as long here");
        }
        writeFile(folder.filePath(name), readFile(shipped).replace("CONVENTIONS", "UNUSED"));
        const nlohmann::json undeclared = checked(folder.filePath(name));
        QCOMPARE(undeclared["suggested"].dump(), conventions.toStdString());
        for (const nlohmann::json& failure : undeclared["failures"]) {
            QVERIFY2(failure["convention"].is_string(), failure.dump().c_str());
        }
    }
};

COLISA_TEST(AdaptersTest)
#include "adapters_test.moc"
