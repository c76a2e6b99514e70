// Finding the pairs in a tree: a spatial self-join. Each step tests one box, called a *row*,
// against the eight of a block, and appends the hits to a queue with no branch. Queues are emptied
// in long loops, a level at a time, so that the processor has little to mispredict.

namespace colisa::tuned::HWY_NAMESPACE {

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

/// The bits of a block's boxes that have a shape of one of the `wanted` layers under them.
HWY_INLINE unsigned boxesWith(std::uint32_t wanted, const LayerBlock& block) {
    const hn::CappedTag<std::uint32_t, fanOut> tag;
    unsigned unwanted = 0;
    for (std::size_t lane = 0; lane < fanOut; lane += hn::Lanes(tag)) {
        const auto shared = hn::Set(tag, wanted) & hn::Load(tag, &block.own[lane]);
        unwanted |= bitsOf(tag, shared == hn::Zero(tag)) << lane;
    }
    return unwanted ^ 0xFFU;
}

/// With `HeedsLayers`, two groups are never opened unless some shape of one can pair with some
/// shape of the other. So a pile of shapes that ignore each other costs no more than its size.
template <class Real, bool HeedsLayers>
class Joiner {
public:
    /// Finds pairs between the leaves of `probes` and of `tree`, which may be the same tree.
    Joiner(const Tree<Real>& probes, const Tree<Real>& tree, const PairSearch& search)
        : m_probes(probes), m_tree(tree), m_lossless(probes.lossless && tree.lossless),
          m_givesLeaves(search.wantsLeaves), m_output(search) {}

    /// Tests each box of the task's blocks against the later boxes of its own block.
    void within(const JoinTask& task) {
        const Level<Real>& level = m_tree.levels[task.level];
        const Block<Real>* const blocks = level.blocks.data();
        const auto forEachRow = [&](const auto& visit) HWY_ATTR {
            for (std::size_t block = task.first; block < task.last; ++block) {
                HWY_UNROLL(7)
                for (std::size_t lane = 0; lane + 1 < fanOut; ++lane) {
                    const unsigned later = (task.lanes >> lane & 1U) * (0xFEU << lane & 0xFFU);
                    const auto row = static_cast<std::uint32_t>(block * fanOut + lane);
                    visit(boxIn(blocks[block], lane), row, static_cast<std::uint32_t>(block),
                          later & partners(level, row, level, block));
                }
            }
        };
        tryRows(task.level, forEachRow);
    }

    void probeAll() {
        const std::size_t top = m_tree.levels.size() - 1;
        const Level<Real>& leaves = m_probes.levels[0];
        probeRows(top, [&](const auto& visit) HWY_ATTR {
            for (std::uint32_t row = 0; row < m_probes.count; ++row) {
                visit(boxIn(leaves.blocks[row / fanOut], row % fanOut), row, 0,
                      partners(leaves, row, m_tree.levels[top], 0));
            }
        });
        for (std::size_t level = top; level-- > 0;) {
            probeRows(level);
        }
        finish();
    }

    void finish() {
        for (std::size_t level = m_tree.levels.size(); level-- > 0;) {
            between(level);
        }
        m_output.finish();
    }

private:
    /// The boxes of a block that the box `row` can pair with, wherever they are.
    HWY_INLINE static unsigned partners(const Level<Real>& rows, std::size_t row,
                                        const Level<Real>& blocks, std::size_t block) {
        if constexpr (HeedsLayers) {
            return boxesWith(rows.layers[row / fanOut].wanted[row % fanOut], blocks.layers[block]);
        }
        return 0xFFU;
    }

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
            count = m_output.put(count, rowShapes[row], shapes + std::size_t{block} * fanOut,
                                 {hits.meeting & wanted, hits.touching & wanted & doubtful});
        });
        m_output.found.count = count;
    }

    /// The level's queue of rows, each of them a box in `source`. Rows that come from all over
    /// another tree are `Scattered`, and their blocks are fetched ahead.
    template <bool Scattered>
    HWY_INLINE auto queuedRows(std::size_t level, const Level<Real>& source) {
        return [&rows = m_rows[level], &own = m_tree.levels[level], &source,
                shapes = level == 0 ? m_tree.shapes.data() : nullptr](const auto& visit) HWY_ATTR {
            constexpr std::size_t ahead = 32;
            const Block<Real>* const boxes = source.blocks.data();
            const Block<Real>* const blocks = own.blocks.data();
            const std::size_t count = std::exchange(rows.count, 0);
            const auto fetch = [&](std::size_t index) HWY_ATTR {
                const std::size_t block = rows.ones[index];
                hwy::Prefetch(blocks[block].minX.data());
                hwy::Prefetch(blocks[block].maxX.data());
                if (shapes) {
                    hwy::Prefetch(shapes + block * fanOut);
                }
            };
            for (std::size_t index = 0; Scattered && index < std::min(ahead, count); ++index) {
                fetch(index);
            }
            for (std::size_t index = 0; index < count; ++index) {
                if constexpr (Scattered) {
                    fetch(std::min(index + ahead, count - 1));
                }
                const std::uint32_t row = rows.twos[index];
                const std::uint32_t block = rows.ones[index];
                visit(boxIn(boxes[row / fanOut], row % fanOut), row, block,
                      partners(source, row, own, block));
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
                if (m_isLarge) { // across a seam between subtrees, neither block is in the cache
                    const std::size_t later = std::min(index + 24, total - 1);
                    for (const std::uint32_t block : {pairs.ones[later], pairs.twos[later]}) {
                        hwy::Prefetch(blocks[block].minX.data());
                        hwy::Prefetch(blocks[block].maxX.data());
                    }
                    hwy::Prefetch(covers + pairs.ones[later]);
                }
                const std::uint32_t a = pairs.ones[index];
                const std::uint32_t b = pairs.twos[index];
                const unsigned wanted =
                    partners(m_tree.levels[level + 1], a, m_tree.levels[level], b);
                count = rows.putRun(count, a, b * fanOut,
                                    hitsOf(covers[a], blocks[b]).meeting & wanted);
            }
            rows.count = count;
            tryRows(level, queuedRows<false>(level, m_tree.levels[level]));
        }
    }

    /// A probe goes down alone, as a row against each block that it reaches.
    HWY_NOINLINE void probeRows(std::size_t level) {
        if (const std::size_t blocks = m_tree.levels[level].blocks.size();
            blocks > 1024 || blocks > m_rows[level].count) {
            probeRows(level, queuedRows<true>(level, m_probes.levels[0]));
        } else {
            probeRows(level, queuedRows<false>(level, m_probes.levels[0]));
        }
    }

    template <class ForEachRow>
    HWY_INLINE void probeRows(std::size_t level, const ForEachRow& forEachRow) {
        if (level == 0 && !m_givesLeaves) {
            tryRows(0, forEachRow);
            return;
        }
        const Block<Real>* const blocks = m_tree.levels[level].blocks.data();
        if (level == 0) {
            Queue& found = m_output.found;
            forEachRow([&](const Box<Real>& box, std::uint32_t row, std::uint32_t block,
                           unsigned wanted) HWY_ATTR {
                found.count = m_output.sendIfFull(found.putRun(
                    found.count, row, block * fanOut, hitsOf(box, blocks[block]).meeting & wanted));
            });
            return;
        }
        Queue& below = m_rows[level - 1];
        std::size_t count = below.count;
        forEachRow([&](const Box<Real>& box, std::uint32_t row, std::uint32_t block,
                       unsigned wanted) HWY_ATTR {
            count = below.template putRun<true>(count, row, block * fanOut,
                                                hitsOf(box, blocks[block]).meeting & wanted);
            if (HWY_UNLIKELY(count >= Queue::capacity)) {
                below.count = std::exchange(count, 0);
                probeRows(level - 1);
            }
        });
        below.count = count;
    }

    const Tree<Real>& m_probes;
    const Tree<Real>& m_tree;
    bool m_lossless;
    bool m_givesLeaves;
    bool m_isLarge = m_tree.count > 8192;
    std::array<Queue, mostLevels> m_blockPairs;
    std::array<Queue, mostLevels> m_rows; ///< A block, and the row to try against it.
    PairOutput m_output;
};

template <class Real, bool HeedsLayers>
HWY_NOINLINE void joinTasks(const Tree<Real>& tree, const std::function<const JoinTask*()>& next,
                            const PairSearch& search) {
    Joiner<Real, HeedsLayers> joiner(tree, tree, search);
    while (const JoinTask* task = next()) {
        joiner.within(*task);
    }
    joiner.finish();
}

template <class Real>
void join(const Tree<Real>& tree, const std::function<const JoinTask*()>& next,
          const PairSearch& search) {
    (search.heedsLayers ? joinTasks<Real, true> : joinTasks<Real, false>)(tree, next, search);
}

template <class Real>
void probe(const Tree<Real>& probes, const Tree<Real>& tree, const PairSearch& search) {
    if (search.heedsLayers) {
        Joiner<Real, true>(probes, tree, search).probeAll();
    } else {
        Joiner<Real, false>(probes, tree, search).probeAll();
    }
}

inline void pairsInPages(const NeighbourPages& pages, const ShapeSubset& movers,
                         const Box<float>* boxes, bool isLossless, const PairSearch& search) {
    constexpr std::size_t ahead = 16;
    PairOutput output(search);
    std::size_t count = 0;
    for (std::size_t page = 0; page < pages.owners.size(); ++page) {
        const std::size_t later = std::min(page + ahead, pages.owners.size() - 1);
        hwy::Prefetch(pages.boxes[later].minX.data());
        hwy::Prefetch(pages.boxes[later].maxX.data());
        hwy::Prefetch(pages.shapes[later].data());
        const std::uint32_t owner = pages.owners[page];
        const Hits hits = hitsOf(boxes[owner], pages.boxes[page]);
        count = output.put(count, movers[owner], pages.shapes[page].data(),
                           {hits.meeting, isLossless ? 0 : hits.touching});
    }
    output.found.count = count;
    output.finish();
}

} // namespace colisa::tuned::HWY_NAMESPACE
