// The build keeps modules apart: each can include only the headers of what it links to.
#include "helpers/check.hpp"
#include "helpers/program.hpp"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>

using namespace colisa;
using namespace colisa::test;

class ModulesTest : public QObject {
    Q_OBJECT

    /// Whether the compiler finds the header, given the module's own include folders.
    static bool canInclude(const QString& module, const QString& header) {
        const QString folders(readFile(QCoreApplication::applicationDirPath() +
                                       "/../tests/include-folders/" + module));
        QProcess compiler;
        compiler.start(COLISA_CXX, folders.split(';') << "-std=c++20"
                                                      << "-fPIC"
                                                      << "-E"
                                                      << "-x"
                                                      << "c++"
                                                      << "-");
        compiler.write("#include \"" + header.toUtf8() + "\"\n");
        compiler.closeWriteChannel();
        return compiler.waitForFinished() && compiler.exitCode() == 0;
    }

private Q_SLOTS:
    void theRefereeCanIncludeNoHeaderOfGeometry() {
        const QStringList headers =
            QDir(COLISA_SOURCE_DIR "/algorithms/geometry").entryList({"*.hpp"});
        QVERIFY(headers.size() > 10 && canInclude("reference", "reference/referee.hpp"));
        for (const QString& header : headers) {
            QVERIFY2(!canInclude("reference", "geometry/" + header), qPrintable(header));
            QVERIFY2(canInclude("scene", "geometry/" + header), qPrintable(header));
        }
    }

    void aModuleCannotIncludeWhatItDoesNotLink_data() {
        QTest::addColumn<QString>("linked");
        QTest::addColumn<QStringList>("unlinked");
        QTest::newRow("geometry") << "common/overloaded.hpp"
                                  << QStringList{"reference/referee.hpp", "support/message.hpp"};
        QTest::newRow("scene") << "support/message.hpp"
                               << QStringList{"files/files.hpp", "QString"};
        QTest::newRow("worker") << "runner/protocol/wire.hpp"
                                << QStringList{"runner/host/chain_text.hpp", "QString"};
        QTest::newRow("platform") << "support/message.hpp"
                                  << QStringList{"runner/protocol/wire.hpp"};
        QTest::newRow("questions")
            << "reference/referee.hpp"
            << QStringList{"compare/comparison.hpp", "runner/worker/library.hpp"};
        QTest::newRow("paint") << "scene/scene.hpp"
                               << QStringList{"compare/comparison.hpp", "check/new_plugin.hpp",
                                              "runner/protocol/wire.hpp"};
    }

    void aModuleCannotIncludeWhatItDoesNotLink() {
        QFETCH(QString, linked);
        QFETCH(QStringList, unlinked);
        QVERIFY(canInclude(QTest::currentDataTag(), linked));
        for (const QString& header : unlinked) {
            QVERIFY2(!canInclude(QTest::currentDataTag(), header), qPrintable(header));
        }
    }

    void noIncludeClimbsOutOfItsModule() {
        const QRegularExpression climbs("# *include +.(/|\\S*[.][.]/)");
        int files = 0;
        for (const QString top : {"/algorithms", "/editor"}) {
            for (QDirIterator found(COLISA_SOURCE_DIR + top, {"*pp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 found.hasNext(); ++files) {
                const QString path = found.next();
                QVERIFY2(!QString(readFile(path)).contains(climbs), qPrintable(path));
            }
        }
        QVERIFY(files > 300);
    }

    /// No compiler sees both, but the linker would give one class the other's inline functions.
    void noTwoHeadersDefineAClassOfTheSameName() {
        const QRegularExpression opens("^namespace ([\\w:]+)", QRegularExpression::MultilineOption);
        const QRegularExpression defines(R"(^(?:class|struct) (\w+) [^;\n]*\{)",
                                         QRegularExpression::MultilineOption);
        QHash<QString, QString> headerByClass;
        for (QDirIterator found(COLISA_SOURCE_DIR "/editor", {"*.hpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             found.hasNext();) {
            const QString path = found.next();
            const QString text(readFile(path));
            for (const QRegularExpressionMatch& match : defines.globalMatch(text)) {
                const QString name = opens.match(text).captured(1) + "::" + match.captured(1);
                QVERIFY2(!headerByClass.contains(name),
                         qPrintable(name + " is in " + path + " and " + headerByClass.value(name)));
                headerByClass.insert(name, path);
            }
        }
        QVERIFY(headerByClass.size() > 100);
    }
};

COLISA_TEST(ModulesTest)
#include "modules_test.moc"
