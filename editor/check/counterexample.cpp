#include "check/counterexample.hpp"

namespace colisa {

std::pair<std::uint32_t, std::uint32_t> Counterexample::kindsAtFault() const {
    const Frame frame = trial.frame(fault.frame);
    return {frame.kind(fault.a), frame.kind(fault.b)};
}

FailureKind::FailureKind(const Counterexample& example)
    : symptom(example.fault.symptom), aspect(example.fault.aspect) {
    const Case& trial = example.trial;
    const Fault& fault = example.fault;
    if (fault.endsWorker()) {
        // A plugin's crash has no kind but its own words, in which only the numbers may differ.
        crash = fault.cause.english();
        std::erase_if(crash, [](char letter) { return letter >= '0' && letter <= '9'; });
        return;
    }
    question = trial.question;
    const bool isOfOnePairing = fault.symptom == Fault::WrongValue ||
                                (fault.symptom <= Fault::Extra && trial.probes.empty());
    if (isOfOnePairing && trial.frames == 1 && trial.before.empty() &&
        !trial.chain.links.front().detector.finds) {
        const auto [a, b] = example.kindsAtFault();
        shapeKinds = a | b;
    }
}

bool isRightForFloats(Case trial, CaseRunner& runner) {
    trial.chain.links.back().detector.precision = COLISA_SINGLE;
    return !runner.run(trial);
}

} // namespace colisa
