// Public levels of Tiled, Godot and LDtk, against scenes that were converted independently.
#include "formats/write_back.hpp"
#include "geometry/outline.hpp"
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/reading.hpp"

#include <QRegularExpression>

using namespace colisa;
using namespace colisa::test;

namespace {

/// Whether each has the other's corners and radius, and both are filled or both not.
bool isSamePointSet(const Geometry& one, const Geometry& other, double tolerance) {
    const Outline a(viewOf(one));
    const Outline b(viewOf(other));
    const auto covers = [&](const Outline& all, const Outline& some) {
        return std::all_of(some.points().begin(), some.points().end(), [&](Vec2 point) {
            return std::any_of(all.points().begin(), all.points().end(),
                               [&](Vec2 own) { return magnitude(own - point) < tolerance; });
        });
    };
    return std::abs(a.radius() - b.radius()) < tolerance && covers(a, b) && covers(b, a) &&
           (a.filled() == b.filled() || a.points().size() < 3 || b.points().size() < 3);
}

/// Names the first of the expected shapes for which the scene has none of its own.
QString firstUnmatched(const Scene& scene, const Scene& expected, double tolerance) {
    std::multimap<double, Slot> unmatched;
    scene.forEach([&](Slot slot, const Shape& shape) {
        unmatched.emplace(boundsOf(shape.geometry).min.x, slot);
    });
    for (std::uint32_t number = 0; number < expected.slotCount(); ++number) {
        const Shape& wanted = expected[Slot{number}];
        const double left = boundsOf(wanted.geometry).min.x;
        const auto last = unmatched.upper_bound(left + tolerance);
        const auto match =
            std::find_if(unmatched.lower_bound(left - tolerance), last, [&](const auto& entry) {
                return isSamePointSet(scene[entry.second].geometry, wanted.geometry, tolerance);
            });
        if (match == last) {
            return QString("shape %1").arg(wanted.id);
        }
        unmatched.erase(match);
    }
    return {};
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

    QString m_folder = qEnvironmentVariable("COLISA_TEST_LEVELS");
    QString m_engines = qEnvironmentVariable("COLISA_TEST_ENGINES");
    DetectorSet m_detectors;

private Q_SLOTS:
    void eachMapGivesItsScene_data() {
        if (m_folder.isEmpty()) {
            QSKIP("COLISA_TEST_LEVELS names no folder of levels");
        }
        QTest::addColumn<QStringList>("row");
        const QRegularExpression row(R"(\| (\S+) \| (\S+) \| (\d+) \| (\d+) \| (\d+) \|)");
        int count = 0;
        for (const auto& match : row.globalMatch(QString(readFile(m_folder + "/README.md")))) {
            QTest::newRow(qPrintable(match.captured(1))) << match.capturedTexts();
            ++count;
        }
        QVERIFY(count >= 12);
    }

    void eachMapGivesItsScene() {
        QFETCH(QStringList, row);
        Progress unwatched;
        const Scene scene =
            loadScene(m_folder + '/' + row[2], unwatched, {{"--no-auto-solid"}}).scene;
        const Patch unedited = planWriteBack(scene, m_folder + '/' + row[2], unwatched);
        QVERIFY(unedited.changes.empty() && unedited.problems.empty());
        const Scene expected = load(m_folder + "/scenes/" + row[1] + ".colisa");
        QCOMPARE(scene.size(), row[3].toULong());
        QCOMPARE(firstUnmatched(scene, expected, 1e-9), "");

        const QByteArray pairs = m_detectors.detect(scene, "bvh+exact");
        QVERIFY(pairs.count('\n') >= row[4].toInt() &&
                pairs.count('\n') <= row[4].toInt() + row[5].toInt());
        for (const std::string extension : {"tmx", "csv"}) {
            const Scene back =
                readBytes(written(scene, extension), QString("a.") + extension.c_str()).scene;
            QCOMPARE(m_detectors.detect(back, "bvh+exact"), pairs);
        }
    }

    void eachLevelOfAnEngineGivesItsScene_data() {
        if (m_engines.isEmpty()) {
            QSKIP("COLISA_TEST_ENGINES names no folder of Godot's and LDtk's levels");
        }
        QTest::addColumn<QStringList>("row");
        const QRegularExpression row(R"(\| (\S+) \| (\S+) \| (\d+) \|)");
        int count = 0;
        for (const auto& match : row.globalMatch(QString(readFile(m_engines + "/README.md")))) {
            QTest::newRow(qPrintable(match.captured(1))) << match.capturedTexts();
            ++count;
        }
        QVERIFY(count >= 10);
    }

    /// Godot's files have single precision, in which a quarter turn is a millionth out.
    void eachLevelOfAnEngineGivesItsScene() {
        QFETCH(QStringList, row);
        const Scene scene = load(m_engines + '/' + row[2]);
        QCOMPARE(scene.size(), row[3].toULong());
        QCOMPARE(firstUnmatched(scene, load(m_engines + "/scenes/" + row[1] + ".colisa"), 1e-4),
                 "");
        QCOMPARE(m_detectors.detect(readBytes(written(scene, "tscn"), "a.tscn").scene, "bvh+exact"),
                 m_detectors.detect(scene, "bvh+exact"));
    }
};

COLISA_TEST(LevelsTest)
#include "levels_test.moc"
