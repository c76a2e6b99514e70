// Holds colisa to what its releases promised. Each file in transcripts/ is a shell session,
// recorded from the release, which must still play the same. This test uses none of colisa's own
// code, so that no redesign has a reason to touch it.
//
//     $ COMMAND     prints exactly the lines that follow
//     $+ COMMAND    prints at least those lines, in that order; a later release may add more
//     ! LINE        is a line on standard error
//     [status N]    is the exit status, if that is not 0
//     # TEXT        is a comment
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace {

struct RecordedCommand {
    QString text;
    bool mayPrintMore;
    QStringList lines{};
};

QList<RecordedCommand> commandsIn(const QString& path) {
    QFile file(path);
    QList<RecordedCommand> commands;
    const QString text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("$ ") || line.startsWith("$+ ")) {
            commands.append({line.section(' ', 1), line.startsWith("$+")});
        } else if (!line.startsWith("# ")) {
            commands.last().lines.append(line);
        }
    }
    return commands;
}

/// The lines of `printed` that match those of `wanted`, in order, and its exit status.
QStringList onlyThose(const QStringList& wanted, const QStringList& printed) {
    QStringList found;
    for (const QString& line : printed) {
        if (line == wanted.value(found.size()) || line.startsWith("[status ")) {
            found.append(line);
        }
    }
    return found;
}

/// What the command prints, in a transcript's form. Empty lines are left out.
QStringList play(const QString& command, const QString& folder) {
    const QString programs = QCoreApplication::applicationDirPath();
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("PATH", programs + ':' + variables.value("PATH"));
    variables.insert("PROGRAMS", programs);
    variables.insert("RESOURCES", COLISA_SOURCE_DIR "/resources");
    variables.insert("RELEASED", COLISA_SOURCE_DIR "/tests/released");
    variables.insert("TEST_PLUGINS", COLISA_TEST_PLUGINS);
    variables.insert("LC_ALL", "C.UTF-8");
    QProcess shell;
    shell.setProcessEnvironment(variables);
    shell.setWorkingDirectory(folder);
    shell.start("bash", {"-o", "pipefail", "-c", command});
    const bool ended = shell.waitForFinished(600'000) && shell.exitStatus() == QProcess::NormalExit;

    QStringList lines =
        QString(shell.readAllStandardOutput()).replace('\r', "^M").split('\n', Qt::SkipEmptyParts);
    for (const QString& line :
         QString(shell.readAllStandardError()).split('\n', Qt::SkipEmptyParts)) {
        lines.append("! " + line);
    }
    if (const int status = ended ? shell.exitCode() : -1; status != 0) {
        lines.append(QString("[status %1]").arg(status));
    }
    return lines;
}

} // namespace

class ReleasedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTranscriptPlaysAsItWasRecorded_data() {
        QTest::addColumn<QString>("path");
        const QDir folder(COLISA_SOURCE_DIR "/tests/released/transcripts");
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void theTranscriptPlaysAsItWasRecorded() {
        QFETCH(QString, path);
        const QList<RecordedCommand> commands = commandsIn(path);
        QVERIFY(!commands.isEmpty());
        const QTemporaryDir folder;
        for (const auto& [text, mayPrintMore, recorded] : commands) {
            const QStringList printed = play(text, folder.path());
            const QStringList compared = mayPrintMore ? onlyThose(recorded, printed) : printed;
            if (compared != recorded) {
                qWarning().noquote() << text << "printed:\n" << printed.join('\n');
            }
            QCOMPARE(compared, recorded);
        }
    }
};

QTEST_GUILESS_MAIN(ReleasedTest)
#include "released_test.moc"
