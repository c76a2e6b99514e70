#pragma once

#include <colisa/plugin.h>

#include <tuple>
#include <vector>

namespace colisa {

/// How a flat scene differs from the one before it. colisa_changes says what the lists mean.
struct ChangeLists {
    std::vector<std::uint32_t> removed{};
    std::vector<std::uint32_t> added{};
    std::vector<std::uint32_t> moved{};
    bool anyResized = false; ///< Whether one of `moved` has done more than move or turn.

    auto fields() { return std::tie(removed, added, moved, anyResized); }

    bool keepsIndices() const { return removed.empty() && added.empty(); }

    /// For each shape of the last scene, its index in this one, which has `count` shapes.
    std::vector<std::uint32_t> newIndices(std::uint32_t count) const {
        std::vector<std::uint32_t> indices(count + removed.size() - added.size());
        auto nextRemoved = removed.begin();
        auto nextAdded = added.begin();
        std::uint32_t now = 0;
        for (std::uint32_t before = 0; before < indices.size(); ++before) {
            if (nextRemoved != removed.end() && *nextRemoved == before) {
                indices[before] = COLISA_REMOVED;
                ++nextRemoved;
                continue;
            }
            for (; nextAdded != added.end() && *nextAdded == now; ++nextAdded) {
                ++now;
            }
            indices[before] = now++;
        }
        return indices;
    }
};

} // namespace colisa
