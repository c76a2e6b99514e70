#include "compare/judgement.hpp"

namespace colisa {
namespace {

using reference::Meeting;

class Judge {
public:
    Judge(Frame& frame, const Chain& chain, bool listAgreed)
        : m_frame(frame), m_chain(chain), m_single(chain.precision() == COLISA_SINGLE),
          m_listAgreed(listAgreed) {}

    Judgement judgement;

    void repeated(colisa_pair pair) { count(&Tally::repeated, JudgedPair::Repeated, pair); }

    void reported(colisa_pair pair, Meeting meeting) {
        const bool claimed =
            meeting == Meeting::Apart &&
            m_chain.isExactOn(m_frame.shapes().kind(pair.a), m_frame.shapes().kind(pair.b));
        ++judgement.tally.pairs;
        if (meeting == Meeting::Borderline || (claimed && isExcused(pair))) {
            ++judgement.tally.agreed;
            count(&Tally::borderline, JudgedPair::Borderline, pair);
        } else if (meeting == Meeting::Apart) {
            judgement.tally.wrongExtra += claimed ? 1 : 0;
            count(&Tally::extra, claimed ? JudgedPair::WrongExtra : JudgedPair::LooseExtra, pair);
        } else {
            count(&Tally::agreed, JudgedPair::Agreed, pair);
        }
    }

    void leftOut(const Frame::Entry& entry) {
        if (entry.meeting == Meeting::Borderline || isExcused({entry.a, entry.b})) {
            count(&Tally::borderline, JudgedPair::Borderline, {entry.a, entry.b});
        } else {
            judgement.tally.missedTouching += entry.meeting == Meeting::Touching ? 1 : 0;
            count(&Tally::missed, JudgedPair::Missed, {entry.a, entry.b});
        }
    }

private:
    bool isExcused(colisa_pair pair) {
        const bool excused = m_single && m_frame.isBorderlineInSingle(pair.a, pair.b);
        judgement.tally.excused += excused ? 1 : 0;
        return excused;
    }

    void count(std::uint64_t Tally::*counter, JudgedPair::Kind kind, colisa_pair pair) {
        ++(judgement.tally.*counter);
        if (m_listAgreed || kind != JudgedPair::Agreed) {
            judgement.list({kind, m_frame.shapes().slot(pair.a), m_frame.shapes().slot(pair.b),
                            m_frame.number()});
        }
    }

    Frame& m_frame;
    const Chain& m_chain;
    bool m_single;
    bool m_listAgreed;
};

} // namespace

void Judgement::list(const JudgedPair& pair) {
    if (m_listed.at(pair.kind)++ < mostListed) {
        listed.push_back(pair);
    }
}

void Judgement::add(const Judgement& other) {
    for (const auto count :
         {&Tally::pairs, &Tally::missed, &Tally::missedTouching, &Tally::extra, &Tally::wrongExtra,
          &Tally::borderline, &Tally::excused, &Tally::agreed, &Tally::repeated, &Tally::invalid}) {
        tally.*count += other.tally.*count;
    }
    for (const JudgedPair& pair : other.listed) {
        list(pair);
    }
}

Judgement judge(std::vector<colisa_pair> reported, Frame& frame, const Chain& chain,
                bool listAgreed) {
    Judge judge(frame, chain, listAgreed);
    // The worker has dropped these already, but a plugin shares its memory.
    judge.judgement.tally.invalid = std::erase_if(
        reported, [&](colisa_pair pair) { return !isValidPair(pair, frame.shapes().size()); });
    std::sort(reported.begin(), reported.end(),
              [](colisa_pair x, colisa_pair y) { return pairKey(x) < pairKey(y); });

    // Both lists are sorted, so one walk down them finds every difference.
    auto next = frame.truth().begin();
    const auto nextKey = [&] {
        return next == frame.truth().end() ? UINT64_MAX : pairKey({next->a, next->b});
    };
    std::uint64_t previous = 0; // no pair has this key
    for (const colisa_pair given : reported) {
        const colisa_pair pair{std::min(given.a, given.b), std::max(given.a, given.b)};
        while (nextKey() < pairKey(pair)) {
            judge.leftOut(*next++);
        }
        if (std::exchange(previous, pairKey(pair)) == pairKey(pair)) {
            judge.repeated(pair);
        } else {
            judge.reported(pair, nextKey() == pairKey(pair) ? (next++)->meeting : Meeting::Apart);
        }
    }
    while (next != frame.truth().end()) {
        judge.leftOut(*next++);
    }
    return std::move(judge.judgement);
}

} // namespace colisa
