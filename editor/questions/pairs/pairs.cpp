#include "questions/pairs/pairs.hpp"

#include "questions/harness.hpp"

namespace colisa {
namespace {

class PairsQuestion : public QuestionWith<std::vector<colisa_pair>> {
    const char* key() const override { return "pairs"; }
    Message title() const override { return Message::tr("Pairs"); }

    bool isAnsweredBy(const Conventions& conventions) const override {
        return std::ranges::any_of(conventions.links(), &LinkClaims::decidesPairs);
    }

    RunReport run(Worker& worker, const Frame& /*frame*/, const Conventions& /*conventions*/,
                  double burstMs) const override {
        return worker.run(call::FindPairs{}, burstMs);
    }

    std::vector<colisa_pair> fetch(Worker& worker, const Frame& /*frame*/) const override {
        return worker.fetchPairs();
    }

    const TruePairs* truePairs(Frame& frame) const override { return &frame.truePairs(); }

    Judgement judge(std::vector<colisa_pair>& pairs, Frame& frame, const Conventions& conventions,
                    bool listAgreed) const override {
        const std::size_t invalid = std::erase_if(
            pairs, [&](colisa_pair pair) { return !isValidPair(pair, frame.shapes().size()); });
        Judgement judgement =
            judgeMeetings(pairs, frame.truePairs().sorted, frame, conventions, listAgreed);
        if (invalid > 0) {
            judgement.tally.invalid = invalid;
            judgement.firstFault = invalidPairFault();
        }
        return judgement;
    }

    Illustration draw(const std::vector<colisa_pair>& /*pairs*/, const Judgement& judgement,
                      Frame& /*frame*/) const override {
        return {.marks = judgement.listed};
    }

    Message describe(const Fault& fault, const Frame& frame) const override {
        return describePairFault(fault, frame);
    }

    std::vector<Message> findings(const Judgement& judgement, const Frame& frame) const override {
        return pairFindings(judgement, frame.isRecorded());
    }

    std::vector<Attack> attacks(const Chain& chain, const Chain* index) const override {
        return Conventions(chain).decidesPairs() ? pairAttacks(chain, index)
                                                 : std::vector<Attack>();
    }

    std::vector<std::string> commandToRepeat() const override { return {"compare"}; }
};

} // namespace

const Question& pairsQuestion() {
    static const PairsQuestion question;
    return question;
}

IdPair idsOf(colisa_pair pair, const FlatScene& shapes) {
    return {std::min(shapes.id(pair.a), shapes.id(pair.b)),
            std::max(shapes.id(pair.a), shapes.id(pair.b))};
}

std::vector<colisa_pair> runForPairs(Worker& worker, const FlatScene& shapes) {
    std::uint64_t invalid = worker.run().invalid;
    std::vector<colisa_pair> pairs = worker.fetchPairs();
    invalid +=
        std::erase_if(pairs, [&](colisa_pair pair) { return !isValidPair(pair, shapes.size()); });
    if (invalid > 0) {
        throw WorkerFault(
            WorkerFault::Crashed,
            Message::tr("it reported pairs that name no shape, or one shape twice: %1")
                .arg(invalid));
    }
    return pairs;
}

std::vector<IdPair> sortedIds(std::span<const colisa_pair> pairs, const FlatScene& shapes) {
    std::vector<IdPair> ids =
        mapped(pairs, [&](const colisa_pair pair) { return idsOf(pair, shapes); });
    std::ranges::sort(ids);
    if (const auto repeat = std::ranges::adjacent_find(ids); repeat != ids.end()) {
        throw WorkerFault(
            WorkerFault::Crashed,
            Message::tr("it reported the pair %1 %2 more than once").arg(repeat->a, repeat->b));
    }
    return ids;
}

std::vector<IdPair> detectPairs(const ChainOnScene& asked) {
    std::vector<IdPair> ids;
    requireAnswer(pairsQuestion(), asked.chain);
    askUnjudged(asked, [&](Worker& worker, Frame& frame) {
        const std::vector<colisa_pair> pairs = runForPairs(worker, frame.shapes());
        ids = sortedIds(pairs, frame.shapes());
        const Conventions conventions(asked.chain);
        PairRules rules(conventions, frame);
        const auto skipped = std::ranges::count_if(
            pairs, [&](colisa_pair pair) { return rules.isSkipped(pair.a, pair.b); });
        if (skipped > 0 && asked.caveat) {
            asked.caveat(Message::tr("Pairs that were kept without asking, because the chain's "
                                     "pairings or conventions do not accept them: %1")
                             .arg(skipped));
        }
    });
    return ids;
}

} // namespace colisa
