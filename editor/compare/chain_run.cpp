#include "compare/chain_run.hpp"

#include "common/stopwatch.hpp"
#include "compare/wrong_frames.hpp"

namespace colisa {
namespace {

/// Sentences on what was not judged. The built-in volumes and indexes are loose on purpose, so
/// their rows do not mention that.
std::vector<Message> caveatsOn(const Tally& tally, const Chain& chain) {
    std::vector<Message> caveats;
    if (tally.asked > 0) {
        const auto say = [&](std::uint64_t count, const Message& pattern) {
            if (count > 0) {
                caveats.push_back(pattern.arg(count, tally.asked));
            }
        };
        say(tally.unanswered,
            Message::tr("unanswered, because none of its detectors has a function for this "
                        "question that accepts those shapes: %1 of %2. It is not ranked"));
        say(chain.isBuiltIn() ? 0 : tally.unjudged,
            Message::tr("answers that were not judged, because it does not claim to be exact on "
                        "those shapes, and may be answering for a simple volume round them: %1"));
        say(tally.notLeast, Message::tr("contacts that push the shapes apart by more than is "
                                        "needed, which it never promised to avoid: %1 of %2"));
        return caveats;
    }
    if (tally.skipped > 0) {
        caveats.push_back(
            Message::tr("pairs that were skipped, because it does not accept their shapes: %1. "
                        "They are counted as reported, and it is not ranked")
                .arg(tally.skipped));
    }
    if (tally.unjudged > 0 && !chain.isBuiltIn()) {
        caveats.push_back(Message::tr("extra pairs that were not judged, because it does not claim "
                                      "to be exact on those kinds of shape: %1")
                              .arg(tally.unjudged));
    }
    return caveats;
}

} // namespace

ChainRun::ChainRun(const Chain& chain, const SharedScene& shared, const CompareOptions& options,
                   Progress& progress)
    : m_chain(&chain), m_options(&options), m_progress(&progress),
      m_harness(shared, options.timeout, progress), m_row{chain.text} {}

bool ChainRun::wantsPass() const {
    const std::size_t leastPasses = m_options->timesChainsAlone() ? 4 : 3;
    constexpr double longestMs = 15'000; // not even the least are worth more
    const std::size_t passes = m_passes.size();
    return m_row.finished() && m_options->timed && passes < m_options->mostProcesses &&
           m_spentMs < (passes < leastPasses ? longestMs : m_options->samplingMs);
}

void ChainRun::startPass() {
    m_passes.emplace_back();
    m_repeats = 0;
    m_step = 0;
    m_frameToName.reset();
    m_spentMs += millisecondsFor([&] {
        attempt([&] {
            m_harness.stop();
            m_harness.start(*m_chain);
        });
    });
}

void ChainRun::startFrame(Frame& frame) {
    if (m_step > 0 || frame.isRecorded()) {
        m_frameToName = frame.number();
    }
    attempt([&] {
        m_harness.load(frame, m_passes.size() == 1
                                  ? std::nullopt
                                  : std::optional(m_answers.at(m_step).firstDigest));
        runAndJudge(frame, 0);
        m_row.bytes = std::max(m_row.bytes, m_lastRun.bytes);
        if (frame.followsAnother() || !m_options->timed) {
            takeSample();
        }
    });
}

bool ChainRun::wantsRepeat() const {
    if (!m_row.finished() || !m_options->timed || m_step > 0) {
        return false;
    }
    if (m_options->frames > 1) { // the chart of frames needs a time for the first
        return m_repeats == 0 && m_passes.size() == 1;
    }
    const double share = m_options->samplingMs / static_cast<double>(m_options->mostProcesses);
    return m_repeats == 0 ||
           (m_repeats < 3 &&
            static_cast<double>(m_repeats + 2) * (m_lastRun.ms + m_lastRun.setUpMs) < share);
}

void ChainRun::repeat(Frame& frame) {
    // A very short run is repeated in a burst, since waking a worker leaves its caches cold.
    constexpr double burstMs = 2;
    ++m_repeats;
    attempt([&] {
        runAndJudge(frame, m_options->frames == 1 ? burstMs : 0);
        if (m_options->frames == 1) {
            takeSample();
        }
    });
}

void ChainRun::endFrame(const Frame& frame) {
    if (!m_row.finished()) {
        return;
    }
    const Judgement& judgement = m_harness.judgement();
    const bool hadFault = m_row.judgement.firstFault.has_value();
    if (m_passes.size() == 1) {
        recordFrame(frame);
    } else if (Tally& worst = m_answers.at(m_step).worst;
               judgement.tally.faults() > worst.faults()) {
        m_row.frames.at(m_step).faults = judgement.tally.faults();
        m_row.frames.at(m_step).extra = judgement.tally.extra;
        m_row.judgement.add(judgement, std::exchange(worst, judgement.tally));
    }
    const Question& question = *m_options->asking.question;
    if (std::optional<Fault>& fault = m_row.judgement.firstFault; fault && !hadFault) {
        if (question.takesProbes()) {
            fault->cause = Message::tr("%1 %2").arg(question.describe(*fault, frame),
                                                    question.expectation(*fault, frame));
        } else if (frame.isRecorded()) {
            m_row.firstWrongFrame = describeWrongFrame(question, *fault, frame);
        }
    }
    if (++m_step == m_options->frames) {
        m_row.findings = question.findings(m_row.judgement, frame);
    }
}

void ChainRun::takeSample() {
    Pass& pass = m_passes.back();
    pass.samples.push_back(
        {m_step, m_lastRun.ms, mapped(m_lastRun.links, [](const LinkReport& link) {
             return std::array{link.fitMs, link.buildMs, link.findMs};
         })});

    // Between frames the yardstick is timed only now and then, so that it disturbs few of them.
    constexpr double msBetweenYardsticks = 10;
    m_msSinceYardstick += m_lastRun.ms;
    const bool isDue = pass.yardstickMs.empty() || m_step + 1 == m_options->frames ||
                       m_msSinceYardstick > msBetweenYardsticks;
    if (m_options->calibrates && isDue) {
        pass.yardstickMs.push_back(m_harness.worker().timeYardstick(m_lastRun.ms));
        m_msSinceYardstick = 0;
    }
}

void ChainRun::recordFrame(const Frame& frame) {
    const Tally& tally = m_harness.judgement().tally;
    m_answers.push_back({m_lastRun.digest, tally});
    m_row.frames.push_back(
        {frame.number(), roundedTo(3, m_lastRun.ms), tally.faults(), tally.extra});
    m_row.judgement.add(m_harness.judgement());
    m_row.links.resize(m_chain->links.size());
    for (std::size_t index = 0; index < m_row.links.size(); ++index) {
        const LinkReport& last = m_lastRun.links[index];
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
    m_row.ms = timingOf([](const Sample& sample) { return sample.ms; });
    m_row.calibration = calibration();
    if (m_options->frames > 1) {
        timeEachFrame();
    }
    if (m_row.firstWrongFrame) {
        m_row.findings.insert(m_row.findings.begin(), wrongFramesFinding(m_row));
    }
    m_row.caveats = caveatsOn(m_row.judgement.tally, *m_chain);
    m_row.runtimes = m_chain->runtimes();
    m_row.output = m_harness.output();
    if (m_harness.wasUnsteady()) {
        m_row.findings.push_back(
            Message::tr("it gave different answers when run again on the same shapes; "
                        "its worst answer is shown"));
    }
    for (std::size_t index = 0; index < m_row.links.size(); ++index) {
        m_row.links[index].name = m_chain->links[index].detector.name;
        const auto medianOf = [&](std::size_t phase) {
            return timingOf([&](const Sample& sample) { return sample.phases[index][phase]; })
                .median;
        };
        LinkReport& report = m_row.links[index].report;
        report.fitMs = medianOf(0);
        report.buildMs = medianOf(1);
        report.findMs = medianOf(2);
    }
    return std::move(m_row);
}

Timing ChainRun::timingOf(const std::function<double(const Sample&)>& timeOf) const {
    return summariseProcesses(
        mapped(m_passes, [&](const Pass& pass) { return mapped(pass.samples, timeOf); }));
}

/// A spike that is the chain's own comes in the same frame of every process, and one that is the
/// machine's does not. So a frame's time is the middle one of the processes, or of two the lesser.
void ChainRun::timeEachFrame() {
    std::vector<std::vector<double>> timesByStep(m_row.frames.size());
    for (const Pass& pass : m_passes) {
        for (const Sample& sample : pass.samples) {
            timesByStep[sample.step].push_back(sample.ms);
        }
    }
    std::vector<std::pair<FrameNumber, double>> sampled;
    for (std::size_t step = 0; step < timesByStep.size(); ++step) {
        if (std::vector<double>& times = timesByStep[step]; !times.empty()) {
            std::ranges::sort(times);
            m_row.frames[step].ms = roundedTo(3, times[(times.size() - 1) / 2]);
            sampled.emplace_back(m_row.frames[step].number, m_row.frames[step].ms);
        }
    }
    if (!sampled.empty()) {
        Spikes& spikes = m_row.spikes.emplace(spikesAmong(std::move(sampled)));
        // The median is of all the samples, so with few frames it may come out a little higher.
        spikes.p99 = std::max(spikes.p99, m_row.ms.median);
        spikes.worst = std::max(spikes.worst, m_row.ms.median);
    }
}

std::optional<Calibration> ChainRun::calibration() const {
    std::vector<double> ratios;
    const bool skipsFirst = m_options->timesChainsAlone() && m_passes.size() > 1;
    for (const Pass& pass : std::span(m_passes).subspan(skipsFirst ? 1 : 0)) {
        const double yardstick = summarise(pass.yardstickMs).median;
        const double own = summarise(mapped(pass.samples, &Sample::ms)).median;
        if (yardstick > 0 && own > 0) {
            ratios.push_back(own / yardstick);
        }
    }
    return ratios.empty() ? std::nullopt : std::optional(calibrate(m_row.ms.median, ratios));
}

void ChainRun::runAndJudge(Frame& frame, double burstMs) {
    const Message stage =
        m_passes.size() == 1 ? Message::tr("Running %1") : Message::tr("Timing %1");
    m_progress->begin(stage.arg(m_chain->text), static_cast<double>(m_step) / m_options->frames);
    m_lastRun =
        m_harness.runAndJudge(*m_options->asking.question, frame, burstMs, m_options->forDisplay);
    m_lastRun.links.resize(m_chain->links.size());
    m_spentMs += std::max(burstMs, m_lastRun.ms + m_lastRun.setUpMs);
}

void ChainRun::attempt(const std::function<void()>& step) try {
    if (m_row.finished()) {
        step();
    }
} catch (const WorkerFault& fault) {
    m_harness.stop();
    m_row.verdict = fault.kind() == WorkerFault::TimedOut ? Verdict::Timeout : Verdict::Crashed;
    m_row.failure = m_frameToName
                        ? Message::tr("in frame %1, %2").arg(*m_frameToName, fault.message())
                        : fault.message();
}

} // namespace colisa
