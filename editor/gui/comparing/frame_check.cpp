#include "gui/comparing/frame_check.hpp"

#include "compare/default_chains.hpp"

namespace colisa {

FrameSpan::FrameSpan(const Scene& scene, int seconds, int rate)
    : m_recording(scene.recorded.recording),
      m_clock(m_recording ? FrameClock::of(*m_recording)
                          : FrameClock{.rate = static_cast<double>(rate)}),
      m_last(m_recording ? static_cast<int>(m_recording->frameCount()) - 1 : seconds * rate) {}

double FrameSpan::timeAt(int position) const {
    const auto index = static_cast<std::uint32_t>(std::clamp(position, 0, m_last));
    return m_clock.timeOf(m_recording ? m_recording->numberOf(index) : index);
}

double FrameSpan::positionAt(double time) const {
    return m_recording ? m_recording->indexAt(m_clock.numberAt(time)) : time * m_clock.rate;
}

FrameCheck FrameCheck::run(const Scene& scene, const std::vector<std::string>& paneChains,
                           const FrameSpan& span, const Catalogue& catalogue, Progress& progress) {
    std::vector<Chain> chains;
    for (const std::string& text : paneChains) {
        try {
            Chain chain = resolvePaneChain(text, scene.size(), catalogue, progress);
            if (isWorthAsking(pairsQuestion(), chain)) {
                chains.push_back(std::move(chain));
            }
        } catch (const Error&) {
            continue; // its pane says why
        }
    }
    const double rate = span.clock().rate;
    FrameCheck check;
    if (!chains.empty()) {
        const auto frames = static_cast<std::uint32_t>(span.last() + 1);
        check.comparison =
            compare(scene, chains, {.frames = frames, .timed = false, .frameRate = rate}, progress);
    }
    if (!scene.isRecording()) {
        check.impacts = findImpacts(
            scene, {.until = span.last() / rate, .everyTouch = true, .frameRate = rate}, progress);
    }
    return check;
}

} // namespace colisa
