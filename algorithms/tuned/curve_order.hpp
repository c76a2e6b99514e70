#pragma once

#include "tuned/thread_pool.hpp"

namespace colisa::tuned {

/// The index of the nth sample among `count` items. Golden-ratio steps spread the samples evenly,
/// where a fixed step could coincide with a pattern in the scene.
inline std::size_t samplePlace(std::size_t n, std::size_t count) {
    return static_cast<std::size_t>((n + 1) * 0x9E3779B9U % 0x100000000U * count >> 32U);
}

inline std::size_t sampleCount(std::size_t count) {
    return std::min<std::size_t>({count, 8 + count / 128, 256});
}

/// Orders boxes so that neighbours in the list are near each other, and alike in size.
///
/// A box's key is the distance of its centre along a Hilbert curve. A radix sort, from the top
/// digit, stops at runs short enough to share a leaf. A run of equal keys gets new ones from a grid
/// fitted to it alone, which sorts out distant groups, dense clusters and oversize boxes.
class CurveOrder {
public:
    struct Entry {
        std::uint32_t key;
        std::uint32_t box;
    };

    /// `keys` is scratch space, with one element for each box.
    template <class Real>
    std::span<const Entry> sort(std::span<const Box<Real>> boxes, std::uint32_t* keys,
                                const ThreadPool& pool);

private:
    template <class Real>
    void refine(const Box<Real>* boxes, std::size_t first, std::size_t count, int rekeyings);

    std::vector<Entry> m_sorted;
    std::vector<Entry> m_scratch;
    std::vector<std::uint32_t> m_starts;
};

} // namespace colisa::tuned
