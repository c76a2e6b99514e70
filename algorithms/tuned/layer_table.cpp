#include "tuned/layer_table.hpp"

#include <map>
#include <numeric>

namespace colisa::tuned {
namespace {

constexpr std::size_t unsharedBits = 30;

/// For each layer, those that it ignores.
std::vector<std::vector<std::uint32_t>> ignoredByLayer(const colisa_scene& scene) {
    const std::span keys(scene.ignored, scene.ignored_count);
    std::vector<std::vector<std::uint32_t>> ignored((keys.back() >> 32U) + 1);
    for (const std::uint64_t key : keys) {
        ignored[key >> 32U].push_back(static_cast<std::uint32_t>(key));
    }
    return ignored;
}

} // namespace

void LayerTable::assign(const colisa_scene& scene, std::span<const ShapeSubset> subsets) {
    if (scene.ignored_count == 0) {
        if (m_bits.size() > 2) {
            *this = {};
        }
        return;
    }
    const std::vector<std::vector<std::uint32_t>> ignored = ignoredByLayer(scene);
    m_bits.assign(2 * ignored.size(), {});

    // Like a group, a class is a number, doubled, plus 1 if static.
    std::map<std::vector<std::uint32_t>, std::size_t> numbers;
    std::vector<std::size_t> classOf;
    for (const std::vector<std::uint32_t>& others : ignored) {
        const std::size_t number = numbers.try_emplace(others, numbers.size()).first->second;
        classOf.insert(classOf.end(), {2 * number, 2 * number + 1});
    }
    std::vector<std::size_t> sizes(2 * numbers.size());
    m_sharesBits = sizes.size() > unsharedBits;
    for (const ShapeSubset& subset : subsets) {
        for (std::size_t place = 0; place < subset.count && m_sharesBits; ++place) {
            ++sizes[classOf[knownGroup(scene, subset[place])]];
        }
    }
    std::vector<std::size_t> bySize(sizes.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::stable_sort(bySize, std::greater(), [&](std::size_t each) { return sizes[each]; });

    std::vector<std::uint32_t> bitOf(sizes.size());
    std::uint32_t staticBits = 0;
    for (std::size_t rank = 0; rank < bySize.size(); ++rank) {
        const std::size_t isStatic = bySize[rank] % 2;
        bitOf[bySize[rank]] = 1U << (rank < unsharedBits ? rank : unsharedBits + isStatic);
        staticBits |= isStatic != 0 ? bitOf[bySize[rank]] : 0;
    }
    for (std::size_t group = 0; group < m_bits.size(); ++group) {
        std::uint32_t unwanted = 0;
        for (const std::size_t other : ignored[group / 2]) {
            unwanted |= bitOf[classOf[2 * other]] | bitOf[classOf[2 * other + 1]];
        }
        unwanted &= (1U << unsharedBits) - 1;
        m_bits[group] = {bitOf[classOf[group]], ~(unwanted | (group % 2 != 0 ? staticBits : 0))};
    }
}

LayerSummary LayerTable::summarise(const ShapeSubset& subset) const {
    const colisa_scene& scene = *subset.source.scene;
    const std::size_t differing =
        scene.groups ? subset.count : std::min<std::size_t>(subset.count, 1);
    LayerSummary summary;
    for (std::size_t place = 0; place < differing; ++place) {
        const std::uint32_t group = knownGroup(scene, subset[place]);
        summary.any.own |= m_bits[group].own;
        summary.any.wanted |= m_bits[group].wanted;
        summary.wantedByAll &= m_bits[group].wanted;
        summary.statics += group % 2;
    }
    return summary;
}

} // namespace colisa::tuned
