#include "check/check.hpp"

#include "check/inference.hpp"
#include "questions/asking.hpp"

namespace colisa {
namespace {

/// Lists a failure for each convention, after the bugs.
void addConventions(const Inference& inference, const Chain& chain, CaseRunner& runner,
                    CheckResult& result) {
    const std::size_t bugs = result.failures.size();
    for (const auto& [convention, finding] : inference.explained) {
        Failure failure =
            explain(finding.example, result.attacks.at(finding.attack).key, chain, runner);
        failure.convention = convention;
        result.failures.push_back(std::move(failure));
    }
    for (const auto& [attack, place] : inference.explanationByAttack) {
        std::optional<std::size_t>& failure = result.attacks.at(attack).failure;
        failure = failure.value_or(bugs + place);
    }
    result.added = inference.added;
    result.suggested = inference.suggested;
}

} // namespace

Verdict verdictOn(const Fault& fault) {
    const Verdict ending = fault.symptom == Fault::TimedOut ? Verdict::Timeout : Verdict::Crashed;
    return fault.endsWorker() ? ending : Verdict::Wrong;
}

Verdict CheckResult::verdict() const {
    if (loadFailure) {
        return Verdict::Crashed;
    }
    Verdict worst = grade && !grade->passed ? Verdict::Wrong : Verdict::Pass;
    for (const Failure& failure : failures) {
        worst = std::max(worst, verdictOn(failure.example.fault));
    }
    return worst;
}

CaseCounts CheckResult::counts() const {
    CaseCounts sum;
    for (const AttackResult& attack : attacks) {
        sum.add(attack.counts);
    }
    return sum;
}

CheckResult check(const Chain& chain, const Catalogue& catalogue, const CheckOptions& options,
                  Progress& progress) {
    CheckResult result{.chain = chain.text,
                       .seed = options.seed,
                       .assumed = chain.assumed,
                       .effort = options.effort};
    if (chain.loadFault) {
        result.loadFailure = chain.loadFault->message();
        return result;
    }
    for (const Link& link : chain.links) {
        if (chain.isUnderTest(link)) {
            result.pluginPath = link.detector.path;
        }
    }
    std::optional<Chain> index;
    if (catalogue.find(indexForChecks)) {
        index = resolveChain(indexForChecks, catalogue, progress);
    }
    const std::optional<Exercise> exercise = exerciseFor(chain, options.exercise);
    const Chain typed = exercise ? exercise->heldToIt(chain) : chain;

    std::vector<const Question*> questions = allQuestions();
    if (exercise) {
        std::erase_if(questions, [](const Question* question) {
            return question->takesProbes() && question != &regionsQuestion();
        });
        if (!Conventions(chain).decidesPairs()) {
            result.loadFailure =
                Message::tr("it neither finds nor tests pairs, which the exercise asks for");
            return result;
        }
    }
    result.helpersNote = exercise ? std::nullopt : helpersNote(chain);

    CaseRunner runner(options.timeout, progress);
    Surveyor surveyor(questions, index ? &*index : nullptr, options, runner, progress);
    const Survey first =
        surveyor.survey({typed, Message::tr("Checking %1: %2").arg(chain.text), options.seed});
    if (first.attacks.empty() || !first.attacks.front().applies) { // the plainest cases
        throw Error(Message::tr("%1 cannot be checked, because its kinds, pairings and conventions "
                                "leave no pair of shapes to ask it about")
                        .arg(chain.text));
    }
    result.attacks = first.attacks;
    const std::optional<Inference> inference =
        exercise ? std::nullopt : inferConventions(typed, first, options.seed, surveyor, runner);
    progress.begin(Message::tr("Shrinking the failures of %1").arg(chain.text));
    result.failures = investigate(inference ? inference->remaining : first.findings, typed,
                                  inference ? inference->chain : typed, options.mostFailures,
                                  result.attacks, runner);
    if (inference) {
        addConventions(*inference, typed, runner, result);
    }
    result.output = runner.output();

    result.exercise = exercise ? exercise->key : "";
    if (exercise && result.passed()) {
        result.grade = exercise->grade(typed, 4 * options.timeout, progress);
    }
    return result;
}

} // namespace colisa
