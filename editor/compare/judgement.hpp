// A chain's pairs, held against the referee's.
#pragma once

#include "compare/truth.hpp"
#include "host/chain.hpp"

namespace colisa {

/// A pair on which a chain and the referee do not plainly agree.
struct Disagreement {
    enum Kind : std::uint8_t {
        Missed,
        WrongExtra, ///< Apart, though some link claims to be exact on both kinds.
        Repeated,
        LooseExtra, ///< Apart, and within the looseness of the chain's volumes.
        Borderline, ///< Within rounding of touching, whether the chain reported it or not.
    };
    static constexpr std::size_t kindCount = 5;

    Kind kind;
    Slot a, b;
    std::uint32_t frame;
};

struct Tally {
    std::uint64_t pairs = 0; ///< Different, valid pairs that the chain reported.
    std::uint64_t missed = 0;
    std::uint64_t missedTouching = 0; ///< Those of the missed that touch exactly.
    std::uint64_t extra = 0;
    std::uint64_t wrongExtra = 0; ///< Those of the extra that it had claimed to be exact on.
    std::uint64_t borderline = 0; ///< Those of its pairs that are borderline.
    std::uint64_t repeated = 0;
    std::uint64_t invalid = 0;

    std::uint64_t faults() const { return missed + wrongExtra + repeated + invalid; }
};

struct Judgement {
    /// The counts are whole, but only this many disagreements of each kind are listed.
    static constexpr std::size_t mostListed = 100'000;

    Tally tally;
    std::vector<Disagreement> disagreements;

    void list(const Disagreement& disagreement);

    /// Adds a later frame.
    void add(const Judgement& other);

private:
    std::array<std::size_t, Disagreement::kindCount> m_listed{};
};

Judgement judge(std::vector<colisa_pair> reported, const Truth& truth, const FlatScene& scene,
                const Chain& chain, std::uint32_t frame);

} // namespace colisa
