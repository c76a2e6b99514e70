// Douglas and Peucker's method (1973) replaces a stretch of outline with a shortcut, unless a
// vertex is too far from that. Then it keeps the farthest vertex, and treats both halves alike. As
// Saalfeld (1999) showed, outlines stay untangled if a shortcut is also divided whenever it would
// cross another, or sweep over a vertex that is kept.
#include "shaping/simplify.hpp"

#include "geometry/outline.hpp"
#include "scene/validation.hpp"
#include "shaping/numbered_bounds.hpp"

#include <numeric>
#include <utility>

namespace colisa {
namespace {

class Simplifier {
public:
    Simplifier(Progress& progress, const std::function<bool(const Segment&)>& mustKeep)
        : m_progress(progress), m_mustKeep(mustKeep) {}

    /// Returns where its vertices start. A ring's first vertex is repeated at its end.
    std::uint32_t add(Ring points, bool isRing, double tolerance) {
        tolerance = std::max(tolerance, roundingIn(bounds(points)));
        if (isRing) {
            points = withoutRepeats(points);
            std::ranges::rotate(points, farthestFrom(points, *farthestFrom(points, points[0])));
            points.push_back(points[0]);
        }
        const auto first = static_cast<std::uint32_t>(m_points.size());
        m_points.insert(m_points.end(), points.begin(), points.end());
        const auto last = static_cast<std::uint32_t>(m_points.size() - 1);
        m_next.resize(m_points.size(), none);
        m_next[first] = first == last ? none : last;
        if (isRing && points.size() > 2) {
            keepCorners(first, tolerance);
        }
        if (m_mustKeep) {
            keepWantedEdges(first, last);
        }
        for (std::uint32_t start = first; start != last; start = m_next[start]) {
            divideUntilNear(start, tolerance);
            m_stretches.push_back({start, m_next[start], tolerance});
        }
        return first;
    }

    void untangle() {
        const NumberedBounds index(m_stretches.size(), [&](std::size_t number) {
            return boundsOfStretch(m_stretches[number]);
        });
        std::vector<std::uint32_t> waiting(m_stretches.size());
        std::iota(waiting.begin(), waiting.end(), 0U);
        std::vector<std::uint32_t> near;
        for (std::size_t turn = 0; turn < waiting.size(); ++turn) {
            m_progress.count(turn, waiting.size());
            const Stretch& stretch = m_stretches[waiting[turn]];
            if (stretch.last == stretch.first + 1) {
                continue;
            }
            near.clear();
            index.forEachIn(boundsOfStretch(stretch),
                            [&](std::uint32_t number) { near.push_back(number); });
            if (divideOneThatIsTangled(stretch, near)) {
                waiting.insert(waiting.end(), near.begin(), near.end()); // with this one
            }
        }
    }

    Ring keptFrom(std::uint32_t first, bool isRing) const {
        Ring kept;
        for (std::uint32_t vertex = first; vertex != none; vertex = m_next[vertex]) {
            kept.push_back(m_points[vertex]);
        }
        kept.resize(kept.size() - (isRing ? 1 : 0));
        return kept;
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    /// What one shortcut stood for at first. It may since have been divided.
    struct Stretch {
        std::uint32_t first, last;
        double tolerance;
    };

    struct Farthest {
        std::uint32_t vertex = none;
        double distance = -1;
    };

    static Ring::iterator farthestFrom(Ring& points, Vec2 from) {
        return std::ranges::max_element(points, {},
                                        [&](Vec2 point) { return length(point - from); });
    }

    Segment shortcutFrom(std::uint32_t start) const {
        return {m_points[start], m_points[m_next[start]]};
    }
    std::span<const Vec2> pointsFrom(std::uint32_t first, std::uint32_t last) const {
        return std::span(m_points).subspan(first, last + 1 - first);
    }
    Aabb boundsOfStretch(const Stretch& stretch) const {
        return bounds(pointsFrom(stretch.first, stretch.last));
    }

    /// A tie goes to the one nearest the middle, or a zigzag would be taken a vertex at a time.
    Farthest farthestIn(std::uint32_t start) const {
        const Segment shortcut = shortcutFrom(start);
        const std::uint32_t middle = std::midpoint(start, m_next[start]);
        Farthest farthest;
        for (std::uint32_t vertex = start + 1; vertex < m_next[start]; ++vertex) {
            const double distance = length(offsetFrom(shortcut, m_points[vertex]));
            if (distance > farthest.distance ||
                (distance == farthest.distance && vertex <= middle)) {
                farthest = {vertex, distance};
            }
        }
        return farthest;
    }

    void divide(std::uint32_t start, std::uint32_t at) {
        m_next[at] = std::exchange(m_next[start], at);
    }

    void divideUntilNear(std::uint32_t start, double tolerance) {
        for (Farthest far = farthestIn(start); far.distance > tolerance; far = farthestIn(start)) {
            m_progress.count(++m_divisions, 2 * m_points.size());
            divide(start, far.vertex);
        }
    }

    /// A ring keeps the ends of its longest diagonal, and the farthest vertex on each side of that,
    /// unless one side is all but straight. So a small or thin box stays a box.
    void keepCorners(std::uint32_t first, double tolerance) {
        const std::uint32_t opposite = farthestIn(first).vertex;
        divide(first, opposite);
        const std::array starts{first, opposite};
        const std::array sides{farthestIn(first), farthestIn(opposite)};
        for (std::size_t side = 0; side < 2; ++side) {
            if (sides.at(side).distance >
                std::clamp(sides.at(1 - side).distance / 2, 0.0, tolerance)) {
                divide(starts.at(side), sides.at(side).vertex);
            }
        }
    }

    void keepWantedEdges(std::uint32_t first, std::uint32_t last) {
        for (std::uint32_t start = first, vertex = first + 1; vertex < last; ++vertex) {
            if (m_next[start] != vertex && (m_mustKeep({m_points[vertex - 1], m_points[vertex]}) ||
                                            m_mustKeep({m_points[vertex], m_points[vertex + 1]}))) {
                divide(start, vertex);
            }
            start = m_next[start] == vertex ? vertex : start;
        }
    }

    bool sweepsOver(std::uint32_t start, Vec2 point, double tolerance) const {
        const Segment shortcut = shortcutFrom(start);
        if (point == shortcut.a || point == shortcut.b ||
            !within(offsetFrom(shortcut, point), tolerance)) {
            return false;
        }
        return segmentsMeet(shortcut, {point, point}) ||
               Outline(PolygonView{pointsFrom(start, m_next[start])}).encloses(point);
    }

    bool isTangled(std::uint32_t start, std::uint32_t other, double tolerance) const {
        const auto [a, b] = shortcutFrom(start);
        const auto [c, d] = shortcutFrom(other);
        if ((a == c && b == d) || (a == d && b == c)) {
            return start != other;
        }
        const bool sharesAnEnd = a == c || a == d || b == c || b == d;
        return (!sharesAnEnd && segmentsMeet({a, b}, {c, d})) || sweepsOver(start, c, tolerance) ||
               sweepsOver(start, d, tolerance);
    }

    bool isTangled(std::uint32_t start, const Stretch& other, double tolerance) const {
        for (std::uint32_t each = other.first; each != other.last; each = m_next[each]) {
            if (isTangled(start, each, tolerance)) {
                return true;
            }
        }
        return false;
    }

    bool divideOneThatIsTangled(const Stretch& stretch, std::span<const std::uint32_t> near) {
        for (std::uint32_t start = stretch.first; start != stretch.last; start = m_next[start]) {
            const auto tangles = [&](std::uint32_t number) {
                return isTangled(start, m_stretches[number], stretch.tolerance);
            };
            // One that only joins up edges in line moves nothing, and so tangles nothing.
            const Farthest far = farthestIn(start);
            if (far.distance > 0 && std::ranges::any_of(near, tangles)) {
                const std::uint32_t end = m_next[start];
                divide(start, far.vertex);
                for (std::uint32_t part = start; part != end; part = m_next[part]) {
                    divideUntilNear(part, stretch.tolerance);
                }
                return true;
            }
        }
        return false;
    }

    Progress& m_progress;
    const std::function<bool(const Segment&)>& m_mustKeep;
    std::vector<Vec2> m_points;
    std::vector<std::uint32_t> m_next; ///< For each vertex that is kept, the next that is.
    std::vector<Stretch> m_stretches;
    std::size_t m_divisions = 0;
};

} // namespace

std::vector<Geometry> simplified(std::vector<Geometry> shapes, double tolerance, Progress& progress,
                                 const std::function<bool(const Segment&)>& mustKeep) {
    Simplifier simplifier(progress, mustKeep);
    std::vector<std::uint32_t> starts;
    for (const Geometry& shape : shapes) {
        for (std::size_t ring = 0; pointsOf(shape, ring); ++ring) {
            starts.push_back(
                simplifier.add(*pointsOf(shape, ring), kindOf(shape) == COLISA_POLYGON, tolerance));
        }
    }
    simplifier.untangle();

    auto start = starts.begin();
    for (Geometry& shape : shapes) {
        Geometry result = shape;
        for (std::size_t ring = 0; pointsOf(shape, ring); ++ring) {
            *pointsOf(result, ring) =
                simplifier.keptFrom(*start++, kindOf(shape) == COLISA_POLYGON);
        }
        if (vertexCountOf(result) == vertexCountOf(shape)) {
            continue;
        }
        // Two shortcuts from a point where rings touch can still swap sides. Shorter ones will not.
        if (!problemWith(result)) {
            shape = std::move(result);
        } else if (tolerance > roundingIn(boundsOf(shape))) {
            shape = simplified({shape}, tolerance / 4, progress, mustKeep).front();
        }
    }
    return shapes;
}

} // namespace colisa
