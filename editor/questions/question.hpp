#pragma once

#include "questions/judgement.hpp"

namespace colisa {

struct Attack;

/// Something that a detector can be asked, such as which pairs meet. Each is one folder beside this
/// file. Running, timing, tables, panes and `check` know only this interface. A question holds no
/// state. Derive from QuestionWith, below; docs/architecture.md goes through the steps.
class Question {
public:
    virtual ~Question() = default;

    // ---- Asking and judging. The Harness calls these. Those with a worker throw WorkerFault. ----

    /// One that takes probes is asked only about a frame that has some, all of which it accepts.
    virtual bool takesProbes() const { return false; }
    virtual bool accepts(const Shape& /*probe*/) const { return false; }
    bool canBeAskedWith(std::span<const Shape> probes) const {
        const auto isAccepted = [this](const Shape& probe) { return accepts(probe); };
        return !takesProbes() || (!probes.empty() && std::ranges::all_of(probes, isAccepted));
    }

    /// Puts the question to the chain in the worker, which has the frame's shapes already.
    virtual RunReport run(Worker& worker, const Frame& frame, double burstMs) const = 0;

    /// Fetches the last run's answers, and has the referee rule on them.
    virtual Judgement judgeLastRun(Worker& worker, Frame& frame, const Conventions& conventions,
                                   bool forDisplay) const = 0;

    /// The referee's pairs, for a comparison's summary, if this question needs them.
    virtual const TruePairs* truePairs(Frame& /*frame*/) const { return nullptr; }

    // ---- Saying what went wrong ----

    /// One sentence on a fault that `judge` found in this frame.
    virtual Message describe(const Fault& fault, const Frame& /*frame*/) const {
        return fault.cause;
    }

    /// A sentence that gives the right answer where that fault is; empty if there is none to give.
    virtual Message expectation(const Fault& fault, const Frame& frame) const;

    /// What a comparison says under a chain's row. `frame` is the last that was judged.
    virtual std::vector<Message> findings(const Judgement& judgement, const Frame& frame) const {
        return judgement.firstFault ? std::vector{describe(*judgement.firstFault, frame)}
                                    : std::vector<Message>();
    }

    // ---- Checking ----

    /// The kinds of case that `check` tries, the plainest first; none if the chain does not answer
    /// this question. `index` is a chain that may be put in front of it, or null.
    virtual std::vector<Attack> attacks(const Chain& chain, const Chain* index) const = 0;

    /// The command and flags that show a saved failure again; empty if only `check` can.
    virtual std::vector<std::string> commandToRepeat() const { return {}; }
};

/// A question whose answers, for one run, are of that type.
template <class Answers>
class QuestionWith : public Question {
public:
    Judgement judgeLastRun(Worker& worker, Frame& frame, const Conventions& conventions,
                           bool forDisplay) const final {
        Answers answers = fetch(worker, frame);
        Judgement judgement = judge(answers, frame, conventions, forDisplay);
        if (forDisplay) {
            judgement.illustration = draw(answers, judgement, frame);
        }
        return judgement;
    }

protected:
    /// A faulty plugin can overwrite its worker's memory, so check any index that is fetched.
    virtual Answers fetch(Worker& worker, const Frame& frame) const = 0;

    /// The ruling comes from algorithms/reference, never from the geometry that detectors use.
    virtual Judgement judge(Answers& answers, Frame& frame, const Conventions& conventions,
                            bool listAgreed) const = 0;

    virtual Illustration draw(const Answers& /*answers*/, const Judgement& /*judgement*/,
                              Frame& /*frame*/) const {
        return {};
    }
};

const Question& pairsQuestion();
const Question& regionsQuestion();
const Question& contactsQuestion();
const Question& drawingsQuestion();

/// In the order in which `check` asks them. That sets each attack's seed, so add new ones last.
inline std::vector<const Question*> allQuestions() {
    return {&pairsQuestion(), &regionsQuestion(), &contactsQuestion(), &drawingsQuestion()};
}

} // namespace colisa
