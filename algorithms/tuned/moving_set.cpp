#include "tuned/moving_set.hpp"

#include <iterator>

namespace colisa::tuned {

void MovingSet::findActive(const FrameChanges& changes) {
    m_active.resize(changes.moved.size() + changes.added.size());
    std::ranges::merge(changes.moved, changes.added, m_active.begin());
}

std::vector<std::uint32_t> MovingSet::split(const FrameChanges& changes, std::uint32_t count) {
    findActive(changes);
    m_moving = m_active;
    std::vector<std::uint32_t> still;
    still.reserve(count - m_moving.size());
    auto next = m_moving.begin();
    for (std::uint32_t shape = 0; shape < count; ++shape) {
        if (next != m_moving.end() && *next == shape) {
            ++next;
        } else {
            still.push_back(shape);
        }
    }
    m_endOfStill = still.empty() ? 0 : still.back() + 1;
    return still;
}

std::span<const std::uint32_t> MovingSet::follow(const FrameChanges& changes) {
    findActive(changes);
    for (std::uint32_t& shape : m_moving) {
        shape = changes.newIndex(shape);
    }
    std::erase(m_moving, COLISA_REMOVED);
    m_woken.clear();
    std::ranges::set_difference(changes.moved, m_moving, std::back_inserter(m_woken));
    if (!m_woken.empty() || !changes.added.empty()) {
        const std::vector<std::uint32_t> before = std::exchange(m_moving, {});
        std::ranges::set_union(before, m_active, std::back_inserter(m_moving));
    }
    if (m_woken.empty() && changes.firstRenumbered() >= m_endOfStill) {
        return {};
    }

    // Only the still shapes' indices are ever looked up.
    m_newIndices.resize(std::exchange(m_endOfStill, 0));
    auto woken = m_woken.begin();
    for (std::uint32_t old = 0; old < m_newIndices.size(); ++old) {
        std::uint32_t now = changes.newIndex(old);
        if (woken != m_woken.end() && *woken == now) {
            now = COLISA_REMOVED;
            ++woken;
        }
        m_newIndices[old] = now;
        m_endOfStill = now == COLISA_REMOVED ? m_endOfStill : now + 1;
    }
    return m_newIndices;
}

} // namespace colisa::tuned
