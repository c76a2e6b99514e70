// The steps by which the referee judges one pair. docs/detectors.md goes through them.
#pragma once

#include "reference/core.hpp"
#include "reference/referee.hpp"

#include <span>

namespace colisa::reference {

/// A scene as the referee sees it.
struct SceneCores {
    std::vector<Core> cores;
    BoxTree tree; ///< Of their boxes, with their radii and some padding.
};

/// The distance from touching within which either answer is right, at coordinates of `magnitude`.
double toleranceAt(double magnitude, std::uint32_t precision);

/// A box round the shape, padded so that the boxes of a borderline pair always meet.
Box paddedBox(const Core& core, std::uint32_t precision);

/// The whole ruling on two shapes, which takes the steps below.
Meeting judgeShapes(const colisa_shape& a, const Core& coreA, const colisa_shape& b,
                    const Core& coreB, std::uint32_t precision);

/// Rules on any two shapes. The answer is Apart, Overlapping or Borderline, and never Touching.
Meeting judgeCores(const Core& first, const Core& second, std::uint32_t precision);

/// The same with a band of that width, which must be no narrower than that of double precision.
Meeting judgeWithin(double band, const Core& first, const Core& second);

/// The same for two aabbs, far quicker.
Meeting judgeBoxes(const Core& first, const Core& second, std::uint32_t precision);

/// Decides a borderline pair in integers, if its numbers are so simple that any correct formula is
/// exact on them. That catches `<` written for `<=`. It applies to aabbs and circles whose numbers
/// are integers of up to 24 bits (10 in single precision) times a shared power of two.
Meeting judgeWholeNumbers(const colisa_shape& a, const colisa_shape& b, std::uint32_t precision);

/// An edge of each shape, where an end of one is within the tolerance of the other.
struct Graze {
    std::uint32_t edgeOfA, edgeOfB;
};

/// For shapes whose edges graze but do not clearly cross: whether there is proof of overlap that
/// would survive moving either by the tolerance, such as a point deep inside both.
bool hasWitness(const ScaledCore& a, const ScaledCore& b, std::span<const Graze> grazes,
                double tolerance);

} // namespace colisa::reference
