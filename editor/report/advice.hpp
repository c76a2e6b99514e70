// A recommendation in words, the same for the window and the command line.
#pragma once

#include "compare/recommendation.hpp"

namespace colisa {

/// What the winner's first link is, and why that suits the scene.
Message reasonFor(const Recommendation& advice);

std::vector<Message> adviceText(const Recommendation& advice);

} // namespace colisa
