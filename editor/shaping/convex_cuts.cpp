// A polygon is convex once it has no notch: a vertex whose inner angle is above 180 degrees. One
// cut from a notch does away with it, if the cut lies between the continuations of the notch's two
// edges. So there is at most one piece more than there are notches (Chazelle and Dobkin, "Optimal
// Convex Decompositions", 1985), and fewer where a cut joins two notches. Holes need nothing more,
// since their corners are notches.
//
// A cut may end anywhere on an edge, or on an earlier cut. Cuts between vertices alone would turn a
// long floor with a bumpy top into a fan of needles.
#include "shaping/convex_cuts.hpp"

#include "geometry/fit.hpp"
#include "geometry/rotation.hpp"
#include "geometry/segment.hpp"
#include "shaping/edge_linking.hpp"
#include "shaping/linked_rings.hpp"
#include "shaping/welding.hpp"

#include <bit>

namespace colisa {
namespace {

using NodeId = LinkedRings::Id;

struct Cut {
    NodeId target; ///< The node that it ends at, or else the one whose edge it ends on.
    Vec2 end;
    bool endsOnEdge = false;
    bool joinsNotches = false;
    double cost = 0;
};

/// Chooses the cut from one notch. The cheapest is short, and leaves no thin wedge or short edge.
class CutChooser {
public:
    CutChooser(const LinkedRings& rings, NodeId notch)
        : m_rings(rings), m_corner(rings.corner(notch)) {}

    /// Looks ever farther, until it is sure of the best, or has more than so many edges in view.
    std::optional<Cut> choose(double farthest, std::size_t mostEdges) {
        std::optional<Cut> best;
        double reach = shorterEdgeAt(m_corner);
        while (reach < farthest) {
            reach *= 4;
            m_edges = m_rings.edgesIn(grown({m_corner.at, m_corner.at}, reach));
            bool isHemmedIn = true;
            std::vector<Cut> cuts = cutsToVertices(reach);
            for (const Vec2 direction : directions()) {
                isHemmedIn = addCutsAlong(direction, reach, cuts) && isHemmedIn;
            }
            std::ranges::sort(cuts, {},
                              [](const Cut& cut) { return std::pair(cut.cost, cut.target); });
            best = cheapestThatIsClear(cuts, best);
            if (m_edges.size() > mostEdges ||
                (best && (isHemmedIn || best->cost <= reach * joiningDiscount))) {
                break;
            }
        }
        return best;
    }

private:
    /// A cut that joins two notches saves a piece, so it may be ten times as long as another.
    static constexpr double joiningDiscount = 0.1;
    static constexpr double newVertexCost = 1.3;
    static constexpr double thinAngle = 35;

    static double shorterEdgeAt(const Corner& corner) {
        return std::min(length(corner.before - corner.at), length(corner.after - corner.at));
    }

    /// Whether a cut from that notch to the point leaves a notch on neither side.
    bool removesNotch(const Corner& notch, Vec2 point) const {
        return !m_rings.isNotch({notch.before, notch.at, point}) &&
               !m_rings.isNotch({point, notch.at, notch.after});
    }

    /// A cut to the point divides the corner into two angles. Returns a cost that grows as the
    /// smaller one gets thin, or nothing if the cut would leave the polygon there.
    static std::optional<double> costOfAngles(const Corner& corner, Vec2 point) {
        const double whole = turnBetween(corner.after - corner.at, corner.before - corner.at);
        const double first = turnBetween(corner.after - corner.at, point - corner.at);
        const double least = std::min(first, whole - first);
        return least > 1e-9 ? std::optional(std::max(1.0, thinAngle / least)) : std::nullopt;
    }

    void price(Cut cut, std::vector<Cut>& cuts) const {
        const Segment edge = m_rings.edge(cut.target);
        const Corner there =
            cut.endsOnEdge ? Corner{edge.a, cut.end, edge.b} : m_rings.corner(cut.target);
        const double span = length(cut.end - m_corner.at);
        if (std::min(span, shorterEdgeAt(there)) <= m_rings.rounding() ||
            !removesNotch(m_corner, cut.end)) {
            return;
        }
        const std::optional<double> near = costOfAngles(m_corner, cut.end);
        const std::optional<double> far = costOfAngles(there, m_corner.at);
        if (!near || !far) {
            return;
        }
        cut.cost = span * std::pow(std::max(*near, *far), 2);
        if (cut.endsOnEdge) {
            cut.cost *= newVertexCost * std::max(1.0, span / (8 * shorterEdgeAt(there)));
        } else if (m_rings.isOpenNotch(cut.target) && removesNotch(there, m_corner.at)) {
            // Long cuts between fine details, such as two flights of stairs, would leave thin
            // strips.
            const double detail = std::min(shorterEdgeAt(m_corner), shorterEdgeAt(there));
            cut.cost *= std::clamp(joiningDiscount * std::pow(span / (8 * detail), 2),
                                   joiningDiscount, 1.0);
            cut.joinsNotches = true;
        }
        cuts.push_back(cut);
    }

    /// Returns cuts to the nearest few vertices that would remove the notch.
    std::vector<Cut> cutsToVertices(double reach) const {
        constexpr std::size_t mostTried = 24;
        std::vector<std::pair<double, NodeId>> near;
        for (const NodeId node : m_edges) {
            const Vec2 end = m_rings.edge(node).a;
            if (within(end - m_corner.at, reach) && removesNotch(m_corner, end)) {
                near.emplace_back(length(end - m_corner.at), node);
            }
        }
        const auto end =
            near.begin() + static_cast<std::ptrdiff_t>(std::min(near.size(), mostTried));
        std::ranges::partial_sort(near, end);
        std::vector<Cut> cuts;
        for (const auto& [distance, node] : std::span(near.begin(), end)) {
            price({node, m_rings.edge(node).a}, cuts);
        }
        return cuts;
    }

    /// The continuations of its edges, a few directions between those, and any axis among them.
    std::vector<Vec2> directions() const {
        const Vec2 first = m_corner.at - m_corner.before;
        const Vec2 last = m_corner.at - m_corner.after;
        const double width = turnBetween(first, last);
        std::vector<Vec2> all{first, last};
        for (const double share : {0.25, 0.5, 0.75}) {
            all.push_back(rotated(first, unitAxis(width * share)));
        }
        for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
            if (cross(first, axis) > 0 && cross(axis, last) > 0) {
                all.push_back(axis);
            }
        }
        return all;
    }

    /// Adds cuts to where a ray meets an edge, and to that edge's ends. Returns whether it met one.
    bool addCutsAlong(Vec2 direction, double reach, std::vector<Cut>& cuts) const {
        direction = normalised(direction);
        std::optional<Cut> nearest;
        for (const NodeId node : m_edges) {
            const auto [a, b] = m_rings.edge(node);
            const double before = cross(direction, a - m_corner.at);
            const double after = cross(direction, b - m_corner.at);
            if (before > 0 || after < 0 || before == after) { // it misses, or meets the back
                continue;
            }
            Vec2 end = a + (b - a) * (before / (before - after));
            end = {direction.x == 0 ? m_corner.at.x : end.x,
                   direction.y == 0 ? m_corner.at.y : end.y};
            if (const double distance = dot(end - m_corner.at, direction);
                distance > m_rings.rounding() && distance <= reach) {
                reach = distance;
                nearest = {node, end, true};
            }
        }
        if (nearest) {
            price(*nearest, cuts);
            for (const NodeId node : {nearest->target, m_rings.next(nearest->target)}) {
                price({node, m_rings.edge(node).a}, cuts);
            }
        }
        return nearest.has_value();
    }

    /// The cuts are in order of their cost so far, to which this may add.
    std::optional<Cut> cheapestThatIsClear(std::span<const Cut> cuts,
                                           std::optional<Cut> best) const {
        for (Cut cut : cuts) {
            if (best && cut.cost >= best->cost) {
                break;
            }
            if (const std::optional<double> crowding = crowdingOf(cut)) {
                cut.cost *= *crowding;
                best = best && best->cost <= cut.cost ? best : cut;
            }
        }
        return best;
    }

    /// Returns a factor for the cut's cost. It is above 1 if the cut passes close to a vertex,
    /// since that leads to a tiny edge. Returns nothing if something is in the cut's way.
    std::optional<double> crowdingOf(const Cut& cut) const {
        const Segment path{m_corner.at, cut.end};
        const double rounding = m_rings.rounding();
        const double room = std::min(length(path.b - path.a), shorterEdgeAt(m_corner)) / 2;
        const auto isOn = [&](const Segment& segment, Vec2 point) {
            return within(offsetFrom(segment, point), rounding);
        };
        double clearance = room;
        for (const NodeId node :
             m_rings.edgesIn(grown(spanning(path.a, path.b), room + rounding))) {
            const Segment edge = m_rings.edge(node);
            if (segmentsMeet(path, edge) && !isOn(edge, path.a) && !isOn(edge, path.b)) {
                return std::nullopt;
            }
            if (!within(edge.a - path.a, rounding) && !within(edge.a - path.b, rounding)) {
                if (isOn(path, edge.a)) {
                    return std::nullopt;
                }
                clearance = std::min(clearance, length(offsetFrom(path, edge.a)));
            }
        }
        return std::pow(room / clearance, 3);
    }

    const LinkedRings& m_rings;
    Corner m_corner;
    std::vector<NodeId> m_edges; ///< Those in view.
};

/// Every 2nd notch comes before the rest, every 4th before those, and so on. Taken in turn along a
/// curve, their cuts would lie side by side in thin strips.
std::vector<NodeId> notchesCoarseToFine(const LinkedRings& rings) {
    std::vector<std::pair<int, NodeId>> notches;
    for (NodeId node = 0; node < rings.size(); ++node) {
        if (rings.isOpenNotch(node)) {
            notches.emplace_back(-std::countr_zero(notches.size() + 1), node);
        }
    }
    std::ranges::sort(notches);
    return mapped(notches, &std::pair<int, NodeId>::second);
}

} // namespace

std::vector<Ring> convexFacesOf(Polygon polygon, Progress& progress) {
    constexpr std::size_t mostEdgesForJoining = 100;
    const double farthest = 4 * length(sizeOf(bounds(polygon.points)));
    weldVerticesToEdges({&polygon, 1});
    LinkedRings rings(polygon);

    // Cuts that join two notches are made first, before others can get in their way.
    for (const bool onlyJoining : {true, false}) {
        std::vector<NodeId> notches = notchesCoarseToFine(rings);
        for (std::size_t turn = 0; turn < notches.size(); ++turn) {
            progress.check();
            const NodeId notch = notches[turn];
            if (!rings.isOpenNotch(notch)) {
                continue;
            }
            const std::optional<Cut> cut =
                CutChooser(rings, notch)
                    .choose(farthest, onlyJoining ? mostEdgesForJoining : SIZE_MAX);
            if (cut && (cut->joinsNotches || !onlyJoining)) {
                const NodeId end =
                    cut->endsOnEdge ? rings.divideEdge(cut->target, cut->end) : cut->target;
                notches.push_back(rings.cut(notch, end));
            } else if (!onlyJoining) {
                const Vec2 place = rings.corner(notch).at;
                throw Error(Message::tr("its detail near (%1, %2) is too fine to cut")
                                .arg(roundedTo(12, place.x), roundedTo(12, place.y)));
            }
        }
    }
    // A cut's end is rounded, and may dent an edge by that much. The hull has no such dents.
    std::vector<Ring> faces = mapped(rings.rings(), [&](const Ring& ring) {
        return withoutNeedlessVertices(convexHull(ring), rings.rounding());
    });
    std::erase(faces, Ring());
    return faces;
}

} // namespace colisa
