#include "questions/ruling.hpp"

namespace colisa {
namespace {

/// False if either shape has holes and the link is given only outer rings.
bool seesAnyHoles(const LinkClaims& link, std::uint32_t a, std::uint32_t b, const Frame& frame) {
    return link.declared.holes || !(frame.hasHoles(a) || frame.hasHoles(b));
}

} // namespace

PairRules::PairRules(const Conventions& conventions, Frame& frame)
    : m_conventions(conventions), m_frame(frame), m_accepted(conventions.links().size()) {
    m_mayRefuse = std::ranges::any_of(conventions.links(), [](const LinkClaims& link) {
        return link.declared.refusesSomeShapes() || !link.declared.pairings.empty();
    });
}

Ruling PairRules::ruleOn(const MeetingPair& pair, bool reported) {
    using reference::Meeting;
    if (!m_mayRefuse && reported && pair.meeting == Meeting::Overlapping) { // as nearly all are
        return Ruling::Required;
    }
    const Standing standing = standingOf(pair.a, pair.b);
    if (reported && standing.isSkipped()) {
        return Ruling::Skipped;
    }
    switch (pair.meeting) {
    case Meeting::Borderline:
        return Ruling::Borderline;
    case Meeting::Touching:
        if (standing.mayDropTouching && !standing.mustDropTouching) {
            return Ruling::Borderline;
        }
        return reported != standing.mustDropTouching ? Ruling::Required : wrongUnlessExcused(pair);
    case Meeting::Overlapping:
        return reported ? Ruling::Required : wrongUnlessExcused(pair);
    default:
        if (!reported || !standing.isExact) {
            return reported ? Ruling::Loose : Ruling::Required;
        }
        const bool isWithinMargin =
            standing.margin > 0 &&
            m_frame.isWithin(standing.margin, pair.a, pair.b, m_conventions.precision());
        return isWithinMargin ? Ruling::WithinMargin : wrongUnlessExcused(pair);
    }
}

/// A wrong answer is excused if the chain works in floats and the shapes are within a float's
/// rounding of touching. That is tested for each such pair, and not listed for the whole frame,
/// since far from the origin it may be true of every pair.
Ruling PairRules::wrongUnlessExcused(const MeetingPair& pair) {
    const std::uint32_t precision = m_conventions.precision();
    const bool isExcused =
        precision != COLISA_DOUBLE &&
        m_frame.meeting(pair.a, pair.b, precision) == reference::Meeting::Borderline;
    return isExcused ? Ruling::Excused : Ruling::Wrong;
}

PairRules::Standing PairRules::standingOf(std::uint32_t a, std::uint32_t b) {
    using Touching = DetectorConventions::Touching;
    const std::uint32_t kindA = m_frame.kind(a);
    const std::uint32_t kindB = m_frame.kind(b);
    Standing standing;
    for (std::size_t index = 0; index < m_conventions.links().size(); ++index) {
        const LinkClaims& link = m_conventions.links()[index];
        if (!link.decidesPairs || !link.takesKinds(kindA, kindB)) {
            continue; // it leaves these to others, as a loose volume does
        }
        if (!link.isAskedAbout(kindA, kindB) || !isAccepted(index, a) || !isAccepted(index, b)) {
            standing.isRefused = true;
            continue;
        }
        const DetectorConventions& declared = link.declared;
        standing.isAsked = true;
        standing.mayDropTouching =
            standing.mayDropTouching || declared.touching != Touching::Collides;
        if (link.isExactOn(kindA, kindB) && seesAnyHoles(link, a, b, m_frame)) {
            standing.isExact = true;
            standing.margin = std::min(standing.margin, declared.margin);
            standing.mustDropTouching =
                standing.mustDropTouching ||
                (declared.touching == Touching::Apart && declared.margin == 0);
        }
    }
    return standing;
}

bool PairRules::isAccepted(std::size_t link, std::uint32_t shape) {
    const DetectorConventions& declared = m_conventions.links()[link].declared;
    if (!declared.refusesSomeShapes()) {
        return true;
    }
    m_accepted[link].resize(m_frame.shapes().size() + m_frame.regions().size());
    std::optional<bool>& known = m_accepted[link][shape];
    if (!known) {
        known = m_frame.isAcceptedBy(declared, shape);
    }
    return *known;
}

bool isHeldExact(const Answerers& answerers, colisa_pair pair, const Frame& frame) {
    const LinkClaims& link = *answerers.claims;
    const std::uint32_t kinds = frame.kind(pair.a) | frame.kind(pair.b);
    const bool claimsTheKinds =
        link.exactOn == 0 || !link.declared.pairings.empty() || (link.exactOn & kinds) == kinds;
    return claimsTheKinds && seesAnyHoles(link, pair.a, pair.b, frame);
}

} // namespace colisa
