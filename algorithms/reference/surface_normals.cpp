#include "reference/measures.hpp"

namespace colisa::reference {
namespace {

std::array<Vec2, 2> armsAt(const ScaledCore& core, std::uint32_t point) {
    const Vec2 vertex = vectorOf(core.point(point));
    return {vectorOf(core.point(core.previous(point))) - vertex,
            vectorOf(core.point(core.next(point))) - vertex};
}

} // namespace

SurfaceNormals::SurfaceNormals(const Core& mover, const Core& still, Vec2 move, double band,
                               double margin)
    : m_forward(move == Vec2{0, 0} ? move : normalised(move)) {
    const int exponent = exponentFor(std::max({mover.magnitude, still.magnitude, band, margin}));
    const ScaledCore a(mover, exponent);
    const ScaledCore b(still, exponent);
    m_band = a.up(band);
    const double gap = a.radius() + b.radius() + a.up(margin) + 2 * m_band;
    for (std::uint32_t own = 0; own < a.edgeCount(); ++own) {
        for (const std::uint32_t other : b.edgesNear(a.edge(own), gap)) {
            addTouch(a, own, b, other, gap);
        }
    }
}

void SurfaceNormals::addTouch(const ScaledCore& mover, std::uint32_t own, const ScaledCore& still,
                              std::uint32_t other, double gap) {
    const NearestPoints nearest = nearestPoints(mover.edge(own), still.edge(other));
    if (nearest.distance > gap) {
        return;
    }
    // Where a radius keeps the cores apart, the normal is along the line between them.
    const auto addRound = [&](Vec2 between) {
        if (length(between) > 4 * m_band) {
            m_normals.push_back({normalised(between), 2 * m_band / length(between)});
        }
    };
    addRound(nearest.onFirst - nearest.onSecond);
    const bool isSharp = mover.radius() + still.radius() <= 6 * m_band;
    if (isSharp) {
        addFace(still, other, mover.edge(own), 1);
        addFace(mover, own, still.edge(other), -1);
    }
    for (const std::uint32_t ownEnd : {own, mover.next(own)}) {
        for (const std::uint32_t otherEnd : {other, still.next(other)}) {
            const Vec2 between = vectorOf(mover.point(ownEnd)) - vectorOf(still.point(otherEnd));
            if (length(between) <= gap && isSharp) {
                m_corners.push_back({armsAt(mover, ownEnd), armsAt(still, otherEnd)});
            } else if (length(between) <= gap) {
                addRound(between);
            }
        }
    }
}

/// An edge's normal counts if the other shape's edge rests on that side of it, and that side faces
/// the move or is the outside of a ring. `sign` is -1 for an edge of the mover.
void SurfaceNormals::addFace(const ScaledCore& owner, std::uint32_t edge, const Edge& resting,
                             double sign) {
    const Vec2 from = vectorOf(owner.edge(edge).first);
    const Vec2 along = vectorOf(owner.edge(edge).second) - from;
    if (along == Vec2{0, 0}) {
        return;
    }
    const double spread = 2 * m_band / length(along);
    for (const Vec2 side : {normalised(perpendicular(along)), -normalised(perpendicular(along))}) {
        const bool rests =
            std::ranges::all_of(std::array{resting.first, resting.second}, [&](const Point& end) {
                const Vec2 offset = vectorOf(end) - from;
                return dot(offset, side) >= -4 * m_band - spread * length(offset);
            });
        const bool facesTheMove = dot(side * sign, m_forward) <= spread;
        if (rests &&
            (facesTheMove ||
             (owner.isRing() && !owner.encloses(pointOf(from + along / 2 + side * 0x1p16))))) {
            m_normals.push_back({side * sign, spread});
        }
    }
}

bool SurfaceNormals::allow(Vec2 normal) const {
    normal = normalised(normal);
    for (const Normal& one : m_normals) {
        if (length(normal - one.direction) <= one.spread + 1e-9) {
            return true;
        }
        for (const Normal& other : m_normals) { // at a corner, any between two will do
            if (cross(one.direction, other.direction) > 1e-9 && cross(one.direction, normal) >= 0 &&
                cross(normal, other.direction) >= 0) {
                return true;
            }
        }
    }
    // Where two vertices touch, so will the normal of any line between them.
    return std::ranges::any_of(m_corners, [&](const CornerTouch& touch) {
        const auto isBehind = [&](Vec2 arm) { return dot(arm, normal) <= 2 * m_band; };
        const auto isInFront = [&](Vec2 arm) { return dot(arm, normal) >= -2 * m_band; };
        return dot(normal, m_forward) <= 1e-3 && std::ranges::all_of(touch.armsOfStill, isBehind) &&
               std::ranges::all_of(touch.armsOfMover, isInFront);
    });
}

Vec2 SurfaceNormals::squarest() const {
    const auto lean = [&](const Normal& one) { return dot(one.direction, m_forward); };
    const auto best = std::ranges::min_element(m_normals, {}, lean);
    return best == m_normals.end() || lean(*best) > -1e-9 ? -m_forward : best->direction;
}

} // namespace colisa::reference
