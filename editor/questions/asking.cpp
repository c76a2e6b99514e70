#include "questions/asking.hpp"

#include "questions/harness.hpp"

#include <QScopeGuard>

namespace colisa {

void askUnjudged(const ChainOnScene& asked, const std::function<void(Worker&, Frame&)>& ask) try {
    asked.progress.begin(Message::tr("Running %1").arg(asked.chain.text));
    Frame frame(asked.scene, asked.time);
    const SharedScene shared;
    Harness harness(shared, asked.timeout, asked.progress);
    const auto passOnOutput = qScopeGuard([&] {
        if (asked.printed) {
            asked.printed(harness.output());
        }
    });
    harness.start(asked.chain);
    harness.publishAndLoad(frame);
    ask(harness.worker(), frame);
} catch (const WorkerFault& fault) {
    // A plugin that did not load is named already, by its path.
    const bool named = asked.chain.loadFault && asked.chain.text == asked.chain.unloadedPlugin;
    const Message cause =
        named ? fault.message() : Message::tr("%1: %2").arg(asked.chain.text, fault.message());
    if (fault.kind() == WorkerFault::TooManyPairs) {
        throw Error(cause);
    }
    throw WorkerFault(fault.kind(), cause);
}

} // namespace colisa
