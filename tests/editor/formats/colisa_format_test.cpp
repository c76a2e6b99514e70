#include "formats/colisa_format.hpp"
#include "helpers/check.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"
#include "scene/pair_rule.hpp"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <csignal>

#include <sys/resource.h>

using namespace colisa;
using namespace colisa::test;

namespace {

LoadedScene parsed(const QByteArray& bytes) {
    return readBytes(bytes, "level.colisa");
}

QByteArray resaved(const QByteArray& bytes) {
    return QByteArray::fromStdString(sceneText(parsed(bytes).scene));
}

/// A scene whose second shape, on line 3, is `shape`.
QByteArray withShape(const QByteArray& shape) {
    return "{\"format\": \"colisa-scene\", \"version\": 1, \"shapes\": [\n{\"id\": 1, \"kind\": "
           "\"circle\", \"center\": [0, 0], \"radius\": 1},\n" +
           shape + "\n]}";
}

/// Saved by the first version of the format, with every key that it has. It must always open.
QByteArray everyKey() {
    return readFile(COLISA_SOURCE_DIR "/tests/editor/formats/version-1.colisa");
}

} // namespace

class ColisaFormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKeySurvivesByteForByte() {
        QCOMPARE(resaved(everyKey()), everyKey());
        const Scene scene = parsed(everyKey()).scene;
        QCOMPARE(scene.size(), 6U);
        QCOMPARE(scene[Slot{1}].name, "pelota \"ñ\"\n");
        QCOMPARE(scene[Slot{5}].id, 9007199254740993);
        QVERIFY(scene[Slot{4}].isStatic && scene.info.layers[1].hidden &&
                PairRule(scene.info).ignores("walls", "actors"));
    }

    void numbersComeBackBitForBit_data() { addSettingRows(); }

    void numbersComeBackBitForBit() {
        QFETCH(double, size);
        QFETCH(double, offset);
        Scene scene = RandomShapes(4, {size, offset}).scene(200);
        scene.add({.id = 999, .geometry = Circle{{-0.0, 5e-324}, 1e30}});
        const Scene again = parsed(QByteArray::fromStdString(sceneText(scene))).scene;
        scene.forEach([&](Slot slot, const Shape& shape) { QVERIFY(again[slot] == shape); });
        QVERIFY(std::signbit(std::get<Circle>(again[Slot{200}].geometry).center.x));
    }

    void readsAnyEncodingAndLineEnd() {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE,
                                    QStringConverter::Utf16BE, QStringConverter::Utf32LE}) {
            for (const auto mark :
                 {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
                    QCOMPARE(resaved(QStringEncoder(encoding, mark)(
                                 QString::fromUtf8(everyKey().replace("\n", lineEnd)))),
                             everyKey());
                }
            }
        }
    }

    void refusesABadShapeByLineIdAndCause_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* members, const char* cause) {
            QTest::newRow(members) << QByteArray(members) << cause;
        };
        row(R"("kind": "circle", "center": [0, 0], "radius": -1)", "\"radius\" is negative (-1)");
        row(R"("kind": "obb", "center": [0, 0], "half": [1, -2], "angle": 0)",
            "\"half\" is negative");
        row(R"("kind": "capsule", "a": [0, 0], "b": [1, 1], "radius": -0.5)", "negative");
        row(R"("kind": "aabb", "min": [0, 3], "max": [1, 2])", "inverted");
        row(R"("kind": "circle", "center": [0, 2e30], "radius": 1)", "beyond 1e30");
        row(R"("kind": "circle", "center": [0, 0], "radius": 1e999)", "not finite");
        row(R"("kind": "circle", "center": [NaN, 0], "radius": 1)", "not finite");
        row(R"("kind": "circle", "center": [0, -Infinity], "radius": 1)", "not finite");
        row(R"("kind": "circle", "center": [0, 0], "radius": 1, "velocity": [1e31, 0])",
            "beyond 1e30");
        row(R"("kind": "cirle", "center": [0, 0], "radius": 1)",
            R"(unknown kind "cirle". Did you mean "circle"?)");
        row(R"("kind": "circle", "center": [0, 0])", "\"radius\" is missing");
        row(R"("kind": "circle", "centre": [0, 0], "radius": 1)", "is \"centre\" meant to be it?");
        row(R"("kind": "circle", "center": [0, 0], "radius": null)", "\"radius\" is null");
        row(R"("kind": "circle", "center": [0, 0], "radius": "1")", "should be a number");
        row(R"("kind": "circle", "center": [0, 0], "radius": 1, "radius": 2)", "given twice");
        row(R"("kind": "circle", "center": [0, 0], "radius": 1, "static": 1)", "true or false");
        row(R"("kind": "circle", "center": [0, 0, 0], "radius": 1)", "two numbers");
        row(R"("kind": "polyline", "points": [[0, 0], [1]])", "two numbers");
        row(R"("kind": "polyline", "points": [[[0]]])", "two numbers");
        row(R"("kind": "polygon", "points": [])", "list of points is empty");
        row(R"("kind": "polygon", "points": [[0, 0], [2, 2], [2, 0], [0, 2]])",
            "crosses itself near (1, 1)");
        row(R"("kind": "aabb", "min": [0, 0], "max": [1, 1], "spin": 5)", "cannot spin");
        row(R"("kind": "circle" "center": [0, 0])", "malformed JSON");
        row(R"("kind": "circle", "center": [0, 0], "radius": 1,)", "comma");
        row("\"name\": \"a\xF1o\"", "not UTF-8");
    }

    void refusesABadShapeByLineIdAndCause() {
        QFETCH(QByteArray, members);
        QFETCH(QString, cause);
        const QString error = errorOf([&] { parsed(withShape("{\"id\": 7, " + members + "}")); });
        VERIFY_CONTAINS(error, "level.colisa, line 3,");
        VERIFY_CONTAINS(error, "shape 7:");
        VERIFY_CONTAINS(error, cause);
    }

    void refusesABadFile_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto withId = [](const QByteArray& id) {
            return withShape("{\"id\": " + id + R"(, "kind": "polyline", "points": [[0, 0]]})");
        };
        QTest::newRow("repeated id")
            << withId("1")
            << "line 3, column 1: shape 1: the id is repeated; it was first used on line 2";
        for (const char* id : {"1.5", "\"2\"", "9223372036854775808", "-9223372036854775809"}) {
            QTest::newRow(id) << withId(id) << "should be a whole number of 64 bits";
        }
        QTest::newRow("not an object") << withShape("5") << "expected an object";
        QTest::newRow("empty") << QByteArray() << "the file is empty";
        QTest::newRow("cut short") << everyKey().left(700) << "ends too soon";
        QTest::newRow("other JSON") << QByteArray("{\"shapes\": [1]}") << "not a colisa scene";
        QTest::newRow("newer")
            << QByteArray(
                   R"({"shapes": [{"id": 1, "kind": "blob"}], "format": "colisa-scene", "version": 3})")
            << "version 3, which is newer";
        QTest::newRow("deep") << QByteArray(1'000'000, '[') << "nested more than";
        QTest::newRow("inverted world") << everyKey().replace("[-20, -20]", "[90, -20]")
                                        << "line 5, column 12: \"world\": the box is inverted";
        QTest::newRow("ignore") << everyKey().replace(R"([["actors", "walls"]])",
                                                      R"(["actors", "walls"])")
                                << "a pair of layer names";
    }

    void refusesABadFile() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorOf([&] { parsed(bytes); }), cause);
    }

    void anyWholeNumberIsAnIdInEveryFormatThatHasIds() {
        Scene scene;
        for (const ShapeId id : std::initializer_list<ShapeId>{0, INT64_MIN, -1, 1, INT64_MAX}) {
            scene.add({.id = id, .geometry = Circle{{0, 0}, 1}});
        }
        QCOMPARE(scene.size(), 5U);
        for (const char* extension : {"colisa", "csv", "tmx"}) {
            QCOMPARE(
                sketchOf(readBytes(written(scene, extension), QString("a.") + extension).scene),
                sketchOf(scene));
        }
    }

    void onlyASceneThatVersion1WouldRefuseIsSavedAsVersion2() {
        Scene scene;
        scene.add({.id = 5, .geometry = Circle{{0, 0}, 1}});
        const Slot zero = scene.add({.id = 0, .geometry = Circle{{0, 0}, 1}});
        VERIFY_CONTAINS(written(scene, "colisa"), "\"version\": 2");
        scene.exchange(zero, Shape::none());
        VERIFY_CONTAINS(written(scene, "colisa"), "\"version\": 1");
    }

    void notesAMisspeltKey() {
        const LoadedScene loaded = parsed(
            withShape(R"({"id": 2.0, "kind": "polyline", "points": [[0, 0]], "statc": true})"));
        QCOMPARE(loaded.notes.size(), 1U);
        VERIFY_CONTAINS(loaded.notes[0].english().c_str(), "Did you mean \"static\"?");
    }

    /// A limit on file size stands in for a full disk.
    void aSaveThatRunsOutOfRoomSaysSo() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.colisa");
        writeFile(path, "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        for (const qsizetype size : {1000, 100'000}) { // within the buffer, and beyond it
            const rlimit tight{100, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString error = errorOf([&] { writeFile(path, QByteArray(size, 'x')); });
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_CONTAINS(error, qt_error_string(EFBIG));
            QCOMPARE(readFile(path), "old");
        }
    }

    void aFailedSaveLeavesTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.colisa");
        writeFile(path, everyKey());
        const auto failHalfway = [](const Output& output) {
            output(std::string(100'000, 'x'));
            throw Error(Message::verbatim("halfway"));
        };
        QCOMPARE(errorOf([&] { writeFile(path, failHalfway); }), "halfway");
        QCOMPARE(readFile(path), everyKey());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"level.colisa"});
    }
};

COLISA_TEST(ColisaFormatTest)
#include "colisa_format_test.moc"
