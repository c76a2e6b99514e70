// Shapes that start apart first meet where an edge of one meets an edge of the other. The moves
// that make two edges meet form a parallelogram, so each pair of edges is a ray against one of
// those.
//
// The hard part is to tell pressing in from sliding along. Seen from behind the move, two edges
// block each other only if they overlap sideways by more than rounding.
#include "geometry/cast.hpp"

#include "geometry/contact.hpp"
#include "geometry/passage.hpp"

namespace colisa {
namespace {

class CastSearch {
public:
    CastSearch(const Outline& mover, const Outline& still, Vec2 move, double tolerance)
        : m_mover(mover), m_still(still), m_heading(move), m_reach(mover.radius() + still.radius()),
          m_tolerance(tolerance), m_tie(tolerance / m_heading.length()) {}

    std::optional<Hit> firstHit() {
        for (std::size_t own = 0; own < m_mover.edgeCount(); ++own) {
            const SeenEdge front = seen(m_mover.edge(own), m_mover.sense());
            if (front.facing < -m_tolerance || isRepeatedPoint(front.edge, m_mover)) {
                continue;
            }
            const MovingBox path(grown(spanning(front.edge.a, front.edge.b), m_reach + m_tolerance),
                                 m_heading.move());
            m_still.forEachEdgeWithin([&](const Aabb& box) { return path.entryInto(box); }, m_limit,
                                      [&](std::size_t other) {
                                          tryEdges(front,
                                                   seen(m_still.edge(other), -m_still.sense()));
                                      });
        }
        for (std::size_t own = 0; own < m_mover.edgeCount() && isSharp(); ++own) {
            if (liesAlong(seen(m_mover.edge(own), 0))) {
                offerIfSooner(tipHit(m_mover.edge(own), m_still, m_heading.move()));
            }
        }
        return m_first;
    }

private:
    /// An edge, as seen from behind the move.
    struct SeenEdge {
        Segment edge;
        double low, high; ///< Across the move.
        /// Its width across the move, which is negative if it faces away from the other shape. It
        /// is 0 if its shape has no inside.
        double facing;
    };

    SeenEdge seen(const Segment& edge, int sense) const {
        const double start = m_heading.across(edge.a - m_mover.points().front());
        const double end = m_heading.across(edge.b - m_mover.points().front());
        return {edge, std::min(start, end), std::max(start, end), (end - start) * sense};
    }

    static bool isRepeatedPoint(const Segment& edge, const Outline& outline) {
        return edge.a == edge.b && outline.edgeCount() > 1 &&
               outline.bounds().min != outline.bounds().max;
    }

    /// Whether neither shape has a radius, to within rounding.
    bool isSharp() const { return m_reach <= 2 * m_tolerance; }
    bool liesAlong(const SeenEdge& seen) const { return seen.high - seen.low <= m_tolerance; }

    void tryEdges(const SeenEdge& own, const SeenEdge& other) {
        const double shared = std::min(own.high - other.low, other.high - own.low) + m_reach;
        if (other.facing < -m_tolerance || shared < -m_tolerance ||
            isRepeatedPoint(other.edge, m_still)) {
            return;
        }
        if (shared > m_tolerance) {
            tryBlocking(own, other);
        } else if (isSharp() && liesAlong(other) && !liesAlong(own)) {
            const std::optional<Hit> hit = tipHit(other.edge, m_mover, -m_heading.move());
            offerIfSooner(hit ? std::optional(swapped(*hit)) : std::nullopt);
        }
    }

    void tryBlocking(const SeenEdge& own, const SeenEdge& other) {
        const Passage passage =
            passageThrough(meetingMoves(other.edge, own.edge), m_reach, m_heading);
        const auto distanceAhead = [&](double t, Vec2 normal) {
            return t * std::abs(dot(m_heading.move(), normal));
        };
        // Two parallel faces that touch at the start leave each other as soon as they meet. They
        // block only if one is known to be the outside of something solid.
        const bool arePressed = std::max(own.facing, other.facing) > m_tolerance &&
                                distanceAhead(passage.from, passage.normalIn) >= -m_tolerance;
        if (passage.exists() &&
            (arePressed || distanceAhead(passage.to, passage.normalOut) > m_tolerance)) {
            offer(Hit{std::max(passage.from, 0.0), passage.normalIn});
        }
    }

    /// An edge that lies along the move, in line with a vertex of the other shape, overlaps neither
    /// edge of that vertex. It is blocked if rays from just left and right of its tip both are.
    std::optional<Hit> tipHit(const Segment& edge, const Outline& other, Vec2 move) const {
        const Vec2 step = normalised(move) * (2 * m_tolerance);
        const Vec2 tip = (dot(edge.b - edge.a, normalised(move)) > 0 ? edge.b : edge.a) + step;
        std::optional<Hit> later;
        for (const Vec2 start : {tip + perpendicular(step), tip - perpendicular(step)}) {
            const std::optional<Hit> hit = rayHit(other, {start, start + move});
            if (!hit) {
                return std::nullopt;
            }
            if (!later || hit->t > later->t) {
                later = hit;
            }
        }
        if (later->t > 0) { // the rays began a step ahead of the tip
            later->t += 2 * m_tie;
        }
        return later;
    }

    /// A hit from `tipHit` is slightly inexact, so it replaces the best hit only if it is clearly
    /// sooner.
    void offerIfSooner(const std::optional<Hit>& hit) {
        if (hit && (!m_first || hit->t < m_first->t - 8 * m_tie)) {
            offer(hit);
        }
    }

    /// Of hits that tie, as at a corner, the one that meets the move most squarely is kept.
    void offer(const std::optional<Hit>& hit) {
        if (!hit || hit->t > m_limit) {
            return;
        }
        const auto squareness = [&](const Hit& one) {
            return -dot(one.normal, m_heading.direction());
        };
        const bool ties = m_first && isSharp() && hit->t >= m_first->t - m_tie;
        if (!m_first || (ties ? squareness(*hit) > squareness(*m_first) : hit->t < m_first->t)) {
            m_first =
                Hit{hit->t <= m_tie ? 0 : std::min(hit->t, 1.0), withoutNegativeZeros(hit->normal)};
            m_limit = std::min(m_limit, hit->t + m_tie);
        }
    }

    const Outline& m_mover;
    const Outline& m_still;
    Heading m_heading;
    double m_reach;
    double m_tolerance;
    double m_tie; ///< The tolerance, as a fraction of the move.
    double m_limit = 1 + 4 * epsilon;
    std::optional<Hit> m_first;
};

} // namespace

std::optional<Hit> castHit(const Outline& mover, const Outline& still, Vec2 move) {
    if (mover.edgeCount() > std::max(still.edgeCount(), longOutline)) {
        const std::optional<Hit> hit = castHit(still, mover, -move);
        return hit ? std::optional(swapped(*hit)) : std::nullopt;
    }
    if (MovingBox(mover.bounds(), move).entryInto(still.bounds()) > 1) {
        return std::nullopt;
    }
    const double tolerance = 16 * roundingBetween(mover, still);
    if (isSunk(still, mover, tolerance)) {
        return Hit{0, {0, 0}};
    }
    return move == Vec2{0, 0} ? std::nullopt : CastSearch(mover, still, move, tolerance).firstHit();
}

} // namespace colisa
