#pragma once

#include "questions/frame.hpp"

namespace colisa {

/// The frames of a scene's timeline, with one referee that follows them.
class FrameSequence {
public:
    FrameSequence(const Scene& scene, const FrameClock& start, Progress* progress)
        : m_timeline(timelineOf(scene, start)), m_progress(progress) {}

    const Timeline& timeline() const { return *m_timeline; }

    /// It is quickest for the next step, once the last frame has been let go of.
    Frame frame(std::uint32_t step) { return {m_timeline->frame(step), m_referee, m_progress}; }

private:
    std::unique_ptr<Timeline> m_timeline;
    std::shared_ptr<FollowingReferee> m_referee = std::make_shared<FollowingReferee>();
    Progress* m_progress;
};

} // namespace colisa
