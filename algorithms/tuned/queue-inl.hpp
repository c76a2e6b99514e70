// The queues of a search for pairs, and its output.

namespace colisa::tuned::HWY_NAMESPACE {

/// Pairs of indices, stored as two columns.
struct Queue {
    static constexpr std::size_t capacity = 1024;
    using Column = std::array<std::uint32_t, capacity + fanOut * fanOut + spare>;

    // NOLINTNEXTLINE(modernize-use-equals-default): that would zero the columns
    Queue() {}

    /// Writes `one` beside each of the eight at `others` that has its bit set, from place `at` on.
    /// Returns where they end. The caller keeps the count in a register meanwhile.
    HWY_INLINE std::size_t put(std::size_t at, std::uint32_t one, const std::uint32_t* others,
                               unsigned bits) {
        const hn::CappedTag<std::uint32_t, fanOut> tag;
        for (std::size_t lane = 0; lane < fanOut; lane += hn::Lanes(tag)) {
            hn::StoreU(hn::Set(tag, one), tag, &ones[at]);
            at += compress(hn::LoadU(tag, others + lane), bits >> lane, &twos[at]);
        }
        return at;
    }

    /// The same for the eight numbers from `first` on. `Swapped` puts them in the first column.
    template <bool Swapped = false>
    HWY_INLINE std::size_t putRun(std::size_t at, std::uint32_t one, std::uint32_t first,
                                  unsigned bits) {
        const hn::CappedTag<std::uint32_t, fanOut> tag;
        for (std::size_t lane = 0; lane < fanOut; lane += hn::Lanes(tag)) {
            hn::StoreU(hn::Set(tag, one), tag, &(Swapped ? twos : ones)[at + lane]);
            hn::StoreU(hn::LoadU(tag, &setBits[bits][lane]) + hn::Set(tag, first), tag,
                       &(Swapped ? ones : twos)[at + lane]);
        }
        return at + hwy::PopCount(bits);
    }

    Column ones, twos;
    std::size_t count = 0;

private:
    /// For each byte, the places of its set bits.
    alignas(32) static constexpr auto setBits = [] {
        std::array<std::array<std::uint32_t, fanOut>, 256> table{};
        for (std::uint32_t bits = 0; bits < table.size(); ++bits) {
            for (std::uint32_t lane = 0, next = 0; lane < fanOut; ++lane) {
                table[bits][next] = lane;
                next += bits >> lane & 1U;
            }
        }
        return table;
    }();

    template <class Numbers>
    HWY_INLINE static std::size_t compress(Numbers numbers, unsigned bits, std::uint32_t* place) {
        const hn::CappedTag<std::uint32_t, fanOut> tag;
        bits &= (1U << hn::Lanes(tag)) - 1;
        if constexpr (hn::MaxLanes(tag) > 1) {
            numbers = TableLookupLanes(numbers, SetTableIndices(tag, setBits[bits].data()));
        }
        hn::StoreU(numbers, tag, place);
        return hwy::PopCount(bits);
    }
};

/// Bits for the boxes of a block.
struct Hits {
    unsigned meeting = 0;
    unsigned touching = 0; ///< Those of them that only just meet.
};

/// Collects pairs and emits them in batches. Any that only touch as floats are retested in double.
class PairOutput {
public:
    explicit PairOutput(const PairSearch& search) : m_source(search.source), m_emit(search.emit) {}

    Queue found;

    /// Pairs `shape` with the eight at `others` that it meets, and is in doubt of those that it
    /// touches. Like Queue::put, it takes and returns the count of `found`.
    HWY_INLINE std::size_t put(std::size_t count, std::uint32_t shape, const std::uint32_t* others,
                               Hits hits) {
        if (HWY_UNLIKELY(hits.touching != 0)) {
            m_doubts.count = m_doubts.put(m_doubts.count, shape, others, hits.touching);
            if (m_doubts.count >= Queue::capacity) {
                retestInDouble();
            }
            hits.meeting ^= hits.touching;
        }
        return sendIfFull(found.put(count, shape, others, hits.meeting));
    }

    HWY_INLINE std::size_t sendIfFull(std::size_t count) {
        if (HWY_UNLIKELY(count >= Queue::capacity)) {
            found.count = std::exchange(count, 0);
            send();
        }
        return count;
    }

    HWY_INLINE void finish() {
        send();
        retestInDouble();
    }

private:
    HWY_NOINLINE void send() {
        const hn::CappedTag<std::uint32_t, fanOut> tag;
        for (std::size_t first = 0; first < found.count; first += hn::Lanes(tag)) {
            hn::StoreInterleaved2(hn::LoadU(tag, &found.ones[first]),
                                  hn::LoadU(tag, &found.twos[first]), tag, &m_pairs[first].a);
        }
        m_emit(m_pairs.data(), std::exchange(found.count, 0));
    }

    HWY_NOINLINE void retestInDouble() {
        const std::size_t count = std::exchange(m_doubts.count, 0);
        BoundsReader ones({m_source, m_doubts.ones.data(), 0, count});
        BoundsReader twos({m_source, m_doubts.twos.data(), 0, count});
        std::size_t kept = 0;
        for (std::size_t first = 0; first < count; first += width) {
            const BoundsLanes a = ones.at(first);
            const BoundsLanes b = twos.at(first);
            const unsigned meeting =
                bitsOf(Doubles(), hn::Min(hn::Min(a.maxX - b.minX, b.maxX - a.minX),
                                          hn::Min(a.maxY - b.minY, b.maxY - a.minY)) >= splat(0));
            for (std::size_t lane = 0; lane < width && first + lane < count; ++lane) {
                m_pairs[kept] = {m_doubts.ones[first + lane], m_doubts.twos[first + lane]};
                kept += meeting >> lane & 1U;
            }
        }
        m_emit(m_pairs.data(), kept);
    }

    BoundsSource m_source;
    const Emit& m_emit;
    Queue m_doubts;
    std::array<Pair, std::tuple_size_v<Queue::Column>> m_pairs;
};

} // namespace colisa::tuned::HWY_NAMESPACE
