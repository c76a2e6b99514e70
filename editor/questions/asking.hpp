// Asking one chain about a scene without the referee, as `detect` and `query` do.
#pragma once

#include "questions/question.hpp"

namespace colisa {

inline constexpr double defaultTimeout = 30; ///< Seconds for one run.

struct ChainOnScene {
    const Scene& scene; ///< As it is at the moment that is asked about.
    const Chain& chain;
    double timeout;
    Progress& progress;
    std::function<void(const std::string&)> printed{}; ///< Is given the end of the plugins' output.
    std::function<void(const Message&)>
        caveat{}; ///< Is told of answers that are not the chain's own.
};

/// Whether the chain answers that question. It is also true of a chain that failed to load, so that
/// asking reports the failure.
bool isWorthAsking(const Question& question, const Chain& chain);

/// Throws Error if the chain loaded, but has no link with that question's call.
void requireAnswer(const Question& question, const Chain& chain);

/// Says which of its scripts' functions were taken for helpers, and so are not asked; if any were.
std::optional<Message> helpersNote(const Chain& chain);

/// Calls `ask` with the chain ready in a worker. Throws WorkerFault, which names the chain, if that
/// fails; and a plain Error if there are too many pairs.
void askUnjudged(const ChainOnScene& asked, const std::function<void(Worker&, Frame&)>& ask);

} // namespace colisa
