#include "compare/frame_sample.hpp"

#include "questions/frame_sequence.hpp"

#include <set>

namespace colisa {
namespace {

/// The first frame of a stretch is a warm-up, and in the second an index may still be settling.
constexpr std::uint32_t shortestStretch = 4;

struct Stretch {
    std::uint32_t first, count;
};

/// The one with the busiest frame comes first, in case there is time for no other.
std::vector<Stretch> stretchesOf(const Scene& scene) {
    constexpr std::size_t mostShapesInAll = 300'000;
    const Recording& recording = *scene.recorded.recording;
    const std::uint32_t busiest = recording.busiestIndex();
    const std::size_t shapes = scene.recorded.firstSlot + recording.shapesIn(busiest) + 1;
    const auto affordable =
        static_cast<std::uint32_t>(std::clamp<std::size_t>(mostShapesInAll / shapes, 12, 200));
    if (recording.frameCount() <= affordable) {
        return {{0, recording.frameCount()}};
    }
    const std::uint32_t count = std::min(affordable / 12, 5U);
    const std::uint32_t length = affordable / count;
    const std::uint32_t part = recording.frameCount() / count;
    const std::uint32_t busiestPart = std::min(busiest / part, count - 1);
    const std::uint32_t latest = recording.frameCount() - length;
    std::vector<Stretch> stretches{
        {std::min(busiest - std::min(busiest, length / 2), latest), length}};
    for (std::uint32_t each = 0; each < count; ++each) {
        if (each != busiestPart) {
            stretches.push_back({each * part + (part - length) / 2, length});
        }
    }
    return stretches;
}

/// The share of a coarse grid's cells that hold a point. There are eight points to a cell, so even
/// scattering fills nearly all.
double evennessOf(const std::vector<Vec2>& points, const Aabb& space) {
    const double side =
        std::clamp(std::floor(std::sqrt(static_cast<double>(points.size()) / 8)), 1.0, 64.0);
    const auto cellOf = [&](double offset, double size) {
        return size > 0 ? std::min(std::floor(offset / size * side), side - 1) : 0;
    };
    std::set<std::pair<double, double>> filled;
    for (const Vec2 point : points) {
        filled.emplace(cellOf(point.x - space.min.x, sizeOf(space).x),
                       cellOf(point.y - space.min.y, sizeOf(space).y));
    }
    return static_cast<double>(filled.size()) / (side * side);
}

} // namespace

std::deque<Frame> sampleFrames(const Scene& scene, double startTime,
                               const std::function<bool()>& hasTime, Progress& progress) {
    const std::vector<Stretch> stretches =
        scene.isRecording() ? stretchesOf(scene)
                            : std::vector{Stretch{0, changesWithTime(scene) ? 12U : 1U}};
    std::deque<Frame> frames;
    for (const auto [first, count] : stretches) {
        FrameSequence sequence(scene, {scene.isRecording() ? 0 : startTime}, &progress);
        for (std::uint32_t step = 0; step < count; ++step) {
            if (frames.size() >= shortestStretch && !hasTime()) {
                return frames;
            }
            frames.push_back(sequence.frame(first + step));
            frames.back().truePairs();
        }
    }
    return frames;
}

const Frame& busiestOf(const std::deque<Frame>& frames) {
    return *std::ranges::max_element(frames, {},
                                     [](const Frame& frame) { return frame.shapes().size(); });
}

SceneTraits traitsOf(const std::deque<Frame>& frames) {
    const Scene& busiest = busiestOf(frames).scene();
    SceneTraits traits{busiest.size()};
    std::vector<double> sizes;
    std::vector<Vec2> centers;
    Aabb space = noBounds;
    busiest.forEach([&](Slot /*slot*/, const Shape& shape) {
        const Aabb box = boundsOf(shape.geometry);
        sizes.push_back(magnitude(sizeOf(box)));
        centers.push_back(centerOf(box));
        space = merged(space, box);
    });
    std::erase(sizes, 0);
    if (!sizes.empty()) {
        std::ranges::sort(sizes);
        traits.sizeRatio = sizes[sizes.size() - 1 - sizes.size() / 20] / sizes[sizes.size() / 20];
        const auto [shorter, longer] = std::minmax({sizeOf(space).x, sizeOf(space).y});
        traits.elongation = longer / std::max(shorter, longer * 1e-6);
        traits.evenness = evennessOf(centers, space);
    }
    double changed = 0;
    double all = 0;
    for (const Frame& frame : frames) {
        if (const request::LoadScene load = frame.loadRequest(); load.isNextFrame) {
            changed += static_cast<double>(load.changes.added.size() + load.changes.moved.size());
            all += frame.shapes().size();
        }
    }
    if (all > 0) {
        traits.changingShare = changed / all;
    }
    return traits;
}

} // namespace colisa
