#include "check/check.hpp"

#include "common/stopwatch.hpp"
#include "questions/shape_maker.hpp"
#include "scene/validation.hpp"

namespace colisa {
namespace {

/// Whether two failures most likely have one cause. A pair test has separate code for each pairing
/// of kinds, so its failures on different kinds are told apart.
bool areAlike(const Counterexample& first, const Counterexample& second) {
    const auto signatureOf = [](const Counterexample& example) {
        const auto& [trial, fault] = example;
        const bool byKinds = fault.symptom <= Fault::Extra && trial.probes == 0 &&
                             trial.frames == 1 && trial.before.empty() &&
                             !trial.chain.links.front().detector.finds;
        const std::uint32_t kinds = byKinds ? kindOf(trial.shapes[fault.a].geometry) |
                                                  kindOf(trial.shapes[fault.b].geometry)
                                            : 0;
        // A plugin's crash has no kind but its own words, in which only the numbers may differ.
        std::string crash = fault.endsWorker() ? fault.cause.english() : "";
        std::erase_if(crash, [](char letter) { return letter >= '0' && letter <= '9'; });
        return std::tuple(fault.symptom, fault.aspect, kinds, crash,
                          fault.endsWorker() ? nullptr : trial.question);
    };
    return signatureOf(first) == signatureOf(second);
}

class Checker {
public:
    Checker(const Chain& chain, const CheckOptions& options, Progress& progress)
        : result{chain.text, options.seed}, m_chain(chain), m_options(options),
          m_progress(progress), m_runner(options.timeout, progress) {}

    CheckResult result;

    /// `index` is a chain to try this one behind, or null.
    void run(const Chain* index) {
        std::vector<std::pair<const Question*, Attack>> attacks;
        for (const Question* question : allQuestions()) {
            for (Attack& attack : question->attacks(m_chain, index)) {
                attacks.emplace_back(question, std::move(attack));
            }
        }
        for (const auto& [question, attack] : attacks) {
            m_progress.begin(Message::tr("Checking %1: %2").arg(m_chain.text, attack.title),
                             static_cast<double>(result.attacks.size()) /
                                 static_cast<double>(attacks.size()));
            result.attacks.push_back({attack.key, attack.title});
            if (!m_hangs) {
                run(*question, attack, result.attacks.back());
            }
        }
        result.output = m_runner.output();

        // If it misses plain overlaps too, then writing < for <= is not why it misses touches.
        const auto misses = [](const Failure& failure) {
            return failure.example.fault.symptom == Fault::Missed;
        };
        for (Failure& failure : result.failures) {
            if (failure.example.fault.symptom == Fault::MissedTouching &&
                std::ranges::any_of(result.failures, misses)) {
                failure.diagnosis = {
                    Message::tr(
                        "It misses shapes that touch exactly too. Mend the other failures first."),
                    {}};
            }
        }
    }

private:
    void run(const Question& question, const Attack& attack, AttackResult& outcome) {
        ShapeMaker maker(m_chain, m_options.seed * 0x9E3779B97F4A7C15U + result.attacks.size());
        for (std::size_t made = 0; made < attack.cases * m_options.effort && !outcome.failure;
             ++made) {
            Case trial = attack.make(maker);
            trial.question = &question;
            std::erase_if(trial.shapes,
                          [](const Shape& shape) { return problemWith(shape).has_value(); });
            attempt(trial, outcome);
            if (trial.shapes.size() == 2 && trial.probes == 0 && !outcome.failure) {
                std::swap(trial.shapes[0].geometry, trial.shapes[1].geometry);
                attempt(trial, outcome);
            }
        }
    }

    void attempt(const Case& trial, AttackResult& outcome) {
        ++outcome.cases;
        std::optional<Fault> fault;
        const double ms = millisecondsFor([&] { fault = m_runner.run(trial); });
        if (fault) {
            m_hangs = fault->symptom == Fault::TimedOut || (fault->endsWorker() && ms > 1000);
            outcome.failure = investigate({trial, *fault}, outcome.key);
        }
        m_previous = trial.shapes;
    }

    std::optional<Fault> runAfresh(const Case& trial) {
        m_runner.restart();
        return m_runner.run(trial);
    }

    /// An earlier failure that would account for this one. It has no clues, or the same kinds.
    std::optional<std::size_t> knownCauseOf(const Counterexample& example,
                                            const std::vector<Message>& clues = {}) const {
        for (std::size_t index = 0; index < result.failures.size(); ++index) {
            const Failure& known = result.failures[index];
            const bool bothStale = known.example.trial.frames + known.example.trial.runs > 2 &&
                                   !example.trial.before.empty();
            const std::vector<Message>& knownClues = known.diagnosis.clues;
            const bool cluesAgree = knownClues.empty() || mapped(knownClues, &Message::pattern) ==
                                                              mapped(clues, &Message::pattern);
            if (bothStale ||
                (areAlike(known.example, example) && (cluesAgree || example.fault.endsWorker()))) {
                return index;
            }
        }
        return std::nullopt;
    }

    /// Shrinks and explains a failure, unless it is a known one. Returns its place among them.
    std::size_t investigate(Counterexample found, const std::string& attack) {
        if (const auto known = found.fault.endsWorker() ? knownCauseOf(found) : std::nullopt) {
            return *known;
        }
        // A saved scene is run in a new worker, so that is where it must fail.
        if (!found.fault.endsWorker() && !runAfresh(found.trial)) {
            found.trial.before = m_previous;
        }
        std::optional<Counterexample> shrunk = shrink(found, false);
        if (!shrunk) {
            shrunk = shrink(found, true);
        }
        const Counterexample& example = shrunk ? *shrunk : found;
        m_runner.setTimeout(m_hangs ? briefTimeout() : m_options.timeout);
        Diagnosis diagnosis = diagnose(example, m_chain, m_runner);
        m_runner.setTimeout(m_options.timeout);
        if (!shrunk) {
            diagnosis.clues = {Message::tr("It did not fail every time. Look for memory that is "
                                           "not set, or for something kept outside the detector.")};
        }
        if (const auto known = knownCauseOf(example, diagnosis.clues)) {
            return *known;
        }
        result.failures.push_back({attack, example, std::move(diagnosis)});
        return result.failures.size() - 1;
    }

    double briefTimeout() const { return std::min(m_options.timeout, 0.2); }

    /// None if the result does not fail in a new worker.
    std::optional<Counterexample> shrink(const Counterexample& found, bool afresh) {
        m_runner.setTimeout(m_hangs ? briefTimeout() : m_options.timeout);
        Counterexample example = withFewestShapes(found, m_chain, m_runner, afresh);
        if (!knownCauseOf(example)) {
            example = withRoundestNumbers(example, m_runner, afresh);
            example = withFewestShapes(example, m_chain, m_runner, afresh);
        }
        m_runner.setTimeout(m_options.timeout);
        const std::optional<Fault> fault = runAfresh(example.trial);
        return fault ? std::optional(Counterexample{example.trial, *fault}) : std::nullopt;
    }

    const Chain& m_chain;
    CheckOptions m_options;
    Progress& m_progress;
    CaseRunner m_runner;
    std::vector<Shape> m_previous;
    bool m_hangs = false; ///< Or takes long to fail, as when it runs out of memory.
};

} // namespace

Message Failure::explanation() const {
    Message text = diagnosis.sentence;
    for (const Message& clue : diagnosis.clues) {
        text = Message::tr("%1 %2").arg(text, clue);
    }
    return text;
}

Scene Failure::scene() const {
    Scene scene = sceneWith(example.trial.shapes);
    scene.info.name = diagnosis.sentence.english();
    if (!namesAFile(example.trial.chain.text)) {
        scene.info.compare = {example.trial.chain.text};
    }
    return scene;
}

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

std::size_t CheckResult::cases() const {
    std::size_t sum = 0;
    for (const AttackResult& attack : attacks) {
        sum += attack.cases;
    }
    return sum;
}

CheckResult check(const Chain& chain, const Catalogue& catalogue, const CheckOptions& options,
                  Progress& progress) {
    if (chain.loadFault) {
        return {chain.text, options.seed, chain.loadFault->message()};
    }
    std::optional<Chain> index;
    if (catalogue.find(indexForChecks)) {
        index = resolveChain(indexForChecks, catalogue, progress);
    }
    const std::optional<Exercise> exercise = exerciseFor(chain, options.exercise);
    Chain judged = chain;
    judged.links.back().detector.exactOn |= exercise ? exercise->exactOn : 0;
    Checker checker(judged, options, progress);
    checker.run(index ? &*index : nullptr);
    CheckResult result = std::move(checker.result);
    result.exercise = exercise ? exercise->key : "";
    if (exercise && result.passed()) {
        result.grade = exercise->grade(judged, 4 * options.timeout, progress);
    }
    return result;
}

} // namespace colisa
