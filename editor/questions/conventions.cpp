#include "questions/conventions.hpp"

namespace colisa {

Conventions::Conventions(const Chain& chain) {
    for (const Link& link : chain.links) {
        m_exactOn.push_back(link.detector.exactOn);
        if (link.detector.precision == COLISA_SINGLE) {
            m_precision = COLISA_SINGLE;
        }
    }
}

bool Conventions::isExactOn(std::uint32_t kindA, std::uint32_t kindB) const {
    return std::ranges::any_of(
        m_exactOn, [both = kindA | kindB](std::uint32_t kinds) { return (kinds & both) == both; });
}

/// The least gap is far wider than the referee's band, since sound formulas differ in how much they
/// round. The scale stays where a product of four lengths neither overflows nor underflows.
WorkingRange Conventions::range() const {
    return m_precision == COLISA_SINGLE ? WorkingRange{-2, 6, 2, 4, 1e-3}
                                        : WorkingRange{-7.5, 12, 4, 10, 1e-6};
}

Ruling Conventions::ruleOn(const MeetingPair& pair, bool reported, Frame& frame) const {
    using reference::Meeting;
    if (pair.meeting == Meeting::Borderline) {
        return Ruling::Borderline;
    }
    if (reported == (pair.meeting != Meeting::Apart)) {
        return Ruling::Required;
    }
    if (reported && !isExactOn(frame.kind(pair.a), frame.kind(pair.b))) {
        return Ruling::Loose;
    }
    // The wider band is asked about pair by pair, since far from the origin it may hold every pair.
    const bool isExcused = m_precision != COLISA_DOUBLE &&
                           frame.meeting(pair.a, pair.b, m_precision) == Meeting::Borderline;
    return isExcused ? Ruling::Excused : Ruling::Wrong;
}

} // namespace colisa
