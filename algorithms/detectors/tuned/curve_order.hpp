#pragma once

#include "detectors/tuned/thread_pool.hpp"

namespace colisa::tuned {

/// The place of the nth of a few samples among `count` things. They are spread evenly, but not at a
/// fixed step, which could fall in with a pattern in the scene.
inline std::size_t samplePlace(std::size_t n, std::size_t count) {
    return static_cast<std::size_t>((n + 1) * 0x9E3779B9U % 0x100000000U * count >> 32U);
}

inline std::size_t sampleCount(std::size_t count) {
    return std::min<std::size_t>({count, 8 + count / 128, 256});
}

/// Orders boxes so that those side by side in the list are near each other, and alike in size.
///
/// It is a radix sort on Hilbert keys that stops at runs short enough to share a leaf. A run whose
/// keys are all equal gets new ones, fitted to it alone. That deals with distant groups and dense
/// cores, and with outsize boxes, which are given equal keys on purpose.
class CurveOrder {
public:
    struct Entry {
        std::uint32_t key;
        std::uint32_t box;
    };

    /// `keys` is room to work in, for as many as there are boxes.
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
