#include "worker/session.hpp"

#include "protocol/scene_block.hpp"
#include "worker/library.hpp"

#include <algorithm>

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
    m_chain.emplace(chain.links);
    return reply::Done{};
}

Reply Session::handle(const request::LoadScene& /*load*/) {
    m_scene = unpack(m_block.emplace(m_blockHandle).data());
    return reply::Done{};
}

Reply Session::handle(const request::Run& run) {
    constexpr std::size_t mostRuns = 1000;
    RunReport report = m_chain.value().run(m_scene);
    const std::uint64_t digest = report.digest;
    std::vector<double> times{report.ms};
    for (double spent = report.ms;
         spent < run.ms && report.digest == digest && times.size() < mostRuns; spent += report.ms) {
        report = m_chain->run(m_scene);
        times.push_back(report.ms);
    }
    std::sort(times.begin(), times.end());
    report.ms = times[(times.size() - 1) / 2];
    return report;
}

Reply Session::handle(const request::FetchPairs& /*fetch*/) {
    const auto pairs = m_chain.value().pairs();
    return std::vector(pairs.begin(), pairs.end());
}

} // namespace colisa
