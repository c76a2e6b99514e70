#include "formats/text_encoding.hpp"
#include "helpers/check.hpp"
#include "helpers/reading.hpp"

#include <QStringEncoder>

using namespace colisa;

class TextEncodingTest : public QObject {
    Q_OBJECT

    static QByteArray decoded(const QByteArray& bytes) { return anyToUtf8(bytes, "t.csv"); }

private Q_SLOTS:
    void readsEveryFormOfUnicode_data() {
        QTest::addColumn<QString>("text");
        const QString english = QString("the wall of the room and the door,1,2,3\n").repeated(500);
        QTest::newRow("short") << "x\ty\n";
        QTest::newRow("one accent") << "café," + english;
        QTest::newRow("one late accent") << english + "café";
        QTest::newRow("emoji") << "name\n😀";
        QTest::newRow("an empty first row") << QString(20, '\t') + "\r\nx\ty\tr";
        QTest::newRow("as likely in either byte order") << "1一番 壁一番 壁一番 壁一番 壁\nx,y,r";
        QTest::newRow("a zero in the title") << QString("Level") + QChar(0) + " one\nx,y,r";
        QTest::newRow("padded with zeros")
            << R"({"format": "colisa-scene", "version": 1})" + QString(4000, QChar(0));
    }

    void readsEveryFormOfUnicode() {
        QFETCH(QString, text);
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE,
              QStringConverter::Utf32LE, QStringConverter::Utf32BE}) {
            for (const QString& mark : {QString(), QString(QChar::ByteOrderMark)}) {
                const QString marked = mark + text;
                QCOMPARE(decoded(QStringEncoder(encoding)(marked)), text.toUtf8());
            }
        }
    }

    void readsOtherTextAsWindows1252HoweverShort() {
        QCOMPARE(decoded("x;y;r;name\n1;2;3;a\xF1o"), "x;y;r;name\n1;2;3;año");
        QCOMPARE(decoded("Gr\xF6\xDF"
                         "e \x80 \x84T\xFCr\x93"),
                 "Größe € „Tür“");
        QCOMPARE(decoded("name\ncaf\xE9"), "name\ncafé");
        QCOMPARE(decoded("\x81"), "\xC2\x81");
    }

    void ignoresALineFeedAddedToUtf16() {
        QCOMPARE(decoded(QByteArray("\xFF\xFEx\0,\0y\0\n", 9)), "x,y");
    }

    void refusesDamagedUtf16() {
        for (const QByteArray& end : {QByteArray("\x3D\xD8"), QByteArray("\x01\xDCy\0", 4)}) {
            QCOMPARE(test::errorOf([&] { decoded(QByteArray("x\0,\0", 4) + end); }),
                     "t.csv: the text starts as UTF-16LE, but is not valid as such");
        }
    }

    void refusesASceneThatIsNotUnicodeWhateverItIsCalled() {
        const QByteArray scene = "{\"format\": \"colisa-scene\", \"name\": \"a\xF1o\"}";
        for (const char* path : {"a.colisa", "a.json"}) {
            VERIFY_CONTAINS(test::errorOf([&] { test::readBytes(scene, path); }),
                            "line 1, column 37: the text is not UTF-8");
        }
    }
};

COLISA_TEST(TextEncodingTest)
#include "text_encoding_test.moc"
