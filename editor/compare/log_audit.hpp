#pragma once

#include "compare/comparison.hpp"

#include <set>

namespace colisa {

/// Judges the pairs that a game logged as it would a chain's, and gives a row with no times. The
/// game is held to be exact on every kind of shape, unless conventions are assumed for it.
class LogAudit {
public:
    LogAudit(const AuditedLog& audited, const Scene& scene);

    void judge(Frame& frame);
    Row finish();

private:
    bool isCutOffIn(const Frame& frame) const;

    /// The logged pairs of that frame, as indices. Those that name no shape are left out, and
    /// counted in `invalid`.
    std::vector<colisa_pair> pairsIn(const Frame& frame, Judgement& invalid) const;

    void noteLayers(std::span<const colisa_pair> logged, const Judgement& judgement,
                    const Frame& frame);

    /// Ways in which the game may be right after all, by rules of its own.
    std::vector<Message> hints(bool sawWholeLog) const;

    using LayerPair = std::pair<std::string, std::string>; ///< In order.

    std::shared_ptr<const PairLog> m_log;
    Conventions m_conventions;
    RecordedPart m_recorded;
    bool m_leavesOutTheLevel; ///< It names none of the level's shapes.
    Row m_row;
    std::set<LayerPair> m_loggedLayers;
    std::set<LayerPair> m_missedLayers;
    std::uint64_t m_unjudgedFrames = 0;
};

} // namespace colisa
