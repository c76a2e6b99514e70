// Public Tiled maps, against scenes that were converted independently.
#include "geometry/outline.hpp"
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/reading.hpp"

#include <QRegularExpression>

using namespace colisa;
using namespace colisa::test;

namespace {

/// Whether each has the other's corners and radius, and both are filled or both not.
bool isSamePointSet(const Geometry& one, const Geometry& other) {
    const Outline a(viewOf(one));
    const Outline b(viewOf(other));
    const auto covers = [](const Outline& all, const Outline& some) {
        return std::all_of(some.points().begin(), some.points().end(), [&](Vec2 point) {
            return std::any_of(all.points().begin(), all.points().end(),
                               [&](Vec2 own) { return magnitude(own - point) < 1e-9; });
        });
    };
    return std::abs(a.radius() - b.radius()) < 1e-9 && covers(a, b) && covers(b, a) &&
           (a.filled() == b.filled() || a.points().size() < 3 || b.points().size() < 3);
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

    QString m_folder = qEnvironmentVariable("COLISA_TEST_LEVELS");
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
        const Scene scene = load(m_folder + '/' + row[2]);
        const Scene expected = load(m_folder + "/scenes/" + row[1] + ".colisa");
        QCOMPARE(scene.size(), row[3].toULong());
        std::multimap<double, Slot> unmatched;
        scene.forEach([&](Slot slot, const Shape& shape) {
            unmatched.emplace(boundsOf(shape.geometry).min.x, slot);
        });
        for (std::uint32_t number = 0; number < expected.slotCount(); ++number) {
            const Slot slot{number};
            const double left = boundsOf(expected[slot].geometry).min.x;
            const auto last = unmatched.upper_bound(left + 1e-9);
            const auto match =
                std::find_if(unmatched.lower_bound(left - 1e-9), last, [&](const auto& entry) {
                    return isSamePointSet(scene[entry.second].geometry, expected[slot].geometry);
                });
            QVERIFY2(match != last, qPrintable(QString("shape %1").arg(expected[slot].id)));
            unmatched.erase(match);
        }

        const QByteArray pairs = m_detectors.detect(scene, "bvh+exact");
        QVERIFY(pairs.count('\n') >= row[4].toInt() &&
                pairs.count('\n') <= row[4].toInt() + row[5].toInt());
        for (const std::string extension : {"tmx", "csv"}) {
            const Scene back =
                readBytes(written(scene, extension), QString("a.") + extension.c_str()).scene;
            QCOMPARE(m_detectors.detect(back, "bvh+exact"), pairs);
        }
    }
};

COLISA_TEST(LevelsTest)
#include "levels_test.moc"
