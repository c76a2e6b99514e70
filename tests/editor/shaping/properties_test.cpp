// Each operation on seeded shapes, held to what the referee says of points all over them.
#include "formats/colisa_format.hpp"
#include "geometry/fit.hpp"
#include "helpers/check.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/refereed_area.hpp"
#include "helpers/sanitizers.hpp"
#include "scene/random.hpp"
#include "scene/transform.hpp"
#include "shaping/merge.hpp"
#include "shaping/operations.hpp"

#include <QRegularExpression>

using namespace colisa;
using namespace colisa::test;

namespace {

using Shapes2d = std::vector<Geometry>;

/// One seeded case, at one size and distance from the origin.
class ShapingCase {
public:
    ShapingCase(std::uint64_t seed, Setting setting)
        : random(seed), m_shapes(seed, setting), m_setting(setting) {}

    Random random;
    Progress progress;

    double size() const { return m_setting.size; }

    /// Nearer to an edge than this, a point may go either way.
    double band() const { return 1e-9 * size() + 256 * epsilon * std::abs(m_setting.offset); }

    Geometry any(std::size_t kind) { return m_shapes.shape(kind); }

    /// Two boxes or polygons that have an area, most often all but touching.
    Shapes2d pair() {
        for (;;) {
            const auto kind = [this] { return random.among<std::size_t>({0, 2, 4, 4}); };
            auto [a, b] = random.chance(0.5) ? m_shapes.hardPair(kind(), kind())
                                             : std::pair(any(kind()), any(kind()));
            if (polygonOf(a) && polygonOf(b)) {
                return {a, b};
            }
        }
    }

    /// Squares and slopes on a grid, which may be turned. Each works out its own corners, so that
    /// neighbours agree only to within rounding.
    Shapes2d tiles() {
        const Vec2 axis = unitAxis(random.among({0.0, 0.0, 30.0, 45.0}));
        const Vec2 across = axis * (0.7 * size());
        const Vec2 up = perpendicular(across);
        Shapes2d shapes;
        for (int cell = 0; cell < 49; ++cell) {
            const int row = cell / 7;
            const Vec2 corner = Vec2{m_setting.offset, 0} + across * (cell % 7) + up * row;
            Polygon tile{{corner, corner + across, corner + across + up, corner + up}};
            if (random.chance(0.2)) {
                tile.points.erase(tile.points.begin() + static_cast<int>(random.below(4)));
            }
            if (random.chance(0.7)) {
                shapes.emplace_back(tile);
            }
        }
        return shapes;
    }

    /// Polygons with holes, pinches, and repeated and collinear vertices.
    Shapes2d polygons() {
        if (random.chance(0.6)) {
            return {any(4)};
        }
        return after(random.chance(0.5) ? tiles() : pair(), uniteShapes);
    }

    /// Points all over the shapes, and close to their vertices, but in no edge's band.
    std::vector<Vec2> probes(const Shapes2d& shapes, double margin = 0) {
        const RefereedArea edges(edgesOf(shapes));
        std::vector<Vec2> points;
        while (points.size() < 40) {
            const Geometry& shape = shapes[random.below(shapes.size())];
            const Outline outline(viewOf(shape));
            const Aabb box = grown(outline.bounds(), margin + size() / 10);
            const Vec2 point = random.chance(0.6)
                                   ? Vec2{random.uniform(box.min.x, box.max.x),
                                          random.uniform(box.min.y, box.max.y)}
                                   : outline.edge(random.below(outline.edgeCount())).a +
                                         random.gaussian(size() / 20 + margin);
            if (!edges.isWithin(band(), point)) {
                points.push_back(point);
            }
        }
        return points;
    }

    /// What the shapes, all static, become. Applying refuses any result that is not valid.
    template <class Operation, class... Arguments>
    Shapes2d after(const Shapes2d& shapes, const Operation& operation,
                   const Arguments&... arguments) {
        Scene scene = wallsOf(shapes);
        applyTo(scene, operation(scene, scene.slots(), arguments..., progress));
        return geometryIn(scene);
    }

    /// The same, but none if it is refused with one of those reasons.
    template <class Operation, class... Arguments>
    Shapes2d afterUnless(const QString& reasons, const Shapes2d& shapes, const Operation& operation,
                         const Arguments&... arguments) try {
        return after(shapes, operation, arguments...);
    } catch (const Error& error) {
        if (!QString(error.what()).contains(QRegularExpression(reasons))) {
            throw;
        }
        return {};
    }

private:
    RandomShapes m_shapes;
    Setting m_setting;
};

/// `check` fills in the input first, and returns what is wrong, if anything.
void holdsForEverySeed(const std::function<QString(ShapingCase&, Shapes2d&)>& check) {
    QFETCH(double, size);
    QFETCH(double, offset);
    if (size < 1e-100) {
        ShapingCase tiny(1, {size, offset});
        VERIFY_CONTAINS(errorOf([&] { tiny.after(tiny.tiles(), splitShapes, 8U); }),
                        "is the limit");
        return;
    }
    const int seeds = qEnvironmentVariableIntValue("COLISA_TEST_SEEDS");
    for (int seed = 0; seed < std::max(seeds, isSanitized ? 6 : 40); ++seed) {
        ShapingCase each(static_cast<std::uint64_t>(seed), {size, offset});
        Shapes2d input;
        QString fault;
        const QString error = errorOf([&] { fault = check(each, input); });
        fault = error == "(no error)" ? fault : error;
        QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2\n%3")
                                                 .arg(seed)
                                                 .arg(fault, sceneText(sceneOf(input)).c_str())));
    }
}

/// The results must cover each probe once if `isInside` holds for it, and otherwise not at all.
QString misplaced(const Shapes2d& results, const std::vector<Vec2>& probes,
                  const std::function<bool(Vec2)>& isInside) {
    const RefereedArea area(results);
    for (const Vec2 point : probes) {
        if (area.countAt(point) != (isInside(point) ? 1 : 0)) {
            return QString("%1 results cover %2, %3")
                .arg(area.countAt(point))
                .arg(point.x, 0, 'g', 17)
                .arg(point.y, 0, 'g', 17);
        }
    }
    return {};
}

} // namespace

class ShapingPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aUnionCoversWhatEitherDoes_data() { addSettingRows(); }
    void aUnionCoversWhatEitherDoes() {
        holdsForEverySeed([](ShapingCase& each, Shapes2d& input) {
            input = each.pair();
            const RefereedArea area(input);
            return misplaced(each.after(input, uniteShapes), each.probes(input),
                             [&](Vec2 point) { return area.countAt(point) > 0; });
        });
    }

    void anIntersectionCoversWhatBothDo_data() { addSettingRows(); }
    void anIntersectionCoversWhatBothDo() {
        holdsForEverySeed([](ShapingCase& each, Shapes2d& input) {
            input = each.pair();
            const RefereedArea area(input);
            return misplaced(each.afterUnless("no area in common", input, intersectShapes),
                             each.probes(input),
                             [&](Vec2 point) { return area.countAt(point) == 2; });
        });
    }

    void aDifferenceCoversWhatOnlyTheFirstDoes_data() { addSettingRows(); }
    void aDifferenceCoversWhatOnlyTheFirstDoes() {
        holdsForEverySeed([](ShapingCase& each, Shapes2d& input) {
            input = each.pair();
            const RefereedArea first({input[0]});
            const RefereedArea second({input[1]});
            Shapes2d rest;
            QString error =
                errorOf([&] { rest = each.after(input, subtractShapes, std::vector{Slot{1}}); });
            if (error.contains("overlap none")) {
                rest = {input[0]};
            } else if (error != "(no error)" && error != "nothing would be left") {
                return error;
            }
            return misplaced(rest, each.probes(input), [&](Vec2 point) {
                return first.countAt(point) > second.countAt(point);
            });
        });
    }

    void mergedTilesCoverTheSameAndLeaveNoCrack_data() { addSettingRows(); }
    void mergedTilesCoverTheSameAndLeaveNoCrack() {
        holdsForEverySeed([](ShapingCase& each, Shapes2d& input) {
            input = each.tiles();
            const Shapes2d outlines = each.after(input, mergeShapes);
            const RefereedArea tiles(input);
            const RefereedArea result(outlines);
            for (const Geometry& line :
                 edgesOf(outlines)) { // each edge has the outside on one side
                const std::vector<Vec2>& points = *pointsOf(line);
                for (std::size_t index = 1; index < points.size(); ++index) {
                    const Vec2 edge = points[index] - points[index - 1];
                    const Vec2 place = points[index] - edge * 0.37;
                    const Vec2 aside = normalised(perpendicular(edge)) * (each.size() / 100);
                    if (tiles.countAt(place + aside) + tiles.countAt(place - aside) != 1) {
                        return QString("a crack or a seam is left");
                    }
                }
            }
            return misplaced(outlines, each.probes(input),
                             [&](Vec2 point) { return tiles.countAt(point) > 0; });
        });
    }

    void overlappingTilesUniteToo_data() { addSettingRows(); }
    void overlappingTilesUniteToo() {
        holdsForEverySeed([](ShapingCase& each, Shapes2d& input) {
            input = each.tiles();
            for (const Shapes2d& more : {each.pair(), each.tiles()}) {
                input.insert(input.end(), more.begin(), more.end());
            }
            const RefereedArea area(input);
            return misplaced(each.after(input, uniteShapes), each.probes(input),
                             [&](Vec2 point) { return area.countAt(point) > 0; });
        });
    }

    void convexPiecesCoverAPolygonOnce_data() { addSettingRows(); }
    void convexPiecesCoverAPolygonOnce() {
        holdsForEverySeed([](ShapingCase& each, Shapes2d& input) {
            input = each.polygons();
            const auto most = each.random.among<std::size_t>({3, 4, 8, 8, 100});
            const Shapes2d pieces = each.after(input, splitShapes, most);
            for (const Geometry& piece : pieces) {
                const auto* polygon = std::get_if<Polygon>(&piece);
                if (polygon && (hasHoles(piece) || polygon->points.size() > most ||
                                convexHull(polygon->points).size() != polygon->points.size())) {
                    return QString("a piece is not convex, or has too many vertices");
                }
            }
            const RefereedArea area(input);
            Shapes2d both = input;
            both.insert(both.end(), pieces.begin(), pieces.end());
            return misplaced(pieces, each.probes(both),
                             [&](Vec2 point) { return area.countAt(point) > 0; });
        });
    }

    void aSimplifiedOutlineStaysNear_data() { addSettingRows(); }
    void aSimplifiedOutlineStaysNear() {
        holdsForEverySeed([](ShapingCase& each, Shapes2d& input) {
            input = each.random.chance(0.2) ? Shapes2d{each.any(5)} : each.polygons();
            const double tolerance =
                each.random.among({0.0, 0.05, 0.4, 0.7, 1.5, 100.0}) * each.size();
            const Shapes2d result = each.after(input, simplifyShapes, tolerance);
            for (const auto& [from, to] : {std::pair(input, result), {result, input}}) {
                const RefereedArea edges(edgesOf(to));
                for (const Geometry& line : edgesOf(from)) {
                    const std::vector<Vec2>& points = *pointsOf(line);
                    for (std::size_t index = 1; index < points.size(); ++index) {
                        const Vec2 middle = (points[index] + points[index - 1]) / 2;
                        if (!edges.isWithin(tolerance + each.band(), points[index]) ||
                            !edges.isWithin(tolerance + each.band(), middle)) {
                            return QString("an outline moved by more than %1").arg(tolerance);
                        }
                    }
                }
            }
            return edgesOf(result).size() == edgesOf(input).size() ? QString() : "a ring was lost";
        });
    }

    void aGrownShapeCoversWhatWasNear_data() { addSettingRows(); }
    void aGrownShapeCoversWhatWasNear() {
        holdsForEverySeed([](ShapingCase& each, Shapes2d& input) {
            input = {each.any(each.random.below(6))};
            const double distance = each.random.among({0.05, 0.5, 2.0}) * each.size();
            const auto corners = each.random.among({Corners::Sharp, Corners::Round});
            const RefereedArea before(input);
            const RefereedArea result(each.after(input, growShapes, distance, corners));
            // An arc has straight sides, and a sharp corner may reach twice as far.
            const double farthest = distance * (corners == Corners::Round ? 1 : 2) + each.band();
            for (const Vec2 point : each.probes(input, distance)) {
                const bool isIn = result.countAt(point) > 0;
                if (isIn ? !before.isWithin(farthest, point)
                         : before.isWithin(0.995 * distance - each.band(), point)) {
                    return QString(isIn ? "it grew too far" : "it grew too little");
                }
            }
            return QString();
        });
    }

    void aShrunkShapeKeepsWhatWasDeepInside_data() { addSettingRows(); }
    void aShrunkShapeKeepsWhatWasDeepInside() {
        holdsForEverySeed([](ShapingCase& each, Shapes2d& input) {
            input = each.after(each.random.chance(0.5) ? each.tiles() : each.pair(), uniteShapes);
            input.resize(1);
            const double distance = each.random.among({0.05, 0.2, 0.35, 1.0}) * each.size();
            const auto corners = each.random.among({Corners::Sharp, Corners::Round});
            const RefereedArea before(input);
            const RefereedArea edges(edgesOf(input));
            const RefereedArea result(
                each.afterUnless("nothing would be left", input, growShapes, -distance, corners));
            const double farthest = distance * (corners == Corners::Round ? 1 : 2) + each.band();
            for (const Vec2 point : each.probes(input)) {
                const bool isIn = result.countAt(point) > 0;
                if (isIn ? before.countAt(point) == 0 ||
                               edges.isWithin(0.995 * distance - each.band(), point)
                         : before.countAt(point) > 0 && !edges.isWithin(farthest, point)) {
                    return QString(isIn ? "it shrank too little" : "it shrank too far");
                }
            }
            return QString();
        });
    }
};

COLISA_TEST(ShapingPropertiesTest)
#include "properties_test.moc"
