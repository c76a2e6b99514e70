#include "compare/judgement.hpp"

namespace colisa {

void Judgement::list(const Disagreement& disagreement) {
    if (m_listed.at(disagreement.kind)++ < mostListed) {
        disagreements.push_back(disagreement);
    }
}

void Judgement::add(const Judgement& other) {
    for (const auto count :
         {&Tally::pairs, &Tally::missed, &Tally::missedTouching, &Tally::extra, &Tally::wrongExtra,
          &Tally::borderline, &Tally::repeated, &Tally::invalid}) {
        tally.*count += other.tally.*count;
    }
    for (const Disagreement& disagreement : other.disagreements) {
        list(disagreement);
    }
}

Judgement judge(std::vector<colisa_pair> reported, const Truth& truth, const FlatScene& scene,
                const Chain& chain, std::uint32_t frame) {
    using reference::Meeting;
    Judgement judgement;
    Tally& tally = judgement.tally;
    const auto list = [&](Disagreement::Kind kind, std::uint32_t a, std::uint32_t b) {
        judgement.list({kind, scene.slot(a), scene.slot(b), frame});
    };

    // The worker has dropped these already, but a plugin shares its memory.
    tally.invalid =
        std::erase_if(reported, [&](colisa_pair pair) { return !isValidPair(pair, scene.size()); });
    std::sort(reported.begin(), reported.end(),
              [](colisa_pair x, colisa_pair y) { return pairKey(x) < pairKey(y); });

    // Both lists are sorted, so one walk down them finds every difference.
    auto next = truth.entries.begin();
    const auto missUpTo = [&](std::uint64_t key) {
        for (; next != truth.entries.end() && pairKey({next->a, next->b}) < key; ++next) {
            const bool counts = next->meeting != Meeting::Borderline;
            tally.missed += counts ? 1 : 0;
            tally.missedTouching += next->meeting == Meeting::Touching ? 1 : 0;
            list(counts ? Disagreement::Missed : Disagreement::Borderline, next->a, next->b);
        }
    };
    std::uint64_t previous = 0; // no pair has this key
    for (const colisa_pair pair : reported) {
        const auto [a, b] = std::minmax(pair.a, pair.b);
        if (std::exchange(previous, pairKey(pair)) == pairKey(pair)) {
            ++tally.repeated;
            list(Disagreement::Repeated, a, b);
            continue;
        }
        ++tally.pairs;
        missUpTo(pairKey(pair));
        if (next == truth.entries.end() || next->a != a || next->b != b) {
            const bool wrong = chain.isExactOn(scene.kind(a), scene.kind(b));
            ++tally.extra;
            tally.wrongExtra += wrong ? 1 : 0;
            list(wrong ? Disagreement::WrongExtra : Disagreement::LooseExtra, a, b);
        } else if ((next++)->meeting == Meeting::Borderline) {
            ++tally.borderline;
            list(Disagreement::Borderline, a, b);
        }
    }
    missUpTo(UINT64_MAX);
    return judgement;
}

} // namespace colisa
