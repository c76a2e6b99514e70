#include "check/margin.hpp"

#include "geometry/outline.hpp"
#include "questions/conforming.hpp"
#include "questions/separation.hpp"
#include "questions/shape_maker.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

constexpr std::size_t directionCount = 16;

/// For each direction in which one shape can be drawn away from another, a gap.
using Gaps = std::array<double, directionCount>;

/// The shape's farthest point along a unit direction.
Vec2 farthestAlong(const Geometry& geometry, Vec2 direction) {
    const Outline outline(viewOf(geometry));
    const auto isNearer = [&](Vec2 a, Vec2 b) { return dot(a, direction) < dot(b, direction); };
    return std::ranges::max(outline.points(), isNearer) + direction * outline.radius();
}

class GapMeter {
public:
    GapMeter(const Chain& chain, CaseRunner& runner)
        : m_chain(chain), m_conventions(chain), m_runner(runner) {}

    /// A gap below this is lost in rounding.
    double noise() const { return m_conventions.precision() == COLISA_SINGLE ? 1e-5 : 1e-13; }
    double ceiling() const {
        return std::min(1000.0, m_conventions.limits().greatestCoordinate / 2);
    }

    /// The widest gaps that are reported. Every direction is bisected at once, on a logarithmic
    /// scale, with a static copy of the second shape for each.
    Gaps reportedGaps(const Case& pair) {
        Gaps reported;
        Gaps dropped;
        reported.fill(noise());
        dropped.fill(ceiling());
        for (int step = 0; step < 21; ++step) {
            Case trial{m_chain, {pair.shapes[0]}};
            Gaps tried{};
            for (std::size_t turn = 0; turn < directionCount; ++turn) {
                tried.at(turn) = std::sqrt(reported.at(turn) * dropped.at(turn));
                trial.shapes.push_back({.id = static_cast<ShapeId>(turn) + 2,
                                        .geometry = placedApart(pair, turn, tried.at(turn)),
                                        .isStatic = true});
            }
            std::array<bool, directionCount> isKept{};
            for (const JudgedPair& judged : m_runner.judgementOf(trial).listed) {
                if (judged.reported && judged.a == Slot{0}) {
                    isKept.at(toInteger(judged.b) - 1) = true;
                }
            }
            for (std::size_t turn = 0; turn < directionCount; ++turn) {
                Gaps& bound = isKept.at(turn) ? reported : dropped;
                bound.at(turn) = tried.at(turn);
            }
        }
        for (std::size_t turn = 0; turn < directionCount; ++turn) { // as it was after any rounding
            reported.at(turn) =
                std::max(0.0, separationOf(pair.shapes[0].geometry,
                                           placedApart(pair, turn, reported.at(turn))));
        }
        return reported;
    }

private:
    /// The second shape, with its nearest point `gap` beyond the first's farthest.
    Geometry placedApart(const Case& pair, std::size_t turn, double gap) const {
        const Vec2 direction = unitAxis(360.0 * static_cast<double>(turn) / directionCount);
        const Vec2 move = farthestAlong(pair.shapes[0].geometry, direction) + direction * gap -
                          farthestAlong(pair.shapes[1].geometry, -direction);
        return translated(
            pair.shapes[1].geometry,
            m_conventions.limits().integers ? Vec2{std::round(move.x), std::round(move.y)} : move);
    }

    const Chain& m_chain;
    Conventions m_conventions;
    CaseRunner& m_runner;
};

/// Where a tolerance is added to a squared distance, the gap is widest for the smallest shapes.
double widestOnSmallerShapes(const Case& pair, GapMeter& meter) {
    double widest = 0;
    for (const double scale : {1e-1, 1e-3, 1e-6}) {
        const double gap = std::ranges::max(meter.reportedGaps(placed(pair, scale, {0, 0})));
        widest = gap < 0.9 * meter.ceiling() ? std::max(widest, gap) : widest; // else not accepted
    }
    return widest;
}

/// The margin that one pair shows, or 0.
double marginOn(const Case& pair, bool onWholeNumbers, GapMeter& meter) {
    const Gaps usual = meter.reportedGaps(pair);
    const double widest = std::ranges::max(usual);
    const auto directionsWithGap = static_cast<std::size_t>(
        std::ranges::count_if(usual, [&](double gap) { return gap > widest / 100; }));
    if (widest < 2 * meter.noise() || widest > 0.9 * meter.ceiling() ||
        directionsWithGap <= directionCount / 2) {
        return 0;
    }
    const Gaps moved =
        meter.reportedGaps(placed(pair, 1, onWholeNumbers ? Vec2{3, 5} : Vec2{0.37, 0.61}));
    for (std::size_t turn = 0; turn < directionCount; ++turn) {
        if (std::abs(moved.at(turn) - usual.at(turn)) > 0.05 * widest) {
            return 0;
        }
    }
    const double whenLarger = std::ranges::max(meter.reportedGaps(placed(pair, 4, {0, 0})));
    if (whenLarger >= (onWholeNumbers ? 2 : 1.2) * widest) {
        return 0;
    }
    const bool shrinksWithSize = !onWholeNumbers && whenLarger < 0.8 * widest;
    return std::max(widest, shrinksWithSize ? widestOnSmallerShapes(pair, meter) : whenLarger);
}

} // namespace

double measureMargin(const Chain& chain, colisa_pairing kinds, const DetectorConventions& limits,
                     CaseRunner& runner) try {
    // Several pairs are tried, since a bug may spoil one, and a sharp corner may reach further.
    constexpr int pairCount = 3;
    ShapeMaker maker(chain, 1);
    GapMeter meter(chain, runner);
    double margin = 0;
    for (int tried = 0; tried < pairCount; ++tried) {
        const Geometry still = maker.shape(kinds.a);
        const Case pair = conformed({chain, numbered({still, maker.shape(kinds.b)})}, limits, 4);
        if (pair.shapes.size() == 2) {
            margin = std::max(margin, marginOn(pair, limits.integers, meter));
        }
    }
    return margin;
} catch (const WorkerFault&) { // the survey reports crashes
    return 0;
}

} // namespace colisa
