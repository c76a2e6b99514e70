#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace colisa {

/// Numbers in sets that can be joined. A set is known by its lowest number.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(count) {
        std::iota(m_parents.begin(), m_parents.end(), 0U);
    }

    std::uint32_t setOf(std::uint32_t number) {
        while (m_parents[number] != number) {
            m_parents[number] = m_parents[m_parents[number]];
            number = m_parents[number];
        }
        return number;
    }

    void join(std::uint32_t a, std::uint32_t b) {
        a = setOf(a);
        b = setOf(b);
        m_parents[std::max(a, b)] = std::min(a, b);
    }

    /// Each set's numbers, in order, and the sets in the order of their lowest.
    std::vector<std::vector<std::uint32_t>> sets() {
        std::vector<std::vector<std::uint32_t>> all(m_parents.size());
        for (std::uint32_t number = 0; number < m_parents.size(); ++number) {
            all[setOf(number)].push_back(number);
        }
        std::erase_if(all, [](const auto& set) { return set.empty(); });
        return all;
    }

private:
    std::vector<std::uint32_t> m_parents;
};

} // namespace colisa
