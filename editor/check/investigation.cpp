#include "check/investigation.hpp"

#include "check/shrinking.hpp"

namespace colisa {
namespace {

class Investigator {
public:
    Investigator(const Chain& typed, const Chain& judged, std::size_t most, CaseRunner& runner)
        : m_typed(typed), m_judged(judged), m_most(most), m_runner(runner) {}

    std::vector<Failure> failures;

    /// The place of the failure that stands for this finding. Shrinking is slow, so a finding of a
    /// kind that has been seen is put down to that one's failure, unless it is its attack's first.
    std::size_t causeOf(const Finding& finding, const std::string& attack, bool isFirst) {
        constexpr std::size_t mostLooks = 40;
        const FailureKind kind(finding.example);
        const bool isSpent =
            (failures.size() >= m_most || m_looks >= mostLooks) && !isFirstCrashOrHang(finding);
        if (const auto seen = m_seen.find(kind);
            seen != m_seen.end() && (isSpent || !isFirst || finding.example.fault.endsWorker())) {
            return seen->second;
        }
        if (isSpent) {
            return 0;
        }
        ++m_looks;
        const std::size_t place = lookInto(finding, attack);
        m_seen.emplace(kind, place);
        return place;
    }

private:
    /// The first crash and the first hang are always shown, since the verdict rests on them.
    bool isFirstCrashOrHang(const Finding& finding) const {
        const Fault& fault = finding.example.fault;
        return fault.endsWorker() && std::ranges::none_of(failures, [&](const Failure& failure) {
                   return failure.example.fault.symptom == fault.symptom;
               });
    }

    /// The place of an earlier failure that probably has the same cause. Either both depend on
    /// something kept from an earlier run, or they are of one kind and the earlier one has no clues
    /// or the same clues. Crashes and hangs of one kind match whatever their clues.
    std::optional<std::size_t> knownCauseOf(const Counterexample& example,
                                            const std::vector<Message>& clues = {}) const {
        for (std::size_t index = 0; index < failures.size(); ++index) {
            const Case& known = failures[index].example.trial;
            const bool bothStale = (known.frames + known.runs > 2 || !known.before.empty()) &&
                                   !example.trial.before.empty();
            const std::vector<Message>& knownClues = failures[index].diagnosis.clues;
            const bool cluesAgree = knownClues.empty() || mapped(knownClues, &Message::pattern) ==
                                                              mapped(clues, &Message::pattern);
            const bool isAlike = FailureKind(failures[index].example) == FailureKind(example);
            if (bothStale || (isAlike && (cluesAgree || example.fault.endsWorker()))) {
                return index;
            }
        }
        return std::nullopt;
    }

    std::size_t lookInto(const Finding& finding, const std::string& attack) {
        Counterexample found = finding.example;
        if (!found.fault.endsWorker()) {
            m_runner.restart();
            if (!m_runner.run(found.trial)) { // it passes alone, so the case before it is to blame
                found.trial.before = finding.previous;
            }
        }
        if (const auto known = knownCauseOf(found)) {
            return *known;
        }
        const auto isNew = [this](const Counterexample& example) { return !knownCauseOf(example); };
        const std::optional<Counterexample> small =
            shrunk(found, m_judged, m_runner, {.isWorthRounding = isNew});
        Failure failure = explain(small.value_or(found), attack, m_typed, m_runner);
        if (!small) {
            failure.diagnosis.clues = {
                Message::tr("It did not fail every time. Look for a variable that is not "
                            "initialised, or for state that is kept outside the detector.")};
        }
        if (const auto known = knownCauseOf(failure.example, failure.diagnosis.clues)) {
            return *known;
        }
        failures.push_back(std::move(failure));
        return failures.size() - 1;
    }

    const Chain& m_typed;
    const Chain& m_judged;
    std::size_t m_most;
    CaseRunner& m_runner;
    std::size_t m_looks = 0;
    std::map<FailureKind, std::size_t> m_seen; ///< By the kind that each had when it was found.
};

/// If it misses plain overlaps too, then writing < for <= is not why it misses touches.
void playDownMissedTouches(std::vector<Failure>& failures) {
    const auto misses = [](const Failure& failure) {
        return failure.example.fault.symptom == Fault::Missed;
    };
    for (Failure& failure : failures) {
        if (failure.example.fault.symptom == Fault::MissedTouching &&
            std::ranges::any_of(failures, misses)) {
            failure.diagnosis.sentence =
                Message::tr("It also misses shapes that touch exactly. Fix the other failures "
                            "first, since they may be the cause.");
            failure.diagnosis.clues.clear();
        }
    }
}

} // namespace

Message Failure::explanation() const {
    Message text = diagnosis.sentence;
    if (!diagnosis.expected.empty()) {
        text = Message::tr("%1 %2").arg(text, diagnosis.expected);
    }
    for (const Message& clue : diagnosis.clues) {
        text = Message::tr("%1 %2").arg(text, clue);
    }
    return text;
}

Scene Failure::scene() const {
    Scene scene = example.trial.scene();
    scene.info.name = diagnosis.sentence.english();
    scene.info.probes = example.trial.probes;
    if (!namesAFile(example.trial.chain.text)) {
        scene.info.compare = {example.trial.chain.text};
    }
    return scene;
}

std::vector<Failure> investigate(const std::vector<Finding>& findings, const Chain& typed,
                                 const Chain& judged, std::size_t most,
                                 std::vector<AttackResult>& attacks, CaseRunner& runner) {
    // A missed touch says least, so any other finding comes before it.
    std::vector<Finding> ordered = findings;
    std::ranges::stable_partition(ordered, [](const Finding& finding) {
        return finding.example.fault.symptom != Fault::MissedTouching;
    });
    Investigator investigator(typed, judged, most, runner);
    std::vector<const Finding*> later;
    for (const Finding& finding : ordered) {
        if (AttackResult& attack = attacks.at(finding.attack); !attack.failure) {
            attack.failure = investigator.causeOf(finding, attack.key, true);
        } else {
            later.push_back(&finding);
        }
    }
    for (const Finding* finding : later) {
        investigator.causeOf(*finding, attacks.at(finding->attack).key, false);
    }
    playDownMissedTouches(investigator.failures);
    return std::move(investigator.failures);
}

Failure explain(Counterexample example, const std::string& attack, const Chain& typed,
                CaseRunner& runner) {
    if (example.trial.chain.assumed != typed.assumed) {
        const auto impatient = runner.impatientIf(example.isSlow);
        Case asTyped = judgedAs(example.trial, typed);
        const std::optional<Fault> fault = runner.run(asTyped);
        if (fault && fault->symptom == example.fault.symptom &&
            fault->aspect == example.fault.aspect) {
            example.trial = std::move(asTyped);
            example.fault = *fault;
        }
    }
    Diagnosis diagnosis = diagnose(example, typed, runner);
    return {attack, std::move(example), std::move(diagnosis)};
}

} // namespace colisa
