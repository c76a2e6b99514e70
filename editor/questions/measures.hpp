// What distances and contacts share: each gives some numbers for a pair of shapes.
#pragma once

#include "questions/answer_text.hpp"
#include "questions/asking.hpp"
#include "questions/shape_maker.hpp"

namespace colisa {

/// One answer for each of the frame's pair probes. Throws WorkerFault if there are not that many.
template <class Value>
std::vector<Answer<Value>> fetchMeasures(Worker& worker, std::size_t count) {
    std::vector<Answer<Value>> answers = worker.fetch<call::MeasurePairs<Value>>();
    if (answers.size() != count) {
        throw WorkerFault(WorkerFault::Crashed, Message::tr("the worker's reply was garbled"));
    }
    return answers;
}

/// `Value` is a Distance or a Manifold.
template <class Value>
class MeasureQuestion : public QuestionWith<std::vector<Answer<Value>>> {
protected:
    using Answers = std::vector<Answer<Value>>;

    virtual Answerers answerersIn(const Conventions& conventions) const = 0;

    /// The attacks to try on a chain that has a link under test which answers this question.
    virtual std::vector<Attack> ownAttacks() const = 0;

    /// Counts an answer that has that flaw, and keeps it if it is the first that is wrong.
    static void record(Judgement& judgement, reference::Flaw flaw, colisa_pair pair,
                       const Answer<Value>& answer, const Frame& frame) {
        using reference::Flaw;
        if (flaw == Flaw::None || flaw == Flaw::Loose) {
            const ProbeOutcome sound =
                answer.hasValue() ? ProbeOutcome::Right : ProbeOutcome::Nothing;
            judgement.tally.unjudged += flaw == Flaw::Loose ? 1 : 0;
            judgement.record(flaw == Flaw::Loose ? ProbeOutcome::Loose : sound);
            return;
        }
        const bool isClear =
            frame.referee().judge(pair.a, pair.b) == reference::Meeting::Overlapping;
        judgement.addFault(&Tally::wrongValues, {.symptom = Fault::WrongValue,
                                                 .a = pair.a,
                                                 .b = pair.b,
                                                 .aspect = {static_cast<int>(flaw)},
                                                 .probe = judgement.outcomes.size(),
                                                 .isClear = isClear,
                                                 .given = answer.value});
        judgement.record(outcomeOfWrong(flaw));
    }

private:
    bool isAnsweredBy(const Conventions& conventions) const override {
        return answerersIn(conventions).exist();
    }
    bool takesProbes() const override { return true; }
    bool accepts(const Probe& probe) const override {
        return std::holds_alternative<PairProbe>(probe);
    }

    std::optional<Probe> probeToMap(const Shape& swept, Vec2 /*move*/) const override {
        return PairProbe{1, swept.id};
    }

    RunReport run(Worker& worker, const Frame& frame, const Conventions& conventions,
                  double burstMs) const override {
        return worker.run(
            call::MeasurePairs<Value>{frame.probedPairs(), answerersIn(conventions).test}, burstMs);
    }

    Answers fetch(Worker& worker, const Frame& frame) const override {
        return fetchMeasures<Value>(worker, frame.probedPairs().size());
    }

    std::vector<Attack> attacks(const Chain& chain, const Chain* /*index*/) const override {
        return answerersIn(Conventions(chain)).areUnderTest ? ownAttacks() : std::vector<Attack>();
    }
};

// In measures.cpp.

/// Wraps a maker of cases so that each case gets pair probes: for its first two shapes, and in a
/// crowd for others whose bounds overlap.
std::function<Case(ShapeMaker&)> askedInPairs(const std::function<Case(ShapeMaker&)>& make);

/// Whether a distance or a depth is negative by more than rounding, for shapes of that frame.
bool isClearlyNegative(double value, colisa_pair pair, const Frame& frame);

} // namespace colisa
