#include "geometry/closest.hpp"
#include "geometry/contact.hpp"

namespace colisa {
namespace {

struct Range {
    double from = HUGE_VAL;
    double to = -HUGE_VAL;

    void cover(double place) {
        from = std::min(from, place);
        to = std::max(to, place);
    }
};

/// Adds the part of the x axis that is within `reach` of the segment from `p` to `q`.
void coverNear(Range& range, Vec2 p, Vec2 q, double reach) {
    if (std::abs(p.y) <= reach) { // the circle round `q` is left to the next segment
        const double half = std::sqrt(reach - p.y) * std::sqrt(reach + p.y);
        range.cover(p.x - half);
        range.cover(p.x + half);
    }
    if (p.y == q.y) {
        return;
    }
    const Vec2 aside = reach == 0 ? Vec2{0, 0} : normalised(perpendicular(q - p)) * reach;
    for (const Vec2 start : {p + aside, p - aside}) {
        if (const double fraction = start.y / (p.y - q.y); fraction >= 0 && fraction <= 1) {
            range.cover(start.x + (q.x - p.x) * fraction);
        }
    }
}

/// The distances along `direction` at which B's edge is within `reach` of A's.
Range contactRange(const Segment& a, const Segment& b, Vec2 direction, double reach) {
    // The moves that make the edges cross form a parallelogram, their Minkowski difference.
    const std::array corners{a.a - b.a, a.b - b.a, a.b - b.b, a.a - b.b};
    Range range;
    for (std::size_t index = 0; index < 4; ++index) {
        coverNear(range, unrotated(corners[index], direction),
                  unrotated(corners[(index + 1) % 4], direction), reach);
    }
    return range;
}

/// A fallback for outlines too long to search: the shortest of the four moves along the axes that
/// take B past its last contact with A. Each edge is tried only against those in line with it.
Move lastExit(const Outline& a, const Outline& b) {
    const double reach = a.radius() + b.radius();
    const double span = magnitude(sizeOf(merged(bounds(a.points()), bounds(b.points()))));
    Move best{{1, 0}, HUGE_VAL};
    for (const Vec2 direction : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const Vec2 strip = Vec2{reach, reach} + highest(direction, -direction) * span;
        double last = 0;
        for (std::size_t index = 0; index < b.edgeCount(); ++index) {
            const Segment edge = b.edge(index);
            a.anyEdge(grown(spanning(edge.a, edge.b), strip), [&](std::size_t other) {
                last = std::max(last, contactRange(a.edge(other), edge, direction, reach).to);
                return false;
            });
        }
        best = last < best.distance ? Move{direction, last} : best;
    }
    return best;
}

class ExitFinder {
public:
    ExitFinder(const Outline& a, const Outline& b, double margin, double leastRoom)
        : m_a(a), m_b(b), m_reach(a.radius() + b.radius()), m_margin(margin),
          m_leastRoom(leastRoom) {}

    /// Starts a new search for moves shorter than `limit`, by collecting the pairs of edges that
    /// near. Returns false if there are too many.
    bool lookWithin(double limit) {
        constexpr std::size_t mostPairs = 10'000;
        m_best = {{0, 0}, limit};
        m_edges.clear();
        for (std::size_t index = 0; index < m_b.edgeCount(); ++index) {
            const Segment edge = m_b.edge(index);
            const auto isFull = [&](std::size_t other) {
                m_edges.push_back({m_a.edge(other), edge, closestPoints(m_a.edge(other), edge)});
                return m_edges.size() > mostPairs;
            };
            if (m_a.anyEdge(grown(spanning(edge.a, edge.b), m_reach + 2 * (limit + m_leastRoom)),
                            isFull)) {
                return false;
            }
        }
        std::sort(m_edges.begin(), m_edges.end(), [](const EdgePair& x, const EdgePair& y) {
            return x.closest.distance < y.closest.distance;
        });
        return true;
    }

    void tryNormals() {
        for (const EdgePair& pair :
             std::span(m_edges).first(std::min<std::size_t>(m_edges.size(), 12))) {
            for (const Vec2 across : {pair.closest.normal, perpendicular(pair.a.b - pair.a.a),
                                      perpendicular(pair.b.b - pair.b.a)}) {
                if (across != Vec2{0, 0}) {
                    tryDirection(normalised(across));
                    tryDirection(-normalised(across));
                }
            }
        }
    }

    /// Keeps the move in that direction, and returns true, if it is clearly the shortest so far.
    bool tryDirection(Vec2 direction) {
        const double distance = exitAlong(direction);
        const bool better = distance < m_best.distance - (hasFound() ? 4 * m_margin : 0);
        m_best = better ? Move{direction, distance} : m_best;
        return better;
    }

    bool hasFound() const { return m_best.direction != Vec2{0, 0}; }
    const Move& best() const { return m_best; }

private:
    struct EdgePair {
        Segment a, b;
        Closest closest;
    };

    /// How far B must go in that direction to be free. Each pair of edges is in contact over one
    /// range of distances. In a gap between the ranges B is free, unless one shape holds the other.
    double exitAlong(Vec2 direction) {
        const double horizon = 1.5 * m_best.distance + 2 * m_leastRoom;
        m_ranges.clear();
        for (const EdgePair& pair : m_edges) {
            if (pair.closest.distance > m_reach + horizon) {
                break;
            }
            const Range range = contactRange(pair.a, pair.b, direction, m_reach);
            if (range.to >= -m_margin) {
                m_ranges.push_back(range);
            }
        }
        std::sort(m_ranges.begin(), m_ranges.end(),
                  [](const Range& x, const Range& y) { return x.from < y.from; });
        m_ranges.push_back({HUGE_VAL, HUGE_VAL});

        double reached = 0;
        for (const Range& next : m_ranges) {
            if (reached >= m_best.distance) {
                break;
            }
            if (next.from > reached + m_leastRoom) {
                const Vec2 shift = direction * ((reached + std::min(next.from, horizon)) / 2);
                if (!m_a.encloses(m_b.points().front() + shift) &&
                    !m_b.encloses(m_a.points().front() - shift)) {
                    return reached;
                }
            }
            reached = std::max(reached, next.to);
        }
        return HUGE_VAL;
    }

    const Outline& m_a;
    const Outline& m_b;
    double m_reach;
    double m_margin;
    double m_leastRoom; ///< Less free room than this would leave B wedged.
    Move m_best{};
    std::vector<EdgePair> m_edges; ///< The nearest first.
    std::vector<Range> m_ranges;
};

} // namespace

Move shortestExit(const Outline& a, const Outline& b, double margin) {
    constexpr double fanDegrees = 15;
    const auto spanOf = [](const Outline& outline) {
        return magnitude(sizeOf(bounds(outline.points()))) + 2 * outline.radius();
    };
    ExitFinder finder(a, b, margin, std::max(4 * margin, 1e-4 * std::min(spanOf(a), spanOf(b))));
    // Looking near first keeps a small shape's contact with a long outline cheap.
    double limit = std::max(std::min(spanOf(a), spanOf(b)) /
                                static_cast<double>(1 + std::min(a.edgeCount(), b.edgeCount())),
                            64 * margin);
    for (; !finder.hasFound() && std::isfinite(limit); limit *= 8) {
        if (!finder.lookWithin(limit)) {
            return lastExit(a, b);
        }
        finder.tryNormals();
        for (int step = 0; step * fanDegrees < 360; ++step) {
            finder.tryDirection(unitAxis(step * fanDegrees));
        }
    }
    for (int halving = 1; halving <= 26 && finder.best().distance > 0; ++halving) {
        const double degrees = std::ldexp(fanDegrees, -halving);
        const Vec2 direction = finder.best().direction;
        if (!finder.tryDirection(normalised(rotated(direction, unitAxis(degrees))))) {
            finder.tryDirection(normalised(rotated(direction, unitAxis(-degrees))));
        }
    }
    return finder.best();
}

} // namespace colisa
