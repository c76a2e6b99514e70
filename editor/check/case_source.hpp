#pragma once

#include "questions/shape_maker.hpp"

namespace colisa {

/// One attack's cases, each with only shapes that the chain accepts and some pair that it is asked
/// about. Other conventions give the same cases from a seed, as far as they accept them.
class CaseSource {
public:
    /// The question, the attack and the chain must outlive this object.
    CaseSource(const Question& question, const Attack& attack, const Chain& chain,
               std::uint64_t seed)
        : m_question(question), m_attack(attack), m_conventions(chain), m_maker(chain, seed),
          m_spareMaker(chain, ~seed) {}

    /// A case, and then, if it is of two shapes, the same in the other order. Empty if no case
    /// could be made in many tries.
    std::vector<Case> next();

private:
    bool hasTestedPair(const Case& trial) const;

    const Question& m_question;
    const Attack& m_attack;
    Conventions m_conventions;
    ShapeMaker m_maker;
    ShapeMaker m_spareMaker; ///< For further tries, so that they do not change the later cases.
    std::size_t m_made = 0;
};

/// A key under which to remember a case's outcome. Two cases of one chain have the same key only if
/// the chain must answer and be judged alike on both, even under different conventions. It is empty
/// for a case whose outcome cannot be reused.
std::string fingerprintOf(const Case& trial);

} // namespace colisa
