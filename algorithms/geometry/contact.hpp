#pragma once

#include "geometry/outline.hpp"

#include <colisa/probes.hpp>

namespace colisa {

/// A contact as colisa's own geometry finds it, and whether its move is known to be the least.
struct OwnContact : colisa_contact {
    bool isLeast = true; ///< False if two long, concave outlines were too tangled to search.
};

/// A point in both shapes, and the least move of `b` that leaves them just touching; none if they
/// are apart by more than rounding.
std::optional<OwnContact> contactBetween(const Outline& a, const Outline& b);

inline std::optional<OwnContact> contactBetween(const ShapeView& a, const ShapeView& b) {
    return contactBetween(Outline(a), Outline(b));
}

/// The result of `contactBetween`, in the form that the plugin interface takes.
Answer<Manifold> manifoldBetween(const Outline& a, const Outline& b);

/// Whether they overlap so that no move of up to `depth` parts them.
bool isSunk(const Outline& a, const Outline& b, double depth);

/// The size of rounding error in working with the two.
inline double roundingBetween(const Outline& a, const Outline& b) {
    return slack({0, 0}, magnitude(merged(a.bounds(), b.bounds())));
}

} // namespace colisa
