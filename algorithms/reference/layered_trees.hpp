#pragma once

#include "reference/judge_pair.hpp"

#include <boost/iterator/function_output_iterator.hpp>

#include <algorithm>
#include <map>

namespace colisa::reference {

/// R-trees of some shapes. A large layer that ignores some layer gets a tree of its own, and the
/// shapes that ignore it never search that tree. Otherwise a pile of shapes that ignore each other
/// would take quadratic time.
class LayeredTrees {
public:
    LayeredTrees() = default;

    /// `indices` are the entries' shapes in the scene.
    LayeredTrees(const colisa_scene& scene, const std::vector<BoxTree::value_type>& entries,
                 std::span<const std::uint32_t> indices) {
        if (!scene.groups || scene.ignored_count == 0) {
            m_trees.emplace_back(0, BoxTree(entries));
            return;
        }
        std::map<std::uint32_t, std::vector<BoxTree::value_type>> byLayer;
        for (std::size_t entry = 0; entry < entries.size(); ++entry) {
            byLayer[scene.groups[indices[entry]] / 2].push_back(entries[entry]);
        }
        std::vector<BoxTree::value_type> rest;
        for (const auto& [layer, own] : byLayer) {
            if (layer > 0 && own.size() * own.size() > 16 * entries.size()) {
                m_trees.emplace_back(layer, BoxTree(own));
            } else {
                rest.insert(rest.end(), own.begin(), own.end());
            }
        }
        m_trees.emplace_back(0, BoxTree(rest));
    }

    template <class Take>
    void forEachNear(const colisa_scene& scene, std::uint32_t seeker, const Box& box,
                     const Take& take) const {
        const std::uint64_t own = scene.groups ? scene.groups[seeker] / 2 : 0;
        for (const auto& [layer, tree] : m_trees) {
            if (!std::binary_search(scene.ignored, scene.ignored + scene.ignored_count,
                                    own << 32U | layer)) {
                tree.query(bg::index::intersects(box), boost::make_function_output_iterator(take));
            }
        }
    }

private:
    std::vector<std::pair<std::uint32_t, BoxTree>> m_trees; ///< Layer 0 ignores nothing.
};

} // namespace colisa::reference
