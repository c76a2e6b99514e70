#include "tuned/hierarchy.hpp"

#include "geometry/bounds.hpp"
#include "tuned/buffers.hpp"

#include <hwy/cache_control.h>

#include <atomic>
#include <numeric>

namespace colisa::tuned {
namespace {

constexpr std::size_t chunkSize = 4096;

std::size_t groupsOf(std::size_t size, std::size_t count) {
    return (count + size - 1) / size;
}

/// Splits the search into tasks. A high block may hold much of the work, so those come first, a
/// lane at a time, for threads to share. Then come small subtrees, whole, to stay in the cache.
template <class Real>
void planJoin(const Tree<Real>& tree, std::vector<JoinTask>& tasks) {
    constexpr std::size_t lowLevels = 3;
    tasks.clear();
    for (std::size_t level = tree.levels.size(); level-- > lowLevels;) {
        for (std::size_t block = 0; block < tree.levels[level].blocks.size(); ++block) {
            for (unsigned lanes = level == lowLevels ? 0xFF : 1; lanes <= 0xFF; lanes *= 2) {
                tasks.push_back({level, block, block + 1, lanes});
            }
        }
    }
    for (std::size_t chunk = 0; chunk < groupsOf(chunkSize, tree.count); ++chunk) {
        std::size_t blocks = chunkSize / fanOut;
        for (std::size_t level = 0; level < std::min(lowLevels, tree.levels.size());
             ++level, blocks /= fanOut) {
            tasks.push_back({level, chunk * blocks,
                             std::min((chunk + 1) * blocks, tree.levels[level].blocks.size())});
        }
    }
}

/// Whether boxes that follow each other are mostly as far apart as any others, from a sample.
template <class Real>
bool isShuffled(std::span<const Box<Real>> boxes) {
    const auto gap = [](const Box<Real>& a, const Box<Real>& b) {
        return std::abs(a.minX - b.minX) + std::abs(a.minY - b.minY);
    };
    constexpr std::size_t samples = 8;
    const std::size_t half = boxes.size() / 2;
    std::size_t leaps = 0;
    for (std::size_t n = 0; n < samples; ++n) {
        const Box<Real>* const box = &boxes[samplePlace(n, half)];
        leaps += 3 * gap(box[0], box[1]) > gap(box[0], box[half]) ? 1 : 0;
    }
    return 2 * leaps > samples;
}

/// About how many pairs of the boxes meet, from a sample of them.
template <class Real>
std::size_t meetingsAmong(std::span<const Box<Real>> boxes) {
    const std::size_t samples = std::min<std::size_t>(boxes.size() / 4 + 1, 6);
    std::size_t met = 0;
    for (std::size_t n = 0; n < samples; ++n) {
        const Box<Real> one = boxes[samplePlace(n, boxes.size())];
        for (const Box<Real>& other : boxes) {
            met += std::min(std::min(one.maxX - other.minX, other.maxX - one.minX),
                            std::min(one.maxY - other.minY, other.maxY - one.minY)) >= 0
                       ? 1
                       : 0;
        }
    }
    return (met - samples) * boxes.size() / (2 * samples);
}

} // namespace

template <class Real>
std::size_t Hierarchy<Real>::fit(const ShapeSubset& subset, Vec2 origin, const ThreadPool& pool) {
    m_origin = origin;
    setSize(m_boxes, subset.count + spare);
    std::atomic<bool> lossless = true;
    std::atomic<std::size_t> blurred = 0;
    pool.forEach(groupsOf(chunkSize, subset.count), [&](std::size_t chunk) {
        const std::size_t first = chunk * chunkSize;
        Fitting fitting{origin, lossless};
        kernels().on<Real>().fit(
            {subset.source, subset.indices, first, std::min(chunkSize, subset.count - first)},
            fitting, &m_boxes[first]);
        if (!fitting.lossless) {
            lossless = false;
        }
        blurred += fitting.blurred;
    });
    m_tree.lossless = lossless;
    return blurred;
}

template <class Real>
void Hierarchy<Real>::packLeaves(const ShapeSubset& subset,
                                 std::span<const CurveOrder::Entry> order, const ThreadPool& pool) {
    constexpr std::size_t batchSize = 256;
    constexpr std::size_t ahead = 48;
    Level<Real>& leaves = m_tree.levels[0];
    pool.forEach(groupsOf(chunkSize, order.size()), [&](std::size_t chunk) {
        const Box<Real>* const boxes = m_boxes.data();
        std::array<Box<Real>, batchSize + fanOut> batch; // NOLINT(*-member-init)
        const std::size_t last = std::min(order.size(), (chunk + 1) * chunkSize);
        for (std::size_t first = chunk * chunkSize; first < last; first += batchSize) {
            const std::size_t count = std::min(batchSize, last - first);
            std::uint32_t* const shapes = &m_tree.shapes[first];
            for (std::size_t index = 0; index < count; ++index) {
                hwy::Prefetch(boxes + order[std::min(first + index + ahead, last - 1)].box);
                const std::uint32_t box = order[first + index].box;
                shapes[index] = box;
                batch[index] = boxes[box];
            }
            for (std::size_t index = 0; index < count && subset.indices; ++index) {
                shapes[index] = subset.indices[shapes[index]];
            }
            std::fill_n(&batch[count], fanOut, noBox<Real>);
            kernels().on<Real>().pack(batch.data(), groupsOf(fanOut, count),
                                      &leaves.blocks[first / fanOut],
                                      &leaves.covers[first / fanOut]);
        }
    });
}

template <class Real>
void Hierarchy<Real>::makeRoom(std::size_t count) {
    m_tree.count = count;
    setSize(m_tree.shapes, count + spare);
    std::size_t levels = 0;
    for (std::size_t boxes = count; boxes > (levels == 0 ? 0 : 1); ++levels) {
        boxes = groupsOf(fanOut, boxes);
        Level<Real>& level =
            levels < m_tree.levels.size() ? m_tree.levels[levels] : m_tree.levels.emplace_back();
        setSize(level.blocks, boxes);
        setSize(level.covers, boxes + fanOut);
        std::fill_n(&level.covers[boxes], fanOut, noBox<Real>);
    }
    m_tree.levels.resize(levels);
    planJoin(m_tree, m_tasks);
}

template <class Real>
std::span<const CurveOrder::Entry> Hierarchy<Real>::sortedBy(CurveOrder& order,
                                                             const ThreadPool& pool) {
    if (m_tree.count == 0) {
        return {};
    }
    return order.sort<Real>({m_boxes.data(), m_tree.count}, m_tree.shapes.data(), pool);
}

template <class Real>
void Hierarchy<Real>::pack(const ShapeSubset& subset, std::span<const CurveOrder::Entry> order,
                           const ThreadPool& pool) {
    if (!order.empty()) {
        packLeaves(subset, order, pool);
    }
    packUpperLevels();
}

template <class Real>
void Hierarchy<Real>::packUpperLevels() {
    m_tree.hasLayers = false;
    for (std::size_t index = 1; index < m_tree.levels.size(); ++index) {
        Level<Real>& level = m_tree.levels[index];
        kernels().on<Real>().pack(m_tree.levels[index - 1].covers.data(), level.blocks.size(),
                                  level.blocks.data(), level.covers.data());
    }
}

template <class Real>
void Hierarchy<Real>::packUnsorted(const ShapeSubset& subset) {
    Level<Real>& leaves = m_tree.levels[0];
    std::fill_n(&m_boxes[subset.count], fanOut, noBox<Real>);
    kernels().on<Real>().pack(m_boxes.data(), leaves.blocks.size(), leaves.blocks.data(),
                              leaves.covers.data());
    packUpperLevels();
    for (std::size_t place = 0; place < subset.count; ++place) {
        m_tree.shapes[place] = subset[place];
    }
}

template <class Real>
void Hierarchy<Real>::assign(const ShapeSubset& subset, std::span<const Box<Real>> boxes) {
    m_boxes.assign(boxes.begin(), boxes.end());
    m_boxes.resize(boxes.size() + spare);
    makeRoom(subset.count);
    packUnsorted(subset);
}

/// A small level needs no sorting if it lists its shapes row by row. Returns whether the tree is
/// good enough.
template <class Real>
bool Hierarchy<Real>::tryUnsorted(const ShapeSubset& subset) {
    constexpr std::size_t mostUnsorted = 2048;
    const colisa_scene* const scene = subset.source.scene;
    if (subset.count == 0 || subset.count > mostUnsorted || (scene && scene->count <= tinyScene)) {
        return false;
    }
    if (subset.count > tinyScene && isShuffled<Real>(boxes())) {
        return false;
    }
    packUnsorted(subset);

    // A sorted block meets about four others, and sorting costs as much as if it met four more,
    // plus a hundred pairs of blocks in all.
    std::size_t meetings = 0;
    for (const Level<Real>& level : m_tree.levels) {
        meetings += meetingsAmong<Real>(std::span(level.covers).first(level.blocks.size()));
    }
    return meetings <= 8 * m_tree.levels[0].blocks.size() + 100;
}

template <class Real>
void Hierarchy<Real>::arrange(const ShapeSubset& subset, CurveOrder& order,
                              const ThreadPool& pool) {
    makeRoom(subset.count);
    if (!tryUnsorted(subset)) {
        pack(subset, sortedBy(order, pool), pool);
    }
}

/// The sum of the half perimeters of the lowest nodes, with which the cost of a search grows.
template <class Real>
double Hierarchy<Real>::spread() const {
    double sum = 0;
    for (const Box<Real>& cover :
         std::span(m_tree.levels[0].covers).first(m_tree.levels[0].blocks.size())) {
        sum += (double{cover.maxX} - cover.minX) + (double{cover.maxY} - cover.minY);
    }
    return sum;
}

template <class Real>
void Hierarchy<Real>::rearrange(const ShapeSubset& subset, bool isSameSubset, CurveOrder& order,
                                const ThreadPool& pool) {
    if (isSameSubset && subset.count > 0 && m_keptOrder.size() == subset.count) {
        pack(subset, m_keptOrder, pool);
        const double now = spread();
        m_drift += std::max(now - m_sortedSpread, 0.0);
        if (!hasDrifted()) {
            return;
        }
    }
    makeRoom(subset.count);
    const std::span<const CurveOrder::Entry> sorted = sortedBy(order, pool);
    m_keptOrder.assign(sorted.begin(), sorted.end());
    m_leaves.clear();
    pack(subset, m_keptOrder, pool);
    m_sortedSpread = subset.count > 0 ? spread() : 0;
    m_drift = 0;
}

template <class Real>
std::size_t Hierarchy<Real>::leafOf(std::size_t place) {
    if (m_leaves.empty()) {
        m_leaves.resize(m_keptOrder.size());
        for (std::uint32_t leaf = 0; leaf < m_keptOrder.size(); ++leaf) {
            m_leaves[m_keptOrder[leaf].box] = leaf;
        }
    }
    return m_leaves[place];
}

template <class Real>
void Hierarchy<Real>::addLayers(const colisa_scene& scene, const LayerTable& table) {
    if (std::exchange(m_tree.hasLayers, true)) {
        return;
    }
    std::size_t boxes = m_tree.count;
    const auto fill = [&](Level<Real>& level, const auto& bitsOf) {
        setSize(level.layers, level.blocks.size());
        level.layers.back() = {};
        LayerBlock* const layers = level.layers.data();
        for (std::size_t box = 0; box < boxes; ++box) {
            const LayerBits bits = bitsOf(box);
            layers[box / fanOut].own[box % fanOut] = bits.own;
            layers[box / fanOut].wanted[box % fanOut] = bits.wanted;
        }
        boxes = level.blocks.size();
    };
    // The scene is copied so that its pointers stay in registers.
    fill(m_tree.levels[0], [own = scene, &table, shapes = m_tree.shapes.data()](std::size_t leaf) {
        return shapes[leaf] == COLISA_REMOVED ? LayerBits{} : table.bitsOf(own, shapes[leaf]);
    });
    for (std::size_t level = 1; level < m_tree.levels.size(); ++level) {
        fill(m_tree.levels[level], [&](std::size_t index) {
            const LayerBlock& block = m_tree.levels[level - 1].layers[index];
            return LayerBits{
                std::reduce(block.own.begin(), block.own.end(), 0U, std::bit_or()),
                std::reduce(block.wanted.begin(), block.wanted.end(), 0U, std::bit_or())};
        });
    }
}

template <class Real>
void Hierarchy<Real>::vacate(std::size_t leaf) {
    m_tree.shapes[leaf] = COLISA_REMOVED;
    setBox(m_tree.levels[0].blocks[leaf / fanOut], leaf % fanOut, noBox<Real>);
}

template <class Real>
void Hierarchy<Real>::refit(std::size_t leaf, const Aabb& bounds) {
    const auto narrowed = [](double value) {
        constexpr double farthest = std::is_same_v<Real, float> ? farthestFloat : HUGE_VAL;
        return static_cast<Real>(std::clamp(value, -farthest, farthest));
    };
    const Box<Real> box{narrowed(bounds.min.x - m_origin.x), narrowed(bounds.min.y - m_origin.y),
                        narrowed(bounds.max.x - m_origin.x), narrowed(bounds.max.y - m_origin.y)};
    setBox(m_tree.levels[0].blocks[leaf / fanOut], leaf % fanOut, box);
    std::size_t index = leaf;
    for (Level<Real>& level : m_tree.levels) {
        Block<Real>& block = level.blocks[index / fanOut];
        const std::size_t lane = index % fanOut;
        if (&level == m_tree.levels.data() + 1) {
            m_drift += std::max({0.0, double{block.minX[lane]} - box.minX,
                                 double{box.maxX} - block.maxX[lane]}) +
                       std::max({0.0, double{block.minY[lane]} - box.minY,
                                 double{box.maxY} - block.maxY[lane]});
        }
        block.minX[lane] = std::min(block.minX[lane], box.minX);
        block.minY[lane] = std::min(block.minY[lane], box.minY);
        block.maxX[lane] = std::max(block.maxX[lane], box.maxX);
        block.maxY[lane] = std::max(block.maxY[lane], box.maxY);
        index /= fanOut;
    }
}

template <class Real>
void Hierarchy<Real>::findPairs(const PairSearch& search, const ThreadPool& pool) const {
    std::atomic<std::size_t> taken = 0;
    const auto next = [&]() -> const JoinTask* {
        const std::size_t index = taken++;
        return index < m_tasks.size() ? &m_tasks[index] : nullptr;
    };
    const auto join = [&](const Emit& own) {
        kernels().on<Real>().join(m_tree, next, {search.source, own, search.heedsLayers});
    };
    if (m_tree.count <= chunkSize / 4) { // too few to be worth waking other threads
        join(search.emit);
    } else {
        pool.gather(join, search.emit);
    }
}

template <class Real>
void Hierarchy<Real>::findPairsWith(const Hierarchy& other, const PairSearch& search) const {
    const bool isSmaller = m_tree.count <= other.m_tree.count;
    kernels().on<Real>().probe(isSmaller ? m_tree : other.m_tree, isSmaller ? other.m_tree : m_tree,
                               search);
}

template <class Real>
Aabb Hierarchy<Real>::boundsAt(std::size_t level, std::size_t index) const {
    const Block<Real>& block = m_tree.levels[level].blocks[index / fanOut];
    const std::size_t lane = index % fanOut;
    const Aabb box{{block.minX[lane], block.minY[lane]}, {block.maxX[lane], block.maxY[lane]}};
    if (std::is_same_v<Real, double> || isEmpty(box)) {
        return box;
    }
    // Widened by what was lost in rounding to a float, and then in adding the origin.
    const double reach = magnitude(box) < farthestFloat ? magnitude(box) * 0x1p-23 : 1e300;
    return grown({box.min + m_origin, box.max + m_origin},
                 reach + magnitude(m_origin) * 0x1p-51 + 1e-44);
}

template <class Real>
void Hierarchy<Real>::visitNodes(
    const std::function<bool(const Aabb&, std::size_t, std::size_t)>& enter) const {
    const std::function<void(std::size_t, std::size_t)> visit = [&](std::size_t level,
                                                                    std::size_t block) {
        for (std::size_t index = block * fanOut; index < (block + 1) * fanOut; ++index) {
            const Aabb box = boundsAt(level, index);
            if (!isEmpty(box) && enter(box, level, index) && level > 0) {
                visit(level - 1, index);
            }
        }
    };
    if (!m_tree.levels.empty()) {
        visit(m_tree.levels.size() - 1, 0);
    }
}

template class Hierarchy<float>;
template class Hierarchy<double>;

} // namespace colisa::tuned
