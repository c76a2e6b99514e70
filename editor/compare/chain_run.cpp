#include "compare/chain_run.hpp"

namespace colisa {

ChainRun::ChainRun(const Chain& chain, const SharedScene& shared, const CompareOptions& options,
                   Progress& progress)
    : m_chain(&chain), m_options(&options), m_progress(&progress),
      m_harness(shared, options.timeout, progress), m_row{chain.text} {
    attempt([&] { m_harness.start(chain); });
}

void ChainRun::startFrame(Frame& frame) {
    m_samplesBeforeFrame = m_samples.size();
    attempt([&] {
        m_harness.load(frame);
        RunReport report = runAndJudge(frame, 0);
        m_row.bytes = std::max(m_row.bytes, report.bytes);
        if (frame.number() > 0 || !m_options->timed) {
            m_spentMs += report.ms;
            m_samples.push_back(std::move(report));
        }
    });
}

bool ChainRun::wantsSample(const Frame& frame) const {
    // An update cannot be repeated, so each frame after the first gives one sample.
    if (m_options->frames > 1 && m_chain->offers(COLISA_UPDATES)) {
        return m_row.finished() && m_samples.empty();
    }
    const double share = (frame.number() + 1.0) / m_options->frames;
    const auto count = static_cast<double>(m_samples.size());
    return m_row.finished() && m_options->timed &&
           (count < 3 * share || (count < 21 * share && m_spentMs < m_options->samplingMs * share));
}

void ChainRun::takeSample(Frame& frame) {
    // A very short run is repeated in a burst, since waking a worker leaves its caches cold.
    constexpr double burstMs = 2;
    attempt([&] {
        m_samples.push_back(runAndJudge(frame, burstMs));
        m_spentMs += std::max(burstMs, m_samples.back().ms);
    });
}

void ChainRun::endFrame(const Frame& frame) {
    if (!m_row.finished()) {
        return;
    }
    const Tally& tally = m_harness.judgement().tally;
    const auto samples = std::span(m_samples).subspan(m_samplesBeforeFrame);
    m_row.frames.push_back(
        {summarise(mapped(samples, &RunReport::ms)).median, tally.faults(), tally.extra});
    m_row.judgement.add(m_harness.judgement());
    if (frame.number() + 1 == m_options->frames) {
        m_row.findings = m_options->question->findings(m_row.judgement, frame);
    }
    m_row.links.resize(m_chain->links.size());
    for (std::size_t index = 0; index < m_row.links.size(); ++index) {
        const LinkReport& last = m_samples.back().links[index];
        LinkReport& sum = m_row.links[index].report;
        sum.pairsIn += last.pairsIn;
        sum.pairsOut += last.pairsOut;
        sum.counters = last.counters;
    }
}

Row ChainRun::finish() {
    if (m_options->sketch) {
        attempt([&] { m_row.sketch = m_harness.worker().draw(*m_options->sketch); });
    }
    if (!m_row.finished()) {
        return {.name = m_row.name,
                .verdict = m_row.verdict,
                .failure = m_row.failure,
                .findings = {m_row.failure},
                .frames = m_row.frames,
                .output = m_harness.output()};
    }
    m_row.verdict = m_row.judgement.tally.faults() == 0 ? Verdict::Pass : Verdict::Wrong;
    m_row.ms = summarise(mapped(m_samples, &RunReport::ms));
    m_row.python = m_chain->usesPython();
    m_row.output = m_harness.output();
    if (m_harness.wasUnsteady()) {
        m_row.findings.push_back(
            Message::tr("it gave different pairs when run again on the same shapes; "
                        "its worst answer is shown"));
    }
    for (std::size_t index = 0; index < m_row.links.size(); ++index) {
        m_row.links[index].name = m_chain->links[index].detector.name;
        for (const auto phase : {&LinkReport::fitMs, &LinkReport::buildMs, &LinkReport::findMs}) {
            const auto timeOf = [&](const RunReport& sample) { return sample.links[index].*phase; };
            m_row.links[index].report.*phase = summarise(mapped(m_samples, timeOf)).median;
        }
    }
    return std::move(m_row);
}

RunReport ChainRun::runAndJudge(Frame& frame, double burstMs) {
    m_progress->begin(Message::tr("Running %1").arg(m_chain->text),
                      static_cast<double>(frame.number()) / m_options->frames);
    RunReport report =
        m_harness.runAndJudge(*m_options->question, frame, burstMs, m_options->forDisplay);
    report.links.resize(m_chain->links.size());
    return report;
}

void ChainRun::attempt(const std::function<void()>& step) try {
    if (m_row.finished()) {
        step();
    }
} catch (const WorkerFault& fault) {
    m_harness.stop();
    m_row.verdict = fault.kind() == WorkerFault::TimedOut ? Verdict::Timeout : Verdict::Crashed;
    const std::size_t frame = std::min<std::size_t>(m_row.frames.size(), m_options->frames - 1);
    m_row.failure = m_row.frames.empty()
                        ? fault.message()
                        : Message::tr("in frame %1, %2").arg(frame, fault.message());
}

} // namespace colisa
