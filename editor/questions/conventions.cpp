#include "questions/conventions.hpp"

#include "common/kinds.hpp"

#include <algorithm>

namespace colisa {

void narrow(DetectorConventions& limits, const DetectorConventions& other) {
    limits.convex = limits.convex || other.convex;
    limits.integers = limits.integers || other.integers;
    limits.zeroSizes = limits.zeroSizes && other.zeroSizes;
    limits.leastSize = std::max(limits.leastSize, other.leastSize);
    limits.greatestCoordinate = std::min(limits.greatestCoordinate, other.greatestCoordinate);
    if (other.maxVertices > 0 &&
        (limits.maxVertices == 0 || other.maxVertices < limits.maxVertices)) {
        limits.maxVertices = other.maxVertices;
    }
}

Conventions::Conventions(const Chain& chain) {
    for (const Link& link : chain.links) {
        const DetectorInfo& detector = link.detector;
        m_links.push_back({detector.conventions, detector.exactOn, chain.isUnderTest(link),
                           detector.decidesPairs(), detector.extensions});
        narrow(m_limits, detector.conventions);
        m_limits.holes = m_limits.holes || (detector.conventions.holes && chain.isUnderTest(link));
        if (detector.worksInFloats()) {
            m_precision = COLISA_SINGLE;
        }
    }
}

Answerers Conventions::answerers(std::initializer_list<const char*> tests, const char* walk) const {
    Answerers found;
    call::LinkNumber walker = call::nobody;
    for (call::LinkNumber number = 0; const LinkClaims& link : m_links) {
        if (std::ranges::any_of(tests, [&](const char* name) { return link.offers(name); })) {
            found.test = number;
        }
        if (walk && link.offers(walk)) {
            found.index = walker = number;
        } else if (walk && found.index < 0 && link.offers(COLISA_QUERY)) {
            found.index = number;
        }
        ++number;
    }
    if (found.test == call::nobody && walker + 1 == std::ssize(m_links)) {
        found.test = call::colisaItself;
    }
    const auto linkAt = [this](call::LinkNumber number) {
        return &m_links[static_cast<std::size_t>(number)];
    };
    if (found.test != call::nobody) {
        found.claims = linkAt(found.test >= 0 ? found.test : walker);
        found.areUnderTest =
            found.claims->isUnderTest || (walker >= 0 && linkAt(walker)->isUnderTest);
    }
    return found;
}

bool Conventions::decidesPairs() const {
    return std::ranges::any_of(
        m_links, [](const LinkClaims& link) { return link.isUnderTest && link.decidesPairs; });
}

bool Conventions::isExactOn(std::uint32_t kindsA, std::uint32_t kindsB) const {
    for (const std::uint32_t a : everyKind) {
        for (const std::uint32_t b : everyKind) {
            const auto claimsIt = [&](const LinkClaims& link) { return link.isExactOn(a, b); };
            if ((kindsA & a) != 0 && (kindsB & b) != 0 && std::ranges::none_of(m_links, claimsIt)) {
                return false;
            }
        }
    }
    return true;
}

bool Conventions::isExact() const {
    const auto hasMargin = [](const LinkClaims& link) { return link.declared.margin > 0; };
    return decidesPairs() && isExactOn(COLISA_EVERY_KIND, COLISA_EVERY_KIND) &&
           !m_limits.refusesSomeShapes() && std::ranges::none_of(m_links, hasMargin);
}

bool Conventions::isTestedOn(std::uint32_t kindA, std::uint32_t kindB) const {
    return std::ranges::any_of(m_links, [&](const LinkClaims& link) {
        return link.isUnderTest && link.isAskedAbout(kindA, kindB);
    });
}

/// The least gap is far wider than the referee's band, since sound formulas differ in how much they
/// round. The scale stays where a product of four lengths neither overflows nor underflows.
WorkingRange Conventions::range() const {
    return m_precision == COLISA_SINGLE ? WorkingRange{-2, 6, 2, 4, 1e-3}
                                        : WorkingRange{-7.5, 12, 4, 10, 1e-6};
}

} // namespace colisa
