// Changing generated shapes, as little as will do, until a chain's conventions accept them.
#pragma once

#include "questions/case.hpp"

namespace colisa {

bool accepts(const DetectorConventions& limits, const Geometry& geometry);
bool accepts(const DetectorConventions& limits, const Probe& probe);

/// Whether the case's own chain accepts all its shapes and probes, as they are at the start.
bool isWhollyAccepted(const Case& trial);

/// Convex, with fewer corners, or given some width, as `limits` need. It is for a shape that is a
/// few units across, and leaves the range and whole numbers to the next function.
Geometry withAcceptedOutline(Geometry geometry, const DetectorConventions& limits);

/// The case is scaled and moved as one into the range, so one that lay outside now lies at its
/// edge. Where numbers must be whole, it is made `magnification` times as large and then rounded.
/// Shapes and probes that still are not accepted are taken out. The same case always gives the same
/// result.
Case conformed(Case trial, const DetectorConventions& limits, double magnification);

} // namespace colisa
