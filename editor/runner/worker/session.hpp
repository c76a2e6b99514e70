#pragma once

#include "platform/platform.hpp"
#include "runner/worker/pipeline.hpp"

#include <optional>

namespace colisa {

/// A worker's state, and its answer to each request.
class Session {
public:
    explicit Session(int blockHandle) : m_blockHandle(blockHandle) {}

    Reply answer(const Request& request);

private:
    Reply handle(const Request& request);
    RunReport runRepeatedly(const request::Run& run);
    reply::Ran withFewAnswers(RunReport report);
    RunReport runOnce(const Call& call);

    int m_blockHandle;
    std::optional<platform::BlockView> m_block;
    colisa_scene m_scene{};
    request::LoadScene m_loaded;
    std::optional<Pipeline> m_chain;
    bool m_lastFoundPairs = false; ///< Other calls may leave the links prepared for other shapes.
    std::string m_answers;         ///< Of the last call but FindPairs, as wire.hpp writes them.
};

} // namespace colisa
