// A scene's frames, one after another. They come from its shapes' motion, or from its recording.
#pragma once

#include "scene/motion.hpp"

namespace colisa {

/// When frames fall. A recording is always taken to run at `framesPerSecond` from its first frame.
struct FrameClock {
    double startTime = 0; ///< Of the frame that has `firstNumber`, in seconds.
    double rate = framesPerSecond;
    FrameNumber firstNumber = 0;

    static FrameClock of(const Recording& recording) {
        return {.firstNumber = recording.numberOf(0)};
    }

    double timeOf(FrameNumber number) const {
        return startTime + static_cast<double>(number - firstNumber) / rate;
    }

    /// That of the nearest frame.
    FrameNumber numberAt(double time) const {
        return firstNumber + std::llround((time - startTime) * rate);
    }
};

/// How a frame differs from the one before it. Each list is sorted. A shape that has changed its
/// kind or its layer, or has become or ceased to be static, is both removed and added.
struct SlotChanges {
    std::vector<Slot> removed{};
    std::vector<Slot> added{};
    std::vector<Slot> moved{}; ///< Or turned, or resized.
    bool anyResized = false;   ///< Whether one of those has another size or outline now.
};

struct TimelineFrame {
    Scene scene; ///< An ordinary one, as it is at this moment.
    std::uint32_t step = 0;
    FrameNumber number = 0;
    bool isRecorded = false;
    std::optional<SlotChanges> changes{}; ///< Only if the frame before it was the last one made.
};

/// A frame's *step* counts from 0, at the moment where the timeline starts.
class Timeline {
public:
    virtual ~Timeline() = default;

    /// None for motion, which has no end.
    virtual std::optional<std::uint32_t> length() const = 0;
    virtual const FrameClock& clock() const = 0;
    virtual FrameNumber numberOf(std::uint32_t step) const = 0;

    /// It is quickest for the next step, once the last frame has been let go of.
    virtual TimelineFrame frame(std::uint32_t step) = 0;
};

/// From `start.startTime` on. A recording takes nothing else from `start`.
std::unique_ptr<Timeline> timelineOf(const Scene& scene, const FrameClock& start = {});

/// Whether it has a recording, or a shape that moves.
bool changesWithTime(const Scene& scene);

/// The scene at that moment, with each shape in its own slot, and with no recording.
Scene sceneAt(const Scene& scene, double time);

/// Finds single shapes at any moment, without making the whole frame.
class ShapeFinder {
public:
    explicit ShapeFinder(Scene scene);

    /// Shape::none() if the slot is empty then.
    Shape shapeAt(Slot slot, double time);

private:
    Scene m_scene;
    std::optional<Playhead> m_playhead;
};

} // namespace colisa
