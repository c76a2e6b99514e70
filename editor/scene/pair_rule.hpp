#pragma once

#include "scene/scene.hpp"

#include <unordered_map>

namespace colisa {

/// Which shapes of a scene can be a pair: not two static ones, nor two whose layers ignore each
/// other. The rule itself is the SDK's colisa_can_pair. This puts a scene into the form it reads.
class PairRule {
public:
    explicit PairRule(const SceneInfo& info);

    bool allows(const Shape& a, const Shape& b) const;
    bool ignores(const std::string& layer, const std::string& other) const {
        return !allows({.layer = layer}, {.layer = other});
    }

    /// What colisa_scene holds in `groups` and `ignored`.
    std::uint32_t groupOf(const Shape& shape) const;
    const std::vector<std::uint64_t>& ignored() const { return m_ignored; }

private:
    /// From 1, for layers that ignore any.
    std::unordered_map<std::string, std::uint32_t> m_layerNumbers;
    std::vector<std::uint64_t> m_ignored;
};

} // namespace colisa
