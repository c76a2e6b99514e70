// How one detector's rules differ from colisa's. docs/conventions.md says what each means.
#pragma once

#include "support/message.hpp"

#include <colisa/plugin.h>

#include <variant>

namespace colisa {

struct DetectorConventions {
    // Each is in the order of its words in detector_conventions.cpp.
    enum class Touching : std::uint8_t { Collides, Apart, Either };
    enum class Winding : std::uint8_t { Any, Clockwise, Anticlockwise };
    enum class ContactPoint : std::uint8_t { Both, A, B, Between };
    enum class RayInside : std::uint8_t { Hits, Misses };
    enum class Precision : std::uint8_t { Double, Single };

    /// No number in a scene is greater, so as a greatest coordinate this is no limit.
    static constexpr double anyCoordinate = 1e30;

    Touching touching = Touching::Collides;
    double margin = 0;
    Winding winding = Winding::Any;
    bool convex = false;
    std::uint32_t maxVertices = 0; ///< 0 for any number.
    bool integers = false;
    bool zeroSizes = true;
    double leastSize = 0;
    double greatestCoordinate = anyCoordinate;
    bool holes = false;
    ContactPoint contactPoint = ContactPoint::Both;
    RayInside rayInside = RayInside::Hits;

    /// A second way to declare single precision, for what has no colisa_detector to declare it in,
    /// such as a game's log.
    Precision precision = Precision::Double;

    /// The detector is shown shapes of these kinds only.
    std::uint32_t kinds = COLISA_EVERY_KIND;
    /// If this is not empty, the detector is asked only about these pairs of kinds. Each side is a
    /// single kind.
    std::vector<colisa_pairing> pairings{};

    auto fields() {
        return std::tie(touching, margin, winding, convex, maxVertices, integers, zeroSizes,
                        leastSize, greatestCoordinate, holes, contactPoint, rayInside, precision,
                        kinds, pairings);
    }

    /// Whether there is a shape, of a kind that it takes, that it does not accept.
    bool refusesSomeShapes() const;

    /// Whether one of its pairings has those two kinds, in that order.
    bool hasPairing(std::uint32_t first, std::uint32_t second) const;

    /// Whether its pairings let it be asked about those two kinds, in one order or the other.
    bool allowsPairing(std::uint32_t a, std::uint32_t b) const {
        return pairings.empty() || hasPairing(a, b) || hasPairing(b, a);
    }

    /// Whether a pair of those kinds is turned round for it, to be in the order of its pairing.
    bool swaps(std::uint32_t a, std::uint32_t b) const {
        return hasPairing(b, a) && !hasPairing(a, b);
    }

    /// The kinds that it takes, and that are in one of its pairings if it has any.
    std::uint32_t shownKinds() const;
};

/// One convention, as a plugin would declare it.
struct ConventionEntry {
    std::string key;
    std::variant<bool, double, std::string, std::pair<double, double>> value;
    bool operator==(const ConventionEntry&) const = default;
};

/// The conventions that differ from colisa's own rules, leaving out the kinds and the pairings.
std::vector<ConventionEntry> entriesOf(const DetectorConventions& conventions);

/// The entries as `--assume` takes them, such as "touching=apart,range=0.01:1000".
std::string conventionsText(const std::vector<ConventionEntry>& entries);

/// Changes the conventions that such a text names. Throws Error for a bad key or value.
void applyConventions(std::string_view text, DetectorConventions& conventions);

/// One such text that means the same as both in turn, without the keys that the later one replaces.
std::string mergedConventions(std::string_view earlier, std::string_view later);

/// The set of kinds in a list such as "circle,aabb". `declaration` is named if that throws Error.
std::uint32_t parseKinds(std::string_view list, const std::string& declaration);

} // namespace colisa
