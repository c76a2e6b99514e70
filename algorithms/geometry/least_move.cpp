// Think of each move of B as a point. The moves that leave B overlapping A form a region, their
// Minkowski difference, and the least move is the point outside it that is nearest to the origin.
//
// That point is on the region's edge, where B touches A. So it is on a *track*: the line or circle
// of moves along which a corner of one shape slides on an edge or round a corner of the other.
// Behar and Lien (2011) call the tracks the reduced convolution. Each is followed outward from its
// nearest point, always the nearest one next, and skips past whatever blocks it. The first point
// that nothing blocks is the answer.
#include "geometry/least_move.hpp"

#include "geometry/obstacle.hpp"
#include "geometry/passage.hpp"

#include <queue>

namespace colisa {
namespace {

/// A slanted move's length comes from a square root, so a length of exactly 0.5 may be out in its
/// last digit. If a float is that near to the distance, this returns the float.
double snappedToFloat(double distance) {
    const double brief = static_cast<float>(std::min(distance, 1e38));
    return std::abs(brief - distance) <= 2 * epsilon * distance ? brief : distance;
}

double spanOf(const Outline& outline) {
    return magnitude(sizeOf(outline.bounds()));
}

class LeastMoveSearch {
public:
    LeastMoveSearch(const Outline& a, const Outline& b, double margin)
        : m_a(a), m_b(b), m_obstacle(a, b, margin), m_margin(margin) {}

    std::optional<Move> within(double most) {
        // Looking near first keeps a small shape's contact with a long outline cheap.
        const double farthest = std::min(most, 2 * (spanOf(m_a) + spanOf(m_b)) + 64 * m_margin);
        const double first = std::max({spanOf(m_b) / 32, spanOf(m_a) * 0x1p-24, 64 * m_margin});
        for (double near = -1, far = std::min(first, farthest); near < farthest && !isSpent();
             near = far, far = std::min(4 * far, farthest)) {
            addTracks(near, far);
            while (!m_queue.empty() && m_queue.top().distance <= far && !isSpent()) {
                if (const std::optional<Move> move = advanceNearest()) {
                    return move;
                }
            }
        }
        return std::nullopt;
    }

private:
    struct Place {
        Track track;
        double along;
        double distance;
        bool operator<(const Place& other) const { return distance > other.distance; }
    };

    /// Whether the search must give up. The limits keep it under about a tenth of a second.
    bool isSpent() const {
        return m_edgePairs + m_obstacle.edgeTests() > 2'000'000 || m_queue.size() > 200'000;
    }

    /// Queues the tracks whose nearest point to the origin is beyond `near`, and not beyond `far`.
    void addTracks(double near, double far) {
        const TrackSink add = [&](const Track& track) {
            if (const double distance = length(track.start); distance > near && distance <= far) {
                m_queue.push({track, 0, distance});
            }
        };
        for (std::size_t own = 0; own < m_b.edgeCount() && !isSpent(); ++own) {
            const Segment edge = m_b.edge(own);
            const double reach = m_obstacle.reach() + far + m_margin;
            m_a.anyEdge(grown(spanning(edge.a, edge.b), reach), [&](std::size_t other) {
                forEachTrack({m_a, other}, {m_b, own}, m_obstacle.reach(), m_margin, add);
                ++m_edgePairs;
                return isSpent();
            });
        }
    }

    std::optional<Move> advanceNearest() {
        Place place = m_queue.top();
        m_queue.pop();
        const Vec2 move = place.track.at(place.along);
        if (const std::optional<double> end = m_obstacle.blockedUntil(place.track, place.along)) {
            place.along = *end;
        } else if (m_obstacle.isNested(move)) {
            // The track runs along a seam where a polygon touches itself. No edge shows where the
            // seam ends, so it is followed in steps that are well within 1% of the move.
            place.along += std::max({place.distance / 200, spanOf(m_b) * 1e-4, m_margin});
        } else {
            return moveTo(place);
        }
        if (place.along <= place.track.length) {
            place.distance = length(place.track.at(place.along));
            m_queue.push(place);
        }
        return std::nullopt;
    }

    /// Where the move is square to its track, or too short to have a direction, the track's own
    /// normal is the exact direction.
    Move moveTo(const Place& place) const {
        const Track& track = place.track;
        const double height = dot(track.normal, track.start);
        if ((place.along == 0 && track.startsSquare && height > 0) ||
            place.distance <= 2 * m_obstacle.padding() + 4 * m_margin) {
            return {track.normal, snappedToFloat(height - m_obstacle.padding())};
        }
        return {normalised(track.at(place.along)), snappedToFloat(place.distance)};
    }

    const Outline& m_a;
    const Outline& m_b;
    Obstacle m_obstacle;
    double m_margin;
    std::priority_queue<Place> m_queue;
    std::size_t m_edgePairs = 0;
};

} // namespace

std::optional<Move> leastMove(const Outline& a, const Outline& b, double margin, double most) {
    const auto suitability = [&](const Outline& mover) {
        return std::pair(!Obstacle::isSolidMover(mover, margin), mover.edgeCount());
    };
    if (suitability(a) < suitability(b)) {
        const std::optional<Move> move = leastMove(b, a, margin, most);
        return move ? std::optional(Move{-move->direction, move->distance}) : std::nullopt;
    }
    return LeastMoveSearch(a, b, margin).within(most);
}

Move moveAlongAnAxis(const Outline& a, const Outline& b) {
    const double reach = a.radius() + b.radius();
    const double span = magnitude(sizeOf(merged(a.bounds(), b.bounds())));
    Move best{{1, 0}, HUGE_VAL};
    for (const Vec2 direction : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        // Each edge is tried against the farthest of those in line with it, and then nearer ones.
        const Heading heading(direction);
        double last = 0;
        double limit = 1;
        for (std::size_t index = 0; index < b.edgeCount(); ++index) {
            const Segment edge = b.edge(index);
            const Aabb own = grown(spanning(edge.a, edge.b), reach + slack(edge.a, span));
            const MovingBox back({own.min + direction * span, own.max + direction * span},
                                 direction * -span);
            const auto entry = [&](const Aabb& box) { return back.entryInto(box); };
            a.forEachEdgeWithin(entry, limit, [&](std::size_t other) {
                last = std::max(
                    last, passageThrough(meetingMoves(a.edge(other), edge), reach, heading).to);
                limit = 1 - last / span;
            });
        }
        if (last < best.distance) {
            best = {direction, last};
        }
    }
    return best;
}

} // namespace colisa
