#include "shaping/offset.hpp"

#include "geometry/rotation.hpp"
#include "shaping/set_operations.hpp"

namespace colisa {
namespace {

/// Pieces that together cover all that is within a distance of some rings' edges.
///
/// A shape grows by its union with them, and shrinks by their being subtracted. GEOS's own buffer
/// is quicker, but it can lose whole parts of a shape that shrinks to exactly no width somewhere.
class Border {
public:
    Border(double distance, Corners corners) : m_distance(distance), m_corners(corners) {}

    void addEdges(const Ring& path) {
        for (std::size_t index = 1; index < path.size(); ++index) {
            if (const Vec2 a = path[index - 1], b = path[index]; a != b) {
                const Vec2 aside = rightOf(a, b);
                pieces.push_back({{a + aside, b + aside, b - aside, a - aside}});
            }
        }
    }

    /// Adds a piece for each corner that opens on the ring's right. Its left side needs no border.
    void addCorners(const Ring& path) {
        const Ring ring = withoutRepeats(path);
        if (ring.size() == 1) {
            addCorner(ring[0], {m_distance, 0}, {-m_distance, 0});
            addCorner(ring[0], {-m_distance, 0}, {m_distance, 0});
            return;
        }
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const Vec2 before = ring[index];
            const Vec2 at = ring[(index + 1) % ring.size()];
            const Vec2 after = ring[(index + 2) % ring.size()];
            const bool turnsBack =
                dot(normalised(at - before), normalised(after - at)) < -1 + 1e-12;
            if (orientation(before, at, after) > 0 || turnsBack) {
                addCorner(at, rightOf(before, at), rightOf(at, after));
            }
        }
    }

    /// Adds pieces for the polygon's edges, and for its corners on either the outside or the
    /// inside.
    void addPolygon(const Polygon& polygon, bool outside) {
        forEachRing(polygon, [&](const Ring& given) {
            Ring ring = given;
            if (hasInsideOnItsLeft(given, polygon) != outside) {
                std::ranges::reverse(ring);
            }
            ring.push_back(ring.front());
            addEdges(ring);
            addCorners(ring);
        });
    }

    std::vector<Polygon> pieces;

private:
    Vec2 rightOf(Vec2 from, Vec2 to) const {
        return perpendicular(normalised(from - to)) * m_distance;
    }

    /// Fills the wedge between two edges' pieces, anticlockwise from one's offset to the other's.
    void addCorner(Vec2 at, Vec2 from, Vec2 to) {
        constexpr double sharpestMitre = 120; // its tip is then twice the distance away
        const double turn = std::abs(angleOf(unrotated(to, normalised(from))));
        // A square unites with tiles more quickly than a wedge does.
        if (m_corners == Corners::Sharp && turn == 90) {
            pieces.push_back({{at + from + to, at - from + to, at - from - to, at + from - to}});
            return;
        }
        // It starts behind the corner, so that it overlaps its neighbours and leaves no crack.
        Ring wedge{at - rotated(from, unitAxis(turn / 2)) / 2, at + from};
        if (m_corners == Corners::Round) {
            const int sides = static_cast<int>(std::ceil(turn * sidesOfACircle / 360 - 1e-6));
            for (int side = 1; side < sides; ++side) {
                wedge.push_back(at + rotated(from, unitAxis(turn * side / sides)));
            }
        } else {
            const int tips = turn > sharpestMitre ? 2 : 1;
            const double half = turn / (2 * tips);
            for (int tip = 0; tip < tips; ++tip) {
                wedge.push_back(at +
                                rotated(from, unitAxis(half * (2 * tip + 1))) / unitAxis(half).x);
            }
        }
        wedge.push_back(at + to);
        pieces.push_back({std::move(wedge)});
    }

    double m_distance;
    Corners m_corners;
};

std::vector<Polygon> grownOutline(const Geometry& geometry, double distance, Corners corners) {
    Border border(distance, corners);
    if (const std::optional<Polygon> polygon = polygonOf(geometry)) {
        border.addPolygon(*polygon, true);
        border.pieces.push_back(*polygon);
        return unionOf(std::move(border.pieces));
    }
    const Outline outline(viewOf(geometry));
    Ring line(outline.points().begin(), outline.points().end());
    if (outline.filled()) {
        line.push_back(line.front());
    }
    border.addEdges(line);
    const Ring back(line.rbegin(), line.rend()); // its corners are those of a ring that comes back
    line.insert(line.end(), back.begin(), back.end());
    border.addCorners(line);
    return unionOf(std::move(border.pieces));
}

std::vector<Polygon> shrunkOutline(const Geometry& geometry, double distance, Corners corners) {
    const std::optional<Polygon> polygon = polygonOf(geometry);
    std::vector<Polygon> rest;
    // The union takes out any cuts of no width, which would otherwise open.
    for (const Polygon& part : polygon ? unionOf({*polygon}) : std::vector<Polygon>()) {
        Border border(distance, corners);
        border.addPolygon(part, false);
        std::ranges::move(differenceOf(part, unionOf(std::move(border.pieces))),
                          std::back_inserter(rest));
    }
    return rest;
}

} // namespace

std::vector<Geometry> offsetOf(const Geometry& geometry, double distance, Corners corners) {
    if (distance == 0) {
        return {geometry};
    }
    const auto unlessGone = [](double leastSize, Geometry result) {
        return leastSize > 0 ? std::vector{std::move(result)} : std::vector<Geometry>();
    };
    const Vec2 both{distance, distance};
    const bool staysABox = corners == Corners::Sharp || distance < 0;
    if (const auto* circle = std::get_if<Circle>(&geometry)) {
        const double radius = circle->radius + distance;
        return unlessGone(radius, Circle{circle->center, radius});
    }
    if (const auto* capsule = std::get_if<Capsule>(&geometry)) {
        const double radius = capsule->radius + distance;
        return unlessGone(radius, Capsule{capsule->a, capsule->b, radius});
    }
    if (const auto* box = std::get_if<Aabb>(&geometry); box && staysABox) {
        const Aabb result{box->min - both, box->max + both};
        return unlessGone(std::min(sizeOf(result).x, sizeOf(result).y), result);
    }
    if (const auto* box = std::get_if<AngledBox>(&geometry); box && staysABox) {
        const Vec2 half = box->half + both;
        return unlessGone(std::min(half.x, half.y), AngledBox{box->center, half, box->angle});
    }
    return asGeometry(distance > 0 ? grownOutline(geometry, distance, corners)
                                   : shrunkOutline(geometry, -distance, corners));
}

} // namespace colisa
