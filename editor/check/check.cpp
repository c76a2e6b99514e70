#include "check/check.hpp"

#include "check/attacks.hpp"
#include "common/stopwatch.hpp"
#include "runner/host/chain_text.hpp"
#include "scene/validation.hpp"

namespace colisa {
namespace {

/// What two failures share if they most likely have one cause.
std::string signatureOf(const Witness& witness) {
    const auto& [trial, fault] = witness;
    std::string signature = fault.cause.english();
    std::erase_if(signature, [](char letter) { return letter >= '0' && letter <= '9'; });
    const bool byKinds = fault.symptom <= Fault::Extra && trial.topic == Case::Pairs &&
                         trial.frames == 1 && trial.before.empty() &&
                         !trial.chain.links.front().detector.finds;
    const std::uint32_t kinds =
        byKinds ? kindOf(trial.shapes[fault.a].geometry) | kindOf(trial.shapes[fault.b].geometry)
                : 0;
    return signature + listOf({std::to_string(fault.symptom), std::to_string(kinds),
                               std::to_string(fault.endsWorker() ? Case::Pairs : trial.topic)});
}

std::string cluesOf(const Diagnosis& diagnosis) {
    std::string text;
    for (const Message& clue : diagnosis.clues) {
        text += clue.render(
            [](const std::string& pattern) { return pattern.substr(0, pattern.find('%')); });
    }
    return text;
}

class Checker {
public:
    Checker(const Chain& chain, const CheckOptions& options, Progress& progress)
        : result{chain.text, options.seed}, m_chain(chain), m_options(options),
          m_examiner(options.timeout, progress) {}

    CheckResult result;

    void run(const std::vector<Attack>& attacks) {
        for (const Attack& attack : attacks) {
            m_examiner.progress().begin(
                Message::tr("Checking %1: %2").arg(m_chain.text, attack.title),
                static_cast<double>(result.attacks.size()) / static_cast<double>(attacks.size()));
            result.attacks.push_back({attack.key, attack.title});
            if (!m_hangs) {
                run(attack, result.attacks.back());
            }
        }
        result.output = m_examiner.output();

        // Where plain overlaps are missed too, a < is not the cause.
        const auto misses = [](const Failure& failure) {
            return failure.witness.fault.symptom == Fault::Missed;
        };
        for (Failure& failure : result.failures) {
            if (failure.witness.fault.symptom == Fault::MissedTouching &&
                std::any_of(result.failures.begin(), result.failures.end(), misses)) {
                failure.diagnosis = {
                    Message::tr(
                        "It misses shapes that touch exactly too. Mend the other failures first."),
                    {}};
            }
        }
    }

private:
    void run(const Attack& attack, AttackResult& outcome) {
        ShapeMaker maker(m_chain, m_options.seed * 0x9E3779B97F4A7C15U + result.attacks.size());
        for (std::size_t made = 0; made < attack.cases * m_options.effort && !outcome.failure;
             ++made) {
            Case trial = attack.make(maker);
            std::erase_if(trial.shapes,
                          [](const Shape& shape) { return problemWith(shape).has_value(); });
            attempt(trial, outcome);
            if (trial.shapes.size() == 2 && trial.topic != Case::Region && !outcome.failure) {
                std::swap(trial.shapes[0].geometry, trial.shapes[1].geometry);
                attempt(trial, outcome);
            }
        }
    }

    void attempt(const Case& trial, AttackResult& outcome) {
        ++outcome.cases;
        std::optional<Fault> fault;
        const double ms = millisecondsFor([&] { fault = m_examiner.examine(trial); });
        if (fault) {
            m_hangs = fault->symptom == Fault::TimedOut || (fault->endsWorker() && ms > 1000);
            outcome.failure = investigate({trial, *fault}, outcome.key);
        }
        m_previous = trial.shapes;
    }

    std::optional<Fault> examineAfresh(const Case& trial) {
        m_examiner.restart();
        return m_examiner.examine(trial);
    }

    /// An earlier failure that would account for this one.
    std::optional<std::size_t> twinOf(const Witness& witness, const std::string& clues) const {
        for (std::size_t index = 0; index < result.failures.size(); ++index) {
            const Failure& known = result.failures[index];
            const bool bothStale = known.witness.trial.frames + known.witness.trial.runs > 2 &&
                                   !witness.trial.before.empty();
            const std::string knownClues = cluesOf(known.diagnosis);
            if (bothStale ||
                (signatureOf(known.witness) == signatureOf(witness) &&
                 (knownClues.empty() || knownClues == clues || witness.fault.endsWorker()))) {
                return index;
            }
        }
        return std::nullopt;
    }

    /// Returns its place among the failures.
    std::size_t investigate(Witness found, const std::string& attack) {
        if (const auto twin = found.fault.endsWorker() ? twinOf(found, {}) : std::nullopt) {
            return *twin;
        }
        // A saved scene is run in a new worker, so that is where it must fail.
        if (!found.fault.endsWorker() && !examineAfresh(found.trial)) {
            found.trial.before = m_previous;
        }
        std::optional<Witness> shrunk = shrink(found, false);
        if (!shrunk) {
            shrunk = shrink(found, true);
        }
        const Witness& witness = shrunk ? *shrunk : found;
        m_examiner.setTimeout(m_hangs ? briefTimeout() : m_options.timeout);
        Diagnosis diagnosis = diagnose(witness, m_chain, m_examiner);
        m_examiner.setTimeout(m_options.timeout);
        if (!shrunk) {
            diagnosis.clues = {Message::tr("It did not fail every time. Look for memory that is "
                                           "not set, or for something kept outside the detector.")};
        }
        if (const auto twin = twinOf(witness, cluesOf(diagnosis))) {
            return *twin;
        }
        result.failures.push_back({attack, witness, std::move(diagnosis)});
        return result.failures.size() - 1;
    }

    double briefTimeout() const { return std::min(m_options.timeout, 0.2); }

    /// None if the result does not fail in a new worker.
    std::optional<Witness> shrink(const Witness& found, bool afresh) {
        m_examiner.setTimeout(m_hangs ? briefTimeout() : m_options.timeout);
        Witness witness = withFewestShapes(found, m_chain, m_examiner, afresh);
        if (!twinOf(witness, "?")) {
            witness = withRoundestNumbers(witness, m_examiner, afresh);
            witness = withFewestShapes(witness, m_chain, m_examiner, afresh);
        }
        m_examiner.setTimeout(m_options.timeout);
        const std::optional<Fault> fault = examineAfresh(witness.trial);
        return fault ? std::optional(Witness{witness.trial, *fault}) : std::nullopt;
    }

    const Chain& m_chain;
    CheckOptions m_options;
    Examiner m_examiner;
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
    Scene scene = sceneWith(witness.trial.shapes);
    scene.info.name = diagnosis.sentence.english();
    if (!namesAFile(witness.trial.chain.text)) {
        scene.info.compare = {witness.trial.chain.text};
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
    Verdict worst = mark && !mark->passed ? Verdict::Wrong : Verdict::Pass;
    for (const Failure& failure : failures) {
        worst = std::max(worst, verdictOn(failure.witness.fault));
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
    checker.run(attacksOn(judged, index ? &*index : nullptr));
    CheckResult result = std::move(checker.result);
    result.exercise = exercise ? exercise->key : "";
    if (exercise && result.passed()) {
        result.mark = exercise->mark(judged, 4 * options.timeout, progress);
    }
    return result;
}

} // namespace colisa
