// How hard a case is to read, which is what shrinking brings down.
#pragma once

#include "questions/case.hpp"

namespace colisa {

/// Every number of a case that may be changed alone.
std::vector<double*> numbersOf(Case& trial);

/// How hard a number is to read. 0 is easiest, then small whole numbers, and digits count most.
double costOf(double number);

/// How hard a case is to read: the sum for its numbers and its kinds of shape. A shape or a probe
/// of no size costs far more.
double costOf(Case trial);

/// Values to try in place of a number: plain ones first, and then its own leading digits, rounded
/// down and up.
std::vector<double> alternativesTo(double number);

} // namespace colisa
