// Wrong pairs, in words.
#pragma once

#include "questions/judgement.hpp"

namespace colisa {

Message describePairFault(const Fault& fault, const Frame& frame);
std::vector<Message> pairFindings(const Judgement& judgement, const Scene& scene);

} // namespace colisa
