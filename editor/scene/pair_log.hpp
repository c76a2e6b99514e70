// The pairs that a game itself found to collide, as it logged them.
#pragma once

#include "scene/recording.hpp"

#include <algorithm>
#include <map>

namespace colisa {

struct LoggedPair {
    FrameNumber frame = 0;
    ShapeId a = 0, b = 0; ///< a <= b
    auto operator<=>(const LoggedPair&) const = default;
};

struct PairLog {
    std::string name;
    std::vector<LoggedPair> sorted{}; ///< Each once.
    /// If the log has no frames, its pairs are stored as frame 0, and `pairsIn` gives them for any
    /// frame.
    bool hasFrames = false;
    std::uint64_t repeats = 0; ///< Rows that gave a pair again, in either order.

    /// If the file ends in the middle of a row: the first frame that may lack some pairs.
    std::optional<FrameNumber> cutOffIn{};

    /// If the last row lacks only its line end, this is that row's frame. Its last cell may have
    /// been cut short.
    std::optional<FrameNumber> unendedIn{};

    /// For each row that has a name which no shape has: its frame, and the name.
    std::multimap<FrameNumber, std::string> unknownNames{};

    std::span<const LoggedPair> pairsIn(FrameNumber frame) const {
        return std::ranges::equal_range(sorted, hasFrames ? frame : 0, {}, &LoggedPair::frame);
    }
};

} // namespace colisa
