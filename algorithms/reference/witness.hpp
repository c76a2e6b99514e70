#pragma once

#include "reference/core.hpp"

#include <span>

namespace colisa::reference {

/// An edge of each core, of which one ends within the tolerance of the other.
struct Graze {
    std::uint32_t edgeOfA, edgeOfB;
};

/// For cores that graze and have no clear crossing: whether there is proof that they overlap, of a
/// kind that would survive moving either by the tolerance.
bool hasWitness(const ScaledCore& a, const ScaledCore& b, std::span<const Graze> grazes,
                double tolerance);

} // namespace colisa::reference
