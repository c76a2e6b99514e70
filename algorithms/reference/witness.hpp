#pragma once

#include "reference/core.hpp"

#include <span>

namespace colisa::reference {

/// An edge of each shape, where an end of one is within the tolerance of the other.
struct Graze {
    std::uint32_t edgeOfA, edgeOfB;
};

/// For shapes whose edges graze but do not clearly cross: whether there is proof of overlap that
/// would survive moving either by the tolerance, such as a point deep inside both.
bool hasWitness(const ScaledCore& a, const ScaledCore& b, std::span<const Graze> grazes,
                double tolerance);

} // namespace colisa::reference
