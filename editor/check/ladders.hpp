// The conventions that `check` may suggest, each as a ladder of values.
#pragma once

#include "runner/protocol/detector_conventions.hpp"

namespace colisa {

/// The values that one convention may take. Rung 0 leaves it as it was declared, and each rung
/// above that excuses more.
struct Ladder {
    using Rung = std::function<void(DetectorConventions&)>;

    std::string key;
    std::vector<Rung> rungs{[](DetectorConventions& /*unchanged*/) {}};
    std::size_t at = 0;

    std::size_t top() const { return rungs.size() - 1; }

    /// Whether it stands at one of many numbers, which other cases might put elsewhere.
    bool isMeasured() const { return at > 0 && top() > 2; }
};

/// The ladders of the conventions that only limit the shapes. Each starts at its top, and together
/// those leave shapes that any sound code takes: polygons of three corners, with some width, at an
/// ordinary size and place. They are in the order in which they can be lowered without one hiding
/// the need for another.
std::vector<Ladder> limitLadders(const DetectorConventions& declared);

/// Ladders with one rung above 0, which are worth a try if failures remain within the limits. Of
/// several with one key, the strictest comes first. They start at rung 0.
std::vector<Ladder> optionalLadders(const DetectorConventions& declared);

/// A ladder that starts at the measured margin, rounded up, and has some wider margins above that.
Ladder marginLadder(double measured);

/// The ladder for `touching`, which starts at its top, "either". It has only rung 0 if the detector
/// has declared that convention.
Ladder touchingLadder(const DetectorConventions& declared);

} // namespace colisa
