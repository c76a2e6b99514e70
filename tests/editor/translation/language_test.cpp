#include "files/files.hpp"
#include "helpers/check.hpp"
#include "helpers/program.hpp"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace colisa;
using namespace colisa::test;

namespace {

QStringList placesIn(const QString& text) {
    QStringList places;
    for (const auto& match : QRegularExpression("%L?\\d").globalMatch(text)) {
        places << match.captured();
    }
    places.sort();
    places.removeDuplicates();
    return places;
}

/// By source text. One that is unfinished is empty.
QMultiMap<QString, QString> translationsIn(const QString& path) {
    QMultiMap<QString, QString> found;
    QXmlStreamReader xml(readFile(path));
    for (QString source; xml.readNext() != QXmlStreamReader::EndDocument && !xml.hasError();) {
        if (xml.isStartElement() && xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"translation") {
            found.insert(source,
                         xml.attributes().hasAttribute("type") ? QString() : xml.readElementText());
        }
    }
    return found;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void everyStringInTheSourceHasItsSpanishWithTheSamePlaces() {
        const QString fresh = m_folder.filePath("fresh.ts");
        const QString arguments(
            readFile(QCoreApplication::applicationDirPath() + "/../lupdate-arguments"));
        QCOMPARE(QProcess::execute(COLISA_LUPDATE, arguments.split('\n', Qt::SkipEmptyParts)
                                                       << "-ts" << fresh),
                 0);
        const QStringList sources = translationsIn(fresh).uniqueKeys();
        const auto known = translationsIn(COLISA_SOURCE_DIR "/resources/translations/colisa_es.ts");
        QStringList faulty;
        for (const QString& source : sources) {
            // One text has one translation, wherever it is.
            const QString spanish = known.value(source);
            if (spanish.isEmpty() || placesIn(spanish) != placesIn(source) ||
                known.count(source, spanish) != known.count(source)) {
                faulty << source;
            }
        }
        QVERIFY2(faulty.isEmpty(), qPrintable("Run ./dev translate, for: " + faulty.join('\n')));
        QVERIFY(sources.size() > 1000);
    }

    void itFollowsTheSystemUnlessItIsTold() {
        const QStringList spanish{"COLISA_LANGUAGE=", "LANGUAGE=", "LC_ALL=es_MX.UTF-8"};
        VERIFY_CONTAINS(runColisa({"detect", "--help"}, spanish).output, "Opciones:");
        QVERIFY(!runColisa({"detect", "--help"}, spanish).output.contains("Options"));
        VERIFY_CONTAINS(runColisa({"detect"}, spanish).errors, "Falta FILE");
        VERIFY_CONTAINS(runColisa({"list"}, spanish).output, "Las propias formas se tocan");
        VERIFY_CONTAINS(runColisa({"detect", "--help", "--language", "en"}, spanish).output,
                        "Options:");
        VERIFY_CONTAINS(runColisa({"--language=es", "detect", "gone"}).errors,
                        "No se puede leer gone");
        QCOMPARE(runColisa({"--language", "fr", "list"}).status, 2);
    }

    void outputForProgramsIsTheSameInAnyLanguage() {
        const QString scene = COLISA_SOURCE_DIR "/resources/examples/platform.colisa";
        const auto outputs = [&](const QString& locale) {
            const QStringList environment{"COLISA_LANGUAGE=", "LANGUAGE=", "LC_ALL=" + locale};
            const QString chains = COLISA_TEST_PLUGINS "/wrong.so:detector=drops";
            QString all =
                runColisa({"compare", scene, "-d", chains, "--json", "--csv",
                           m_folder.filePath("a.csv"), "--junit", m_folder.filePath("a.xml")},
                          environment)
                    .output;
            all += readFile(m_folder.filePath("a.csv")) + readFile(m_folder.filePath("a.xml"));
            all.replace(QRegularExpression("\\d[-\\d.e]*"), "N"); // times differ
            return all + runColisa({"list", "--json"}, environment).output +
                   runColisa({"detect", scene, "--contacts"}, environment).output;
        };
        const QString english = outputs("C");
        VERIFY_CONTAINS(english, "\"wrong\"");
        QCOMPARE(outputs("es_ES.UTF-8"), english);
    }

    void theManPageHasEveryCommand() {
        const QString page(readFile(COLISA_SOURCE_DIR "/resources/packaging/colisa.1"));
        const QString commands = runColisa({"--help"}).output.section("\nCommands to ", 1);
        int count = 0;
        for (const auto& match : QRegularExpression("\n  (\\S+)").globalMatch(commands)) {
            QVERIFY2(page.contains(QRegularExpression("\n\\.BI? \"?" + match.captured(1))),
                     qPrintable(match.captured(1)));
            ++count;
        }
        QVERIFY(count >= 13);
    }
};

COLISA_TEST(LanguageTest)
#include "language_test.moc"
