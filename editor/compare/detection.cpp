#include "compare/detection.hpp"

#include "scene/flat_scene.hpp"

namespace colisa {

std::vector<IdPair> detectPairs(const Scene& scene, const Chain& chain, double time, double timeout,
                                Progress& progress) try {
    if (chain.loadFault) {
        throw WorkerFault(*chain.loadFault);
    }
    progress.begin(Message::tr("Running %1").arg(chain.text));
    const FlatScene shapes(scene, time);
    const SharedScene shared;
    shared.publish(shapes.view());
    Worker worker(shared, timeout, progress);
    worker.setChain(chain.links);
    worker.loadScene();
    std::uint64_t invalid = worker.run().invalid;

    std::vector<IdPair> pairs;
    for (const colisa_pair pair : worker.fetchPairs()) {
        if (isValidPair(pair, shapes.size())) {
            const ShapeId a = shapes.id(pair.a);
            const ShapeId b = shapes.id(pair.b);
            pairs.push_back({std::min(a, b), std::max(a, b)});
        } else {
            ++invalid;
        }
    }
    if (invalid > 0) {
        throw WorkerFault(
            WorkerFault::Crashed,
            Message::tr("it reported pairs that name no shape, or one shape twice: %1")
                .arg(invalid));
    }
    std::sort(pairs.begin(), pairs.end());
    if (const auto repeat = std::adjacent_find(pairs.begin(), pairs.end()); repeat != pairs.end()) {
        throw WorkerFault(
            WorkerFault::Crashed,
            Message::tr("it reported the pair %1 %2 more than once").arg(repeat->a, repeat->b));
    }
    return pairs;
} catch (const WorkerFault& fault) {
    const Message cause = Message::tr("%1: %2").arg(chain.text, fault.message());
    if (fault.kind() == WorkerFault::TooManyPairs) {
        throw Error(cause);
    }
    throw WorkerFault(fault.kind(), cause);
}

} // namespace colisa
