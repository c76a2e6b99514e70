// Seeded arrangements of shapes, from which the questions build their attacks. None has any probes.
#pragma once

#include "questions/shape_maker.hpp"

namespace colisa {

/// A case of those shapes, with ids from 1, for the maker's chain.
Case caseOf(const ShapeMaker& maker, const std::vector<Geometry>& shapes);

/// Two shapes that are near each other, or that only just meet or miss.
Case ordinaryCase(ShapeMaker& maker);

/// From 2 to 41 shapes, scattered so that some of them meet.
Case smallCrowd(ShapeMaker& maker);

/// Mostly an ordinary pair, and now and then a small crowd.
Case pairOrCrowd(ShapeMaker& maker);

/// Two shapes, of which one or both have no size or no width.
Case zeroSizeCase(ShapeMaker& maker);

/// Copies of one shape, all in the same place.
Case equalCase(ShapeMaker& maker);

/// Two shapes on whole numbers, which often touch exactly: side to side, corner to corner, or as
/// circles at the ends of a 3, 4, 5 triangle's long side.
Case touchingCase(ShapeMaker& maker);

/// A small shape in or near the middle of a large one.
Case containmentCase(ShapeMaker& maker);

/// Two long, thin shapes that lie across each other.
Case crossingCase(ShapeMaker& maker);

/// Two shapes with sides that are parallel, side by side or overlapping.
Case parallelFacesCase(ShapeMaker& maker);

/// Any two shapes, some with a hole or of no width, that are as likely to meet as not.
Case variedPairCase(ShapeMaker& maker);

/// At random: an ordinary pair, a crowd, or shapes that touch, nest, have no size or are equal.
Case anyHardCase(ShapeMaker& maker);

/// The same case, made far smaller or larger, or moved far from the origin.
Case atAnotherScale(Case trial, ShapeMaker& maker);

} // namespace colisa
