// What the timeline finds out about every frame of a scene, to mark where things go wrong.
#pragma once

#include "compare/comparison.hpp"
#include "scene/impacts.hpp"

namespace colisa {

/// The frames that the timeline shows. A frame's *position* counts from 0.
class FrameSpan {
public:
    /// A recording has its own frames. Motion gets so many seconds, at that rate.
    FrameSpan(const Scene& scene, int seconds, int rate);

    int last() const { return m_last; }
    const FrameClock& clock() const { return m_clock; }
    double timeAt(int position) const;

    /// Motion's may fall between two frames.
    double positionAt(double time) const;

private:
    std::shared_ptr<const Recording> m_recording;
    FrameClock m_clock;
    int m_last;
};

struct FrameCheck {
    Comparison comparison; ///< Of the panes' chains, untimed.
    std::vector<Impact>
        impacts; ///< A recording has none, since nothing is known between its frames.

    static FrameCheck run(const Scene& scene, const std::vector<std::string>& paneChains,
                          const FrameSpan& span, const Catalogue& catalogue, Progress& progress);
};

} // namespace colisa
