#include "runner/worker/session.hpp"

#include "runner/protocol/scene_block.hpp"
#include "runner/worker/inspection.hpp"

#include <algorithm>
#include <utility>

namespace colisa {

Reply Session::answer(const Request& request) {
    try {
        return std::visit([this](const auto& asked) { return handle(asked); }, request);
    } catch (const PairLimitReached&) {
        return reply::TooManyPairs{};
    } catch (const Error& error) {
        return reply::Failed{error.message()};
    } catch (const std::bad_alloc&) {
        return reply::Failed{Message::tr("it ran out of memory")};
    } catch (const std::exception& error) {
        return reply::Failed{Message::tr("it threw an exception: %1").arg(error.what())};
    }
}

Reply Session::handle(const request::Describe& describe) {
    return describeLibrary(describe.path);
}

Reply Session::handle(const request::SetChain& chain) {
    m_chain.emplace(chain.links, chain.threads);
    return reply::Done{};
}

Reply Session::handle(const request::LoadScene& load) {
    m_loaded = load;
    m_scene = unpack(m_block.emplace(m_blockHandle).data());
    return reply::Done{};
}

Reply Session::handle(const request::Run& run) {
    constexpr std::size_t mostRuns = 200;
    std::vector<RunReport> reports;
    double spent = 0;
    do {
        const bool updates = std::exchange(m_loaded.isNextFrame, false);
        spent +=
            reports.emplace_back(m_chain.value().run(m_scene, updates ? &m_loaded.moved : nullptr))
                .ms;
    } while (spent < run.ms && reports.back().digest == reports.front().digest &&
             reports.size() < mostRuns);
    if (reports.back().digest != reports.front().digest) {
        return reports.back();
    }

    // The memory is the first run's, before these reports took any.
    const std::uint64_t bytes = reports.front().bytes;
    std::sort(reports.begin(), reports.end(),
              [](const RunReport& a, const RunReport& b) { return a.ms < b.ms; });
    RunReport median = reports[(reports.size() - 1) / 2];
    median.bytes = bytes;
    return median;
}

Reply Session::handle(const request::FetchContacts& /*fetch*/) {
    return contactsOf(m_chain.value().links(), m_scene, m_chain->pairs());
}

Reply Session::handle(const request::Draw& draw) {
    return sketchOf(m_chain.value().links(), m_scene, draw);
}

Reply Session::handle(const request::Explain& explain) {
    return decisionsOn(m_chain.value().links(), m_scene, explain.pair);
}

Reply Session::handle(const request::Query& /*query*/) {
    return pairsWithLastShape(m_chain.value().links(), m_scene);
}

Reply Session::handle(const request::FetchPairs& /*fetch*/) {
    const auto pairs = m_chain.value().pairs();
    return std::vector(pairs.begin(), pairs.end());
}

} // namespace colisa
