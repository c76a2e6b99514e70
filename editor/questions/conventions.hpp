#pragma once

#include "questions/frame.hpp"
#include "runner/host/chain.hpp"

namespace colisa {

/// What a chain's conventions say of its answer on whether two shapes meet.
enum class Ruling : std::uint8_t {
    Required,   ///< It is the only right answer.
    Borderline, ///< Allowed: the shapes are within rounding of touching.
    Excused,    ///< Allowed: they are within the coarser rounding that the chain declares.
    Loose,      ///< Allowed: they are apart, but the chain does not claim to be exact on them.
    Wrong,
};

/// The numbers that a chain is expected to cope with. Generated cases stay within these.
struct WorkingRange {
    double leastGapExponent;      ///< Grazing shapes, a few units across, come 10^this near.
    double mostScaleExponent;     ///< Scenes are scaled by up to 10^this, up or down.
    double leastDistanceExponent; ///< A distant scene is from 10^this away,
    double mostDistanceExponent;  ///< to 10^this.
    double slack; ///< How far out a point or a length may be, as a share of the largest coordinate.
};

/// All that a chain's links claim, resolved into one value. The judges, the generators of cases and
/// the error map ask this, and never the links, so a new kind of claim is added here alone.
class Conventions {
public:
    explicit Conventions(const Chain& chain);
    explicit Conventions(const DetectorInfo& detector)
        : m_exactOn{detector.exactOn}, m_precision(detector.precision) {}

    /// Whether some link claims to keep no pair that is apart, of those two kinds or sets of kinds.
    bool isExactOn(std::uint32_t kindA, std::uint32_t kindB) const;
    bool isExact() const { return isExactOn(COLISA_EVERY_KIND, COLISA_EVERY_KIND); }

    /// COLISA_SINGLE if any link works in floats.
    std::uint32_t precision() const { return m_precision; }
    WorkingRange range() const;

    /// `pair` has what the referee finds in double precision.
    Ruling ruleOn(const MeetingPair& pair, bool reported, Frame& frame) const;

private:
    std::vector<std::uint32_t> m_exactOn; ///< A set of kinds for each link.
    std::uint32_t m_precision = COLISA_DOUBLE;
};

} // namespace colisa
