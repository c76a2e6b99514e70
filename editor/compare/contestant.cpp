#include "compare/contestant.hpp"

namespace colisa {
namespace {

Timing timingOf(std::span<const RunReport> samples) {
    std::vector<double> times;
    for (const RunReport& sample : samples) {
        times.push_back(sample.ms);
    }
    return summarise(times);
}

} // namespace

Contestant::Contestant(const Chain& chain, const SharedScene& shared, const CompareOptions& options,
                       Progress& progress)
    : m_chain(&chain), m_options(&options), m_progress(&progress), m_row{chain.text} {
    if (chain.loadFault) {
        retire(*chain.loadFault);
        return;
    }
    m_worker = std::make_unique<Worker>(shared, options.timeout, progress, chain.placement);
    attempt([&] { m_worker->setChain(chain.links, chain.threads); });
}

void Contestant::startFrame(Frame& frame) {
    m_digest.reset();
    m_samplesBeforeFrame = m_samples.size();
    attempt([&] {
        m_worker->loadScene(frame.loadRequest());
        RunReport report = runAndJudge(frame, 0);
        if (frame.number() > 0 || !m_options->timed) {
            m_spentMs += report.ms;
            m_samples.push_back(std::move(report));
        }
    });
}

bool Contestant::wantsSample(const Frame& frame) const {
    // An update cannot be repeated, so each frame after the first gives one sample.
    if (m_options->frames > 1 && m_chain->offers(COLISA_UPDATES)) {
        return m_worker && m_samples.empty();
    }
    const double share = (frame.number() + 1.0) / m_options->frames;
    const auto count = static_cast<double>(m_samples.size());
    return m_worker && m_options->timed &&
           (count < 3 * share || (count < 21 * share && m_spentMs < m_options->samplingMs * share));
}

void Contestant::takeSample(Frame& frame) {
    // A very short run is repeated in a burst, since waking a worker leaves its caches cold.
    constexpr double burstMs = 2;
    attempt([&] {
        m_spentMs += std::max(burstMs, m_samples.emplace_back(runAndJudge(frame, burstMs)).ms);
    });
}

void Contestant::endFrame() {
    if (!m_worker) {
        return;
    }
    const Tally& tally = m_frameJudgement.tally;
    m_row.frames.push_back({timingOf(std::span(m_samples).subspan(m_samplesBeforeFrame)).median,
                            tally.faults(), tally.extra});
    m_row.judgement.add(m_frameJudgement);
    m_row.links.resize(m_chain->links.size());
    for (std::size_t index = 0; index < m_row.links.size(); ++index) {
        const LinkReport& last = m_samples.back().links[index];
        LinkReport& sum = m_row.links[index].report;
        sum.pairsIn += last.pairsIn;
        sum.pairsOut += last.pairsOut;
        sum.counters = last.counters;
    }
}

Row Contestant::finish() {
    if (m_options->sketch) {
        attempt([&] { m_row.sketch = m_worker->draw(*m_options->sketch); });
    }
    if (!m_worker) {
        return {.name = m_row.name,
                .verdict = m_row.verdict,
                .failure = m_row.failure,
                .frames = m_row.frames,
                .output = m_row.output};
    }
    m_row.verdict = m_row.judgement.tally.faults() == 0 ? Verdict::Pass : Verdict::Wrong;
    m_row.ms = timingOf(m_samples);
    m_row.python = m_chain->usesPython();
    m_row.output = m_worker->output();
    for (std::size_t index = 0; index < m_row.links.size(); ++index) {
        m_row.links[index].name = m_chain->links[index].detector.name;
        for (const auto phase : {&LinkReport::fitMs, &LinkReport::buildMs, &LinkReport::findMs}) {
            m_row.links[index].report.*phase = medianOf(index, phase);
        }
    }
    return std::move(m_row);
}

double Contestant::medianOf(std::size_t link, double LinkReport::*phase) const {
    std::vector<double> times;
    times.reserve(m_samples.size());
    for (const RunReport& sample : m_samples) {
        times.push_back(sample.links[link].*phase);
    }
    return summarise(times).median;
}

/// Every run is judged, though one that repeats the last one's pairs needs no second look.
/// The worst answer to a frame is the one that counts.
RunReport Contestant::runAndJudge(Frame& frame, double burstMs) {
    m_progress->begin(Message::tr("Running %1").arg(m_chain->text),
                      static_cast<double>(frame.number()) / m_options->frames);
    RunReport report = m_worker->run(burstMs);
    report.links.resize(m_chain->links.size());
    if (!m_digest) {
        m_row.bytes = std::max(m_row.bytes, report.bytes);
    }
    if (report.digest != m_digest) {
        Judgement judgement =
            judge(m_worker->fetchPairs(), frame, *m_chain, m_options->sketch.has_value());
        judgement.tally.invalid += report.invalid;
        m_row.unsteady = m_row.unsteady || m_digest.has_value();
        if (!m_digest || judgement.tally.faults() > m_frameJudgement.tally.faults()) {
            m_frameJudgement = std::move(judgement);
        }
        m_digest = report.digest;
    }
    return report;
}

void Contestant::attempt(const std::function<void()>& step) {
    try {
        if (m_worker) {
            step();
        }
    } catch (const WorkerFault& fault) {
        m_row.output = m_worker->output();
        retire(fault);
    }
}

void Contestant::retire(const WorkerFault& fault) {
    m_row.verdict = fault.kind() == WorkerFault::TimedOut ? Verdict::Timeout : Verdict::Crashed;
    m_row.failure =
        m_row.frames.empty()
            ? fault.message()
            : Message::tr("in frame %1, %2")
                  .arg(std::min<std::size_t>(m_row.frames.size(), m_options->frames - 1),
                       fault.message());
    m_worker.reset();
}

} // namespace colisa
