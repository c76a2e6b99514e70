// What does a detector draw, and how does it explain itself? No drawing is the right one, so these
// are held only to being drawable.
#pragma once

#include "questions/asking.hpp"

namespace colisa {

/// How each link decides a pair.
std::vector<Decision> explainPair(const ChainOnScene& asked, Slot a, Slot b);

} // namespace colisa
