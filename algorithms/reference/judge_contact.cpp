#include "reference/measures.hpp"

namespace colisa::reference {
namespace {

bool isConvex(const Core& core) {
    const ScaledCore scaled(core, exponentFor(core.magnitude));
    bool turnsLeft = false;
    bool turnsRight = false;
    for (std::uint32_t index = 0; index < scaled.pointCount() && !(turnsLeft && turnsRight);
         ++index) {
        const int side = bg::strategy::side::side_by_triangle<>::apply(
            scaled.point(scaled.previous(index)), scaled.point(index),
            scaled.point(scaled.next(index)));
        turnsLeft = turnsLeft || side > 0;
        turnsRight = turnsRight || side < 0;
    }
    return core.holeStarts.empty() &&
           (core.ring ? !(turnsLeft && turnsRight) : !turnsLeft && !turnsRight);
}

class ContactJudge {
public:
    ContactJudge(const Core& first, const Core& second, const ContactRules& rules, double depth)
        : m_first(first), m_second(second), m_rules(rules), m_margin(rules.leeway.margin),
          m_band(
              std::max(rules.leastBand, bandFor(rules.leeway.precision,
                                                std::max(first.magnitude, second.magnitude) + depth,
                                                std::min(first.size(), second.size())))) {}

    Flaw flawOfNone() const {
        return judgeWithin(m_band, m_first, m_second) == Meeting::Overlapping ? Flaw::Missed
                                                                              : Flaw::None;
    }

    Flaw flawOf(const colisa_manifold& contact) const {
        if (contact.depth < -m_band) {
            return Flaw::Negative;
        }
        if (judgeWithin(m_band + m_margin, m_first, m_second) == Meeting::Apart) {
            return Flaw::Phantom;
        }
        if (!isUnit(contact.normal, m_rules.leeway.precision)) {
            return Flaw::NormalLength;
        }
        const Vec2 move = normalised(contact.normal) * contact.depth;
        Flaw flaw = flawOfMove(move);
        if (flaw != Flaw::None && flawOfMove(-move) == Flaw::None) {
            return Flaw::Flipped;
        }
        if (flaw == Flaw::None && !(isPlaced(contact.point, contact.depth) &&
                                    isPlaced(contact.second_point, contact.depth))) {
            return Flaw::Position;
        }
        return flaw == Flaw::None && hasShorterMove(contact.depth) ? Flaw::NotLeast : flaw;
    }

private:
    /// Flaw::None if moving the second shape by `move` leaves the two just touching.
    Flaw flawOfMove(Vec2 move) const {
        const bool movesFirst = m_first.edgeCount() < m_second.edgeCount();
        const Core moved(movesFirst ? m_first : m_second, movesFirst ? -move : move);
        const Core& other = movesFirst ? m_second : m_first;
        if (judgeWithin(m_band, moved, other) == Meeting::Overlapping) {
            return Flaw::TooSmall;
        }
        return judgeWithin(m_band + m_margin, moved, other) == Meeting::Apart ? Flaw::TooLarge
                                                                              : Flaw::None;
    }

    bool isPlaced(Vec2 point, double depth) const {
        const auto reach = [&](bool isInside) {
            return m_band + m_margin + (isInside ? 0 : std::max(depth, 0.0));
        };
        return isOn(m_first, point, reach(m_rules.inFirst)) &&
               isOn(m_second, point, reach(m_rules.inSecond));
    }

    bool hasShorterMove(double depth) const {
        const double most = (depth - m_band) / (isConvex(m_first) && isConvex(m_second) ? 1 : 1.01);
        return most > 0 && shortestPartingMove(m_first, m_second, m_band + m_margin, most);
    }

    const Core& m_first;
    const Core& m_second;
    const ContactRules& m_rules;
    double m_margin;
    double m_band;
};

} // namespace

Flaw judgeContact(const Referee& referee, colisa_pair pair,
                  const std::optional<colisa_manifold>& claimed, const ContactRules& rules) {
    const Core& first = referee.cores().cores[pair.a];
    const Core& second = referee.cores().cores[pair.b];
    if (!claimed) {
        return ContactJudge(first, second, rules, 0).flawOfNone();
    }
    const auto& [point, other, normal, depth] = *claimed;
    if (!areFinite({point.x, point.y, other.x, other.y, normal.x, normal.y, depth})) {
        return Flaw::NotANumber;
    }
    if (std::abs(depth) > farthest) {
        return depth < 0 ? Flaw::Negative : Flaw::TooLarge;
    }
    return ContactJudge(first, second, rules, std::abs(depth)).flawOf(*claimed);
}

std::optional<colisa_manifold> contactOf(const Referee& referee, colisa_pair pair) {
    if (referee.judge(pair.a, pair.b) == Meeting::Apart) {
        return std::nullopt;
    }
    const Core& first = referee.cores().cores[pair.a];
    const Core& second = referee.cores().cores[pair.b];
    const double farthestMove = 2 * (first.size() + second.size());
    const double clearance =
        4 * toleranceAt(std::max(first.magnitude, second.magnitude) + farthestMove, COLISA_DOUBLE);
    const Vec2 point = distanceOf(referee, pair).on_a;
    double most =
        std::max({std::min(first.size(), second.size()) / 16, farthestMove * 1e-6, 16 * clearance});
    while (most < 4 * farthestMove + 64 * clearance) {
        if (const std::optional<Vec2> move = shortestPartingMove(first, second, clearance, most)) {
            return colisa_manifold{point, point,
                                   *move == Vec2{0, 0} ? Vec2{1, 0} : normalised(*move),
                                   std::max(length(*move) - clearance, 0.0)};
        }
        most *= 2;
    }
    return std::nullopt;
}

} // namespace colisa::reference
