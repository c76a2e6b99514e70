#include "questions/asking.hpp"

#include "questions/harness.hpp"

#include <QScopeGuard>

namespace colisa {
namespace {

/// Whether the user would take the chain for exact on polygons, though it is not shown their holes.
/// A volume or an index ignores holes too, but nobody expects more of those.
bool overlooksHoles(const Chain& chain) {
    const Conventions conventions(chain);
    const bool isTakenForExact = conventions.isExactOn(COLISA_POLYGON, COLISA_POLYGON) ||
                                 !pairsQuestion().isAnsweredBy(conventions);
    return isTakenForExact && std::ranges::none_of(conventions.links(), [](const LinkClaims& link) {
               return link.declared.holes;
           });
}

} // namespace

bool isWorthAsking(const Question& question, const Chain& chain) {
    return chain.loadFault || question.isAnsweredBy(Conventions(chain));
}

void requireAnswer(const Question& question, const Chain& chain) {
    if (isWorthAsking(question, chain)) {
        return;
    }
    const Message refusal =
        Message::tr("%1 has no link that answers for %2. It answers for: %3.")
            .arg(chain.text, question.key(), listOf(keysAnsweredBy(Conventions(chain))));
    const std::optional<Message> note = helpersNote(chain);
    throw Error(note ? Message::tr("%1 %2").arg(refusal, *note) : refusal);
}

std::optional<Message> helpersNote(const Chain& chain) {
    for (const Link& link : chain.links) {
        if (!link.detector.helpers.empty()) {
            return Message::tr(
                       "These functions of %1 are taken for its own helpers, and are not asked, "
                       "since they gave no sensible answer for some plain shapes: %2. If they are "
                       "meant to answer colisa's questions, list their names in QUESTIONS.")
                .arg(link.detector.name, link.detector.helpers);
        }
    }
    return std::nullopt;
}

void askUnjudged(const ChainOnScene& asked, const std::function<void(Worker&, Frame&)>& ask) try {
    asked.progress.begin(Message::tr("Running %1").arg(asked.chain.text));
    Frame frame(asked.scene);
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
    if (asked.caveat && frame.shapes().view().hole_starts && overlooksHoles(asked.chain)) {
        asked.caveat(Message::tr(
            "The chain does not declare holes=true, so it saw only the outer rings of polygons"));
    }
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
