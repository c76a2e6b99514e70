#include "questions/judgement.hpp"

namespace colisa {
namespace {

using reference::Meeting;

/// Counts and lists each pair as the chain's conventions rule on it.
struct PairCounter {
    Frame& frame;
    PairRules rules;
    bool listAgreed;
    Judgement judgement{};

    void count(const MeetingPair& pair, bool reported) {
        Tally& tally = judgement.tally;
        tally.pairs += reported ? 1 : 0;
        switch (const Ruling ruling = rules.ruleOn(pair, reported)) {
        case Ruling::Required:
            if (reported) {
                ++tally.agreed;
                list(JudgedPair::Agreed, pair, reported);
            }
            break;
        case Ruling::Loose:
        case Ruling::WithinMargin:
            ++tally.extra;
            tally.unjudged += ruling == Ruling::Loose ? 1 : 0;
            list(JudgedPair::LooseExtra, pair, reported);
            break;
        case Ruling::Borderline:
        case Ruling::Excused:
            ++tally.borderline;
            tally.agreed += reported ? 1 : 0;
            tally.excused += ruling == Ruling::Excused ? 1 : 0;
            list(JudgedPair::Borderline, pair, reported);
            break;
        case Ruling::Skipped:
            ++tally.skipped;
            list(JudgedPair::Skipped, pair, reported);
            break;
        case Ruling::Wrong:
            countFault(pair, reported);
        }
    }

    void countFault(const MeetingPair& pair, bool reported) {
        const bool touching = pair.meeting == Meeting::Touching;
        if (reported) {
            ++judgement.tally.extra;
            judgement.addFault(&Tally::wrongExtra,
                               {touching ? Fault::KeptTouching : Fault::Extra, pair.a, pair.b});
        } else {
            judgement.tally.missedTouching += touching ? 1 : 0;
            judgement.addFault(&Tally::missed,
                               {touching ? Fault::MissedTouching : Fault::Missed, pair.a, pair.b});
        }
        list(reported ? JudgedPair::WrongExtra : JudgedPair::Missed, pair, reported);
    }

    void list(JudgedPair::Kind kind, const MeetingPair& pair, bool reported) {
        if (listAgreed || kind != JudgedPair::Agreed) {
            judgement.list({kind, reported, frame.slot(pair.a), frame.slot(pair.b), frame.number(),
                            frame.id(pair.a), frame.id(pair.b)});
        }
    }
};

} // namespace

ProbeOutcome outcomeOfWrong(reference::Flaw flaw) {
    using reference::Flaw;
    if (flaw == Flaw::Missed || flaw == Flaw::NotFirst) {
        return ProbeOutcome::Missed;
    }
    return flaw == Flaw::Phantom ? ProbeOutcome::Phantom : ProbeOutcome::WrongValue;
}

void Judgement::list(const JudgedPair& pair) {
    if (m_listed.at(pair.kind)++ < mostListed) {
        listed.push_back(pair);
    }
}

void Judgement::record(ProbeOutcome outcome) {
    outcomes.push_back(outcome);
    ++tally.asked;
    tally.unanswered += outcome == ProbeOutcome::Unanswered ? 1 : 0;
    tally.wrongProbes += outcome >= ProbeOutcome::Phantom ? 1 : 0;
}

/// The first fault is kept, with two exceptions. An invalid answer replaces any fault, and any
/// other fault replaces a missed touch, which says least about the cause.
void Judgement::addFault(std::uint64_t Tally::*counter, Fault fault) {
    ++(tally.*counter);
    if (!firstFault || fault.symptom == Fault::Invalid ||
        (firstFault->symptom == Fault::MissedTouching && fault.symptom != Fault::MissedTouching)) {
        firstFault = std::move(fault);
    }
}

void Tally::add(const Tally& other, const Tally& replaced) {
    for (const auto count :
         {&Tally::pairs, &Tally::missed, &Tally::missedTouching, &Tally::extra, &Tally::wrongExtra,
          &Tally::unjudged, &Tally::skipped, &Tally::borderline, &Tally::excused, &Tally::agreed,
          &Tally::repeated, &Tally::invalid, &Tally::wrongValues, &Tally::asked,
          &Tally::wrongProbes, &Tally::unanswered, &Tally::notLeast, &Tally::returnedNothing}) {
        this->*count = this->*count - replaced.*count + other.*count;
    }
}

void Judgement::add(const Judgement& other, const Tally& replaced) {
    tally.add(other.tally, replaced);
    for (const JudgedPair& pair : other.listed) {
        list(pair);
    }
    if (!firstFault) {
        firstFault = other.firstFault;
    }
    illustration = other.illustration;
}

Judgement judgeMeetings(std::vector<colisa_pair>& reported, std::span<const MeetingPair> expected,
                        Frame& frame, const Conventions& conventions, bool listAgreed) {
    std::ranges::sort(reported,
                      [](colisa_pair x, colisa_pair y) { return pairKey(x) < pairKey(y); });

    // Both lists are sorted, so one walk down them finds every difference.
    PairCounter counter{frame, {conventions, frame}, listAgreed};
    auto next = expected.begin();
    const auto nextKey = [&] {
        return next == expected.end() ? UINT64_MAX : pairKey({next->a, next->b});
    };
    std::uint64_t previous = 0; // no pair has this key
    for (const colisa_pair given : reported) {
        const MeetingPair apart{std::min(given.a, given.b), std::max(given.a, given.b),
                                Meeting::Apart};
        while (nextKey() < pairKey(given)) {
            counter.count(*next++, false);
        }
        if (pairKey(given) == previous) {
            counter.judgement.addFault(&Tally::repeated, {Fault::Repeated, apart.a, apart.b});
            counter.list(JudgedPair::Repeated, apart, true);
        } else {
            counter.count(nextKey() == pairKey(given) ? *next++ : apart, true);
        }
        previous = pairKey(given);
    }
    while (next != expected.end()) {
        counter.count(*next++, false);
    }
    return std::move(counter.judgement);
}

} // namespace colisa
