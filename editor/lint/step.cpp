#include "lint/rules.hpp"
#include "lint/side_moving.hpp"

namespace colisa {
namespace {

/// A surface is one to walk on if it is less steep than 60 degrees.
bool facesUp(const Face& face) {
    return face.outward.y > 0.5;
}

template <class Visit>
void forEachFloor(const Outline& outline, const Aabb& region, const Visit& visit) {
    outline.anyEdge(region, [&](std::size_t index) {
        const Segment edge = outline.edge(index);
        const std::optional<Face> face =
            edge.a.x == edge.b.x ? std::nullopt : faceOf(outline, index);
        if (face && outline.radius() == 0 && facesUp(*face)) {
            visit(*face);
        }
        return false;
    });
}

struct Floor {
    Neighbours::Number shape;
    Segment edge;

    bool isLevel() const { return edge.a.y == edge.b.y; }
    Vec2 endTowards(double side) const {
        return (edge.b.x - edge.a.x) * side > 0 ? edge.b : edge.a;
    }
};

struct Step {
    Floor upper, lower;
    Vec2 lip;    ///< Where the upper floor ends.
    Vec2 foot;   ///< Below that, at the height of the lower.
    double side; ///< 1 if it steps down to the right, and -1 if to the left.
    bool isOfOneSlope = false;
};

class StepFinder {
public:
    explicit StepFinder(const LintInput& input)
        : m_statics(input.statics), m_tolerance(input.tolerance) {}

    /// The highest step down from one shape to the other.
    std::optional<Step> find(Neighbours::Number high, Neighbours::Number low) const {
        const Aabb& lowBounds = m_statics.outline(low).bounds();
        if (m_statics.isBox(high) && m_statics.isBox(low)) { // as most are, and it saves much time
            const double drop = m_statics.outline(high).bounds().max.y - lowBounds.max.y;
            if (drop <= 0 || drop > 2 * m_tolerance) {
                return std::nullopt;
            }
        }
        std::optional<Step> best;
        const auto tryBothEnds = [&](const Face& top) {
            for (const double side : {-1.0, 1.0}) {
                keepHighestFrom(high, top, side, low, best);
            }
        };
        forEachFloor(m_statics.outline(high), grown(lowBounds, 2 * m_tolerance), tryBothEnds);
        return best;
    }

    static double heightOf(const Step& step) { return length(step.lip - step.foot); }

    /// Moves the shorter of the two floors, with all the shapes over which it runs on level.
    std::optional<Fix> levelling(const Step& step) const {
        std::array<std::vector<Floor>, 2> floors{{{step.upper}, {step.lower}}};
        const std::array sides{-step.side, step.side};
        const auto lengthOf = [&](std::size_t which) {
            return std::abs(floors.at(which).back().endTowards(sides.at(which)).x - step.lip.x);
        };
        std::size_t moving = step.upper.isLevel() && !step.lower.isLevel() ? 1 : 0;
        while (step.upper.isLevel() && step.lower.isLevel()) {
            moving = lengthOf(1) < lengthOf(0) ? 1 : 0;
            const std::optional<Floor> next =
                floorAfter(floors.at(moving).back(), sides.at(moving));
            if (!next) {
                break;
            }
            floors.at(moving).push_back(*next);
        }

        std::map<Neighbours::Number, Geometry> moved;
        for (const Floor& floor : floors.at(moving)) {
            const Vec2 end = floor.endTowards(-sides.at(moving));
            Geometry& geometry =
                moved.try_emplace(floor.shape, m_statics.shape(floor.shape).geometry).first->second;
            const std::optional<Geometry> result = withSideMoved(
                geometry, floor.isLevel() || step.isOfOneSlope ? floor.edge : Segment{end, end},
                moving == 0 ? step.lip : step.foot, moving == 0 ? step.foot : step.lip);
            if (!result) {
                return std::nullopt;
            }
            geometry = *result;
        }
        return fixBy(Message::tr("Level the step"), mapped(moved, [&](const auto& entry) {
                         return Replacement{{m_statics.slot(entry.first)}, {entry.second}};
                     }));
    }

private:
    /// Tries the steps down from one end of a floor of `high`, to each floor of `low` near that.
    void keepHighestFrom(Neighbours::Number high, const Face& top, double side,
                         Neighbours::Number low, std::optional<Step>& best) const {
        const Floor upper{high, top.edge};
        const Vec2 lip = upper.endTowards(side);
        const Aabb near = grown({lip, lip}, 2 * m_tolerance);
        forEachFloor(m_statics.outline(low), near, [&](const Face& below) {
            const std::optional<Step> step =
                stepAt({upper, {low, below.edge}, lip, {}, side}, top.outward, below.outward);
            if (step && (!best || heightOf(*step) > heightOf(*best))) {
                best = step;
            }
        });
    }

    /// Returns the step with its foot filled in, or nothing if the two floors make no step. Its
    /// height is measured vertically, unless both floors have the same slope. Then it is measured
    /// along their normal.
    std::optional<Step> stepAt(Step step, Vec2 upperNormal, Vec2 lowerNormal) const {
        if (upperNormal.x * lowerNormal.x < 0) { // a ridge or a valley is nowhere near level
            return std::nullopt;
        }
        step.isOfOneSlope = dot(upperNormal, lowerNormal) > 0.9999;
        const Vec2 up = step.isOfOneSlope ? upperNormal : Vec2{0, 1};
        const Vec2 onward = perpendicular(up) * -step.side;
        const auto seenFromLip = [&](Vec2 point) {
            return Vec2{dot(point - step.lip, onward), dot(point - step.lip, up)};
        };
        const Vec2 start = seenFromLip(step.lower.endTowards(-step.side));
        const Vec2 end = seenFromLip(step.lower.endTowards(step.side));
        const double noise = m_statics.noiseBetween(step.upper.shape, step.lower.shape);
        const double gap = std::max(start.x, 0.0);
        if (end.x <= gap + noise || gap > m_tolerance + noise) {
            return std::nullopt;
        }
        const double height = -std::lerp(start.y, end.y, (gap - start.x) / (end.x - start.x));
        if (height <= noise || height > m_tolerance + noise) {
            return std::nullopt;
        }
        step.foot = step.lip - up * height;
        step.foot.y = step.lower.isLevel() && up.x == 0 ? step.lower.edge.a.y : step.foot.y;

        // There must be room above both floors, and nothing in the angle of the step.
        const double hair = height / 16;
        const auto hasRoom = [&](Vec2 from) {
            return !m_statics.isBlocked(
                Capsule{from + up * (2 * hair), from + up * (2 * m_tolerance), 0},
                step.upper.shape);
        };
        const bool isOpen = hasRoom(step.lip - onward * hair) &&
                            hasRoom(step.foot + onward * hair) &&
                            hasRoom(step.foot + onward * (gap + hair));
        return isOpen ? std::optional(step) : std::nullopt;
    }

    /// The open floor that carries on at the same height, if any does.
    std::optional<Floor> floorAfter(const Floor& floor, double side) const {
        const Vec2 end = floor.endTowards(side);
        const double noise = m_statics.noiseBetween(floor.shape, floor.shape);
        const Aabb place = grown({end, end}, noise);
        std::optional<Floor> next;
        m_statics.index().forEachIn(place, [&](Neighbours::Number other) {
            forEachFloor(m_statics.outline(other), place, [&](const Face& face) {
                const Floor found{other, face.edge};
                const Vec2 above = (end + found.endTowards(side)) / 2 + Vec2{0, m_tolerance / 2};
                if (found.isLevel() && (found.endTowards(side).x - end.x) * side > noise &&
                    m_statics.isSolid(other) && m_statics.areOfOneLevel(other, floor.shape) &&
                    !m_statics.isBlocked(Circle{above, 0}, other)) {
                    next = found;
                }
            });
        });
        return next;
    }

    const StaticShapes& m_statics;
    double m_tolerance;
};

} // namespace

std::vector<LintFinding> findSteps(const LintInput& input) {
    const StaticShapes& statics = input.statics;
    const StepFinder finder(input);
    std::vector<LintFinding> findings;
    statics.forEachSolidPair(input.progress, [&](Neighbours::Number a, Neighbours::Number b) {
        std::optional<Step> step = finder.find(a, b);
        step = step ? step : finder.find(b, a);
        if (step) {
            const double height = StepFinder::heightOf(*step);
            findings.push_back(
                {{statics.slot(a), statics.slot(b)},
                 (step->lip + step->foot) / 2,
                 height,
                 Message::tr("The floor steps up by %1 from shape %2 to shape %3.")
                     .arg(shownSize(height), nameInFinding(statics.shape(step->lower.shape)),
                          nameInFinding(statics.shape(step->upper.shape))),
                 spanning(step->lip, step->foot),
                 finder.levelling(*step)});
        }
    });
    return findings;
}

} // namespace colisa
