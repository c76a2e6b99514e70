#include "geometry/closest.hpp"
#include "geometry/contact.hpp"

namespace colisa {
namespace {

struct Stretch {
    double from = HUGE_VAL;
    double to = -HUGE_VAL;

    void cover(double place) {
        from = std::min(from, place);
        to = std::max(to, place);
    }
};

/// Adds the part of the x axis that is within `reach` of the segment from `p` to `q`.
void coverNear(Stretch& stretch, Vec2 p, Vec2 q, double reach) {
    if (std::abs(p.y) <= reach) { // the next segment sees to `q`
        const double half = std::sqrt(reach - p.y) * std::sqrt(reach + p.y);
        stretch.cover(p.x - half);
        stretch.cover(p.x + half);
    }
    if (p.y == q.y) {
        return;
    }
    const Vec2 aside = reach == 0 ? Vec2{0, 0} : normalised(perpendicular(q - p)) * reach;
    for (const Vec2 start : {p + aside, p - aside}) {
        if (const double fraction = start.y / (p.y - q.y); fraction >= 0 && fraction <= 1) {
            stretch.cover(start.x + (q.x - p.x) * fraction);
        }
    }
}

class ExitFinder {
public:
    ExitFinder(const Outline& a, const Outline& b, double margin)
        : m_a(a), m_b(b), m_reach(a.radius() + b.radius()), m_margin(margin) {}

    /// Looks no farther than `limit`, and forgets the best move so far.
    void lookWithin(double limit) {
        m_best = {{0, 0}, limit};
        m_edges.clear();
        forEachEdgePair(m_a, m_b, m_reach + 2 * limit,
                        [this](const Segment& edgeOfA, const Segment& edgeOfB) {
                            m_edges.push_back({edgeOfA, edgeOfB, closestPoints(edgeOfA, edgeOfB)});
                        });
        std::sort(m_edges.begin(), m_edges.end(), [](const EdgePair& x, const EdgePair& y) {
            return x.closest.distance < y.closest.distance;
        });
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

    /// Whether it is better, by more than rounding, than any so far.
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

    /// Each pair of edges is in contact over one stretch of the move. Between the stretches, one
    /// shape is inside the other, or B is free.
    double exitAlong(Vec2 direction) {
        const double horizon = 1.5 * m_best.distance + 8 * m_margin;
        m_stretches.clear();
        for (const EdgePair& pair : m_edges) {
            if (pair.closest.distance > m_reach + horizon) {
                break;
            }
            // The moves that make the edges cross are a parallelogram.
            const std::array corners{pair.a.a - pair.b.a, pair.a.b - pair.b.a, pair.a.b - pair.b.b,
                                     pair.a.a - pair.b.b};
            Stretch stretch;
            for (std::size_t index = 0; index < 4; ++index) {
                coverNear(stretch, unrotated(corners[index], direction),
                          unrotated(corners[(index + 1) % 4], direction), m_reach);
            }
            if (stretch.to >= -m_margin) {
                m_stretches.push_back(stretch);
            }
        }
        std::sort(m_stretches.begin(), m_stretches.end(),
                  [](const Stretch& x, const Stretch& y) { return x.from < y.from; });
        m_stretches.push_back({HUGE_VAL, HUGE_VAL});

        double reached = 0;
        for (const Stretch& next : m_stretches) {
            if (reached >= m_best.distance) {
                break;
            }
            if (next.from > reached + 4 * m_margin) {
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
    Move m_best{};
    std::vector<EdgePair> m_edges; ///< The nearest first.
    std::vector<Stretch> m_stretches;
};

} // namespace

Move shortestExit(const Outline& a, const Outline& b, double margin) {
    constexpr double fanDegrees = 15;
    const auto spanOf = [](const Outline& outline) {
        return magnitude(sizeOf(bounds(outline.points()))) + 2 * outline.radius();
    };
    ExitFinder finder(a, b, margin);
    // Looking near first keeps a small shape's contact with a long outline cheap.
    double limit = std::max(std::min(spanOf(a), spanOf(b)) /
                                static_cast<double>(1 + std::min(a.edgeCount(), b.edgeCount())),
                            64 * margin);
    for (; !finder.hasFound() && std::isfinite(limit); limit *= 8) {
        finder.lookWithin(limit);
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
