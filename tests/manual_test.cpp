// Runs the commands on each page of the manual as they are written, in a copy of the examples.
#include "helpers/check.hpp"
#include "helpers/program.hpp"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

namespace {

/// Some lines build or install colisa itself, which CI does in its own way.
bool buildsColisa(const QString& block) {
    return block.contains("./dev ") || block.contains("cmake -S . ") ||
           block.contains("resources/examples");
}

/// Writes each file that the page has the reader save.
void saveFilesOf(const QString& text, const QDir& folder) {
    const QRegularExpression saved("Save (?:it|this) as `(.+?)`:\n\n```\\w+\n(.*?)```",
                                   QRegularExpression::DotMatchesEverythingOption);
    for (const auto& match : saved.globalMatch(text)) {
        writeFile(folder.filePath(match.captured(1)), match.captured(2).toUtf8());
    }
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCommandWorksAsWritten_data() {
        QTest::addColumn<QString>("page");
        QStringList pages = QDir(COLISA_SOURCE_DIR "/docs").entryList({"*.md"}) << "es/inicio.md";
        pages.removeAll(
            "tutorial.md"); // its reader edits code too, which plugins/sdk does for them
        for (const QString& page : pages) {
            QTest::newRow(qPrintable(page)) << page;
        }
    }

    void everyCommandWorksAsWritten() {
        QFETCH(QString, page);
        const QTemporaryDir folder;
        QCOMPARE(runShell("cp \"$SOURCE\"/resources/examples/* .", folder.path()).status, 0);
        saveFilesOf(readFile(COLISA_SOURCE_DIR "/docs/" + page), folder.path());
        QStringList blocks = blocksIn(page, "sh");
        QVERIFY2(!blocks.isEmpty(), "every page gives a command");
        blocks.removeIf(buildsColisa);
        const QString python = "export COLISA_PYTHON=" + pythonWith("pygame") + '\n';
        for (const QString& line : blocks.join("").split('\n', Qt::SkipEmptyParts)) {
            // With no display here, a line that would open the window reads its file instead.
            const QString command =
                QString(line).replace(QRegularExpression("^colisa (\\w+\\.)"), "colisa detect \\1");
            const Outcome outcome = runShell(python + command, folder.path());
            const bool shouldFail = line.contains(QRegularExpression("#.*(exits with|sale con) 1"));
            QVERIFY2(outcome.status == (shouldFail ? 1 : 0),
                     qPrintable(line + '\n' + outcome.output + outcome.errors));
        }
    }
};

COLISA_TEST(ManualTest)
#include "manual_test.moc"
