#include "compare/detection.hpp"

#include "compare/publishing.hpp"
#include "geometry/contact.hpp"
#include "geometry/overlap.hpp"

#include <QScopeGuard>

namespace colisa {
namespace {

/// Calls `ask(worker, shapes)` with the chain ready in a worker, and names the chain in any
/// failure.
template <class Ask>
auto inWorker(const Question& question, const Ask& ask) try {
    if (question.chain.loadFault) {
        throw WorkerFault(*question.chain.loadFault);
    }
    question.progress.begin(Message::tr("Running %1").arg(question.chain.text));
    const FlatScene shapes(question.scene, question.time);
    const SharedScene shared;
    publish(shared, shapes, question.scene, question.chain.offers(COLISA_DETAILS));
    Worker worker(shared, question.timeout, question.progress, question.chain.placement);
    const auto passOnOutput = qScopeGuard([&] {
        if (question.printed) {
            question.printed(worker.output());
        }
    });
    worker.setChain(question.chain.links, question.chain.threads);
    worker.loadScene();
    return ask(worker, shapes);
} catch (const WorkerFault& fault) {
    const bool named = fault.message().english().starts_with(question.chain.text + ": ");
    const Message cause =
        named ? fault.message() : Message::tr("%1: %2").arg(question.chain.text, fault.message());
    if (fault.kind() == WorkerFault::TooManyPairs) {
        throw Error(cause);
    }
    throw WorkerFault(fault.kind(), cause);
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

IdPair idsOf(colisa_pair pair, const FlatScene& shapes) {
    return {std::min(shapes.id(pair.a), shapes.id(pair.b)),
            std::max(shapes.id(pair.a), shapes.id(pair.b))};
}

template <class Item, class Key>
void sortWithoutRepeats(std::vector<Item>& items, const Key& keyOf) {
    std::sort(items.begin(), items.end(),
              [&](const Item& x, const Item& y) { return keyOf(x) < keyOf(y); });
    const auto repeat =
        std::adjacent_find(items.begin(), items.end(),
                           [&](const Item& x, const Item& y) { return keyOf(x) == keyOf(y); });
    if (repeat != items.end()) {
        throw WorkerFault(WorkerFault::Crashed,
                          Message::tr("it reported the pair %1 %2 more than once")
                              .arg(keyOf(*repeat).a, keyOf(*repeat).b));
    }
}

bool isUsable(const colisa_contact& contact) {
    return contact.depth >= 0 && std::isfinite(contact.depth + contact.point.x + contact.point.y +
                                               contact.normal.x + contact.normal.y);
}

} // namespace

std::vector<IdPair> detectPairs(const Question& question) {
    return inWorker(question, [](Worker& worker, const FlatScene& shapes) {
        std::vector<IdPair> pairs;
        for (const colisa_pair pair : runForPairs(worker, shapes)) {
            pairs.push_back(idsOf(pair, shapes));
        }
        sortWithoutRepeats(pairs, std::identity());
        return pairs;
    });
}

std::vector<PairContact> detectContacts(const Question& question) {
    return inWorker(question, [&](Worker& worker, const FlatScene& shapes) {
        const std::vector<colisa_pair> pairs = runForPairs(worker, shapes);
        const std::vector<colisa_contact> given = worker.fetchContacts();
        const colisa_scene flat = shapes.view();
        std::vector<PairContact> contacts;
        for (std::size_t index = 0; index < pairs.size(); ++index) {
            question.progress.count(index, pairs.size());
            const auto [a, b] = pairs[index];
            auto contact = index < given.size() && isUsable(given[index])
                               ? given[index]
                               : contactBetween(Shapes(flat)[a], Shapes(flat)[b]);
            if (contact && shapes.id(a) > shapes.id(b)) {
                contact->normal = Vec2{0, 0} - contact->normal;
            }
            contacts.push_back({idsOf(pairs[index], shapes), contact});
        }
        sortWithoutRepeats(contacts, [](const PairContact& each) { return each.pair; });
        return contacts;
    });
}

RegionAnswer queryRegion(const Question& question, const Aabb& box) {
    Scene withBox = question.scene;
    withBox.info.ignore.clear();
    withBox.add({.id = INT64_MAX, .geometry = box});
    return inWorker({withBox, question.chain, question.time, question.timeout, question.progress,
                     question.printed},
                    [&](Worker& worker, const FlatScene& shapes) {
                        const colisa_scene flat = shapes.view();
                        RegionAnswer answer;
                        for (const colisa_pair pair : worker.query()) {
                            if (const std::uint32_t index = std::min(pair.a, pair.b);
                                index + 1 < shapes.size()) {
                                answer.candidates.push_back(shapes.slot(index));
                                if (overlap(box, Shapes(flat)[index])) {
                                    answer.meeting.push_back(shapes.slot(index));
                                }
                            }
                        }
                        return answer;
                    });
}

std::vector<Decision> explainPair(const Question& question, Slot a, Slot b) {
    return inWorker(question, [&](Worker& worker, const FlatScene& shapes) {
        std::vector<Decision> decisions = worker.explain({shapes.indexOf(a), shapes.indexOf(b)});
        decisions.resize(question.chain.links.size());
        return decisions;
    });
}

} // namespace colisa
