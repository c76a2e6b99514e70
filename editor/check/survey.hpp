// Running every attack's cases on a chain, and counting what comes of them.
#pragma once

#include "check/counterexample.hpp"
#include "questions/shape_maker.hpp"

#include <unordered_map>

namespace colisa {

struct CheckOptions {
    std::uint64_t seed = 1;
    std::size_t effort = 1;        ///< Multiplies the number of cases.
    double timeout = 5;            ///< Seconds for one run, of at most 1,500 shapes.
    std::string exercise{};        ///< Marks it as this one, whatever it says that it is.
    std::size_t mostFailures = 10; ///< To shrink and explain.
};

/// A case that was run is counted as one of the first four.
struct CaseCounts {
    std::size_t passed = 0;
    std::size_t failed = 0;
    std::size_t unjudged =
        0; ///< Its answer may be that of a volume, on kinds that it makes no claim about.
    std::size_t unanswered = 0; ///< It gave no answer for a probe.
    std::size_t skipped = 0; ///< Not run, after a hang or crashes, or for want of accepted shapes.

    /// Those of the failed in which it found the right pairs, but repeated some or added some that
    /// name no two shapes.
    std::size_t untidy = 0;

    /// Those of the passed with a contact whose move is not the least, and was not promised to be.
    std::size_t notLeast = 0;

    std::size_t run() const { return passed + failed + unjudged + unanswered; }
    void add(const CaseCounts& other);
};

struct AttackResult {
    std::string key;
    Message title;
    CaseCounts counts{};
    bool applies = true;                  ///< False if the chain is asked about none of its cases.
    std::optional<std::size_t> failure{}; ///< Several attacks may come upon the same one.
};

/// A case that failed, as it was made.
struct Finding {
    std::size_t attack; ///< Its place among them.
    Counterexample example;
    std::vector<Shape> previous{}; ///< The case that was run before it.
};

struct Survey {
    std::vector<AttackResult> attacks;
    std::vector<Finding> findings; ///< Each attack's first of each kind.
    std::map<FailureKind, std::size_t> counts;
    bool hung = false; ///< Which ended it.

    std::size_t countOf(const FailureKind& kind) const {
        return counts.contains(kind) ? counts.at(kind) : 0;
    }
};

/// Surveys one chain, perhaps many times under different conventions.
class Surveyor {
public:
    struct Request {
        const Chain& chain;
        Message stage; ///< For the progress, with a place left for the attack's title.
        std::uint64_t seed;

        /// Whether a case that was run by an earlier survey may keep its outcome.
        bool remembers = false;

        /// Is shown each failure, once it is counted, and says whether to end the survey there.
        std::function<bool(const Survey&, const Finding&)> endsAt{};
    };

    /// `index` is a chain to try the others behind, or null.
    Surveyor(std::vector<const Question*> questions, const Chain* index,
             const CheckOptions& options, CaseRunner& runner, Progress& progress)
        : m_questions(std::move(questions)), m_index(index), m_options(options), m_runner(runner),
          m_progress(progress) {}

    Survey survey(const Request& request);

private:
    struct Outcome {
        std::optional<Fault> fault;
        bool isSlow;
        std::size_t CaseCounts::*counter;
        bool isUntidy = false;
        bool isNotLeast = false;
    };

    /// Returns whether the survey goes on.
    bool runAttack(const Request& request, const Question& question, const Attack& attack,
                   std::uint64_t seed, Survey& survey);
    Outcome outcomeOf(const Case& trial, bool remembers);

    std::vector<const Question*> m_questions;
    const Chain* m_index;
    const CheckOptions& m_options;
    CaseRunner& m_runner;
    Progress& m_progress;
    std::vector<Shape> m_previous;
    std::unordered_map<std::string, Outcome> m_outcomes; ///< By all that a case's outcome rests on.
};

} // namespace colisa
