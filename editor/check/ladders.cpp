#include "check/ladders.hpp"

#include "questions/pairs/pairs.hpp"

namespace colisa {
namespace {

/// A ladder with a rung for each of those values of the field. It starts at its top rung.
template <class Value>
Ladder ladderOf(const char* key, Value DetectorConventions::*field,
                const std::vector<Value>& values) {
    Ladder ladder{key};
    for (const Value value : values) {
        ladder.rungs.emplace_back([=](DetectorConventions& wanted) { wanted.*field = value; });
    }
    ladder.at = ladder.top();
    return ladder;
}

/// 1, 2, 5, 10 and so on, from `low` to `high`, without the value that was `declared`.
std::vector<double> roundNumbers(double low, double high, double declared) {
    std::vector<double> numbers;
    for (int exponent = -15; exponent <= 15; ++exponent) {
        for (const double digit : {1, 2, 5}) {
            const double number = roundedTo(1, digit * std::pow(10, exponent));
            if (number >= low && number <= high && number != declared) {
                numbers.push_back(number);
            }
        }
    }
    return numbers;
}

/// Rounds up to two digits. A value that is above a round one only by the noise of measuring it
/// becomes that round one.
double roundedUp(double value) {
    const double unit = std::pow(10, std::floor(std::log10(value)) - 1);
    return roundedTo(2, std::ceil(value * (1 - 1e-4) / unit) * unit);
}

} // namespace

std::vector<Ladder> limitLadders(const DetectorConventions& declared) {
    using Wanted = DetectorConventions;
    using Flags = std::vector<bool>;
    const double far = declared.greatestCoordinate;
    std::vector<double> greatest =
        roundNumbers(std::max(100.0, 1000 * declared.leastSize), std::min(far, 1e14), far);
    std::ranges::reverse(greatest);
    const std::vector<double> least = roundNumbers(std::max(declared.leastSize, 1e-14),
                                                   std::min(0.1, far / 1000), declared.leastSize);
    std::vector<std::uint32_t> corners;
    for (std::uint32_t count = declared.maxVertices > 0 ? declared.maxVertices : mostCornersChecked;
         count > 3; --count) {
        corners.push_back(count - 1);
    }
    // Corners come before sizes. A polygon with more of them has shorter edges and flatter corners,
    // which at the edge of the range would look like a limit on their number.
    return {
        ladderOf("max_vertices", &Wanted::maxVertices, corners),
        ladderOf("convex", &Wanted::convex, declared.convex ? Flags{} : Flags{true}),
        ladderOf("range", &Wanted::greatestCoordinate, greatest),
        ladderOf("range", &Wanted::leastSize, least),
        ladderOf("zero_sizes", &Wanted::zeroSizes, declared.zeroSizes ? Flags{false} : Flags{})};
}

std::vector<Ladder> optionalLadders(const DetectorConventions& declared) {
    using Wanted = DetectorConventions;
    std::vector<Ladder> ladders;
    if (declared.winding == Wanted::Winding::Any) {
        for (const auto winding : {Wanted::Winding::Anticlockwise, Wanted::Winding::Clockwise}) {
            ladders.push_back(ladderOf("winding", &Wanted::winding, {winding}));
        }
    }
    if (!declared.integers) {
        ladders.push_back(ladderOf("integers", &Wanted::integers, {true}));
    }
    if (declared.contactPoint == Wanted::ContactPoint::Both) {
        using Place = Wanted::ContactPoint;
        for (const Place place : {Place::A, Place::B, Place::Between}) {
            ladders.push_back(ladderOf("contact_point", &Wanted::contactPoint, {place}));
        }
    }
    if (declared.rayInside == Wanted::RayInside::Hits) {
        ladders.push_back(ladderOf("ray_inside", &Wanted::rayInside, {Wanted::RayInside::Misses}));
    }
    for (Ladder& ladder : ladders) {
        ladder.at = 0;
    }
    return ladders;
}

Ladder marginLadder(double measured) {
    std::vector<double> margins;
    for (const double factor : {1.0, 1.1, 1.25, 1.5, 2.0}) {
        margins.push_back(roundedUp(measured * factor));
    }
    Ladder ladder = ladderOf("margin", &DetectorConventions::margin, margins);
    ladder.at = 1;
    return ladder;
}

Ladder touchingLadder(const DetectorConventions& declared) {
    using Touching = DetectorConventions::Touching;
    return declared.touching == Touching::Collides
               ? ladderOf("touching", &DetectorConventions::touching,
                          {Touching::Apart, Touching::Either})
               : Ladder{"touching"};
}

} // namespace colisa
