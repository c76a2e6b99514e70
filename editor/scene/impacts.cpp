#include "scene/impacts.hpp"

#include "common/pair_key.hpp"
#include "geometry/closest.hpp"
#include "geometry/impact.hpp"
#include "geometry/overlap.hpp"
#include "scene/motion.hpp"
#include "scene/pair_rule.hpp"
#include "scene/shape_index.hpp"
#include "scene/transform.hpp"

#include <numbers>
#include <unordered_set>

namespace colisa {
namespace {

struct MovingShape {
    MovingShape(Slot place, const Shape& own, const std::optional<World>& world)
        : slot(place), shape(&own), path(own, world), spin(own.isStatic ? 0 : own.spin),
          reach(reachOf(own.geometry)),
          coreReach(std::max(0.0, reach - Outline(viewOf(own.geometry)).radius())) {}

    Geometry at(double time) const {
        return translated(turned(shape->geometry, path.start(), spin * time), path.shiftAt(time));
    }

    Movement movementAt(double time) const {
        return {path.start() + path.shiftAt(time), path.legAt(time).velocity,
                spin * (std::numbers::pi / 180), coreReach};
    }

    /// Its swept bounds: a box round everything that it covers between two times.
    Aabb sweep(double from, double to) const {
        const Aabb own =
            spin == 0 ? boundsOf(shape->geometry) : bounds(Circle{path.start(), reach});
        const Aabb shifts = path.shiftBounds(from, to);
        const Aabb swept{own.min + shifts.min, own.max + shifts.max};
        return grown(swept, 8 * slack({0, 0}, magnitude(swept) + magnitude(own) + travel(to)));
    }

    /// How far any point of it can have gone. The rounding error in its position grows with this.
    double travel(double time) const {
        return (length(path.legAt(0).velocity) +
                std::abs(spin) * (std::numbers::pi / 180) * coreReach) *
               time;
    }

    Slot slot;
    const Shape* shape;
    Trajectory path;
    double spin; ///< Degrees a second.
    double reach;
    double coreReach;
};

bool meetAt(const MovingShape& a, const MovingShape& b, double time) {
    return overlap(viewOf(a.at(time)), viewOf(b.at(time)));
}

/// How long two shapes must stay apart, up to `most`, if they close at no more than `speed`.
double timeApart(const Geometry& a, const Geometry& b, double speed, double most) {
    const Outline first(viewOf(a));
    const Outline second(viewOf(b));
    const double reach = first.radius() + second.radius();
    const auto closest = closestEdges(first, second, reach + speed * most);
    return closest ? std::min(most, (closest->distance - reach) / speed) : most;
}

/// The time of impact, by conservative advancement: step by a safe time until that is too small.
std::optional<double> firstTouch(const MovingShape& a, const MovingShape& b, double from, double to,
                                 Progress& progress) {
    if (meetAt(a, b, from)) {
        return from;
    }
    double time = from;
    for (std::size_t steps = 1; moves(*a.shape) || moves(*b.shape); ++steps) {
        if (steps % 1024 == 0) {
            progress.check();
        }
        const Geometry first = a.at(time);
        const Geometry second = b.at(time);
        const double margin = slack({0, 0}, magnitude(merged(boundsOf(first), boundsOf(second))) +
                                                a.travel(time) + b.travel(time));
        const double end = std::min({to, a.path.legAt(time).end, b.path.legAt(time).end});
        const double horizon = time < to ? end - time : 1;
        const double step =
            safeTimeStep(Outline(viewOf(first)), a.movementAt(time), Outline(viewOf(second)),
                         b.movementAt(time), horizon, margin);
        if (step < horizon && time + step == time) {
            return time;
        }
        if (time >= to) {
            break;
        }
        // Shapes that rattle between close walls would otherwise be stepped a bounce at a time.
        const double pastBounces =
            step < horizon || end == to
                ? 0
                : timeApart(first, second, a.travel(1) + b.travel(1), to - time);
        time =
            step < horizon ? std::min(time + step, end) : std::clamp(time + pastBounces, end, to);
    }
    return std::nullopt;
}

/// Whether shapes that touch at `time` are apart again by the next frame, which so misses them.
bool fallsBetweenFrames(const MovingShape& a, const MovingShape& b, double time) {
    const double nextFrame = std::ceil(time * framesPerSecond - 1e-6) / framesPerSecond;
    return time > 0 && !meetAt(a, b, nextFrame) &&
           !meetAt(a, b, nextFrame + (nextFrame - time < 1e-7 ? 1 / framesPerSecond : 0));
}

/// How many windows to cut the time into, so that a typical shape goes a few lengths in each.
int windowCount(const std::vector<MovingShape>& movers, double until) {
    double travel = 0;
    double size = 0;
    for (const MovingShape& mover : movers) {
        travel += length(mover.path.legAt(0).velocity) * until;
        size += mover.reach;
    }
    return movers.size() < 8 || travel == 0
               ? 1
               : static_cast<int>(std::clamp(travel / (6 * size), 1.0, 2000.0));
}

} // namespace

std::vector<Impact> findImpacts(const Scene& scene, double until, Progress& progress) {
    progress.begin(Message::tr("Finding first touches"));
    const PairRule rule(scene.info);
    std::vector<MovingShape> movers;
    movers.reserve(scene.size());
    std::vector<std::uint32_t> moverInSlot(scene.slotCount());
    scene.forEach([&](Slot slot, const Shape& shape) {
        moverInSlot[toInteger(slot)] = static_cast<std::uint32_t>(movers.size());
        movers.emplace_back(slot, shape, scene.info.world);
    });

    std::vector<Impact> impacts;
    std::unordered_set<std::uint64_t> met;
    const auto tryPair = [&](std::uint32_t i, std::uint32_t j, double from, double to) {
        const MovingShape& a = movers[i];
        const MovingShape& b = movers[j];
        if (met.contains(pairKey({i, j})) || !rule.allows(*a.shape, *b.shape)) {
            return;
        }
        if (const auto time = firstTouch(a, b, from, to, progress)) {
            const bool tunnelled = fallsBetweenFrames(a, b, *time);
            met.insert(pairKey({i, j}));
            impacts.push_back(a.shape->id < b.shape->id ? Impact{a.slot, b.slot, *time, tunnelled}
                                                        : Impact{b.slot, a.slot, *time, tunnelled});
        }
    };

    // In each window of time, an index of the swept bounds gives the candidate pairs.
    const int windows = windowCount(movers, until);
    std::vector<ShapeIndex::Entry> sweeps(movers.size());
    for (int window = 0; window < windows; ++window) {
        const double from = until * window / windows;
        const double to = window + 1 == windows ? until : until * (window + 1) / windows;
        for (std::uint32_t i = 0; i < movers.size(); ++i) {
            sweeps[i] = {movers[i].sweep(from, to), movers[i].slot};
        }
        const ShapeIndex index(sweeps);
        for (std::uint32_t i = 0; i < movers.size(); ++i) {
            progress.count(static_cast<std::size_t>(window) * movers.size() + i,
                           static_cast<std::size_t>(windows) * movers.size());
            if (window > 0 && !moves(*movers[i].shape)) {
                continue;
            }
            for (const Slot near : index.slotsIn(sweeps[i].first)) {
                const std::uint32_t j = moverInSlot[toInteger(near)];
                if (j > i || (window > 0 && !moves(*movers[j].shape))) {
                    tryPair(i, j, from, to);
                }
            }
        }
    }
    std::ranges::sort(impacts, [&](const Impact& x, const Impact& y) {
        return std::pair(scene[x.a].id, scene[x.b].id) < std::pair(scene[y.a].id, scene[y.b].id);
    });
    return impacts;
}

} // namespace colisa
