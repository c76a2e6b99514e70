#pragma once

#include "questions/conventions.hpp"
#include "questions/frame.hpp"

namespace colisa {

/// What a chain's conventions say of its answer on whether two shapes meet.
enum class Ruling : std::uint8_t {
    Required,     ///< It is the only right answer.
    Borderline,   ///< Allowed: the shapes are within rounding of touching, or may go either way.
    Excused,      ///< Allowed: they are within the coarser rounding that the chain declares.
    WithinMargin, ///< Allowed: they are apart, but by no more than the margin that it declares.
    Loose,        ///< Not judged: they are apart, but the chain does not claim to be exact on them.
    Skipped,      ///< Not judged: it was kept because a link does not accept it.
    Wrong,
};

/// Rules on the pairs of one frame. The frame and the conventions must outlive it.
class PairRules {
public:
    PairRules(const Conventions& conventions, Frame& frame);

    /// `pair` has what the referee finds in double precision.
    Ruling ruleOn(const MeetingPair& pair, bool reported);

    /// Whether a link kept it without being asked, and no other link is exact on it.
    bool isSkipped(std::uint32_t a, std::uint32_t b) { return standingOf(a, b).isSkipped(); }

    /// Whether any link that decides pairs is asked about these two shapes.
    bool isAskedAbout(std::uint32_t a, std::uint32_t b) { return standingOf(a, b).isAsked; }

private:
    /// What the links that are shown one pair claim of it.
    struct Standing {
        bool isAsked = false;
        bool isExact = false;
        bool isRefused = false; ///< By some link.
        bool mayDropTouching = false;
        bool mustDropTouching = false;
        double margin = HUGE_VAL; ///< The least among the exact links.

        bool isSkipped() const { return isRefused && !isExact; }
    };

    Standing standingOf(std::uint32_t a, std::uint32_t b);
    bool isAccepted(std::size_t link, std::uint32_t shape);
    Ruling wrongUnlessExcused(const MeetingPair& pair);

    const Conventions& m_conventions;
    Frame& m_frame;
    bool m_mayRefuse = false; ///< Whether any link has pairings, or refuses some shapes.

    /// By link and then by shape, as far as it has been asked: a long polygon is slow to test.
    std::vector<std::vector<std::optional<bool>>> m_accepted;
};

/// Whether the link that answers for a ray, cast, distance or contact must give the exact answer
/// for those two shapes, and not only that of volumes round them. It must, unless they are not
/// among the kinds that it lists as exact, or have holes that it is not shown. For a ray, give one
/// shape twice.
bool isHeldExact(const Answerers& answerers, colisa_pair pair, const Frame& frame);

} // namespace colisa
