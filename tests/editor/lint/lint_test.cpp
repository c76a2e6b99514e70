// Planted faults of every rule, and things that only look like them.
#include "formats/colisa_format.hpp"
#include "helpers/check.hpp"
#include "helpers/reading.hpp"
#include "lint/fixing.hpp"
#include "scene/random.hpp"
#include "scene/roles.hpp"
#include "scene/scaling.hpp"
#include "scene/transform.hpp"
#include "shaping/rings.hpp"

#include <QRegularExpression>

using namespace colisa;
using namespace colisa::test;

namespace {

Shape wall(Geometry geometry, std::string layer = {}) {
    return {0, std::move(geometry), {}, std::move(layer), true};
}

Shape body(Geometry geometry) {
    return {0, std::move(geometry)};
}

Shape withRole(Shape shape, const char* key) {
    setRole(shape, key, true);
    return shape;
}

Aabb cellAt(double column, double row) {
    return {{32 * column, 32 * row}, {32 * column + 32, 32 * row + 32}};
}

/// With ids from 1.
Scene levelOf(const std::vector<Shape>& shapes) {
    Scene scene;
    for (Shape shape : shapes) {
        shape.id = scene.highestId() + 1;
        scene.add(std::move(shape));
    }
    return scene;
}

/// Such as "gap 2: 1 2", for all but seams unless they are asked for.
QString findingsIn(const Scene& scene, const LintOptions& options, bool withSeams = false) {
    Progress unwatched;
    QStringList lines;
    for (const LintFinding& finding : lint(scene, options, unwatched).findings) {
        if (!finding.isDismissed && (withSeams || !finding.isOnlyAdvice())) {
            QString& line =
                lines.emplace_back(QString("%1 %2:").arg(finding.rule.c_str()).arg(finding.size));
            for (const ShapeId id : finding.ids) {
                line += ' ' + QString::number(id);
            }
        }
    }
    return lines.join(", ");
}

Scene fixed(Scene scene, const LintOptions& options, bool withSeams = false) {
    Progress unwatched;
    LintReport report = lint(scene, options, unwatched);
    fixAll(
        scene, report, options,
        [&](const LintFinding& each) { return withSeams || !each.isOnlyAdvice(); }, unwatched);
    return scene;
}

} // namespace

Q_DECLARE_METATYPE(std::vector<Shape>)

class LintTest : public QObject {
    Q_OBJECT

    LintOptions m_options{4, 8};

private Q_SLOTS:
    void aFindingAboutAnUnmarkedShapeAmongMarkedOnesSaysSo() {
        const auto messageWith = [](const RawMembers& second) {
            Scene scene;
            scene.add({.id = 1,
                       .geometry = Aabb{{0, 0}, {32, 32}},
                       .isStatic = true,
                       .properties = {{"bodyType", "\"static\""}}});
            scene.add({.id = 2,
                       .geometry = Aabb{{34, 0}, {66, 32}},
                       .isStatic = true,
                       .properties = second});
            Progress unwatched;
            return QString::fromStdString(
                lint(scene, {}, unwatched).findings.at(0).message.english());
        };
        VERIFY_CONTAINS(messageWith({}), "Shape 2 may be only decoration");
        QVERIFY(messageWith({{"bodyType", "\"static\""}}).endsWith("1 and 2."));
    }

    void aFaultIsFoundAtItsSizeAndGoesWithItsFix_data() {
        QTest::addColumn<std::vector<Shape>>("shapes");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* name, const std::vector<Shape>& shapes, const char* found) {
            QTest::newRow(name) << shapes << found;
        };
        const Shape left = wall(cellAt(0, 0));
        const Shape right = wall(cellAt(1, 0));
        row("gap", {left, wall(Aabb{{34, 0}, {64, 32}})}, "gap 2: 1 2");
        row("widest gap", {left, wall(Aabb{{36, 0}, {64, 32}})}, "gap 4: 1 2");
        row("hairline gap", {left, wall(Aabb{{0, 32.001}, {32, 64}})}, "gap 0.001: 1 2");
        row("deep crack",
            {left, wall(cellAt(0, 1)), wall(cellAt(1.0625, 0)), wall(cellAt(1.0625, 1))},
            "gap 2: 1 2 3 4");
        row("gap over a floor", {left, wall(cellAt(1.0625, 0)), wall(Aabb{{0, -32}, {66, 0}})},
            "gap 2: 1 2");
        row("gap between turned boxes",
            {wall(turned(cellAt(0, 0), {0, 0}, 30)), wall(turned(cellAt(1.0625, 0), {0, 0}, 30))},
            "gap 2: 1 2");
        row("gap at a ramp", {left, wall(Polygon{{{35, 16}, {64, 0}, {64, 32}}})}, "gap 3: 1 2");
        row("gap between lines",
            {wall(Polyline{{{0, 0}, {30, 0}}}), wall(Polyline{{{31, 0}, {60, 0}}})}, "gap 1: 1 2");
        row("gap at a circle", {left, wall(Circle{{50, 16}, 16})}, "gap 2: 1 2");
        row("gap in a corner",
            {wall(Polygon{{{0, 0}, {96, 0}, {96, 32}, {32, 32}, {32, 96}, {0, 96}}}),
             wall(cellAt(1.0625, 1))},
            "gap 2: 1 2, engine 6: 1");
        row("step", {left, wall(Aabb{{32, 0}, {64, 33}})}, "step 1: 1 2");
        row("raised tile", {left, wall(Aabb{{32, 0}, {64, 33}}), wall(cellAt(2, 0))},
            "step 1: 1 2, step 1: 2 3");
        row("step over an overlap", {left, wall(Aabb{{20, 0}, {64, 29.5}})}, "step 2.5: 1 2");
        row("step atop a ramp", {wall(Polygon{{{0, 0}, {32, 0}, {32, 30}}}), right}, "step 2: 1 2");
        row("step on a slope",
            {wall(turned(cellAt(0, 0), {0, 0}, 20)),
             wall(turned(Aabb{{32, 0}, {64, 33}}, {0, 0}, 20))},
            "step 1: 1 2");
        row("step between lines",
            {wall(Polyline{{{0, 0}, {30, 0}}}), wall(Polyline{{{60, 1}, {30, 1}}})},
            "gap 1: 1 2, step 1: 1 2");
        row("stuck", {left, body(Circle{{16, 35}, 8})}, "stuck 5: 1 2");
        row("stuck across a seam", {left, right, body(Aabb{{30, 26}, {34, 50}})}, "stuck 6: 1 2 3");
        row("stuck in a corner",
            {wall(Aabb{{0, -32}, {96, 0}}), wall(Aabb{{-32, -32}, {0, 96}}),
             body(Aabb{{-3, -4}, {20, 20}})},
            "stuck 5: 1 2 3");
        row("buried",
            {left, right, wall(cellAt(0, 1)), wall(cellAt(1, 1)), body(Circle{{32, 36}, 2})},
            "stuck 30: 3 4 5");
        row("a point on a seam", {left, right, body(Circle{{32, 20}, 0})}, "stuck 12: 1 2 3");
        row("duplicate", {left, right, left}, "duplicate 1: 1 3");
        row("duplicate of another kind",
            {left, wall(Polygon{{{32, 32}, {32, 0}, {0, 0}, {0, 32}}})}, "duplicate 1: 1 2");
        row("walls on two layers", {left, right, wall(cellAt(0, 0), "b"), wall(cellAt(1, 0), "b")},
            "duplicate 2: 1 2 3 4");
        row("near duplicate", {left, wall(translated(cellAt(0, 0), {0.01, 0}))},
            "duplicate 1: 1 2");
        row("needle", {wall(Polygon{{{0, 0}, {100, 0}, {50, 0.25}}})}, "sliver 0.25: 1");
        row("thin box", {body(Aabb{{0, 0}, {50, 0.5}})}, "sliver 0.5: 1");
        row("short edge", {wall(Polygon{{{0, 0}, {32, 0}, {32, 32}, {0.01, 32}, {0, 32}}})},
            "sliver 0.01: 1");
        row("concave", {body(Polygon{{{0, 0}, {32, 0}, {16, 8}, {16, 32}}})}, "engine 4: 1");
        row("holed", {body(Polygon{{{0, 0}, {90, 0}, {0, 90}}, {{{10, 10}, {30, 10}, {10, 30}}}})},
            "engine 6: 1");
        row("too many vertices", {body(*polygonOf(Circle{{0, 0}, 50}))}, "engine 32: 1");

        row("tiles", {left, right, wall(cellAt(2, 1)), wall(cellAt(1, 1))}, "");
        row("a wide gap and a high step",
            {left, wall(Aabb{{37, 0}, {64, 32}}), wall(Aabb{{64, 0}, {96, 37}})}, "");
        row("a filled gap", {left, wall(cellAt(1.0625, 0)), wall(Aabb{{20, 0}, {50, 32}})}, "");
        row("a buried step", {left, wall(Aabb{{32, 0}, {64, 33}}), wall(Aabb{{0, 20}, {64, 64}})},
            "");
        row("a stone beside a seam", {left, right, wall(Circle{{29, 48}, 16})}, "");
        row("a pot near a wall", {left, wall(Circle{{51, 16}, 16})}, "");
        row("a valley",
            {wall(Polygon{{{0, 0}, {32, 0}, {32, 11}, {0, 20}}}),
             wall(Polygon{{{32, 0}, {64, 0}, {64, 20}, {32, 10}}})},
            "");
        row("resting",
            {left, body(cellAt(0, 1)), body(Circle{{40, 16}, 8}), body(Circle{{16, 32}, 0})}, "");
        row("sensors",
            {left, withRole(body(cellAt(0, 0)), sensorKey),
             withRole(wall(cellAt(1.0625, 0)), sensorKey), body(cellAt(1.5, 0))},
            "");
        row("passable",
            {withRole(left, oneWayKey), wall(cellAt(1, 0), "Collisions/water"),
             body(cellAt(0.5, 0))},
            "");
        row("ladders on walls",
            {wall(cellAt(0, 0), "ladders"), left, right, wall(cellAt(1, 0), "ladders"),
             wall(cellAt(1, 0), "water")},
            "");
        row("repeated vertices",
            {wall(Polygon{{{0, 0}, {16, 0}, {32, 0}, {32, 0}, {0, 32}, {0, 0}}})}, "");
        row("a long floor", {wall(Aabb{{0, 0}, {20'000, 8}})}, "");
    }

    void aFaultIsFoundAtItsSizeAndGoesWithItsFix() {
        QFETCH(std::vector<Shape>, shapes);
        QFETCH(QString, found);
        for (const Vec2 place : {Vec2{0, 0}, Vec2{-1000.3, 70'000.7}}) {
            std::vector<Shape> moved = shapes;
            for (Shape& shape : moved) {
                shape.geometry = translated(shape.geometry, place);
            }
            QCOMPARE(findingsIn(levelOf(moved), m_options), found);
            QCOMPARE(findingsIn(fixed(levelOf(moved), m_options), m_options), "");
        }
    }

    void aFaultWithNoClearFixIsKeptInView() {
        const auto staysAs = [](const Scene& scene, const char* found) {
            QCOMPARE(findingsIn(scene, {4}), found);
            const QString ruleAndSize =
                QString(found).section(':', 0, 0); // merging changes the ids
            QCOMPARE(findingsIn(fixed(scene, {4}, true), {4}).section(':', 0, 0), ruleAndSize);
        };
        staysAs(levelOf({wall(cellAt(0, -1)), wall(cellAt(0, 1.125)), body(Aabb{{0, 0}, {32, 40}}),
                         wall(Aabb{{-99, -32}, {0, 68}}), wall(Aabb{{32, -32}, {99, 68}})}),
                "stuck 4: 2 3");
        staysAs(levelOf({wall(Aabb{{0, 0}, {96, 32}}), wall(Aabb{{32, 32}, {48, 34}}),
                         wall(cellAt(3, 0))}),
                "step 2: 1 2");
        Scene fenced = levelOf({wall(cellAt(0, 0), "fence"), wall(cellAt(0, 0), "ground")});
        fenced.info.ignore = {{"fence", "hero"}};
        staysAs(fenced, "duplicate 1: 1 2");
    }

    void allOfAShapesShortEdgesGoAtOnce() {
        Polygon polygon;
        const Polygon round = *polygonOf(Circle{{0, 0}, 500});
        for (const Vec2 point : round.points) {
            polygon.points.push_back(point);
            if (point.y > 0) {
                polygon.points.push_back(point - Vec2{0.01, 0});
            }
        }
        QCOMPARE(vertexCountOf(fixed(levelOf({wall(polygon)}), {4})[Slot{0}].geometry), 32U);
    }

    void mergingKeepsTheToleranceAndTheDismissals() {
        std::vector<Shape> shapes; // three blocks, with a shaft and a crack between them
        for (const double left : {0.0, 10.75, 20.8125}) {
            for (int cell = 0; cell < 100; ++cell) {
                const int row = cell / 10;
                shapes.push_back(wall(cellAt(left + cell % 10, row)));
            }
        }
        Scene scene = levelOf(shapes);
        Progress unwatched;
        scene.info.dismissed = {lint(scene, {}, unwatched).findings.at(0).dismissal()};
        scene = readBytes(written(fixed(scene, {}, true), "colisa"), "a.colisa").scene;
        QCOMPARE(scene.size(), 3U);
        QCOMPARE(findingsIn(scene, {}, true), "");
        QCOMPARE(lint(scene, {}, unwatched).findings.size(), 1U);
        QCOMPARE(lint(scaledScene(scene, 0.25, unwatched), {}, unwatched).tolerance, 1);
    }

    void aLevelOfLinesHasATolerance() {
        const Scene scene =
            levelOf({wall(Polyline{{{0, 0}, {128, 0}}}), wall(Polyline{{{130, 0}, {258, 0}}})});
        QCOMPARE(findingsIn(scene, {}), "gap 2: 1 2");
    }

    void aSpikeIsFoundAndRemoved() {
        const Scene scene = levelOf(
            {wall(Polygon{{{0, 0}, {32, 0}, {32, 32}, {16.5, 32}, {16, 90}, {16, 32}, {0, 32}}})});
        VERIFY_CONTAINS(findingsIn(scene, {4}), "sliver 0.49998");
        QVERIFY(boundsOf(fixed(scene, {4})[Slot{0}].geometry) == cellAt(0, 0));
    }

    void aFixMovesWhatIsOutOfLine() {
        std::vector<Shape> shapes{
            wall(cellAt(0, 0)), wall(cellAt(1, 0)), wall(Aabb{{66, 0}, {96, 31}}),
            wall(cellAt(3, 0)), wall(cellAt(4, 0)), body(Aabb{{1, 26}, {9, 50}})};
        const Scene scene = fixed(levelOf(shapes), {});
        shapes[2].geometry = cellAt(2, 0);
        shapes[5].geometry = Aabb{{1, 32}, {9, 56}};
        QCOMPARE(sceneText(scene), sceneText(levelOf(shapes)));
    }

    void seamsAreOneFindingForEachMerge() {
        const Scene scene =
            levelOf({wall(cellAt(0, 0)), wall(cellAt(1, 0)), wall(cellAt(2, 0)), wall(cellAt(9, 0)),
                     wall(cellAt(9, 1)), withRole(wall(cellAt(3, 0)), oneWayKey)});
        QCOMPARE(findingsIn(scene, {}, true), "seam 2: 1 2 3, seam 1: 4 5");
        QCOMPARE(findingsIn(fixed(scene, {}, true), {}, true), "");
        QCOMPARE(fixed(scene, {}, true).size(), 3U);
    }

    void theToleranceIsAnEighthOfTheMedianShorterSide() {
        Progress unwatched;
        const Scene scene =
            levelOf({wall(Aabb{{0, 0}, {500, 8}}), wall(AngledBox{{0, 99}, {12, 40}, 30}),
                     wall(cellAt(9, 9)), body(Aabb{{0, 500}, {1, 501}})});
        QCOMPARE(lint(scene, {}, unwatched).tolerance, 3);
    }

    void layersThatNeverMeetAreNoConcernOfEachOthers() {
        Scene scene = levelOf(
            {wall(cellAt(0, 0), "up"), wall(cellAt(1.0625, 0), "down"), body(cellAt(0, 0))});
        scene.info.ignore = {{"up", "down"}, {"up", ""}};
        QCOMPARE(findingsIn(scene, {}), "");
        scene.info.ignore = {{"up", "down"}}; // the body now meets both
        QCOMPARE(findingsIn(scene, {}), "gap 2: 1 2, stuck 32: 1 3");
    }

    void faultsPlantedInSeededLevelsAreTheOnlyFindings() {
        Random random(7);
        for (int round = 0; round < 30; ++round) {
            std::vector<Shape> shapes;
            std::vector<double> heights;
            std::vector<std::size_t> tops;
            for (int column = 0; column < 30; ++column) { // flat stretches of five
                heights.push_back(column % 5 == 0 ? random.whole(1, 4) : heights.back());
                for (int row = 0; row < heights.back(); ++row) {
                    shapes.push_back(wall(cellAt(column, row)));
                }
                tops.push_back(shapes.size() - 1);
            }
            const Scene good = levelOf(shapes);
            QCOMPARE(findingsIn(good, {}), "");

            const double gap = random.whole(1, 16) / 4;
            const double step = random.whole(1, 16) / 4;
            const double depth = random.whole(1, 7);
            std::get<Aabb>(shapes[tops[2]].geometry).min.x += gap;
            std::get<Aabb>(shapes[tops[12]].geometry).max.y += random.among({step, -step});
            shapes.push_back(body(Circle{{32 * 22.5, 32 * heights[22] + 8 - depth}, 8}));
            const QString found =
                findingsIn(levelOf(shapes), {}).remove(QRegularExpression(":[ 0-9]*"));
            QCOMPARE(found,
                     QString("gap %1, step %2, step %2, stuck %3").arg(gap).arg(step).arg(depth));
            Scene mended = fixed(levelOf(shapes), {});
            QCOMPARE(findingsIn(mended, {}), "");
            mended.exchange(mended.slots().back(), Shape::none());
            QCOMPARE(sceneText(mended), sceneText(good));
        }
    }

    void aDismissalIsSavedAndGoesWithItsShape() {
        Scene scene =
            levelOf({wall(cellAt(0, 0)), wall(cellAt(1.0625, 0)), wall(cellAt(2.125, 0))});
        scene.info.dismissed = {{"gap", {1, 2}}};
        Scene read = readBytes(written(scene, "colisa"), "a.colisa").scene;
        QCOMPARE(findingsIn(read, {}), "gap 2: 2 3");
        QVERIFY(fixed(read, {})[Slot{0}] == scene[Slot{0}]);
        applyTo(read, {{{{Slot{0}}}}});
        QVERIFY(read.info.dismissed.empty());
    }

    void aUsersOwnKeyOfThatNameIsKept() {
        for (const QByteArray value :
             {"true", "[]", "[1]", R"([{"rule": "a", "shapes": [1], "by": "me"}])"}) {
            const QByteArray text =
                R"({"format": "colisa-scene", "version": 1, "shapes": [], "dismissed": )" + value +
                "}";
            VERIFY_CONTAINS(written(readBytes(text, "a.colisa").scene, "colisa"),
                            "\"dismissed\": " + value);
        }
    }
};

COLISA_TEST(LintTest)
#include "lint_test.moc"
