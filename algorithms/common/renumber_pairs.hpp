#pragma once

#include <colisa/plugin.h>

#include <vector>

namespace colisa {

/// Gives each pair the indices that `newIndex` returns, and drops it if either is COLISA_REMOVED.
template <class AnyPair, class NewIndex>
void renumberPairs(std::vector<AnyPair>& pairs, const NewIndex& newIndex) {
    for (AnyPair& pair : pairs) {
        pair.a = newIndex(pair.a);
        pair.b = newIndex(pair.b);
    }
    std::erase_if(pairs, [](const AnyPair& pair) {
        return pair.a == COLISA_REMOVED || pair.b == COLISA_REMOVED;
    });
}

} // namespace colisa
