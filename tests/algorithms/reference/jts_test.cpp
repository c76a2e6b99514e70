// The JTS project's test cases, for whether two geometries meet and how far apart they are.
#include "formats/wkt_format.hpp"
#include "geometry/distance.hpp"
#include "geometry/overlap.hpp"
#include "helpers/check.hpp"
#include "helpers/refereed_pair.hpp"

#include <QDirIterator>
#include <QXmlStreamReader>

using namespace colisa;
using namespace colisa::test;

struct JtsCase {
    QString a, b;
    std::optional<bool> meet;
    std::optional<double> distance;
};

namespace {

void readOperation(QXmlStreamReader& xml, JtsCase& read) {
    const QString name = xml.attributes().value("name").toString();
    const QString matrix = xml.attributes().value("arg3").toString();
    const QString result = xml.readElementText().trimmed();
    if (name == "intersects") {
        read.meet = result == "true";
    } else if (name == "relate" && result == "true" && !matrix.contains('*')) {
        // Its cells say how the insides and the boundaries meet, with F for not at all.
        read.meet = matrix.mid(0, 2) + matrix.mid(3, 2) != "FFFF";
    } else if (name == "distance") {
        read.distance = result.toDouble();
    }
}

std::vector<JtsCase> jtsCasesIn(const QString& folder) {
    std::vector<JtsCase> cases;
    for (QDirIterator files(folder, {"*.xml"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        QXmlStreamReader xml(readFile(files.next()));
        while (!xml.atEnd()) {
            const QString tag = xml.readNext() == xml.StartElement ? xml.name().toString() : "";
            if (tag == "case") {
                cases.emplace_back();
            } else if (tag == "a" || tag == "b") {
                (tag == "a" ? cases.back().a : cases.back().b) = xml.readElementText();
            } else if (tag == "op") {
                readOperation(xml, cases.back());
            }
        }
    }
    return cases;
}

/// Each pair of a part of A and a part of B, as a scene.
std::vector<Scene> pairsOfParts(const JtsCase& read) {
    const auto partsOf = [](const QString& text) {
        std::vector<Geometry> parts;
        ImportBudget budget;
        ImportWarnings warnings;
        parseWkt(text.toStdString(), budget, warnings,
                 [&](Geometry part, std::size_t /*offset*/) { parts.push_back(std::move(part)); });
        return parts;
    };
    std::vector<Scene> pairs;
    for (const Geometry& a : partsOf(read.a)) {
        for (const Geometry& b : partsOf(read.b)) {
            pairs.push_back(sceneOf({a, b}));
        }
    }
    return pairs;
}

} // namespace

class JtsTest : public QObject {
    Q_OBJECT

    std::vector<JtsCase> m_cases;

private Q_SLOTS:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("COLISA_TEST_JTS")) {
            QSKIP("COLISA_TEST_JTS names no folder of JTS's test cases");
        }
        m_cases = jtsCasesIn(qEnvironmentVariable("COLISA_TEST_JTS"));
    }

    void ourTestAndTheRefereeAgreeOnWhatMeets() {
        int settled = 0;
        for (const JtsCase& read : m_cases) {
            bool meet = false;
            reference::Meeting most = reference::Meeting::Apart;
            for (const Scene& pair : read.meet ? pairsOfParts(read) : std::vector<Scene>()) {
                meet =
                    meet || overlap(viewOf(pair[Slot{0}].geometry), viewOf(pair[Slot{1}].geometry));
                const FlatScene flat(pair);
                most = std::max(most, reference::Referee(flat.view(), COLISA_DOUBLE).judge(0, 1));
            }
            const bool refereeAgrees = most == reference::Meeting::Borderline ||
                                       (most != reference::Meeting::Apart) == meet;
            QVERIFY2(meet == read.meet.value_or(false) && refereeAgrees,
                     qPrintable(read.a + read.b));
            settled += read.meet ? 1 : 0;
        }
        QVERIFY2(settled >= 670, qPrintable(QString::number(settled)));
    }

    void ourDistanceAndTheRefereesAreTheirs() {
        int measured = 0;
        for (const JtsCase& read : m_cases) {
            double ours = HUGE_VAL;
            double referees = HUGE_VAL;
            for (const Scene& parts : read.distance ? pairsOfParts(read) : std::vector<Scene>()) {
                const RefereedPair pair(parts[Slot{0}].geometry, parts[Slot{1}].geometry);
                ours = std::min(ours, distanceBetween(pair.outlineOfA, pair.outlineOfB).distance);
                referees = std::min(referees, distanceOf(pair.referee, {0, 1}).distance);
            }
            if (ours < HUGE_VAL) { // an empty geometry has no parts
                QCOMPARE(ours + 1, read.distance.value() + 1);
                QCOMPARE(referees + 1, read.distance.value() + 1);
                ++measured;
            }
        }
        QVERIFY2(measured >= 12, qPrintable(QString::number(measured)));
    }
};

COLISA_TEST(JtsTest)
#include "jts_test.moc"
