#pragma once

#include <functional>
#include <vector>

namespace colisa {

/// What `change` gives for each element, in order. It may be a function, or a pointer to a member.
template <class Range, class Change>
auto mapped(const Range& range, const Change& change) {
    std::vector<std::decay_t<decltype(std::invoke(change, *std::begin(range)))>> results;
    results.reserve(std::size(range));
    for (const auto& element : range) {
        results.push_back(std::invoke(change, element));
    }
    return results;
}

} // namespace colisa
