// Where do the two shapes of each pair that a chain finds meet, and what move parts them?
#pragma once

#include "questions/pairs/pairs.hpp"

namespace colisa {

struct PairContact {
    IdPair pair;
    std::optional<colisa_contact> contact; ///< None for a loose volume's pair that is apart.
};

/// The chain's pairs, sorted, with contacts from the last link that gives them, or else our own.
std::vector<PairContact> detectContacts(const ChainOnScene& asked);

} // namespace colisa
