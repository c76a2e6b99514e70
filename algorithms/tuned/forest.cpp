#include "tuned/forest.hpp"

#include "common/stopwatch.hpp"
#include "geometry/bounds.hpp"
#include "tuned/buffers.hpp"

#include <hwy/cache_control.h>

namespace colisa::tuned {
namespace {

std::size_t totalOf(const ByTier<ShapeSubset>& subsets) {
    return subsets[Fixed].count + subsets[Resting].count + subsets[Moving].count;
}

/// Blurred boxes may all seem to touch, and each such pair must be tested again in double.
std::size_t mostBlurredAmong(std::size_t count) {
    return static_cast<std::size_t>(2 * std::sqrt(count));
}

/// An origin amid the shapes, near which floats are most precise. There is none if floats would
/// still blur several of a sample: that is, leave their boxes only a few floats wide.
std::optional<Vec2> originForFloats(const ByTier<ShapeSubset>& subsets) {
    const std::size_t total = totalOf(subsets);
    const std::size_t samples = sampleCount(total);
    std::array<Aabb, 256> boxes; // NOLINT(*-member-init)
    Aabb all{};
    for (std::size_t n = 0; n < samples; ++n) {
        std::size_t place = samplePlace(n, total);
        const ShapeSubset* subset = subsets.data();
        for (; place >= subset->count; ++subset) {
            place -= subset->count;
        }
        boxes[n] = subset->source[(*subset)[place]];
        all = n == 0 ? boxes[n] : merged(all, boxes[n]);
    }
    const double step = std::exp2(std::ilogb(magnitude(sizeOf(all)) + 1e-300) - 4);
    const Vec2 origin =
        Vec2{std::round(centerOf(all).x / step), std::round(centerOf(all).y / step)} * step;
    const auto isBlurred = [&](const Aabb& box) {
        return sizeOf(box).x + sizeOf(box).y < magnitude(box.min - origin) * 0x1p-20 + 1e-30;
    };
    const bool fits = magnitude(origin) < 1e35 &&
                      std::count_if(boxes.data(), boxes.data() + samples, isBlurred) < 3;
    return fits ? std::optional(origin) : std::nullopt;
}

Vec2 startOf(const colisa_scene& /*scene*/, const Ray& ray) {
    return ray.start;
}
Vec2 startOf(const colisa_scene& scene, const Cast& cast) {
    return scene.shapes[cast.shape].a;
}

Path pathOf(const colisa_scene& /*scene*/, const Ray& ray, std::uint32_t probe) {
    return {{ray.start, ray.start}, ray.end - ray.start, probe};
}
Path pathOf(const colisa_scene& scene, const Cast& cast, std::uint32_t probe) {
    return {bounds(Shapes(scene)[cast.shape]), cast.move, probe};
}

} // namespace

/// Returns how many boxes are blurred.
template <class Real>
std::size_t Forest::fitAll(const ByTier<ShapeSubset>& subsets) {
    auto* const held = std::get_if<ByTier<Hierarchy<Real>>>(&m_trees);
    auto& trees = held ? *held : m_trees.emplace<ByTier<Hierarchy<Real>>>();
    std::size_t blurred = 0;
    for (const Tier tier : everyTier) {
        blurred += trees[tier].fit(subsets[tier], m_origin, m_pool);
    }
    return blurred;
}

void Forest::plant(const ByTier<ShapeSubset>& subsets) {
    const Stopwatch fitting;
    const std::optional<Vec2> origin = originForFloats(subsets);
    m_origin = origin.value_or(Vec2{});
    if (!origin || fitAll<float>(subsets) > mostBlurredAmong(totalOf(subsets))) {
        m_origin = {};
        fitAll<double>(subsets);
    }
    m_fitMs += fitting.ms();
    for (const Tier tier : everyTier) {
        arrange(tier, subsets[tier], false);
    }
}

void Forest::arrange(Tier tier, const ShapeSubset& subset, bool isSameSubset) {
    if (tier != Moving) {
        m_isGridGood.reset();
        m_raysWithoutGrid = 0;
    }
    with(tier, [&](auto& tree) {
        if (tier == Moving) {
            tree.rearrange(subset, isSameSubset, m_order, m_pool);
        } else {
            tree.arrange(subset, m_order, m_pool);
        }
    });
}

bool Forest::rebuild(Tier tier, const ShapeSubset& subset, bool isSameSubset) {
    const std::size_t blurred =
        with(tier, [&](auto& tree) { return tree.fit(subset, m_origin, m_pool); });
    std::size_t total = subset.count;
    for (const Tier other : everyTier) {
        total += other == tier ? 0 : shapesIn(other).size();
    }
    if (blurred > mostBlurredAmong(total)) {
        return false;
    }
    arrange(tier, subset, isSameSubset);
    return true;
}

void Forest::findPairs(Tier first, Tier second, const BoundsSource& source, const Emit& emit,
                       const LayerTable* table) {
    std::visit(
        [&](auto& trees) {
            if (table) {
                trees[first].addLayers(*source.scene, *table);
                trees[second].addLayers(*source.scene, *table);
            }
            const PairSearch search{source, emit, table != nullptr};
            if (first == second) {
                trees[first].findPairs(search, m_pool);
            } else {
                trees[first].findPairsWith(trees[second], search);
            }
        },
        m_trees);
}

void Forest::walk(std::span<const Path> paths, const colisa_visitor& visitor, const RayGrid* grid,
                  const colisa_scene* sceneToFetch) const {
    std::visit(
        [&]<class Real>(const ByTier<Hierarchy<Real>>& own) {
            const std::array trees{&own[Fixed].tree(), &own[Resting].tree(), &own[Moving].tree()};
            kernels().on<Real>().walk(paths, {trees, m_origin, grid, sceneToFetch, visitor});
        },
        m_trees);
}

/// The grid is built once there have been enough rays to pay for it.
const RayGrid* Forest::gridFor(std::size_t rays) {
    if (const auto* own = std::get_if<ByTier<Hierarchy<float>>>(&m_trees); own && !m_isGridGood) {
        const std::array trees{&(*own)[Fixed].tree(), &(*own)[Resting].tree()};
        m_raysWithoutGrid += rays;
        if (m_raysWithoutGrid * 16 > trees[0]->count + trees[1]->count) {
            m_isGridGood = m_grid.build(trees);
        }
    }
    return m_isGridGood.value_or(false) ? &m_grid : nullptr;
}

/// Probes that start near each other use the same nodes and shapes, which then stay in the cache.
bool Forest::isWorthSorting(std::size_t probes) const {
    const std::size_t shapes =
        shapesIn(Fixed).size() + shapesIn(Resting).size() + shapesIn(Moving).size();
    return probes >= 256 && probes * 64 >= shapes;
}

template <class Probe>
void Forest::walk(const colisa_scene& scene, std::span<const Probe> probes,
                  const colisa_visitor& visitor) {
    std::span<const CurveOrder::Entry> order;
    if (probes.size() > 1 && isWorthSorting(probes.size())) {
        setSize(m_starts, probes.size() + spare);
        setSize(m_keys, probes.size() + spare);
        for (std::size_t probe = 0; probe < probes.size(); ++probe) {
            const Vec2 start = lowest(
                highest(startOf(scene, probes[probe]) - m_origin, {-farthestFloat, -farthestFloat}),
                {farthestFloat, farthestFloat});
            const auto x = static_cast<float>(start.x);
            const auto y = static_cast<float>(start.y);
            m_starts[probe] = {x, y, x, y};
        }
        order = m_order.sort<float>({m_starts.data(), probes.size()}, m_keys.data(), m_pool);
    }
    const auto probeAt = [&](std::size_t place) {
        return order.empty() ? static_cast<std::uint32_t>(place) : order[place].box;
    };
    const RayGrid* const grid = std::is_same_v<Probe, Ray> ? gridFor(probes.size()) : nullptr;
    std::array<Path, 16> paths; // NOLINT(*-member-init)
    for (std::size_t first = 0; first < probes.size(); first += paths.size()) {
        const std::size_t count = std::min(paths.size(), probes.size() - first);
        for (std::size_t index = 0; index < count; ++index) {
            const std::size_t later = std::min(first + index + paths.size(), probes.size() - 1);
            hwy::Prefetch(&probes[probeAt(later)]);
            const std::uint32_t probe = probeAt(first + index);
            paths[index] = pathOf(scene, probes[probe], probe);
        }
        walk({paths.data(), count}, visitor, grid, order.empty() ? nullptr : &scene);
    }
}

template void Forest::walk(const colisa_scene&, std::span<const Ray>, const colisa_visitor&);
template void Forest::walk(const colisa_scene&, std::span<const Cast>, const colisa_visitor&);

} // namespace colisa::tuned
