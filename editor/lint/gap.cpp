#include "geometry/closest.hpp"
#include "geometry/overlap.hpp"
#include "lint/rules.hpp"
#include "lint/side_moving.hpp"
#include "shaping/disjoint_sets.hpp"
#include "shaping/rings.hpp"

#include <map>

namespace colisa {
namespace {

/// One side of a gap, as a river has two banks.
struct Bank {
    Neighbours::Number shape;
    Segment side; ///< The edge that faces the gap, or the vertex that does.
    Vec2 nearest;
};

/// The narrowest open place between two shapes.
struct Gap {
    std::array<Bank, 2> banks;
    double width;
    Vec2 middle;
    Aabb area;
    bool isCrack; ///< It runs between two edges, and not from a corner.

    Vec2 across() const { return normalised(banks[1].nearest - banks[0].nearest); }
};

/// Whether the outline is round there, or has a corner of more than 100 degrees.
bool isBluntAt(const Outline& outline, Vec2 vertex) {
    return outline.radius() > 0 || outline.anyEdge({vertex, vertex}, [&](std::size_t index) {
        const Corner corner = outline.corner(index);
        const Vec2 back = corner.before - vertex;
        const Vec2 on = corner.after - vertex;
        return corner.at == vertex && dot(back, on) < -0.17 * length(back) * length(on);
    });
}

class GapFinder {
public:
    GapFinder(const LintInput& input, Neighbours::Number a, Neighbours::Number b)
        : m_statics(input.statics), m_a(a), m_b(b), m_first(m_statics.outline(a)),
          m_second(m_statics.outline(b)), m_noise(m_statics.noiseBetween(a, b)),
          m_widest(input.tolerance + m_noise) {}

    std::optional<Gap> find() {
        const bool touch = m_statics.isBox(m_a) && m_statics.isBox(m_b)
                               ? overlap(m_first.bounds(), m_second.bounds())
                               : overlap(m_first, m_second);
        if (touch && ((m_statics.isBox(m_a) || m_first.convexCore()) &&
                      (m_statics.isBox(m_b) || m_second.convexCore()))) {
            return std::nullopt;
        }
        // Concave shapes that touch in one place may still leave a crack in another.
        const double reach = m_widest + m_first.radius() + m_second.radius();
        forEachEdgePair(m_first, m_second, reach, [&](const Segment& one, const Segment& other) {
            const std::optional<Gap> gap = between(one, other);
            if (gap && (gap->isCrack || !touch) &&
                (!m_best || gap->width + (gap->isCrack ? -m_noise : m_noise) < m_best->width)) {
                m_best = gap;
            }
        });
        return m_best;
    }

private:
    /// Nothing fills the space if the disc that spans it is empty. Unlike a line across, the disc
    /// also shows where the space only widens out from a contact nearby, as beside a stone on a
    /// floor.
    bool isOpen(Vec2 middle, double width, double share) const {
        return !m_statics.isBlocked(Circle{middle, share * std::max(0.0, width - m_noise) / 2},
                                    m_a);
    }

    std::optional<Gap> between(const Segment& one, const Segment& other) const {
        const Closest closest = closestPoints(one, other);
        const double width = closest.distance - m_first.radius() - m_second.radius();
        if (width <= m_noise || width > m_widest) {
            return std::nullopt;
        }
        const Vec2 onFirst = closest.onA + closest.normal * m_first.radius();
        const Vec2 onSecond = closest.onB - closest.normal * m_second.radius();
        Gap gap{{Bank{m_a, one, onFirst}, Bank{m_b, other, onSecond}},
                width,
                (onFirst + onSecond) / 2,
                spanning(onFirst, onSecond),
                false};
        const std::optional<Segment> facing = facingPart(one, other);
        // A pot or a boulder is often put near a wall, and is seldom meant to meet it.
        const bool isEven = facing && std::abs(length(offsetFrom(other, facing->a)) -
                                               length(offsetFrom(other, facing->b))) <= m_noise;
        if (!isEven && width > m_widest / 2 &&
            (isBluntAt(m_first, closest.onA) || isBluntAt(m_second, closest.onB))) {
            return std::nullopt;
        }
        if (facing) {
            return asCrack(gap, *facing, other);
        }
        for (Bank& bank : gap.banks) {
            if (bank.nearest == bank.side.a || bank.nearest == bank.side.b) {
                bank.side = {bank.nearest, bank.nearest};
            }
        }
        return isOpen(gap.middle, width, 0.999) ? std::optional(gap) : std::nullopt;
    }

    /// The part of the first edge that the second runs alongside, to within about 6 degrees.
    std::optional<Segment> facingPart(const Segment& one, const Segment& other) const {
        if (one.a == one.b || other.a == other.b ||
            std::abs(cross(normalised(one.b - one.a), normalised(other.b - other.a))) > 0.1) {
            return std::nullopt;
        }
        const Segment part{other.a - offsetFrom(one, other.a), other.b - offsetFrom(one, other.b)};
        return length(part.b - part.a) > m_noise ? std::optional(part) : std::nullopt;
    }

    std::optional<Gap> asCrack(Gap gap, const Segment& facing, const Segment& other) const {
        // Something may fill a part of it, so several places along it are tried.
        for (const double share : {0.5, 0.25, 0.75, 0.05, 0.95}) {
            const Vec2 place = facing.a + (facing.b - facing.a) * share;
            const Vec2 span = -offsetFrom(other, place);
            const double width = length(span) - m_first.radius() - m_second.radius();
            const Vec2 middle = place + normalised(span) * (m_first.radius() + width / 2);
            if (width <= m_widest && isOpen(middle, width, 0.9)) {
                gap.isCrack = true;
                gap.middle = middle;
                gap.area = merged(spanning(facing.a, facing.b),
                                  spanning(facing.a + span, facing.b + span));
                return gap;
            }
        }
        return std::nullopt;
    }

    const StaticShapes& m_statics;
    Neighbours::Number m_a, m_b;
    const Outline& m_first;
    const Outline& m_second;
    double m_noise, m_widest;
    std::optional<Gap> m_best;
};

/// Returns the fix that closes a gap. It moves the bank with the shorter edges along the gap or, if
/// they are equal, the one with the smaller shapes.
std::optional<Fix> closing(const StaticShapes& statics, std::span<const Gap> parts) {
    std::array<std::map<Neighbours::Number, const Gap*>, 2> banks;
    std::array<std::pair<double, double>, 2> weights{};
    for (const Gap& part : parts) {
        for (std::size_t side = 0; side < 2; ++side) {
            const Bank& bank = part.banks.at(side);
            if (banks.at(side).try_emplace(bank.shape, &part).second) {
                weights.at(side).first += roundedTo(9, length(bank.side.b - bank.side.a));
                weights.at(side).second += areaOf(statics.shape(bank.shape).geometry);
            }
        }
    }
    const std::size_t moving = weights[0] < weights[1] ? 0 : 1;
    std::vector<Replacement> replacements;
    for (const auto& [number, part] : banks.at(moving)) {
        const Bank& bank = part->banks.at(moving);
        const std::optional<Geometry> moved =
            withSideMoved(statics.shape(number).geometry, bank.side, bank.nearest,
                          part->banks.at(1 - moving).nearest);
        if (!moved) {
            return std::nullopt;
        }
        replacements.push_back({{statics.slot(number)}, {*moved}});
    }
    return fixBy(Message::tr("Close the gap"), std::move(replacements));
}

/// One crack may run past many tiles. Its corners, which face each other too, add nothing to it.
LintFinding findingOf(const StaticShapes& statics, std::vector<Gap> parts) {
    if (std::ranges::any_of(parts, &Gap::isCrack)) {
        std::erase_if(parts, [](const Gap& part) { return !part.isCrack; });
    }
    const Gap first = parts.front();
    const auto [one, other] =
        std::minmax(statics.shape(first.banks[0].shape), statics.shape(first.banks[1].shape),
                    [](const Shape& a, const Shape& b) { return a.id < b.id; });
    LintFinding finding{{}, first.middle, first.width, {}, noBounds};
    for (Gap& part : parts) {
        if (dot(part.across(), first.across()) < 0) {
            std::swap(part.banks[0], part.banks[1]);
        }
        finding.area = merged(finding.area, part.area);
        for (const Bank& bank : part.banks) {
            finding.slots.push_back(statics.slot(bank.shape));
        }
    }
    finding.message =
        (parts.size() == 1
             ? Message::tr("There is a gap of %1 between shapes %2 and %3.")
             : Message::tr("There is a gap of %1 between shapes %2 and %3, and it runs on "
                           "past others."))
            .arg(shownSize(first.width), nameInFinding(one), nameInFinding(other));
    finding.fix = closing(statics, parts);
    return finding;
}

} // namespace

std::vector<LintFinding> findGaps(const LintInput& input) {
    const StaticShapes& statics = input.statics;
    std::vector<Gap> gaps;
    statics.forEachSolidPair(input.progress, [&](Neighbours::Number a, Neighbours::Number b) {
        if (const std::optional<Gap> gap = GapFinder(input, a, b).find()) {
            gaps.push_back(*gap);
        }
    });

    const NumberedBounds index(gaps.size(),
                               [&](std::uint32_t number) { return gaps[number].area; });
    DisjointSets cracks(gaps.size());
    for (std::uint32_t number = 0; number < gaps.size(); ++number) {
        const Gap& gap = gaps[number];
        const double noise = statics.noiseBetween(gap.banks[0].shape, gap.banks[1].shape);
        index.forEachIn(grown(gap.area, noise), [&](std::uint32_t other) {
            const Vec2 shift = gaps[other].middle - gap.middle;
            if (std::abs(gaps[other].width - gap.width) <= noise &&
                std::abs(cross(gaps[other].across(), gap.across())) < 1e-3 &&
                std::abs(dot(shift, gap.across())) < gap.width) {
                cracks.join(number, other);
            }
        });
    }
    return mapped(cracks.sets(), [&](const std::vector<std::uint32_t>& set) {
        return findingOf(statics, mapped(set, [&](std::uint32_t number) { return gaps[number]; }));
    });
}

} // namespace colisa
