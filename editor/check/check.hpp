// Attacking a chain with seeded cases, and shrinking those that it fails.
#pragma once

#include "check/exercise.hpp"
#include "check/investigation.hpp"

namespace colisa {

/// What a check puts in front of a chain, to try it as a later link.
inline constexpr const char* indexForChecks = "quadtree";

Verdict verdictOn(const Fault& fault);

struct CheckResult {
    std::string chain;
    std::uint64_t seed = 1;
    std::optional<Message> loadFailure{};
    std::vector<AttackResult> attacks{}; ///< Under the conventions that it declares.
    std::vector<Failure> failures{};     ///< The bugs, and then those that conventions explain.
    std::string output{};                ///< The end of what it printed.
    std::string exercise{};
    std::optional<Grade> grade{}; ///< Of an exercise, once all else passes.

    std::optional<Message> helpersNote{};
    std::string assumed{}; ///< As `--assume` has it.
    std::size_t effort = 1;
    std::string pluginPath{};                 ///< Of the last link that is under test.
    std::vector<ConventionEntry> added{};     ///< The conventions that were worked out.
    std::vector<ConventionEntry> suggested{}; ///< Those and its own; or none, if none were.

    bool passed() const { return verdict() == Verdict::Pass; }
    Verdict verdict() const;
    CaseCounts counts() const;
    std::size_t cases() const { return counts().run(); }
};

/// An exercise is held to colisa's own rules, so no conventions are worked out for one.
CheckResult check(const Chain& chain, const Catalogue& catalogue, const CheckOptions& options,
                  Progress& progress);

} // namespace colisa
