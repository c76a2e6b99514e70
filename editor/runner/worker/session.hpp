#pragma once

#include "platform/platform.hpp"
#include "runner/worker/chain_runner.hpp"

#include <optional>

namespace colisa {

/// A worker's state, and its answer to each request.
class Session {
public:
    explicit Session(int blockHandle) : m_blockHandle(blockHandle) {}

    Reply answer(const Request& request);

private:
    Reply handle(const request::Describe& describe);
    Reply handle(const request::SetChain& chain);
    Reply handle(const request::LoadScene& load);
    Reply handle(const request::Run& run);
    Reply handle(const request::FetchPairs& fetch);
    Reply handle(const request::FetchContacts& fetch);
    Reply handle(const request::Draw& draw);
    Reply handle(const request::Explain& explain);
    Reply handle(const request::Query& query);

    int m_blockHandle;
    std::optional<platform::BlockView> m_block;
    colisa_scene m_scene{};
    request::LoadScene m_loaded;
    std::optional<ChainRunner> m_chain;
};

} // namespace colisa
