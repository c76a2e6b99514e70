#include "detectors/tuned/hierarchy.hpp"

#include "detectors/tuned/buffers.hpp"
#include "geometry/bounds.hpp"

#include <hwy/cache_control.h>

#include <atomic>

namespace colisa::tuned {
namespace {

constexpr std::size_t shareSize = 4096;

/// Fills a block that is not full. It meets nothing.
template <class Real>
constexpr Box<Real> noBox{std::numeric_limits<Real>::max(), std::numeric_limits<Real>::max(),
                          std::numeric_limits<Real>::lowest(), std::numeric_limits<Real>::lowest()};

std::size_t groupsOf(std::size_t size, std::size_t count) {
    return (count + size - 1) / size;
}

/// Small subtrees come whole and in order, while they are in the cache. The higher blocks, which
/// may each hold much of the work, come first and a lane at a time, so that threads share evenly.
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
    for (std::size_t share = 0; share < groupsOf(shareSize, tree.count); ++share) {
        std::size_t blocks = shareSize / fanOut;
        for (std::size_t level = 0; level < std::min(lowLevels, tree.levels.size());
             ++level, blocks /= fanOut) {
            tasks.push_back({level, share * blocks,
                             std::min((share + 1) * blocks, tree.levels[level].blocks.size())});
        }
    }
}

} // namespace

template <class Real>
Fitting Hierarchy<Real>::fit(const Choice& choice, Vec2 origin, const Crew& crew) {
    m_origin = origin;
    setSize(m_boxes, choice.count + spare);
    std::atomic<bool> lossless = true;
    std::atomic<std::size_t> blurred = 0;
    crew.forEach(groupsOf(shareSize, choice.count), [&](std::size_t share) {
        const std::size_t first = share * shareSize;
        Fitting fitting{origin, lossless};
        kernels().on<Real>().fit(
            {choice.scene, choice.chosen, first, std::min(shareSize, choice.count - first)},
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
void Hierarchy<Real>::packLeaves(const Choice& choice, std::span<const CurveOrder::Entry> order,
                                 const Crew& crew) {
    constexpr std::size_t batchSize = 256;
    constexpr std::size_t ahead = 48;
    Level<Real>& leaves = m_tree.levels[0];
    crew.forEach(groupsOf(shareSize, order.size()), [&](std::size_t share) {
        const Box<Real>* const boxes = m_boxes.data();
        std::array<Box<Real>, batchSize + fanOut> batch; // NOLINT(*-member-init)
        const std::size_t last = std::min(order.size(), (share + 1) * shareSize);
        for (std::size_t first = share * shareSize; first < last; first += batchSize) {
            const std::size_t count = std::min(batchSize, last - first);
            std::uint32_t* const shapes = &m_tree.shapes[first];
            for (std::size_t index = 0; index < count; ++index) {
                hwy::Prefetch(boxes + order[std::min(first + index + ahead, last - 1)].box);
                const std::uint32_t box = order[first + index].box;
                shapes[index] = box;
                batch[index] = boxes[box];
            }
            for (std::size_t index = 0; index < count && choice.chosen; ++index) {
                shapes[index] = choice.chosen[shapes[index]];
            }
            std::fill_n(&batch[count], fanOut, noBox<Real>);
            kernels().on<Real>().pack(batch.data(), groupsOf(fanOut, count),
                                      &leaves.blocks[first / fanOut],
                                      &leaves.covers[first / fanOut]);
        }
    });
}

template <class Real>
void Hierarchy<Real>::arrange(const Choice& choice, CurveOrder& order, const Crew& crew) {
    m_tree.count = choice.count;
    setSize(m_tree.shapes, choice.count + spare);
    std::size_t levels = 0;
    for (std::size_t boxes = choice.count; boxes > (levels == 0 ? 0 : 1); ++levels) {
        boxes = groupsOf(fanOut, boxes);
        Level<Real>& level =
            levels < m_tree.levels.size() ? m_tree.levels[levels] : m_tree.levels.emplace_back();
        setSize(level.blocks, boxes);
        setSize(level.covers, boxes + fanOut);
        std::fill_n(&level.covers[boxes], fanOut, noBox<Real>);
    }
    m_tree.levels.resize(levels);
    if (levels > 0) {
        packLeaves(choice,
                   order.sort<Real>({m_boxes.data(), choice.count}, m_tree.shapes.data(), crew),
                   crew);
    }
    for (std::size_t index = 1; index < levels; ++index) {
        Level<Real>& level = m_tree.levels[index];
        kernels().on<Real>().pack(m_tree.levels[index - 1].covers.data(), level.blocks.size(),
                                  level.blocks.data(), level.covers.data());
    }
    planJoin(m_tree, m_tasks);
}

template <class Real>
void Hierarchy<Real>::findPairs(const colisa_scene& scene, const Crew& crew,
                                const Emit& emit) const {
    std::atomic<std::size_t> taken = 0;
    const auto next = [&]() -> const JoinTask* {
        const std::size_t index = taken++;
        return index < m_tasks.size() ? &m_tasks[index] : nullptr;
    };
    const auto search = [&](const Emit& own) {
        kernels().on<Real>().join(m_tree, scene, next, own);
    };
    m_tree.count <= shareSize / 4 ? search(emit) : crew.gather(search, emit);
}

template <class Real>
void Hierarchy<Real>::findPairsWith(const Hierarchy& other, const colisa_scene& scene,
                                    const Emit& emit) const {
    if (m_tree.count > 0 && other.m_tree.count > 0) {
        kernels().on<Real>().probe(m_tree, other.m_tree, scene, emit);
    }
}

template <class Real>
void Hierarchy<Real>::walk(
    const std::function<bool(const Aabb&, std::size_t, std::size_t)>& enter) const {
    const std::function<void(std::size_t, std::size_t)> visit = [&](std::size_t level,
                                                                    std::size_t index) {
        const Block<Real>& block = m_tree.levels[level].blocks[index];
        for (std::size_t lane = 0; lane < fanOut && block.minX[lane] <= block.maxX[lane]; ++lane) {
            // Widened by what was lost in rounding to a Real, and then in adding the origin.
            const Aabb box{{block.minX[lane], block.minY[lane]},
                           {block.maxX[lane], block.maxY[lane]}};
            const double reach = magnitude(box) < farthestFloat ? magnitude(box) * 0x1p-23 : 1e300;
            const double lost =
                std::is_same_v<Real, double> ? 0 : reach + magnitude(m_origin) * 0x1p-51 + 1e-44;
            if (enter(grown({box.min + m_origin, box.max + m_origin}, lost), level,
                      index * fanOut + lane) &&
                level > 0) {
                visit(level - 1, index * fanOut + lane);
            }
        }
    };
    if (!m_tree.levels.empty()) {
        visit(m_tree.levels.size() - 1, 0);
    }
}

template <class Real>
void Hierarchy<Real>::query(const Aabb& box, const ShapeSink& add) const {
    walk([&](const Aabb& node, std::size_t level, std::size_t index) {
        if (level == 0 && overlap(box, node)) {
            add(m_tree.shapes[index]);
        }
        return overlap(box, node);
    });
}

template class Hierarchy<float>;
template class Hierarchy<double>;

} // namespace colisa::tuned
