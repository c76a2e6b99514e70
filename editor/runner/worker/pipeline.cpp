#include "runner/worker/pipeline.hpp"

#include "common/stopwatch.hpp"

namespace colisa {
namespace {

/// A sum of well-mixed keys (SplitMix64's finaliser), so that the order of the pairs is no matter.
std::uint64_t digestOf(std::span<const colisa_pair> pairs) {
    std::uint64_t sum = 0;
    for (const colisa_pair pair : pairs) {
        std::uint64_t key = pairKey(pair);
        key = (key ^ key >> 30U) * 0xBF58476D1CE4E5B9U;
        key = (key ^ key >> 27U) * 0x94D049BB133111EBU;
        sum += key ^ key >> 31U;
    }
    return sum;
}

} // namespace

template <class Work>
double Pipeline::timeOf(Instance& link, const Work& work) {
    const double elapsed = millisecondsFor(work);
    const double overhead = std::min(link.takeOverheadMs(), elapsed);
    m_overheadMs += overhead;
    return elapsed - overhead;
}

Pipeline::Pipeline(const std::vector<Link>& links, std::uint32_t threads)
    : m_links(links.begin(), links.end()) {
    for (const Instance& link : m_links) {
        link.callExtension<colisa_threads>(
            COLISA_THREADS,
            [&](const colisa_threads& table, void* self) { return table.set(self, threads); });
    }
}

void Pipeline::startRun() {
    m_reports.assign(m_links.size(), {});
    m_prepareMs.assign(m_links.size(), 0);
    m_overheadMs = 0;
    m_setUpMs = 0;
    for (Instance& link : m_links) { // what other calls left behind is not this run's
        link.takeOverheadMs();
        link.takeReturnedNothing();
    }
}

std::uint64_t Pipeline::bytesHeld() const {
    const std::size_t ours = m_heapBefore + m_pairs.capacity() * sizeof(colisa_pair);
    return std::max(platform::heapInUse(), ours) - ours;
}

void Pipeline::setUp(const std::function<void()>& work) {
    m_setUpMs += millisecondsFor(work);
}

void Pipeline::prepare(Instance& link, const colisa_scene& scene) {
    setUp([&] {
        const double elapsed = millisecondsFor([&] { link.prepare(scene); });
        link.describeRun(std::max(elapsed - link.takeOverheadMs(), 0.0),
                         m_reports.at(static_cast<std::size_t>(&link - m_links.data())));
    });
}

RunReport Pipeline::measure(const std::function<void()>& work) {
    startRun();
    const double elapsed = millisecondsFor(work);
    double ms = elapsed - m_setUpMs;
    for (Instance& link : m_links) {
        ms -= link.takeOverheadMs();
    }
    ms = std::max(ms, 0.0);
    return {.ms = ms, .bytes = bytesHeld(), .links = m_reports, .setUpMs = elapsed - ms};
}

RunReport Pipeline::run(const colisa_scene& scene, const ChangeLists* changes) {
    startRun();
    m_scene = scene;
    m_pairCount = 0;
    m_invalid = 0;
    const double elapsed = millisecondsFor([&] {
        for (std::size_t index = 0; index < m_links.size(); ++index) {
            Instance& link = m_links[index];
            m_prepareMs[index] = timeOf(link, [&] { link.prepare(m_scene, changes); });
        }
        m_links.front().find([this](std::span<const colisa_pair> found) {
            constexpr std::size_t batchSize = 4096;
            for (std::size_t first = 0; first < found.size(); first += batchSize) {
                takeBatch(found.subspan(first, std::min(batchSize, found.size() - first)));
            }
        });
    });
    const double ms = std::max(elapsed - m_overheadMs - m_links.front().takeOverheadMs(), 0.0);

    // The later links ran inside the first one's search, which gets the time that is left.
    double left = ms;
    std::uint64_t returnedNothing = 0;
    for (std::size_t index = 0; index < m_links.size(); ++index) {
        m_links[index].describeRun(m_prepareMs[index], m_reports[index]);
        left -= m_prepareMs[index] + m_reports[index].findMs;
        returnedNothing += m_links[index].takeReturnedNothing();
    }
    m_reports.front().findMs = std::max(left, 0.0);
    m_reports.front().pairsIn = std::uint64_t{scene.count} * (scene.count - 1ULL) / 2;
    return {.ms = ms,
            .digest = digestOf(pairs()) + m_invalid,
            .invalid = m_invalid,
            .bytes = bytesHeld(),
            .links = m_reports,
            .returnedNothing = returnedNothing};
}

void Pipeline::takeBatch(std::span<const colisa_pair> batch) {
    // The batch is narrowed in place, at the end of the results.
    if (m_pairs.size() < m_pairCount + batch.size()) {
        m_pairs.resize(m_pairCount + batch.size());
    }
    std::span<colisa_pair> kept = std::span(m_pairs).subspan(m_pairCount, batch.size());
    std::ranges::copy(batch, kept.begin());
    kept = withoutInvalid(kept);
    if (m_scene.groups) {
        const auto isExcluded = [this](colisa_pair pair) {
            return colisa_can_pair(&m_scene, pair.a, pair.b) == 0;
        };
        kept = {kept.begin(), std::remove_if(kept.begin(), kept.end(), isExcluded)};
    }
    m_reports.front().pairsOut += batch.size();
    for (std::size_t index = 1; index < m_links.size() && !kept.empty(); ++index) {
        LinkReport& report = m_reports[index];
        report.pairsIn += kept.size();
        Instance& link = m_links[index];
        report.findMs += timeOf(link, [&] { kept = withoutInvalid(link.filter(kept)); });
        report.pairsOut += kept.size();
    }
    m_pairCount += kept.size();
    if (m_pairCount + m_invalid > mostPairs) {
        throw PairLimitReached{};
    }
}

/// A pair that names no shape would crash the next link, and the wrong detector would be blamed.
std::span<colisa_pair> Pipeline::withoutInvalid(std::span<colisa_pair> batch) {
    // Nearly every batch is sound, and this loop, which has no branch, is many times quicker.
    std::uint32_t faults = 0;
    for (const colisa_pair& pair : batch) {
        faults |= (pair.a >= m_scene.count ? 1U : 0U) | (pair.b >= m_scene.count ? 1U : 0U) |
                  (pair.a == pair.b ? 1U : 0U);
    }
    if (faults == 0) {
        return batch;
    }
    const auto isInvalid = [count = m_scene.count](colisa_pair pair) {
        return !isValidPair(pair, count);
    };
    const std::span valid(batch.begin(), std::remove_if(batch.begin(), batch.end(), isInvalid));
    m_invalid += batch.size() - valid.size();
    return valid;
}

} // namespace colisa
