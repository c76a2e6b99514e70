// Attacking a chain with seeded cases, and shrinking those that it fails.
#pragma once

#include "check/counterexample.hpp"
#include "check/exercise.hpp"

namespace colisa {

/// What a check puts in front of a chain, to try it as a later link.
inline constexpr const char* indexForChecks = "quadtree";

struct CheckOptions {
    std::uint64_t seed = 1;
    std::size_t effort = 1; ///< Multiplies the number of cases.
    double timeout = 5;     ///< Seconds for one run, of at most 1,500 shapes.
    std::string exercise{}; ///< Marks it as this one, whatever it says that it is.
};

struct Failure {
    std::string attack; ///< The key of the one that found it.
    Counterexample example;
    Diagnosis diagnosis;

    /// The sentence, and then the clues.
    Message explanation() const;

    /// With panes that show the fault, if its chain has no path in it.
    Scene scene() const;
};

Verdict verdictOn(const Fault& fault);

struct AttackResult {
    std::string key;
    Message title;
    std::size_t cases = 0;                ///< 0 if the check ended before its turn.
    std::optional<std::size_t> failure{}; ///< Several attacks may come upon the same one.
};

struct CheckResult {
    std::string chain;
    std::uint64_t seed = 1;
    std::optional<Message> loadFailure{};
    std::vector<AttackResult> attacks{};
    std::vector<Failure> failures{};
    std::string output{}; ///< The end of what it printed.
    std::string exercise{};
    std::optional<Grade> grade{}; ///< Of an exercise, once all else passes.

    bool passed() const { return verdict() == Verdict::Pass; }
    Verdict verdict() const;
    std::size_t cases() const;
};

/// Each attack stops at its first failure, and a hang stops them all.
CheckResult check(const Chain& chain, const Catalogue& catalogue, const CheckOptions& options,
                  Progress& progress);

} // namespace colisa
