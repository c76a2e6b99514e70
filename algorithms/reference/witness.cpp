#include "reference/judge_pair.hpp"

#include <map>
#include <numbers>
#include <optional>

namespace colisa::reference {
namespace {

Point between(const Edge& edge, double fraction) {
    return {std::lerp(edge.first.x(), edge.second.x(), fraction),
            std::lerp(edge.first.y(), edge.second.y(), fraction)};
}

bool deepInside(const Point& point, const ScaledCore& core, double tolerance) {
    if (!core.isRing() || !bg::intersects(point, widened(core.box(), -tolerance))) {
        return false;
    }
    const Indices near = core.edgesNear(Box{point, point}, 2 * tolerance);
    return std::ranges::all_of(near,
                               [&](std::uint32_t index) {
                                   return distance(point, core.edge(index)) > tolerance;
                               }) &&
           core.encloses(point);
}

/// Cuts `core`'s edges where they graze `other`. No piece then crosses `other`'s outline, so it is
/// enough to test each one's middle. That may be deep inside `other`. Or, where the outlines run
/// together as those of equal polygons do, a point just beside it may be deep inside both.
bool hasPointInside(const ScaledCore& core, const ScaledCore& other, std::span<const Graze> grazes,
                    double tolerance) {
    if (!other.isRing()) {
        return false;
    }
    std::map<std::uint32_t, std::vector<double>> cutsByEdge;
    for (const Graze& graze : grazes) {
        const Edge edge = core.edge(graze.edgeOfA);
        const Edge otherEdge = other.edge(graze.edgeOfB);
        std::vector<double>& cuts =
            cutsByEdge.try_emplace(graze.edgeOfA, std::vector{0.0, 1.0}).first->second;
        const double length = bg::distance(edge.first, edge.second);
        for (const Point& end : {otherEdge.first, otherEdge.second}) {
            if (length > tolerance && distance(end, edge) <= tolerance) {
                cuts.push_back(std::min(1.0, bg::distance(edge.first, end) / length));
            }
        }
    }
    for (auto& [index, cuts] : cutsByEdge) {
        const Edge edge = core.edge(index);
        const double step =
            3 * tolerance / std::max(tolerance, bg::distance(edge.first, edge.second));
        const Point aside((edge.first.y() - edge.second.y()) * step,
                          (edge.second.x() - edge.first.x()) * step);
        const auto inBoth = [&](const Point& point) {
            return deepInside(point, other, tolerance) && deepInside(point, core, tolerance);
        };
        std::ranges::sort(cuts);
        for (std::size_t piece = 1; piece < cuts.size(); ++piece) {
            const Point middle = between(edge, (cuts[piece - 1] + cuts[piece]) / 2);
            if (deepInside(middle, other, tolerance) ||
                inBoth({middle.x() + aside.x(), middle.y() + aside.y()}) ||
                inBoth({middle.x() - aside.x(), middle.y() - aside.y()})) {
                return true;
            }
        }
    }
    // An edge so short that all of it grazes may lead inside, so try the edges next to it too.
    return std::ranges::any_of(cutsByEdge, [&](const auto& entry) {
        return deepInside(core.point(core.next(core.next(entry.first))), other, tolerance) ||
               deepInside(core.point(core.previous(entry.first)), other, tolerance);
    });
}

/// The first vertex, going one way along the core from an edge, that is well away from `place`.
std::optional<Point> armFrom(const ScaledCore& core, std::uint32_t edge, bool forward,
                             const Point& place, double tolerance) {
    std::uint32_t index = forward ? core.next(edge) : edge;
    for (std::uint32_t steps = 0; steps < core.pointCount(); ++steps) {
        if (bg::distance(core.point(index), place) > 2 * tolerance) {
            return core.point(index);
        }
        const std::uint32_t following = forward ? core.next(index) : core.previous(index);
        if (std::exchange(index, following) == following) { // the end of a chain
            break;
        }
    }
    return std::nullopt;
}

/// Each outline leaves `place` by two arms. They cross there if the four arms alternate round it.
bool crossAt(const Point& place, const ScaledCore& a, const ScaledCore& b, const Graze& graze,
             double tolerance) {
    std::array<std::pair<double, bool>, 4> arms{}; // direction, and whether it is a's
    double shortest = HUGE_VAL;
    for (std::size_t i = 0; i < arms.size(); ++i) {
        const bool ofA = i < 2;
        const auto end =
            armFrom(ofA ? a : b, ofA ? graze.edgeOfA : graze.edgeOfB, i % 2 == 0, place, tolerance);
        if (!end) {
            return false;
        }
        arms[i] = {std::atan2(end->y() - place.y(), end->x() - place.x()), ofA};
        shortest = std::min(shortest, bg::distance(*end, place));
    }
    std::ranges::sort(arms);
    for (std::size_t i = 0; i < arms.size(); ++i) {
        const auto& next = arms[(i + 1) % arms.size()];
        const double angle =
            next.first - arms[i].first + (i + 1 == arms.size() ? 2 * std::numbers::pi : 0);
        if (next.second == arms[i].second || angle * shortest <= 16 * tolerance) {
            return false;
        }
    }
    return true;
}

bool crossAtVertex(const ScaledCore& a, const ScaledCore& b, std::span<const Graze> grazes,
                   double tolerance) {
    return std::ranges::any_of(grazes, [&](const Graze& graze) {
        const Point vertex = a.edge(graze.edgeOfA).first;
        return distance(vertex, b.edge(graze.edgeOfB)) <= tolerance &&
               crossAt(vertex, a, b, graze, tolerance);
    });
}

} // namespace

bool hasWitness(const ScaledCore& a, const ScaledCore& b, std::span<const Graze> grazes,
                double tolerance) {
    std::vector<Graze> swapped;
    swapped.reserve(grazes.size());
    for (const Graze& graze : grazes) {
        swapped.push_back({graze.edgeOfB, graze.edgeOfA});
    }
    return hasPointInside(a, b, grazes, tolerance) || hasPointInside(b, a, swapped, tolerance) ||
           crossAtVertex(a, b, grazes, tolerance) || crossAtVertex(b, a, swapped, tolerance);
}

} // namespace colisa::reference
