// Saying in which frames a chain or a game goes wrong.
#pragma once

#include "compare/comparison.hpp"

namespace colisa {

WrongFrame describeWrongFrame(const Question& question, const Fault& fault, const Frame& frame);

/// How many of its frames are wrong, and what is wrong in the first. The row must have one.
Message wrongFramesFinding(const Row& row);

} // namespace colisa
