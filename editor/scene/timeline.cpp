#include "scene/timeline.hpp"

#include "common/overloaded.hpp"
#include "scene/recorded_scene.hpp"

namespace colisa {
namespace {

/// Whether the second row of points is the first, moved and turned, to within rounding.
bool areCongruent(std::span<const Vec2> before, std::span<const Vec2> after, double tolerance) {
    if (before.size() != after.size()) {
        return false;
    }
    // The point that is farthest from the first gives the direction most exactly.
    const auto distanceFromFirst = [&](Vec2 point) { return length(point - before[0]); };
    const auto far = static_cast<std::size_t>(
        std::ranges::max_element(before, {}, distanceFromFirst) - before.begin());
    const auto placeIn = [far](std::span<const Vec2> points, std::size_t index) {
        const Vec2 way = points[far] - points[0];
        const Vec2 axis = length(way) > 0 ? way / length(way) : Vec2{1, 0};
        const Vec2 offset = points[index] - points[0];
        return Vec2{dot(axis, offset), cross(axis, offset)};
    };
    for (std::size_t index = 1; index < before.size(); ++index) {
        if (magnitude(placeIn(before, index) - placeIn(after, index)) > tolerance) {
            return false;
        }
    }
    return true;
}

/// For two shapes of one kind. One with holes always counts as resized.
bool hasOnlyMoved(const Geometry& before, const Geometry& after) {
    const auto tolerance = [&] {
        return 1e-14 * std::max(magnitude(boundsOf(before)), magnitude(boundsOf(after)));
    };
    return std::visit(
        Overloaded{
            [&](const Aabb& box) {
                return magnitude(sizeOf(box) - sizeOf(std::get<Aabb>(after))) <= tolerance();
            },
            [&](const Circle& circle) { return circle.radius == std::get<Circle>(after).radius; },
            [&](const AngledBox& box) { return box.half == std::get<AngledBox>(after).half; },
            [&](const Capsule& capsule) {
                const auto& now = std::get<Capsule>(after);
                return capsule.radius == now.radius &&
                       areCongruent(std::array{capsule.a, capsule.b}, std::array{now.a, now.b},
                                    tolerance());
            },
            [&](const auto& outline) {
                return !hasHoles(before) && !hasHoles(after) &&
                       areCongruent(outline.points, *pointsOf(after), tolerance());
            }},
        before);
}

void noteChange(Slot slot, const Shape& before, const Shape& after, SlotChanges& changes) {
    const bool keepsItsIdentity = before.exists && after.exists && before.id == after.id &&
                                  before.geometry.index() == after.geometry.index() &&
                                  before.isStatic == after.isStatic && before.layer == after.layer;
    if (!keepsItsIdentity) {
        if (before.exists) {
            changes.removed.push_back(slot);
        }
        if (after.exists) {
            changes.added.push_back(slot);
        }
    } else if (before.geometry == after.geometry) {
        return;
    } else if (after.isStatic) { // a detector may count on a static shape's staying where it is
        changes.removed.push_back(slot);
        changes.added.push_back(slot);
    } else {
        changes.moved.push_back(slot);
        changes.anyResized = changes.anyResized || !hasOnlyMoved(before.geometry, after.geometry);
    }
}

class MotionTimeline : public Timeline {
public:
    MotionTimeline(const Scene& scene, const FrameClock& clock)
        : m_start(scene), m_now(scene), m_clock(clock) {
        scene.forEach([this](Slot slot, const Shape& shape) {
            if (moves(shape)) {
                m_moving.push_back(slot);
            }
        });
    }

    std::optional<std::uint32_t> length() const override { return std::nullopt; }
    const FrameClock& clock() const override { return m_clock; }
    FrameNumber numberOf(std::uint32_t step) const override { return m_clock.firstNumber + step; }

    TimelineFrame frame(std::uint32_t step) override {
        const double time = m_clock.timeOf(numberOf(step));
        if (std::exchange(m_time, time) != time) {
            for (const Slot slot : m_moving) {
                m_now.setGeometry(slot, geometryAt(m_start[slot], m_start.info.world, time));
            }
        }
        const bool isNext = std::exchange(m_nextStep, step + 1) == step && step > 0;
        return {.scene = m_now,
                .step = step,
                .number = numberOf(step),
                .changes = isNext ? std::optional(SlotChanges{.moved = m_moving}) : std::nullopt};
    }

private:
    Scene m_start;
    Scene m_now;
    FrameClock m_clock;
    std::vector<Slot> m_moving;
    double m_time = 0;
    std::uint32_t m_nextStep = 0;
};

class RecordedTimeline : public Timeline {
public:
    RecordedTimeline(const Scene& scene, double startTime)
        : m_now(scene), m_recorded(std::exchange(m_now.recorded, {})),
          m_playhead(m_recorded.recording), m_clock(FrameClock::of(*m_recorded.recording)),
          m_firstIndex(recordedIndexAt(scene, startTime)) {}

    std::optional<std::uint32_t> length() const override {
        return m_recorded.recording->frameCount() - m_firstIndex;
    }
    const FrameClock& clock() const override { return m_clock; }
    FrameNumber numberOf(std::uint32_t step) const override {
        return m_recorded.recording->numberOf(m_firstIndex + step);
    }

    TimelineFrame frame(std::uint32_t step) override {
        const bool isNext = std::exchange(m_nextStep, step + 1) == step && step > 0;
        std::optional<SlotChanges> changes = isNext ? std::optional(SlotChanges()) : std::nullopt;
        for (const RecordedPlace place : m_playhead.goTo(m_firstIndex + step)) {
            const Slot slot = m_recorded.slotOf(place);
            const Shape before = m_now.exchange(slot, m_playhead.shapeIn(place));
            if (changes) {
                noteChange(slot, before, m_now[slot], *changes);
            }
        }
        return {m_now, step, numberOf(step), true, std::move(changes)};
    }

private:
    Scene m_now;
    RecordedPart m_recorded;
    Playhead m_playhead;
    FrameClock m_clock;
    std::uint32_t m_firstIndex;
    std::uint32_t m_nextStep = 0;
};

} // namespace

std::unique_ptr<Timeline> timelineOf(const Scene& scene, const FrameClock& start) {
    if (scene.isRecording()) {
        return std::make_unique<RecordedTimeline>(scene, start.startTime);
    }
    return std::make_unique<MotionTimeline>(scene, start);
}

bool changesWithTime(const Scene& scene) {
    bool anyMoves = false;
    scene.forEach([&](Slot /*slot*/, const Shape& shape) { anyMoves = anyMoves || moves(shape); });
    return anyMoves || scene.isRecording();
}

Scene sceneAt(const Scene& scene, double time) {
    return timelineOf(scene, {time})->frame(0).scene;
}

ShapeFinder::ShapeFinder(Scene scene) : m_scene(std::move(scene)) {
    if (m_scene.isRecording()) {
        m_playhead.emplace(m_scene.recorded.recording);
    }
}

Shape ShapeFinder::shapeAt(Slot slot, double time) {
    if (m_playhead && m_scene.recorded.holds(slot)) {
        m_playhead->goTo(recordedIndexAt(m_scene, time));
        return m_playhead->shapeIn(toInteger(slot) - m_scene.recorded.firstSlot);
    }
    Shape shape = m_scene.has(slot) ? m_scene[slot] : Shape::none();
    if (!m_playhead) {
        shape.geometry = geometryAt(shape, m_scene.info.world, time);
    }
    return shape;
}

} // namespace colisa
