#include "scene/snapping.hpp"

#include "support/numbers.hpp"

namespace colisa {
namespace {

constexpr double reachInPixels = 7;

/// Snapping looks no further than this, so that it stays quick in a crowd.
constexpr std::size_t mostAnchors = 64;
constexpr std::size_t mostNeighbours = 200;

double onGrid(double value, double step) {
    return std::round(value / step) * step + 0.0;
}

/// Keeps the best snap so far: a corner beats an edge, and then the shorter pull wins.
class SnapSearch {
public:
    SnapSearch(const SnapRules& rules, Vec2 shift)
        : m_rules(rules), m_shift(shift), m_reach(reachInPixels * rules.pixel) {}

    double reach() const { return m_reach; }
    const Snap& best() const { return m_best; }

    /// Tries a moving shape's vertex, with its radius, against a fixed shape's corners and edges.
    void tryVertex(Vec2 vertex, double radius, const Outline& fixed) {
        const Vec2 place = vertex + m_shift;
        const double gap = radius + fixed.radius();
        fixed.anyEdge(grown({place, place}, gap + m_reach), [&](std::size_t index) {
            const Segment edge = fixed.edge(index);
            for (const Vec2 corner : {edge.a, edge.b}) {
                if (radius == 0) {
                    offer({vertex, corner, Snap::Corner, corner});
                }
            }
            if (const auto rest = restAgainst(edge, gap, place, true)) {
                offer({vertex, rest->place, Snap::Edge, rest->place - rest->normal * radius});
            }
            return false;
        });
    }

    /// Tries a moving shape's edges against a fixed shape's vertices.
    void tryEdges(const Outline& moving, const Outline& fixed) {
        const double gap = moving.radius() + fixed.radius();
        for (const Vec2 corner :
             fixed.points().first(std::min(fixed.points().size(), mostAnchors))) {
            const Vec2 place = corner - m_shift; // as the shape saw it before it moved
            moving.anyEdge(grown({place, place}, gap + m_reach), [&](std::size_t index) {
                if (const auto rest = restAgainst(moving.edge(index), gap, place, false)) {
                    offer(
                        {rest->place, corner, Snap::Edge, corner - rest->normal * fixed.radius()});
                }
                return false;
            });
        }
    }

private:
    struct Rest {
        Vec2 place, normal;
    };

    /// The nearest place to `point` that is just `gap` from the edge.
    std::optional<Rest> restAgainst(const Segment& edge, double gap, Vec2 point,
                                    bool slideToGrid) const {
        const Vec2 offset = offsetFrom(edge, point);
        const double distance = length(offset);
        if (std::abs(distance - gap) > m_reach || (gap > 0 && distance == 0)) {
            return std::nullopt;
        }
        const double fraction = closestFraction(edge, point);
        const auto slide = [&](double value, double a, double b) {
            const double tidy = slideToGrid && m_rules.gridStep > 0
                                    ? onGrid(value, m_rules.gridStep)
                                    : tidied(value, m_rules.pixel);
            return std::clamp(tidy, std::min(a, b), std::max(a, b));
        };
        const bool beside = fraction > 0 && fraction < 1;
        if (beside && edge.a.y == edge.b.y) {
            const double side = point.y < edge.a.y ? -1 : 1;
            return Rest{{slide(point.x, edge.a.x, edge.b.x),
                         side > 0 ? addDown(edge.a.y, gap) : addUp(edge.a.y, -gap)},
                        {0, side}};
        }
        if (beside && edge.a.x == edge.b.x) {
            const double side = point.x < edge.a.x ? -1 : 1;
            return Rest{{side > 0 ? addDown(edge.a.x, gap) : addUp(edge.a.x, -gap),
                         slide(point.y, edge.a.y, edge.b.y)},
                        {side, 0}};
        }
        if (distance == 0) {
            return Rest{point, {0, 0}};
        }
        // A slanted edge may pass through no exact double, so overlap it slightly and leave no gap.
        const Vec2 normal = offset / distance;
        const double margin =
            beside || gap > 0 ? slack(point, gap + magnitude(edge.b - edge.a)) : 0;
        const Vec2 foot = fraction == 1 ? edge.b : edge.a + (edge.b - edge.a) * fraction;
        return Rest{foot + normal * (gap - margin), normal};
    }

    void offer(const Snap& snap) {
        const double pull = length(snap.to - (snap.from + m_shift));
        const bool inReach = snap.target == Snap::Edge || pull <= m_reach;
        if (inReach &&
            (snap.target > m_best.target || (snap.target == m_best.target && pull < m_pull))) {
            m_best = snap;
            m_pull = pull;
        }
    }

    const SnapRules& m_rules;
    Vec2 m_shift;
    double m_reach;
    Snap m_best;
    double m_pull = 0;
};

/// The visible shapes near a region.
std::vector<Outline> targetsNear(const LiveScene& live, const Aabb& region,
                                 const SnapRules& rules) {
    std::vector<Outline> targets;
    std::size_t seen = 0;
    live.index().any(region, [&](Slot slot) {
        if (!live.layers().layerOf(slot).hidden &&
            !std::ranges::binary_search(rules.excluded, slot)) {
            targets.emplace_back(viewOf(live.scene()[slot].geometry));
        }
        return targets.size() >= mostNeighbours || ++seen > 50 * mostNeighbours;
    });
    return targets;
}

Snap freeOrOnGrid(Vec2 from, Vec2 shift, const SnapRules& rules) {
    const Vec2 place = from + shift;
    if (rules.gridStep > 0) {
        const Vec2 to{onGrid(place.x, rules.gridStep), onGrid(place.y, rules.gridStep)};
        return {from, to, Snap::Grid, to};
    }
    return {
        from, {tidied(place.x, rules.pixel), tidied(place.y, rules.pixel)}, Snap::Nothing, place};
}

} // namespace

double tidied(double value, double precision) {
    if (std::abs(value) <= precision / 2) {
        return 0;
    }
    const double digits =
        std::floor(std::log10(std::abs(value))) - std::floor(std::log10(precision)) + 1;
    return roundedTo(static_cast<int>(std::clamp(digits, 1.0, 17.0)), value);
}

Snap snapPoint(const LiveScene& live, Vec2 point, const SnapRules& rules) {
    const Geometry alone = Circle{point, 0};
    return snapMove(live, {&alone, 1}, point, {0, 0}, rules);
}

Snap snapMove(const LiveScene& live, std::span<const Geometry> shapes, Vec2 grip, Vec2 shift,
              const SnapRules& rules) {
    SnapSearch search(rules, shift);
    Vec2 nearestToGrip = grip;
    double leastDistance = HUGE_VAL;
    std::size_t anchors = 0;
    for (const Geometry& shape : shapes.first(std::min(shapes.size(), mostAnchors))) {
        const Outline moving(viewOf(shape));
        for (const Vec2 vertex : moving.points()) {
            if (length(vertex - grip) < leastDistance) {
                leastDistance = length(vertex - grip);
                nearestToGrip = vertex;
            }
        }
        if (!rules.toShapes || anchors >= mostAnchors) {
            continue;
        }
        const auto vertices = moving.points().first(std::min(moving.points().size(), mostAnchors));
        anchors += vertices.size();
        const Aabb box = boundsOf(shape);
        for (const Outline& fixed :
             targetsNear(live, grown({box.min + shift, box.max + shift}, search.reach()), rules)) {
            for (const Vec2 vertex : vertices) {
                search.tryVertex(vertex, moving.radius(), fixed);
            }
            if (moving.points().size() > 1) {
                search.tryEdges(moving, fixed);
            }
        }
    }
    return search.best().target != Snap::Nothing ? search.best()
                                                 : freeOrOnGrid(nearestToGrip, shift, rules);
}

} // namespace colisa
