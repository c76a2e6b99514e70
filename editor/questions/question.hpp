#pragma once

#include "questions/judgement.hpp"

namespace colisa {

struct Attack;
class ProbeMaker;

/// Something that a detector can be asked, such as which pairs meet. Each is one folder beside this
/// file. Running, timing, tables, panes and `check` know only this interface. A question holds no
/// state. Derive from QuestionWith, below; docs/architecture.md goes through the steps.
class Question {
public:
    virtual ~Question() = default;

    /// As `--ask` takes it. Null for one that only `check` asks.
    virtual const char* key() const { return nullptr; }
    virtual Message title() const { return {}; }

    /// Whether the chain has a link with the call. If not, each probe goes unanswered.
    virtual bool isAnsweredBy(const Conventions& conventions) const = 0;

    // ---- Probes. A question that takes any is asked about those of the frame that it accepts.
    // ----

    virtual bool takesProbes() const { return false; }
    virtual bool accepts(const Probe& /*probe*/) const { return false; }

    /// Up to `count` seeded probes, such as a game might ask of that frame.
    virtual std::vector<Probe> makeProbes(ProbeMaker& /*maker*/, std::size_t /*count*/) const {
        return {};
    }

    /// For the error map: the probe that tries `swept` against the shape whose id is 1. A cast has
    /// that move, and a ray goes between the ends of `swept`, which is then a polyline.
    virtual std::optional<Probe> probeToMap(const Shape& /*swept*/, Vec2 /*move*/) const {
        return std::nullopt;
    }

    // ---- Asking and judging. The Harness calls these. Those with a worker throw WorkerFault. ----

    /// Puts the question to the chain in the worker, which has the frame's shapes already.
    virtual RunReport run(Worker& worker, const Frame& frame, const Conventions& conventions,
                          double burstMs) const = 0;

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

    /// What a comparison says under a chain's row. `frame` is the last that was judged, so the
    /// first fault's cause has been filled in already.
    virtual std::vector<Message> findings(const Judgement& judgement, const Frame& frame) const;

    // ---- Checking ----

    /// The kinds of case that `check` tries, the plainest first; none if the chain does not answer
    /// this question. `index` is a chain that may be put in front of it, or null.
    virtual std::vector<Attack> attacks(const Chain& chain, const Chain* index) const = 0;

    /// The command and flags that show a saved failure again; empty if only `check` can.
    virtual std::vector<std::string> commandToRepeat() const;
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
const Question& distancesQuestion();
const Question& raysQuestion();
const Question& castsQuestion();

/// In the order in which `check` asks them. That sets each attack's seed, so add new ones last.
inline std::vector<const Question*> allQuestions() {
    return {&pairsQuestion(),     &regionsQuestion(), &contactsQuestion(), &drawingsQuestion(),
            &distancesQuestion(), &raysQuestion(),    &castsQuestion()};
}

/// Those that have a key.
std::vector<const Question*> askableQuestions();

/// The keys of those that a chain with these conventions answers.
std::vector<std::string> keysAnsweredBy(const Conventions& conventions);

} // namespace colisa
