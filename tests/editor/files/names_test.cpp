// Files whose names Qt alone cannot reach.
#include "helpers/check.hpp"
#include "helpers/program.hpp"
#include "support/path_text.hpp"

#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class NamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyBytesComeBackFromTheTextThatHoldsThem() {
        for (const std::string bytes : {"a/b.csv", "caf\xE9/ni\xC3\xB1o", "\x80\xBF\xC0\xFF",
                                        "\xEE\xBF\xA9", "\xEF\xBB\xBFx"}) {
            QCOMPARE(bytesOfPath(textFromBytes(bytes).toStdString()), bytes);
        }
        QCOMPARE(shownName(textFromBytes("\xFF/caf\xE9 \xA9")), "café ©");
        QCOMPARE(shownName(textFromBytes("\xFF/niño")), "niño");
    }

    void everyKindOfFileIsFoundWhateverItsName_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("Latin-1") << "$(printf 'caf\\351')";
        QTest::newRow("colon") << ":cafe";
    }

    void everyKindOfFileIsFoundWhateverItsName() {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        const Outcome outcome = runShell("n=" + name + R"sh(
            trap 'cd "$top"; rm -r ./"$n"*' EXIT; top=$PWD
            printf 'x,y,r\n0,0,1\n1,0,1\n' >"$n.csv"
            colisa convert "$n.csv" "$n.colisa"
            colisa render "$n.colisa" -o "$n.png" && test -s "./$n.png"
            colisa compare "$n.colisa" -d aabb --report "$n.html" --junit out.xml >/dev/null
            grep -q -e 'cafe.colisa' -e 'café.colisa' out.xml
            eval "$(sed -n "s/^<pre>\(.*\)<.pre>/\1/p" <"$n.html" | sed 's/&quot;/"/g')" >/dev/null
            ! colisa convert "$n.csv" "./$n.csv" || exit 1
            mkdir "./$n"
            echo '<template><object width="2" height="2"/></template>' >"$n/:t.tx"
            echo '<map tilewidth="8" tileheight="8"><objectgroup><object id="1" template=":t.tx"/>
                <object id="2" template=":t.tx"/></objectgroup></map>' >"$n/map.tmx"
            colisa detect "$n/map.tmx"
            cd "./$n"
            printf 'def collide(a, b):\n    return True\n' >mine.py
            colisa detect map.tmx -d ./mine.py)sh",
                                         folder.path());
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QCOMPARE(outcome.output, "1 2\n1 2\n");
    }

    void aSaveKeepsTheLinkAndThePermissionsOfTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("real");
        writeFile(path, "old");
        QVERIFY(
            QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        const QFile::Permissions before = QFile::permissions(path);
        QVERIFY(QFile::link("real", folder.filePath("link")));
        writeFile(folder.filePath("link"), "new");
        QCOMPARE(readFile(path), "new");
        QCOMPARE(QFile::permissions(path), before);
    }
};

COLISA_TEST(NamesTest)
#include "names_test.moc"
