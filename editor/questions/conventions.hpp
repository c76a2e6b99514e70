#pragma once

#include "runner/host/chain.hpp"

namespace colisa {

/// The numbers that a chain is expected to cope with. Generated cases stay within these.
struct WorkingRange {
    double leastGapExponent;      ///< Grazing shapes, a few units across, come 10^this near.
    double mostScaleExponent;     ///< Scenes are scaled by up to 10^this, up or down.
    double leastDistanceExponent; ///< A distant scene is from 10^this away,
    double mostDistanceExponent;  ///< to 10^this.
    double slack; ///< How far out COLISA_CONTACTS may be, as a share of the largest coordinate.
};

/// What one link says of itself.
struct LinkClaims {
    DetectorConventions declared;
    std::uint32_t exactOn;
    bool isUnderTest; ///< See Chain::isUnderTest.
    bool decidesPairs;
    std::vector<std::string> extensions;

    bool offers(std::string_view extension) const {
        return std::ranges::find(extensions, extension) != extensions.end();
    }

    /// Each of these takes two single kinds.
    bool takesKinds(std::uint32_t a, std::uint32_t b) const {
        return (declared.kinds & (a | b)) == (a | b);
    }
    bool isAskedAbout(std::uint32_t a, std::uint32_t b) const {
        return takesKinds(a, b) && declared.allowsPairing(a, b);
    }
    bool isExactOn(std::uint32_t a, std::uint32_t b) const {
        return isAskedAbout(a, b) && (!declared.pairings.empty() || (exactOn & (a | b)) == (a | b));
    }
};

/// Which of a chain's links answer a question about rays, casts, distances or contacts.
struct Answerers {
    call::LinkNumber index = call::colisaItself;
    call::LinkNumber test = call::nobody;
    const LinkClaims* claims = nullptr; ///< Of the link whose answers the chain gives.

    bool exist() const { return claims != nullptr; }

    /// Whether one of them is under test, and so is worth attacking.
    bool areUnderTest = false;
};

/// All that a chain's links claim, resolved into one value. The judges, the generators of cases and
/// the error map ask this, and never the links, so a new kind of claim is added here alone.
class Conventions {
public:
    explicit Conventions(const Chain& chain);
    explicit Conventions(const DetectorInfo& detector)
        : Conventions(Chain{detector.name, {{detector, {}}}}) {}

    const std::vector<LinkClaims>& links() const { return m_links; }

    /// Whether it claims to keep no pair that is apart by more than its margin, of those two kinds
    /// or sets of kinds.
    bool isExactOn(std::uint32_t kindsA, std::uint32_t kindsB) const;

    /// Whether it claims to give exactly the referee's pairs, on any scene.
    bool isExact() const;

    /// Whether a link that is under test is asked about those two kinds.
    bool isTestedOn(std::uint32_t kindA, std::uint32_t kindB) const;

    /// Conventions that accept only the shapes which every link accepts.
    const DetectorConventions& limits() const { return m_limits; }

    /// Chooses the links that answer a question. The test is the last link that offers one of the
    /// extensions in `tests`. If `walk` names an extension, the index is the last link that offers
    /// it, or else the first that has a region query. A chain that has no test and ends in a walk
    /// answers with the walk's own hits, or with colisa's where the walk gives none. The result
    /// points into this object.
    Answerers answerers(std::initializer_list<const char*> tests, const char* walk = nullptr) const;

    /// Whether a link that is under test finds or filters pairs.
    bool decidesPairs() const;

    /// COLISA_SINGLE if any link works in floats.
    std::uint32_t precision() const { return m_precision; }
    WorkingRange range() const;

private:
    std::vector<LinkClaims> m_links;
    DetectorConventions m_limits;
    std::uint32_t m_precision = COLISA_DOUBLE;
};

/// Makes `limits` refuse the shapes that `other` refuses, as well as its own.
void narrow(DetectorConventions& limits, const DetectorConventions& other);

} // namespace colisa
