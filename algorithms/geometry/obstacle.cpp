#include "geometry/obstacle.hpp"

#include "geometry/passage.hpp"

#include <numbers>

namespace colisa {
namespace {

double segmentGap(const Segment& s, const Segment& t) {
    if (t.a == t.b) {
        return length(offsetFrom(s, t.a));
    }
    return segmentsMeet(s, t) ? 0 : nearestEndDistance(s, t);
}

Vec2 meanOf(const std::vector<Vec2>& points) {
    Vec2 sum{0, 0};
    for (const Vec2 point : points) {
        sum = sum + (point - points.front());
    }
    return points.front() + sum / static_cast<double>(points.size());
}

} // namespace

bool Obstacle::isSolidMover(const Outline& outline, double margin) {
    const std::vector<Vec2>* hull =
        outline.edgeCount() <= longOutline ? outline.convexCore() : nullptr;
    if (!hull || hull->size() < 3) {
        return false;
    }
    const Vec2 middle = meanOf(*hull);
    for (std::size_t index = 0; index < hull->size(); ++index) {
        if (within(offsetFrom({(*hull)[index], (*hull)[(index + 1) % hull->size()]}, middle),
                   16 * margin)) {
            return false;
        }
    }
    return true;
}

Obstacle::Obstacle(const Outline& a, const Outline& b, double margin)
    : m_a(a), m_b(b), m_shallow(2 * margin), m_reach(a.radius() + b.radius()) {
    if (m_reach == 0 && isSolidMover(b, margin)) {
        const std::vector<Vec2>& hull = *b.convexCore();
        for (std::size_t index = 0; index < hull.size(); ++index) {
            const Vec2 outward = outwardNormal(hull, index);
            m_sides.push_back({outward, dot(outward, hull[index] - b.points().front())});
        }
    } else {
        m_padding = std::max(8 * margin - m_reach, 0.0);
        m_reach += m_padding;
    }
}

/// The separating axis test for an edge and a solid B. It gives each axis, pointing from B to the
/// edge, and how far the two overlap on it.
template <class Visit>
void Obstacle::forEachAxis(const Segment& edge, Vec2 move, const Visit& visit) const {
    const Vec2 origin = m_b.points().front();
    const Vec2 start = edge.a - origin - move;
    const Vec2 end = edge.b - origin - move;
    for (const auto& [outward, reach] : m_sides) {
        visit(outward, reach - std::min(dot(outward, start), dot(outward, end)));
    }
    if (edge.a != edge.b) {
        const Vec2 across = normalised(perpendicular(edge.b - edge.a));
        double low = HUGE_VAL;
        double high = -HUGE_VAL;
        for (const Vec2 point : m_b.points()) {
            low = std::min(low, dot(across, point - origin - start));
            high = std::max(high, dot(across, point - origin - start));
        }
        visit(across, high);
        visit(-across, -low);
    }
}

double Obstacle::depthIn(const Piece& piece, Vec2 move) {
    ++m_edgeTests;
    if (m_sides.empty()) {
        const Vec2 origin = piece.ofB.a;
        return m_reach - segmentGap({piece.ofA.a - origin - move, piece.ofA.b - origin - move},
                                    {{0, 0}, piece.ofB.b - origin});
    }
    double depth = HUGE_VAL;
    forEachAxis(piece.ofA, move,
                [&](Vec2 /*axis*/, double overlap) { depth = std::min(depth, overlap); });
    return depth;
}

std::optional<Obstacle::Piece> Obstacle::pieceAt(Vec2 move) {
    for (const Piece& piece : m_recent) {
        if (depthIn(piece, move) > m_shallow) {
            return piece;
        }
    }
    std::optional<Piece> deepest;
    double most = m_shallow;
    const auto tryPart = [&](const Segment& part, const Aabb& box) {
        const Aabb near = grown({box.min + move, box.max + move}, m_reach + m_shallow);
        ++m_edgeTests;
        m_a.anyEdge(near, [&](std::size_t index) {
            const Piece piece{m_a.edge(index), part};
            if (const double depth = depthIn(piece, move); depth > most) {
                most = depth;
                deepest = piece;
            }
            return m_sides.empty() && most == m_reach; // none is deeper than edges that cross
        });
    };
    if (!m_sides.empty()) {
        tryPart({}, m_b.bounds());
    }
    for (std::size_t index = 0; m_sides.empty() && index < m_b.edgeCount() && !deepest; ++index) {
        tryPart(m_b.edge(index), spanning(m_b.edge(index).a, m_b.edge(index).b));
    }
    if (deepest) {
        constexpr std::size_t mostRecent = 4;
        m_recent.insert(m_recent.begin(), *deepest);
        m_recent.resize(std::min(m_recent.size(), mostRecent));
    }
    return deepest;
}

std::optional<double> Obstacle::blockedUntil(const Track& track, double along) {
    const Vec2 move = track.at(along);
    const std::optional<Piece> piece = pieceAt(move);
    if (!piece) {
        return std::nullopt;
    }
    if (track.radius > 0) {
        return endOfArc(*piece, track, along);
    }
    double rest = HUGE_VAL;
    if (m_sides.empty()) {
        rest = passageThrough(meetingMoves(piece->ofA, piece->ofB, move), m_reach,
                              Heading(track.direction))
                   .to;
    } else {
        forEachAxis(piece->ofA, move, [&](Vec2 axis, double overlap) {
            if (const double parting = -dot(axis, track.direction); parting > 0) {
                rest = std::min(rest, overlap / parting);
            }
        });
    }
    return along + std::max(rest, m_shallow);
}

/// The piece's outline is made of lines and circles. Of the places where the arc crosses any of
/// them, the next one that is not inside the piece is where it leaves.
double Obstacle::endOfArc(const Piece& piece, const Track& track, double along) {
    double end = HUGE_VAL;
    const auto tryCrossings = [&](Vec2 axis, double cosine) {
        if (std::abs(cosine) > 1 + m_shallow / track.radius) {
            return;
        }
        const double middle = std::atan2(dot(axis, track.direction), dot(axis, track.normal));
        const double spread = std::acos(std::clamp(cosine, -1.0, 1.0));
        for (const double angle : {middle - spread, middle + spread}) {
            const double place = std::remainder(angle, 2 * std::numbers::pi) * track.radius;
            if (place > along && place < end && depthIn(piece, track.at(place)) <= m_shallow) {
                end = place;
            }
        }
    };
    const std::array corners = meetingMoves(piece.ofA, piece.ofB, track.center());
    const std::size_t count = piece.ofB.a == piece.ofB.b ? 2 : corners.size();
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 corner = corners[index];
        if (corner != Vec2{0, 0}) {
            tryCrossings(normalised(corner), length(corner) / (2 * track.radius));
        }
        if (const Vec2 side = corners[(index + 1) % count] - corner; side != Vec2{0, 0}) {
            const Vec2 across = normalised(perpendicular(side));
            tryCrossings(across, dot(across, corner) / track.radius + 1);
            tryCrossings(across, dot(across, corner) / track.radius - 1);
        }
    }
    return end;
}

bool Obstacle::isNested(Vec2 move) const {
    if (!m_sides.empty()) {
        return m_a.encloses(meanOf(*m_b.convexCore()) + move);
    }
    return m_a.encloses(m_b.points().front() + move) || m_b.encloses(m_a.points().front() - move);
}

} // namespace colisa
