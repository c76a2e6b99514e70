// Where do two shapes meet, and what is the least move that parts them?
#pragma once

#include "questions/pairs/pairs.hpp"

namespace colisa {

struct PairContact {
    IdPair pair;
    std::optional<colisa_contact> contact; ///< None for a loose volume's pair that is apart.
};

/// The chain's pairs, sorted, with contacts from the last plugin that gives them, or else our own.
/// It has a caveat for each sort that is not the plugin's, or may not be the least. Throws
/// WorkerFault for a contact whose depth is negative, or that has something which is no number.
std::vector<PairContact> detectContacts(const ChainOnScene& asked);

/// Says that it is negative, or has a number that is not finite.
Message describeUnsound(const Manifold& contact, colisa_pair pair, const Frame& frame);

} // namespace colisa
