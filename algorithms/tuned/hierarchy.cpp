#include "tuned/hierarchy.hpp"

#include "geometry/bounds.hpp"
#include "tuned/buffers.hpp"

#include <hwy/cache_control.h>

#include <atomic>

namespace colisa::tuned {
namespace {

constexpr std::size_t chunkSize = 4096;

/// An inverted box, which meets nothing. It pads a block that is not full.
template <class Real>
constexpr Box<Real> noBox{std::numeric_limits<Real>::max(), std::numeric_limits<Real>::max(),
                          std::numeric_limits<Real>::lowest(), std::numeric_limits<Real>::lowest()};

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

} // namespace

template <class Real>
Fitting Hierarchy<Real>::fit(const ShapeSubset& subset, Vec2 origin, const ThreadPool& pool) {
    m_origin = origin;
    setSize(m_boxes, subset.count + spare);
    std::atomic<bool> lossless = true;
    std::atomic<std::size_t> blurred = 0;
    pool.forEach(groupsOf(chunkSize, subset.count), [&](std::size_t chunk) {
        const std::size_t first = chunk * chunkSize;
        Fitting fitting{origin, lossless};
        kernels().on<Real>().fit(
            {subset.scene, subset.indices, first, std::min(chunkSize, subset.count - first)},
            fitting, &m_boxes[first]);
        if (!fitting.lossless) {
            lossless = false;
        }
        blurred += fitting.blurred;
    });
    m_tree.lossless = lossless;
    return {origin, lossless, blurred};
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
void Hierarchy<Real>::arrange(const ShapeSubset& subset, CurveOrder& order,
                              const ThreadPool& pool) {
    m_tree.count = subset.count;
    setSize(m_tree.shapes, subset.count + spare);
    std::size_t levels = 0;
    for (std::size_t boxes = subset.count; boxes > (levels == 0 ? 0 : 1); ++levels) {
        boxes = groupsOf(fanOut, boxes);
        Level<Real>& level =
            levels < m_tree.levels.size() ? m_tree.levels[levels] : m_tree.levels.emplace_back();
        setSize(level.blocks, boxes);
        setSize(level.covers, boxes + fanOut);
        std::fill_n(&level.covers[boxes], fanOut, noBox<Real>);
    }
    m_tree.levels.resize(levels);
    if (levels > 0) {
        packLeaves(subset,
                   order.sort<Real>({m_boxes.data(), subset.count}, m_tree.shapes.data(), pool),
                   pool);
    }
    for (std::size_t index = 1; index < levels; ++index) {
        Level<Real>& level = m_tree.levels[index];
        kernels().on<Real>().pack(m_tree.levels[index - 1].covers.data(), level.blocks.size(),
                                  level.blocks.data(), level.covers.data());
    }
    planJoin(m_tree, m_tasks);
}

template <class Real>
std::size_t Hierarchy<Real>::renumber(std::span<const std::uint32_t> newIndices) {
    std::size_t gaps = 0;
    for (std::size_t place = 0; place < m_tree.count; ++place) {
        std::uint32_t& shape = m_tree.shapes[place];
        if (shape == COLISA_REMOVED) {
            continue;
        }
        shape = newIndices[shape];
        if (shape == COLISA_REMOVED) {
            Block<Real>& leaf = m_tree.levels[0].blocks[place / fanOut];
            const std::size_t lane = place % fanOut;
            leaf.minX[lane] = leaf.minY[lane] = std::numeric_limits<Real>::max();
            leaf.maxX[lane] = leaf.maxY[lane] = std::numeric_limits<Real>::lowest();
            ++gaps;
        }
    }
    return gaps;
}

template <class Real>
void Hierarchy<Real>::findPairs(const colisa_scene& scene, const ThreadPool& pool,
                                const Emit& emit) const {
    std::atomic<std::size_t> taken = 0;
    const auto next = [&]() -> const JoinTask* {
        const std::size_t index = taken++;
        return index < m_tasks.size() ? &m_tasks[index] : nullptr;
    };
    const auto search = [&](const Emit& own) {
        kernels().on<Real>().join(m_tree, scene, next, own);
    };
    if (m_tree.count <= chunkSize / 4) { // too few to be worth waking other threads
        search(emit);
    } else {
        pool.gather(search, emit);
    }
}

template <class Real>
void Hierarchy<Real>::findPairsWith(const Hierarchy& other, const colisa_scene& scene,
                                    const Emit& emit) const {
    if (m_tree.count > 0 && other.m_tree.count > 0) {
        kernels().on<Real>().probe(m_tree, other.m_tree, scene, emit);
    }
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
void Hierarchy<Real>::walk(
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
