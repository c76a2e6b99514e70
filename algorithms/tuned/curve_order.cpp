#include "tuned/curve_order.hpp"

#include "geometry/bounds.hpp"
#include "tuned/buffers.hpp"

#include <hwy/cache_control.h>

#include <bit>

namespace colisa::tuned {
namespace {

using Entry = CurveOrder::Entry;

constexpr std::size_t shortRun = 12;
constexpr int mostDigitBits = 12;
constexpr int mostRekeyings = 24; // each narrows the run a thousand times or more
constexpr std::size_t keyBatch = 256;

int bitsIn(std::size_t number) {
    return static_cast<int>(std::bit_width(number));
}

/// Fits the grid to a sample of the boxes. A box outside it is keyed as if on its edge.
template <class BoxAt>
KeyGrid keyGridFor(std::size_t count, const BoxAt& boxAt) {
    const std::size_t samples = sampleCount(count);
    std::array<double, 256> widths;  // NOLINT(*-member-init)
    std::array<double, 256> heights; // NOLINT(*-member-init)
    Aabb centers = noBounds;
    for (std::size_t n = 0; n < samples; ++n) {
        const auto& box = boxAt(samplePlace(n, count));
        widths[n] = double{box.maxX} - box.minX;
        heights[n] = double{box.maxY} - box.minY;
        centers =
            merged(centers, Vec2{double{box.minX} + box.maxX, double{box.minY} + box.maxY} * 0.5);
    }
    const auto usual = [&](std::array<double, 256>& sizes) {
        std::nth_element(sizes.data(), sizes.data() + samples / 2, sizes.data() + samples);
        return sizes[samples / 2];
    };
    const Vec2 size{usual(widths), usual(heights)};
    const double margin = 2 / static_cast<double>(samples);
    const Vec2 extent = highest(highest(sizeOf(centers) * (1 + margin), size), {1e-290, 1e-290});

    // A leaf is best shaped like its boxes, unless they are small beside the gaps between them.
    const double gap = std::sqrt(extent.x) * std::sqrt(extent.y / static_cast<double>(count));
    const Vec2 unit = size + Vec2{gap, gap} * 0.25;
    const double aspect = std::log2(extent.x / unit.x) - std::log2(extent.y / unit.y);
    const int bits = std::min(30, bitsIn(count) + 5);
    KeyGrid grid{.corner = centerOf(centers) - extent * 0.5, .upright = aspect < 0};
    grid.rowBits = static_cast<int>(std::min(std::abs(aspect) + 0.5, std::min(bits - 2.0, 18.0)));
    grid.curveBits = (bits - grid.rowBits) / 2;
    const double across = std::ldexp(1, grid.curveBits);
    const double along = std::ldexp(across, grid.rowBits);
    grid.scale = {(grid.upright ? across : along) / extent.x,
                  (grid.upright ? along : across) / extent.y};
    grid.oversize = highest(size * 8, Vec2{gap, gap} * 8);
    return grid;
}

template <class Real>
void rekey(const Box<Real>* boxes, std::span<Entry> run) {
    const KeyGrid grid =
        keyGridFor(run.size(), [&](std::size_t place) { return boxes[run[place].box]; });
    std::array<Box<Real>, keyBatch + spare> batch{};
    std::array<std::uint32_t, keyBatch + spare> keys{};
    for (; !run.empty(); run = run.subspan(std::min(run.size(), keyBatch))) {
        const std::size_t count = std::min(run.size(), keyBatch);
        for (std::size_t index = 0; index < count; ++index) {
            batch[index] = boxes[run[index].box];
        }
        kernels().on<Real>().key(batch.data(), count, grid, keys.data());
        for (std::size_t index = 0; index < count; ++index) {
            run[index].key = keys[index];
        }
    }
}

/// The least key, and how far the greatest is above it.
std::pair<std::uint32_t, std::uint32_t> rangeOf(std::span<const Entry> run) {
    std::uint32_t least = UINT32_MAX;
    std::uint32_t most = 0;
    for (const Entry& entry : run) {
        least = std::min(least, entry.key);
        most = std::max(most, entry.key);
    }
    return {least, most - least};
}

} // namespace

template <class Real>
void CurveOrder::refine(const Box<Real>* boxes, std::size_t first, std::size_t count,
                        int rekeyings) {
    const std::span run(&m_sorted[first], count);
    auto [least, range] = rangeOf(run);
    if (range == 0 && count > 2 * shortRun && rekeyings < mostRekeyings) {
        ++rekeyings;
        rekey(boxes, run);
        std::tie(least, range) = rangeOf(run);
    }
    if (range == 0) {
        return;
    }
    const int digitBits = std::min(bitsIn(count), mostDigitBits);
    const int shift = std::max(bitsIn(range) - digitBits, 0);
    const std::size_t digits = (range >> shift) + 1;
    std::array<std::uint32_t, 1U << mostDigitBits> ends; // NOLINT(*-member-init)
    std::fill_n(ends.begin(), digits, 0);
    Entry* const scratch = &m_scratch[first];
    for (std::size_t index = 0; index < count; ++index) {
        scratch[index] = run[index];
        ++ends[(run[index].key - least) >> shift];
    }
    std::uint32_t start = 0;
    std::uint32_t longest = 0;
    for (std::size_t digit = 0; digit < digits; ++digit) {
        longest = std::max(longest, ends[digit]);
        start += std::exchange(ends[digit], start);
    }
    for (const Entry& entry : std::span(scratch, count)) {
        run[ends[(entry.key - least) >> shift]++] = entry;
    }
    start = 0;
    for (std::size_t digit = 0; digit < digits && longest > shortRun; start = ends[digit++]) {
        if (ends[digit] - start > shortRun) {
            refine(boxes, first + start, ends[digit] - start, rekeyings);
        }
    }
}

/// All the threads distribute the boxes by their keys' top digit, into runs that fit in the cache.
template <class Real>
std::span<const Entry> CurveOrder::sort(std::span<const Box<Real>> boxes, std::uint32_t* keys,
                                        const ThreadPool& pool) {
    const std::size_t count = boxes.size();
    constexpr std::size_t ahead = 16; // two cache lines
    setSize(m_sorted, std::max(count + ahead, m_sorted.size()));
    setSize(m_scratch, m_sorted.size());
    const KeyGrid grid = keyGridFor(count, [&](std::size_t place) { return boxes[place]; });
    const int digitBits = std::clamp(bitsIn(count) - 11, 0, 10);
    const std::size_t digits = std::size_t{1} << digitBits;
    const auto digitOf = [shift = 32 - digitBits](std::uint64_t key) { return key >> shift; };
    const std::size_t chunkSize = std::max<std::size_t>(count / 16 / keyBatch, 16) * keyBatch;
    const std::size_t chunks = (count + chunkSize - 1) / chunkSize;

    m_starts.assign(chunks * digits, 0);
    pool.forEach(chunks, [&](std::size_t chunk) {
        const std::size_t first = chunk * chunkSize;
        const std::span own(keys + first, std::min(chunkSize, count - first));
        kernels().on<Real>().key(&boxes[first], own.size(), grid, own.data());
        std::uint32_t* const counts = &m_starts[chunk * digits];
        for (const std::uint32_t key : own) {
            ++counts[digitOf(key)];
        }
    });
    std::uint32_t start = 0;
    for (std::size_t digit = 0; digit < digits; ++digit) {
        for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
            start += std::exchange(m_starts[chunk * digits + digit], start);
        }
    }
    pool.forEach(chunks, [&](std::size_t chunk) {
        std::uint32_t* const next = &m_starts[chunk * digits];
        // Local copies stay in registers, since the stores below cannot alias them.
        Entry* const sorted = m_sorted.data();
        const std::uint32_t* const own = keys;
        const auto digitIn = digitOf;
        const std::size_t last = std::min(count, (chunk + 1) * chunkSize);
        for (std::size_t box = chunk * chunkSize; box < last; ++box) {
            const std::uint32_t key = own[box];
            Entry* const place = sorted + next[digitIn(key)]++;
            hwy::Prefetch(place + ahead);
            *place = {key, static_cast<std::uint32_t>(box)};
        }
    });
    const std::uint32_t* const ends = &m_starts[(chunks - 1) * digits];
    pool.forEach(digits, [&](std::size_t digit) {
        const std::size_t first = digit == 0 ? 0 : ends[digit - 1];
        if (ends[digit] - first > shortRun) {
            // In a small scene, new keys would cost more than the tests that they save.
            refine(boxes.data(), first, ends[digit] - first, count <= keyBatch ? mostRekeyings : 0);
        }
    });
    return std::span(m_sorted).first(count);
}

template std::span<const Entry> CurveOrder::sort(std::span<const Box<float>>, std::uint32_t*,
                                                 const ThreadPool&);
template std::span<const Entry> CurveOrder::sort(std::span<const Box<double>>, std::uint32_t*,
                                                 const ThreadPool&);

} // namespace colisa::tuned
