// The least move that parts two shapes ends where a vertex of one rests on the other, in one place
// or in two. With one, it is the nearest of the moves that keep that rest, which form a segment or
// a circle. With two, it is where two of those cross. So all such moves are listed, and are tried.
#include "reference/measures.hpp"

namespace colisa::reference {
namespace {

/// The moves that keep one vertex resting on one edge; or, with a radius, on another vertex.
struct Rest {
    Vec2 from, to;
    double radius = 0;
    Vec2 nearest{}; ///< To the origin.
};

class RestFinder {
public:
    RestFinder(const ScaledCore& still, const ScaledCore& mover, double clearance, double most)
        : m_gap(still.radius() + mover.radius() + clearance), m_most(most) {
        const bool isRound = still.radius() + mover.radius() > 0;
        for (std::uint32_t own = 0; own < mover.edgeCount() && rests.size() < mostRests; ++own) {
            for (const std::uint32_t other : still.edgesNear(mover.edge(own), m_gap + most)) {
                for (const std::uint32_t vertex : verticesOf(mover, own)) {
                    addSlide(still.edge(other), mover, vertex, 1);
                }
                for (const std::uint32_t vertex : verticesOf(still, other)) {
                    addSlide(mover.edge(own), still, vertex, -1);
                    for (const std::uint32_t rolling :
                         isRound ? verticesOf(mover, own) : Indices()) {
                        addRoll(vectorOf(still.point(vertex)) - vectorOf(mover.point(rolling)));
                    }
                }
            }
        }
    }

    std::vector<Rest> rests;

private:
    static constexpr std::size_t mostRests = 100'000;

    /// Each vertex is given for one edge only.
    static Indices verticesOf(const ScaledCore& core, std::uint32_t edge) {
        const bool isLast = !core.isRing() && edge + 2 == core.pointCount();
        return isLast ? Indices{edge, edge + 1} : Indices{edge};
    }

    void addSlide(const Edge& edge, const ScaledCore& core, std::uint32_t index, double sign) {
        const Vec2 along = vectorOf(edge.second) - vectorOf(edge.first);
        const Vec2 vertex = vectorOf(core.point(index));
        if (along == Vec2{0, 0}) {
            return;
        }
        for (const Vec2 side :
             {normalised(perpendicular(along)), -normalised(perpendicular(along))}) {
            const auto staysClear = [&](std::uint32_t neighbour) {
                return dot(vectorOf(core.point(neighbour)) - vertex, side) >= -scaledSlack;
            };
            if (staysClear(core.previous(index)) && staysClear(core.next(index))) {
                const Vec2 from = (vectorOf(edge.first) - vertex + side * m_gap) * sign;
                const Vec2 to = from + along * sign;
                const double fraction =
                    std::clamp(-dot(from, to - from) / dot(along, along), 0.0, 1.0);
                add({from, to, 0, from + (to - from) * fraction});
            }
        }
    }

    void addRoll(Vec2 center) {
        const Vec2 inward = center == Vec2{0, 0} ? Vec2{1, 0} : -normalised(center);
        add({center, center, m_gap, center + inward * m_gap});
    }

    void add(const Rest& rest) {
        if (length(rest.nearest) < m_most) {
            rests.push_back(rest);
        }
    }

    double m_gap;
    double m_most;
};

/// Adds the moves at which two rests cross. If only one of them is a circle, that must be `other`.
void addCrossings(const Rest& line, const Rest& other, std::vector<Vec2>& moves) {
    const Vec2 along = line.to - line.from;
    const Vec2 between = other.from - line.from;
    if (line.radius > 0) {
        if (const double half = length(between) / 2; half > 0 && half <= line.radius) {
            const Vec2 aside = normalised(perpendicular(between)) *
                               std::sqrt((line.radius - half) * (line.radius + half));
            moves.insert(moves.end(),
                         {line.from + between / 2 + aside, line.from + between / 2 - aside});
        }
        return;
    }
    const auto addAt = [&](double fraction) {
        if (fraction >= 0 && fraction <= 1) {
            moves.push_back(line.from + along * fraction);
        }
    };
    if (other.radius == 0) {
        const Vec2 otherAlong = other.to - other.from;
        const double otherFraction = cross(between, along) / cross(along, otherAlong);
        if (otherFraction >= 0 && otherFraction <= 1) {
            addAt(cross(between, otherAlong) / cross(along, otherAlong));
        }
    } else if (const double off = std::abs(cross(along, between)) / length(along);
               off <= other.radius) {
        const double half = std::sqrt((other.radius - off) * (other.radius + off)) / length(along);
        addAt(dot(between, along) / dot(along, along) - half);
        addAt(dot(between, along) / dot(along, along) + half);
    }
}

/// The moves that are shorter than `most`, the shortest first. Of very many, it is an even sample.
std::vector<Vec2> shortlist(std::vector<Vec2> moves, double most) {
    constexpr std::size_t mostTried = 2000;
    std::erase_if(moves, [&](Vec2 move) { return !(length(move) < most); });
    std::ranges::sort(moves, {}, [](Vec2 move) { return dot(move, move); });
    std::vector<Vec2> kept;
    for (std::size_t index = 0; index < moves.size(); index += moves.size() / mostTried + 1) {
        kept.push_back(moves[index]);
    }
    return kept;
}

} // namespace

std::optional<Vec2> shortestPartingMove(const Core& first, const Core& second, double clearance,
                                        double most) {
    if (second.edgeCount() > first.edgeCount()) {
        const std::optional<Vec2> move = shortestPartingMove(second, first, clearance, most);
        return move ? std::optional(-*move) : std::nullopt;
    }
    const int exponent = exponentFor(std::max({first.magnitude, second.magnitude, clearance}));
    const ScaledCore still(first, exponent);
    double limit = still.up(most);
    std::vector<Rest> rests =
        RestFinder(still, ScaledCore(second, exponent), still.up(clearance), limit).rests;

    std::optional<Vec2> shortest;
    const auto tryMoves = [&](const std::vector<Vec2>& moves) {
        for (const Vec2 scaled : shortlist(moves, limit)) {
            const Vec2 move = vectorOf(still.down(pointOf(scaled)));
            if (judgeCores(Core(second, move), first, COLISA_DOUBLE) == Meeting::Apart) {
                shortest = move;
                limit = length(scaled);
                return;
            }
        }
    };
    std::vector<Vec2> moves;
    std::ranges::transform(rests, std::back_inserter(moves), &Rest::nearest);
    tryMoves(moves);

    // Only some rests are crossed with each other. Those nearly as far as the limit are chosen,
    // since they are the least likely to leave the shapes overlapping somewhere else.
    constexpr std::size_t mostCrossed = 400;
    std::erase_if(rests, [&](const Rest& rest) { return length(rest.nearest) >= limit; });
    std::ranges::sort(rests, {}, [](const Rest& rest) { return -length(rest.nearest); });
    rests.resize(std::min(rests.size(), mostCrossed));
    std::ranges::stable_sort(rests, {}, &Rest::radius);
    moves.clear();
    for (std::size_t one = 0; one < rests.size(); ++one) {
        for (std::size_t other = one + 1; other < rests.size(); ++other) {
            addCrossings(rests[one], rests[other], moves);
        }
    }
    tryMoves(moves);
    return shortest;
}

} // namespace colisa::reference
