#include "runner/worker/session.hpp"

#include "common/overloaded.hpp"
#include "runner/protocol/scene_block.hpp"
#include "runner/protocol/wire.hpp"
#include "runner/worker/answers.hpp"
#include "runner/worker/yardstick.hpp"

#include <utility>

namespace colisa {

Reply Session::answer(const Request& request) {
    try {
        return handle(request);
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

Reply Session::handle(const Request& request) {
    return std::visit(
        Overloaded{
            [](const request::Describe& describe) -> Reply {
                return describeLibrary(describe.path);
            },
            [this](const request::SetChain& chain) -> Reply {
                m_chain.emplace(chain.links, chain.threads);
                return reply::Done{};
            },
            [this](const request::LoadScene& load) -> Reply {
                m_loaded = load;
                m_scene = unpack(m_block.emplace(m_blockHandle).data());
                // A frame's first run must not be charged for mapping its input.
                m_block->populate(packedSize(m_scene));
                return reply::Done{};
            },
            [this](const request::Run& run) -> Reply { return withFewAnswers(runRepeatedly(run)); },
            [this](request::FetchPairs) -> Reply {
                return std::vector(m_chain.value().pairs().begin(), m_chain->pairs().end());
            },
            [this](request::FetchAnswers) -> Reply { return std::exchange(m_answers, {}); },
            [this](const request::Draw& draw) -> Reply {
                if (!m_lastFoundPairs) {
                    runOnce(call::FindPairs{});
                }
                return sketchOf(m_chain.value().links(), draw);
            },
            [this](const request::Explain& explain) -> Reply {
                return decisionsOn(m_chain.value().links(), m_scene, explain.pair);
            },
            [](request::TimeYardstick asked) -> Reply { return timeYardstick(asked.runMs); }},
        request);
}

reply::Ran Session::withFewAnswers(RunReport report) {
    constexpr std::size_t mostBytes = 4096;
    const std::span<const colisa_pair> pairs = m_chain.value().pairs();
    reply::Ran ran{std::move(report)};
    if (m_lastFoundPairs && pairs.size_bytes() <= mostBytes) {
        ran.answers = std::vector(pairs.begin(), pairs.end());
    } else if (!m_lastFoundPairs && m_answers.size() <= mostBytes) {
        ran.answers = std::exchange(m_answers, {});
    }
    return ran;
}

RunReport Session::runOnce(const Call& call) {
    const auto findPairs = [this](call::FindPairs) {
        const bool updates = std::exchange(m_loaded.isNextFrame, false) && m_lastFoundPairs;
        return m_chain.value().run(m_scene, updates ? &m_loaded.changes : nullptr);
    };
    const auto anyOther = [this]<class Other>(const Other& other) {
        typename Other::Answers answers;
        RunReport report =
            m_chain.value().measure([&] { answers = colisa::answer(other, *m_chain, m_scene); });
        m_answers = wire::frame(std::move(answers));
        report.digest = std::hash<std::string>()(m_answers);
        return report;
    };
    RunReport report = std::visit(Overloaded{findPairs, anyOther}, call);
    m_lastFoundPairs = std::holds_alternative<call::FindPairs>(call);
    return report;
}

RunReport Session::runRepeatedly(const request::Run& run) {
    constexpr std::size_t mostRuns = 200;
    std::vector<RunReport> reports;
    double spent = 0;
    do {
        const RunReport& last = reports.emplace_back(runOnce(run.call));
        spent += last.ms + last.setUpMs;
    } while (spent < run.ms && reports.back().digest == reports.front().digest &&
             reports.size() < mostRuns);
    if (reports.back().digest != reports.front().digest) {
        return reports.back();
    }

    // The memory is the first run's, before these reports took any.
    const std::uint64_t bytes = reports.front().bytes;
    std::ranges::sort(reports, [](const RunReport& a, const RunReport& b) { return a.ms < b.ms; });
    RunReport median = reports[(reports.size() - 1) / 2];
    median.bytes = bytes;
    return median;
}

} // namespace colisa
