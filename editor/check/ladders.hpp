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

/// Those that only limit the shapes, each at its top. There they leave shapes that any sound code
/// takes: triangles at most, with some width, at an ordinary size and place. They are in the order
/// in which they can be lowered without one hiding the need for another.
std::vector<Ladder> limitLadders(const DetectorConventions& declared);

/// Those of one rung, which are worth a try if failures remain within the limits. Of several with
/// one key, the strictest comes first. They start at 0.
std::vector<Ladder> optionalLadders(const DetectorConventions& declared);

/// At the measured margin, rounded up, with some wider ones above it.
Ladder marginLadder(double measured);

/// At its top, "either". It has no rungs above 0 if the detector has declared it.
Ladder touchingLadder(const DetectorConventions& declared);

} // namespace colisa
