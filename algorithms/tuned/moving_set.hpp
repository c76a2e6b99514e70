#pragma once

#include <colisa/extensions.hpp>

#include <vector>

namespace colisa::tuned {

/// Divides a scene's shapes into those that lie still, which can keep their tree from frame to
/// frame, and those that move. A shape that stops stays among the moving until the next `split`.
class MovingSet {
public:
    /// Sorted.
    const std::vector<std::uint32_t>& indices() const { return m_moving; }
    void clear() { m_moving.clear(); }

    /// Starts afresh with the shapes that this frame moves or adds, and returns the others.
    std::vector<std::uint32_t> split(const FrameChanges& changes, std::uint32_t count);

    /// Takes in the shapes that this frame moves or adds. Returns the new index of each shape of
    /// the last frame, with COLISA_REMOVED for one that has gone or begun to move. The list is
    /// empty if the still shapes and their indices are all as they were.
    std::span<const std::uint32_t> follow(const FrameChanges& changes);

    /// How many of the moving did not move in the last frame that was followed.
    std::size_t idleCount() const { return m_moving.size() - m_active.size(); }

private:
    void findActive(const FrameChanges& changes);

    std::vector<std::uint32_t> m_moving;
    std::vector<std::uint32_t> m_active; ///< Those that the frame moves or adds.
    std::vector<std::uint32_t> m_woken;  ///< Those that the frame moves, and that were still.
    std::vector<std::uint32_t> m_newIndices;
    std::uint32_t m_endOfStill = 0; ///< No still shape has this index or a higher one.
};

} // namespace colisa::tuned
