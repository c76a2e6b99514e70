#include "scene/pair_rule.hpp"

namespace colisa {

PairRule::PairRule(const SceneInfo& info) {
    const auto numberOf = [this](const std::string& layer) -> std::uint64_t {
        return m_layerNumbers.try_emplace(layer, m_layerNumbers.size() + 1).first->second;
    };
    for (const auto& [first, second] : info.ignore) {
        const std::uint64_t a = numberOf(first);
        const std::uint64_t b = numberOf(second);
        m_ignored.insert(m_ignored.end(), {a << 32U | b, b << 32U | a});
    }
    std::ranges::sort(m_ignored);
}

std::uint32_t PairRule::groupOf(const Shape& shape) const {
    const auto found = m_layerNumbers.find(shape.layer);
    return (found == m_layerNumbers.end() ? 0 : 2 * found->second) + (shape.isStatic ? 1 : 0);
}

bool PairRule::allows(const Shape& a, const Shape& b) const {
    const std::array groups{groupOf(a), groupOf(b)};
    colisa_scene two{};
    two.groups = groups.data();
    two.ignored = m_ignored.data();
    two.ignored_count = m_ignored.size();
    return colisa_can_pair(&two, 0, 1) != 0;
}

} // namespace colisa
