#include "geometry/contact.hpp"
#include "geometry/distance.hpp"
#include "geometry/outline_cache.hpp"
#include "runner/worker/answers.hpp"
#include "runner/worker/batch.hpp"

#include <unordered_set>

namespace colisa {
namespace {

template <class Value>
void measureOurselves(std::span<const colisa_pair> pairs, const Shapes& shapes,
                      std::span<Answer<Value>> answers) {
    OutlineCache outlines;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const auto [a, b] = pairs[index];
        if constexpr (std::is_same_v<Value, Distance>) {
            answers[index] = outlines.with(a, shapes[a], b, shapes[b], distanceBetween);
        } else {
            answers[index] = outlines.with(a, shapes[a], b, shapes[b], manifoldBetween);
        }
    }
}

template <class Value>
void measureInBatches(std::span<const colisa_pair> pairs, const Instance& link,
                      std::span<Answer<Value>> answers) {
    using Table = typename Extension<Value>::Table;
    const ShownScene& shown = link.shown();
    Batch<Value> batch;
    std::vector<colisa_pair> asked;
    for (std::size_t next = 0; next < pairs.size(); asked.clear(), batch.clear()) {
        for (; next < pairs.size() && asked.size() < questionsInABatch; ++next) {
            if (const std::optional<colisa_pair> pair = shown.asked(pairs[next])) {
                asked.push_back(*pair);
                batch.add(next, shown.wholeIndex(pair->a) != pairs[next].a);
            }
        }
        batch.answerInto(answers, [&](std::uint32_t count, Value* values, std::uint8_t* outcomes) {
            link.callExtension<Table>(Extension<Value>::name, [&](const Table& table, void* self) {
                return table.test(self, &shown.view(), asked.data(), count, values, outcomes);
            });
        });
    }
}

/// For a link that offers only COLISA_CONTACTS, whose contacts need not be the least. It is asked
/// only about pairs that the chain keeps. In that extension a negative depth means no answer. If
/// the link set such a depth itself, the number is passed on so that the user can be told.
void askForPlainContacts(std::span<const colisa_pair> pairs, Pipeline& chain, const Instance& link,
                         std::span<Answer<Manifold>> answers) {
    std::vector<colisa_pair> kept(pairs.begin(), pairs.end());
    for (Instance& each : chain.links()) {
        kept.resize(each.filter(kept).size());
    }
    std::unordered_set<std::uint64_t> keys;
    std::ranges::transform(kept, std::inserter(keys, keys.end()), pairKey);

    const ShownScene& shown = link.shown();
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const std::optional<colisa_pair> asked = shown.asked(pairs[index]);
        if (!asked || !keys.contains(pairKey(pairs[index]))) {
            continue;
        }
        colisa_contact contact{{}, {}, -1};
        link.callExtension<colisa_contacts>(
            COLISA_CONTACTS, [&](const colisa_contacts& table, void* self) {
                return table.contact(self, &shown.view(), *asked, &contact);
            });
        const bool isUntouched = contact.depth == -1 && contact.normal == Vec2{0, 0};
        const Answer<Manifold> given(
            {contact.point, contact.point, contact.normal, isUntouched ? 0 : contact.depth},
            contact.depth < 0 ? COLISA_UNANSWERED : COLISA_NOT_LEAST);
        answers[index] = shown.wholeIndex(asked->a) == pairs[index].a ? given : swapped(given);
    }
}

} // namespace

template <class Value>
std::vector<Answer<Value>> answer(const call::MeasurePairs<Value>& asked, Pipeline& chain,
                                  const colisa_scene& scene) {
    std::vector<Answer<Value>> answers;
    chain.setUp([&] { answers.resize(asked.pairs.size()); }); // a game keeps such an array
    if (asked.test == call::colisaItself) {
        measureOurselves<Value>(asked.pairs, Shapes(scene), answers);
    }
    if (asked.test < 0) {
        return answers;
    }
    Instance& link = chain.links()[static_cast<std::size_t>(asked.test)];
    if (link.offers(Extension<Value>::name)) {
        chain.prepare(link, scene);
        measureInBatches<Value>(asked.pairs, link, answers);
    } else if constexpr (std::is_same_v<Value, Manifold>) {
        for (Instance& each : chain.links()) {
            chain.prepare(each, scene);
        }
        askForPlainContacts(asked.pairs, chain, link, answers);
    }
    return answers;
}

template std::vector<Answer<Distance>> answer(const call::MeasurePairs<Distance>&, Pipeline&,
                                              const colisa_scene&);
template std::vector<Answer<Manifold>> answer(const call::MeasurePairs<Manifold>&, Pipeline&,
                                              const colisa_scene&);

} // namespace colisa
