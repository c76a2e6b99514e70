// A chain's pairs, held against the referee's.
#pragma once

#include "compare/frame.hpp"
#include "runner/host/chain.hpp"

namespace colisa {

/// A pair that a chain reported, or should have.
struct JudgedPair {
    enum Kind : std::uint8_t {
        Missed,
        WrongExtra, ///< Apart, though some link claims to be exact on both kinds.
        Repeated,
        LooseExtra, ///< Apart, and within the looseness of the chain's volumes.
        Borderline, ///< Within rounding of touching, whether the chain reported it or not.
        Agreed,
    };
    static constexpr std::size_t kindCount = 6;

    Kind kind;
    Slot a, b;
    std::uint32_t frame;

    bool isFault() const { return kind <= Repeated; }
};

struct Tally {
    std::uint64_t pairs = 0; ///< Different, valid pairs that the chain reported.
    std::uint64_t missed = 0;
    std::uint64_t missedTouching = 0; ///< Those of the missed that touch exactly.
    std::uint64_t extra = 0;
    std::uint64_t wrongExtra = 0; ///< Those of the extra that it had claimed to be exact on.
    std::uint64_t borderline = 0; ///< Whether it reported them or not.
    std::uint64_t excused = 0;    ///< Those of the borderline that only single precision makes so.
    std::uint64_t agreed = 0;     ///< Its pairs that collide or are borderline.
    std::uint64_t repeated = 0;
    std::uint64_t invalid = 0;

    std::uint64_t faults() const { return missed + wrongExtra + repeated + invalid; }
};

struct Judgement {
    /// The counts are whole, but only this many pairs of each kind are listed.
    static constexpr std::size_t mostListed = 100'000;

    Tally tally;
    std::vector<JudgedPair> listed;

    void list(const JudgedPair& pair);

    /// Adds a later frame.
    void add(const Judgement& other);

private:
    std::array<std::size_t, JudgedPair::kindCount> m_listed{};
};

Judgement judge(std::vector<colisa_pair> reported, Frame& frame, const Chain& chain,
                bool listAgreed);

} // namespace colisa
