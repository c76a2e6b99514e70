#include "check/survey.hpp"

#include "check/case_source.hpp"
#include "common/stopwatch.hpp"

#include <set>

namespace colisa {

void CaseCounts::add(const CaseCounts& other) {
    for (const auto count :
         {&CaseCounts::passed, &CaseCounts::failed, &CaseCounts::unjudged, &CaseCounts::unanswered,
          &CaseCounts::skipped, &CaseCounts::untidy, &CaseCounts::notLeast}) {
        this->*count += other.*count;
    }
}

Survey Surveyor::survey(const Request& request) {
    std::vector<std::pair<const Question*, Attack>> attacks;
    for (const Question* question : m_questions) {
        for (Attack& attack : question->attacks(request.chain, m_index)) {
            attacks.emplace_back(question, std::move(attack));
        }
    }
    Survey survey;
    std::uint64_t place = 0;
    bool goesOn = true;
    for (const auto& [question, attack] : attacks) {
        m_progress.begin(request.stage.arg(attack.title),
                         static_cast<double>(survey.attacks.size()) /
                             static_cast<double>(attacks.size()));
        const std::uint64_t seed =
            request.seed * 0x9E3779B97F4A7C15U + (attack.ownSeed ? *attack.ownSeed : ++place);
        survey.attacks.push_back({attack.key, attack.title});
        if (goesOn) {
            goesOn = runAttack(request, *question, attack, seed, survey);
        } else {
            survey.attacks.back().counts.skipped = attack.cases * m_options.effort;
        }
    }
    return survey;
}

bool Surveyor::runAttack(const Request& request, const Question& question, const Attack& attack,
                         std::uint64_t seed, Survey& survey) {
    constexpr std::size_t mostCrashes = 3; // each costs a new process
    AttackResult& result = survey.attacks.back();
    CaseSource source(question, attack, request.chain, seed);
    std::set<FailureKind> seen;
    std::size_t crashes = 0;
    for (std::size_t left = attack.cases * m_options.effort; left > 0; --left) {
        const std::vector<Case> cases = source.next();
        if (cases.empty() && result.counts.run() == 0) {
            result.applies = false;
            return true;
        }
        result.counts.skipped += cases.empty() ? 1 : 0;
        for (const Case& trial : cases) {
            std::vector<Shape> previous = std::exchange(m_previous, trial.shapes);
            const Outcome outcome = outcomeOf(trial, request.remembers);
            ++(result.counts.*outcome.counter);
            result.counts.untidy += outcome.isUntidy ? 1 : 0;
            result.counts.notLeast += outcome.isNotLeast ? 1 : 0;
            if (!outcome.fault) {
                continue;
            }
            const Finding finding{survey.attacks.size() - 1,
                                  {trial, *outcome.fault, outcome.isSlow},
                                  std::move(previous)};
            const FailureKind kind(finding.example);
            ++survey.counts[kind];
            if (seen.insert(kind).second) {
                survey.findings.push_back(finding);
            }
            survey.hung = outcome.isSlow;
            crashes += outcome.fault->endsWorker() ? 1 : 0;
            const bool isEnough = request.endsAt && request.endsAt(survey, finding);
            if (isEnough || outcome.isSlow || crashes == mostCrashes) {
                result.counts.skipped += left - 1;
                return !isEnough && !survey.hung;
            }
        }
    }
    return true;
}

Surveyor::Outcome Surveyor::outcomeOf(const Case& trial, bool remembers) {
    std::string fingerprint = fingerprintOf(trial);
    if (const auto known = m_outcomes.find(fingerprint); remembers && known != m_outcomes.end()) {
        m_progress.check();
        return known->second;
    }
    const Stopwatch stopwatch;
    Outcome outcome{m_runner.run(trial), false, &CaseCounts::passed};
    if (const std::optional<Fault>& fault = outcome.fault) {
        outcome.counter = &CaseCounts::failed;
        outcome.isSlow =
            fault->symptom == Fault::TimedOut || (fault->endsWorker() && stopwatch.ms() > 2000);
        const Tally& tally = m_runner.tally();
        outcome.isUntidy = !fault->endsWorker() && tally.faults() == tally.repeated + tally.invalid;
    } else if (m_runner.tally().unjudged > 0) {
        outcome.counter = &CaseCounts::unjudged;
    } else if (m_runner.tally().unanswered > 0) {
        outcome.counter = &CaseCounts::unanswered;
    } else {
        outcome.isNotLeast = m_runner.tally().notLeast > 0;
    }
    constexpr std::size_t mostRemembered = 300'000;
    if (!fingerprint.empty() && m_outcomes.size() < mostRemembered) {
        m_outcomes.insert_or_assign(std::move(fingerprint), outcome);
    }
    return outcome;
}

} // namespace colisa
