// How a chain's links answer each call of protocol/messages.hpp but FindPairs.
#pragma once

#include "runner/worker/chain_runner.hpp"

namespace colisa {

call::FindInRegions::Answers answer(const call::FindInRegions& regions, ChainRunner& chain,
                                    const colisa_scene& scene);
call::FindContacts::Answers answer(const call::FindContacts& contacts, ChainRunner& chain,
                                   const colisa_scene& scene);

} // namespace colisa
