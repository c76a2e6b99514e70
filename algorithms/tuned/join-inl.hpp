// Finding the pairs in a tree: a spatial self-join. Each step tests one box, called a *row*,
// against the eight of a block, and appends the hits to a queue with no branch. Queues are emptied
// in long loops, a level at a time, so that the processor has little to mispredict.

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

template <class Real>
HWY_INLINE Box<Real> boxIn(const Block<Real>& block, std::size_t lane) {
    return {block.minX[lane], block.minY[lane], block.maxX[lane], block.maxY[lane]};
}

struct Hits {
    unsigned meeting = 0;
    unsigned touching = 0; ///< Those of them that only just meet.
};

template <class Real>
HWY_INLINE Hits hitsOf(const Box<Real>& box, const Block<Real>& block) {
    const hn::CappedTag<Real, fanOut> tag;
    Hits hits;
    for (std::size_t lane = 0; lane < fanOut; lane += hn::Lanes(tag)) {
        const auto inX = hn::Min(hn::Set(tag, box.maxX) - hn::Load(tag, &block.minX[lane]),
                                 hn::Load(tag, &block.maxX[lane]) - hn::Set(tag, box.minX));
        const auto inY = hn::Min(hn::Set(tag, box.maxY) - hn::Load(tag, &block.minY[lane]),
                                 hn::Load(tag, &block.maxY[lane]) - hn::Set(tag, box.minY));
        const auto overlap = hn::Min(inX, inY);
        hits.meeting |= bitsOf(tag, overlap >= hn::Zero(tag)) << lane;
        hits.touching |= bitsOf(tag, overlap == hn::Zero(tag)) << lane;
    }
    return hits;
}

/// Collects pairs and emits them in batches. Any that only touch as floats are retested in double.
class PairOutput {
public:
    PairOutput(const colisa_scene& scene, const Emit& emit) : m_scene(scene), m_emit(emit) {}

    Queue found;

    HWY_INLINE void doubt(std::uint32_t shape, const std::uint32_t* others, unsigned bits) {
        m_doubts.count = m_doubts.put(m_doubts.count, shape, others, bits);
        if (m_doubts.count >= Queue::capacity) {
            retestInDouble();
        }
    }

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
        GroupReader ones({&m_scene, m_doubts.ones.data(), 0, count});
        GroupReader twos({&m_scene, m_doubts.twos.data(), 0, count});
        std::size_t kept = 0;
        for (std::size_t first = 0; first < count; first += width) {
            const BoundsLanes a{ShapeLanes(ones.at(first))};
            const BoundsLanes b{ShapeLanes(twos.at(first))};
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

private:
    const colisa_scene& m_scene;
    const Emit& m_emit;
    Queue m_doubts;
    std::array<Pair, std::tuple_size_v<Queue::Column>> m_pairs;
};

template <class Real>
class Joiner {
public:
    /// Finds pairs between the leaves of `probes` and of `tree`, which may be the same tree.
    Joiner(const Tree<Real>& probes, const Tree<Real>& tree, const colisa_scene& scene,
           const Emit& emit)
        : m_probes(probes), m_tree(tree), m_lossless(probes.lossless && tree.lossless),
          m_output(scene, emit) {}

    /// Tests each box of the task's blocks against the later boxes of its own block.
    void within(const JoinTask& task) {
        const Block<Real>* const blocks = m_tree.levels[task.level].blocks.data();
        const auto forEachRow = [&](const auto& visit) HWY_ATTR {
            for (std::size_t block = task.first; block < task.last; ++block) {
                HWY_UNROLL(7)
                for (std::size_t lane = 0; lane + 1 < fanOut; ++lane) {
                    const unsigned later = (task.lanes >> lane & 1U) * (0xFEU << lane & 0xFFU);
                    visit(boxIn(blocks[block], lane),
                          static_cast<std::uint32_t>(block * fanOut + lane),
                          static_cast<std::uint32_t>(block), later);
                }
            }
        };
        tryRows(task.level, forEachRow);
    }

    void probeAll() {
        const std::size_t top = m_tree.levels.size() - 1;
        for (std::uint32_t row = 0; row < m_probes.count; ++row) {
            Queue& rows = m_rows[top];
            rows.ones[rows.count] = 0;
            rows.twos[rows.count++] = row;
            if (rows.count >= Queue::capacity) {
                probeRows(top);
            }
        }
        for (std::size_t level = top + 1; level-- > 0;) {
            probeRows(level);
        }
        finish();
    }

    void finish() {
        for (std::size_t level = m_tree.levels.size(); level-- > 0;) {
            between(level);
        }
        m_output.send();
        m_output.retestInDouble();
    }

private:
    /// Tries each row against its block. Above the leaves, a hit is a pair of blocks below.
    template <class ForEachRow>
    HWY_INLINE void tryRows(std::size_t level, const ForEachRow& forEachRow) {
        const Block<Real>* const blocks = m_tree.levels[level].blocks.data();
        if (level > 0) {
            Queue& below = m_blockPairs[level - 1];
            std::size_t count = below.count;
            forEachRow([&](const Box<Real>& box, std::uint32_t row, std::uint32_t block,
                           unsigned wanted) HWY_ATTR {
                count = below.putRun(count, row, block * fanOut,
                                     hitsOf(box, blocks[block]).meeting & wanted);
                if (HWY_UNLIKELY(count >= Queue::capacity)) {
                    below.count = std::exchange(count, 0);
                    between(level - 1);
                }
            });
            below.count = count;
            return;
        }
        const std::uint32_t* const rowShapes = m_probes.shapes.data();
        const std::uint32_t* const shapes = m_tree.shapes.data();
        const unsigned doubtful = m_lossless ? 0 : 0xFF;
        std::size_t count = m_output.found.count;
        forEachRow([&](const Box<Real>& box, std::uint32_t row, std::uint32_t block,
                       unsigned wanted) HWY_ATTR {
            const Hits hits = hitsOf(box, blocks[block]);
            const std::uint32_t* const others = shapes + std::size_t{block} * fanOut;
            unsigned sure = hits.meeting & wanted;
            if (const unsigned unsure = hits.touching & wanted & doubtful;
                HWY_UNLIKELY(unsure != 0)) {
                m_output.doubt(rowShapes[row], others, unsure);
                sure ^= unsure;
            }
            count = m_output.found.put(count, rowShapes[row], others, sure);
            if (HWY_UNLIKELY(count >= Queue::capacity)) {
                m_output.found.count = std::exchange(count, 0);
                m_output.send();
            }
        });
        m_output.found.count = count;
    }

    /// The level's queue of rows, each of them a box in `source`.
    HWY_INLINE auto queuedRows(std::size_t level, const Block<Real>* source) {
        return [&rows = m_rows[level], source](const auto& visit) HWY_ATTR {
            const std::size_t count = std::exchange(rows.count, 0);
            for (std::size_t index = 0; index < count; ++index) {
                const std::uint32_t row = rows.twos[index];
                visit(boxIn(source[row / fanOut], row % fanOut), row, rows.ones[index], 0xFFU);
            }
        };
    }

    /// For each queued pair of blocks, the boxes of one that reach the other's cover become rows.
    HWY_NOINLINE void between(std::size_t level) {
        const Block<Real>* const blocks = m_tree.levels[level].blocks.data();
        const Box<Real>* const covers = m_tree.levels[level].covers.data();
        Queue& pairs = m_blockPairs[level];
        Queue& rows = m_rows[level];
        const std::size_t total = std::exchange(pairs.count, 0);
        for (std::size_t index = 0; index < total;) {
            std::size_t count = 0;
            for (; index < total && count < Queue::capacity; ++index) {
                // Across a seam between large subtrees, neither block is in the cache.
                const std::size_t later = std::min(index + 24, total - 1);
                for (const std::uint32_t block : {pairs.ones[later], pairs.twos[later]}) {
                    hwy::Prefetch(blocks[block].minX.data());
                    hwy::Prefetch(blocks[block].maxX.data());
                }
                hwy::Prefetch(covers + pairs.ones[later]);
                const std::uint32_t a = pairs.ones[index];
                const std::uint32_t b = pairs.twos[index];
                count = rows.putRun(count, a, b * fanOut, hitsOf(covers[a], blocks[b]).meeting);
            }
            rows.count = count;
            tryRows(level, queuedRows(level, blocks));
        }
    }

    /// A probe goes down alone, as a row against each block that it reaches.
    HWY_NOINLINE void probeRows(std::size_t level) {
        const auto forEachRow = queuedRows(level, m_probes.levels[0].blocks.data());
        if (level == 0) {
            tryRows(0, forEachRow);
            return;
        }
        const Block<Real>* const blocks = m_tree.levels[level].blocks.data();
        Queue& below = m_rows[level - 1];
        std::size_t count = below.count;
        forEachRow([&](const Box<Real>& box, std::uint32_t row, std::uint32_t block,
                       unsigned /*wanted*/) HWY_ATTR {
            count = below.template putRun<true>(count, row, block * fanOut,
                                                hitsOf(box, blocks[block]).meeting);
            if (HWY_UNLIKELY(count >= Queue::capacity)) {
                below.count = std::exchange(count, 0);
                probeRows(level - 1);
            }
        });
        below.count = count;
    }

    static constexpr std::size_t mostLevels = 11; ///< Enough for 2^32 shapes.

    const Tree<Real>& m_probes;
    const Tree<Real>& m_tree;
    bool m_lossless;
    std::array<Queue, mostLevels> m_blockPairs;
    std::array<Queue, mostLevels> m_rows; ///< A block, and the row to try against it.
    PairOutput m_output;
};

template <class Real>
void join(const Tree<Real>& tree, const colisa_scene& scene,
          const std::function<const JoinTask*()>& next, const Emit& emit) {
    Joiner<Real> joiner(tree, tree, scene, emit);
    while (const JoinTask* task = next()) {
        joiner.within(*task);
    }
    joiner.finish();
}

template <class Real>
void probe(const Tree<Real>& probes, const Tree<Real>& tree, const colisa_scene& scene,
           const Emit& emit) {
    Joiner<Real>(probes, tree, scene, emit).probeAll();
}

} // namespace colisa::tuned::HWY_NAMESPACE
