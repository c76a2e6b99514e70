#include "geometry/contact.hpp"
#include "geometry/fit.hpp"
#include "geometry/overlap.hpp"
#include "geometry/rotation.hpp"
#include "lint/rules.hpp"
#include "scene/roles.hpp"
#include "scene/touch.hpp"
#include "scene/transform.hpp"
#include "shaping/set_operations.hpp"

namespace colisa {
namespace {

/// One shape that is not static, among the walls that stop it.
class Body {
public:
    Body(const LintInput& input, const Shape& shape)
        : m_statics(input.statics), m_shape(shape), m_outline(viewOf(shape.geometry)),
          m_leeway(4 * roundingIn(m_outline.bounds())),
          m_stride(
              std::max({magnitude(sizeOf(m_outline.bounds())) / 4, input.tolerance, m_leeway})) {}

    /// The walls that it is sunk in.
    std::vector<Neighbours::Number> holders() const {
        std::vector<Neighbours::Number> walls = wallsNear(m_outline);
        if (!isBuriedInAJoin(m_outline, walls)) {
            std::erase_if(walls, [&](Neighbours::Number wall) {
                return !isSunkIn(m_statics.outline(wall), m_outline);
            });
        }
        std::ranges::sort(walls);
        return walls;
    }

    /// The thickness of the thickest part of it that is in a wall.
    double deepestOverlap(std::span<const Neighbours::Number> holders) const {
        const std::optional<Polygon> own = polygonOf(m_shape.geometry);
        double deepest = 0;
        for (const Neighbours::Number wall : holders) {
            const Outline& outline = m_statics.outline(wall);
            const std::optional<Polygon> other = own && !outline.convexCore()
                                                     ? polygonOf(m_statics.shape(wall).geometry)
                                                     : std::nullopt;
            if (!other) {
                deepest = std::max(deepest,
                                   contactBetween(outline, m_outline).value_or(OwnContact{}).depth);
                continue;
            }
            // A concave wall may be on both sides of it, so its contact says nothing of this.
            for (const Polygon& part : intersectionOf({*own, *other})) {
                const Vec2 half = fitBox(PolygonView{part.points}).half;
                deepest = std::max(deepest, 2 * std::min(half.x, half.y));
            }
        }
        return deepest;
    }

    bool hasItsMiddleIn(std::span<const Neighbours::Number> holders) const {
        const Outline middle(Circle{centerOf(m_outline.bounds()), 0});
        return std::ranges::any_of(holders, [&](Neighbours::Number wall) {
            return overlap(m_statics.outline(wall), middle);
        });
    }

    /// Returns the shortest move that frees it from every wall, and then the move to suggest as a
    /// fix. Most bodies are meant to stand on something, so the second is upward unless that is
    /// much longer.
    std::pair<Vec2, Vec2> waysOut(std::span<const Neighbours::Number> holders) {
        std::vector<Vec2> directions{{0, 1}, {-1, 0}, {1, 0}, {0, -1}};
        Vec2 deepest{0, 0};
        Vec2 outOfAll{0, 0}; // as from the corner of a room
        for (const Neighbours::Number wall : wallsNear(m_outline)) {
            const OwnContact contact =
                contactBetween(m_statics.outline(wall), m_outline).value_or(OwnContact{});
            const Vec2 move = contact.normal * contact.depth;
            if (!std::ranges::binary_search(holders, wall)) {
                m_leeway = std::max(m_leeway, 2 * contact.depth); // it may go on resting like that
            } else if (contact.depth > 0) {
                deepest = contact.depth > length(deepest) ? move : deepest;
                outOfAll =
                    outOfAll +
                    contact.normal * std::max(0.0, contact.depth - dot(outOfAll, contact.normal));
            }
        }
        // No move that frees it from every wall can be shorter than the one that frees it from the
        // deepest wall.
        std::optional<Vec2> least;
        if (deepest != Vec2{0, 0} && isFreeAt(deepest)) {
            least = deepest;
            directions.clear();
        } else if (outOfAll != Vec2{0, 0} && isFreeAt(outOfAll)) {
            least = outOfAll;
        } else if (deepest != Vec2{0, 0}) {
            directions.push_back(normalised(deepest));
        }
        for (const Vec2 direction : directions) {
            const std::optional<Vec2> way =
                wayOutAlong(direction, least ? length(*least) : HUGE_VAL);
            least = way ? way : least;
        }
        const bool isUpward = least->y > 0 && least->x == 0;
        return {*least,
                isUpward ? *least : wayOutAlong({0, 1}, 2 * length(*least)).value_or(*least)};
    }

private:
    /// A one-way platform is no wall: bodies pass through it.
    std::vector<Neighbours::Number> wallsNear(const Outline& outline) const {
        std::vector<Neighbours::Number> walls;
        m_statics.index().forEachIn(outline.bounds(), [&](Neighbours::Number wall) {
            const Shape& shape = m_statics.shape(wall);
            if (m_statics.isSolid(wall) && !hasRole(shape, oneWayKey) &&
                m_statics.pairRule().allows(shape, m_shape)) {
                walls.push_back(wall);
            }
        });
        return walls;
    }

    /// A point or a line on the join between two tiles is sunk in neither, but has wall all round
    /// it.
    bool isBuriedInAJoin(const Outline& outline, std::span<const Neighbours::Number> walls) const {
        if (walls.size() < 2 || outline.radius() > 0 || outline.sense() != 0) {
            return false;
        }
        const Vec2 middle = (outline.edge(0).a + outline.edge(0).b) / 2;
        const double hair = 4 * roundingIn(m_statics.outline(walls[0]).bounds());
        return std::ranges::all_of(corners(grown({middle, middle}, hair)), [&](Vec2 point) {
            return std::ranges::any_of(walls, [&](Neighbours::Number wall) {
                return overlap(m_statics.outline(wall), Outline(Circle{point, 0}));
            });
        });
    }

    bool isFreeAt(Vec2 move) const {
        const Geometry moved = translated(m_shape.geometry, move);
        const Outline outline(viewOf(moved));
        const std::vector<Neighbours::Number> walls = wallsNear(outline);
        return !isBuriedInAJoin(outline, walls) &&
               std::ranges::none_of(walls, [&](Neighbours::Number wall) {
                   const Outline& other = m_statics.outline(wall);
                   const double depth = m_leeway + roundingBetween(other, outline);
                   return moveThatParts(other.bounds(), outline.bounds()) > depth &&
                          ((m_statics.isBox(wall) && kindOf(moved) == COLISA_AABB) ||
                           isSunk(other, outline, depth));
               });
    }

    /// Walks that way in growing strides until it is free, and then narrows down on where it came
    /// free. None unless that is nearer than `most`.
    std::optional<Vec2> wayOutAlong(Vec2 direction, double most) const {
        constexpr int halvings = 36;
        double inside = 0;
        double outside = std::min(m_stride, most);
        while (!isFreeAt(direction * outside)) {
            if (outside >= most) {
                return std::nullopt;
            }
            inside = outside;
            outside = std::min(outside + std::max(m_stride, outside / 8), most);
        }
        for (int turn = 0; turn < halvings; ++turn) {
            const double middle = (inside + outside) / 2;
            (isFreeAt(direction * middle) ? outside : inside) = middle;
        }
        outside = roundedTo(8, outside);
        return outside < most * (1 - 1e-7) ? std::optional(direction * outside) : std::nullopt;
    }

    const StaticShapes& m_statics;
    const Shape& m_shape;
    Outline m_outline;
    double m_leeway; ///< It counts as free if it is sunk no deeper than this.
    double m_stride;
};

std::optional<LintFinding> findingFor(const LintInput& input, Slot slot) {
    const Shape& shape = input.scene[slot];
    Body body(input, shape);
    const std::vector<Neighbours::Number> holders = body.holders();
    if (holders.empty()) {
        return std::nullopt;
    }
    input.progress.check();
    const auto [least, best] = body.waysOut(holders);
    const Aabb box = boundsOf(shape.geometry);
    // One that is squeezed between walls could only be freed by passing right through one.
    const bool isSqueezed = length(least) > magnitude(sizeOf(box)) && !body.hasItsMiddleIn(holders);
    const double depth = isSqueezed ? body.deepestOverlap(holders) : length(least);
    // The box of an LDtk entity only marks its place, and often overhangs its cell.
    if (depth <= input.tolerance && findMember(shape.properties, "iid")) {
        return std::nullopt;
    }

    LintFinding finding{
        mapped(holders, [&](Neighbours::Number wall) { return input.statics.slot(wall); }),
        centerOf(box),
        depth,
        {},
        box};
    finding.slots.push_back(slot);
    Message pattern = Message::tr(
        "Shape %1 does not fit between shape %3 and what is opposite. It overlaps by %2.");
    if (!isSqueezed) {
        pattern = holders.size() == 1
                      ? Message::tr("Shape %1 is stuck %2 deep in shape %3.")
                      : Message::tr("Shape %1 is stuck %2 deep in shape %3 and others.");
        finding.fix = fixBy(best.y > 0 ? Message::tr("Lift it out") : Message::tr("Move it out"),
                            {{{slot}, {translated(shape.geometry, best)}}});
    }
    finding.message = pattern.arg(nameInFinding(shape), shownSize(depth),
                                  nameInFinding(input.statics.shape(holders[0])));
    return finding;
}

} // namespace

std::vector<LintFinding> findStuck(const LintInput& input) {
    std::vector<LintFinding> findings;
    input.scene.forEach([&](Slot slot, const Shape& shape) {
        input.progress.count(toInteger(slot), input.scene.slotCount());
        // A moving platform goes where it is sent, through walls too.
        if (shape.isStatic || hasRole(shape, sensorKey) || hasRole(shape, oneWayKey) ||
            classOrKindOf(shape) == "AnimatableBody2D") {
            return;
        }
        if (std::optional<LintFinding> finding = findingFor(input, slot)) {
            findings.push_back(std::move(*finding));
        }
    });
    return findings;
}

} // namespace colisa
