// A ray is a cast of a point. A hit at t is right if the mover touches that shape there, and if all
// that it sweeps on the way there overlaps nothing. Both are questions about pairs.
#include "reference/measures.hpp"

namespace colisa::reference {
namespace {

/// How `still` meets all that `mover` covers as it travels: itself, and what each edge sweeps.
Meeting judgeSweep(double band, const Core& mover, const Core& still, Vec2 move) {
    if (mover.edgeCount() > still.edgeCount()) {
        return judgeSweep(band, still, mover, -move);
    }
    Meeting most = mover.ring ? judgeWithin(band, mover, still) : Meeting::Apart;
    for (std::uint32_t index = 0; index < mover.edgeCount() && most != Meeting::Overlapping;
         ++index) {
        const Vec2 from = vectorOf(mover.edge(index).first);
        const Vec2 to = vectorOf(mover.edge(index).second);
        const Core swept({from, to, to + move, from + move}, mover.radius);
        most = std::max(most, judgeWithin(band, swept, still));
    }
    return most;
}

class PathJudge {
public:
    PathJudge(const Referee& referee, const Path& path, Leeway leeway)
        : m_scene(referee.cores()), m_path(path), m_leeway(leeway), m_point({path.start}, 0),
          m_mover(path.mover ? m_scene.cores[*path.mover] : m_point) {}

    /// The shapes that it may reach by `t`.
    Indices candidates(double t) const {
        const Vec2 move = m_path.move * t;
        const double padding = 2 * toleranceAt(m_mover.magnitude + length(move), COLISA_DOUBLE);
        Indices found =
            entriesAlong(m_scene.tree, widened(m_mover.box, m_mover.radius + padding), move);
        found.erase(std::remove(found.begin(), found.end(), m_path.mover), found.end());
        return found;
    }

    /// The band for a hit on that shape. It grows with how far the mover must travel to get past
    /// the shape, and not with the rest of the move.
    double bandAt(std::uint32_t shape) const {
        const Core& still = m_scene.cores[shape];
        const Vec2 between = vectorOf(still.points[0]) - vectorOf(m_mover.points[0]);
        const double travel =
            std::min(length(m_path.move), length(between) + still.size() + m_mover.size());
        return bandFor(m_leeway.precision, magnitudeWith(shape),
                       travel + std::min(still.size(), m_mover.size()));
    }

    Meeting sweep(std::uint32_t shape, double t, double band) const {
        return judgeSweep(band, m_mover, m_scene.cores[shape], m_path.move * t);
    }

    /// Whether it touches or overlaps the shape at `t`, to within the band and the margin.
    bool touches(std::uint32_t shape, double t) const {
        return judgeWithin(bandAt(shape) + m_leeway.margin, Core(m_mover, m_path.move * t),
                           m_scene.cores[shape]) != Meeting::Apart;
    }

    /// A shape that it runs into before `t`, and that the detector may not pass through.
    std::optional<std::uint32_t> passedBefore(std::optional<double> t,
                                              const HitRules& rules) const {
        for (const std::uint32_t shape : candidates(t.value_or(1))) {
            const Duty duty = rules.dutyTo(shape);
            const double band = bandAt(shape);
            if (duty == Duty::None || (t && *t * length(m_path.move) <= band)) {
                continue;
            }
            if (sweep(shape, t.value_or(1), band) == Meeting::Overlapping &&
                (!rules.missesFromInside || (duty != Duty::Volume && !touches(shape, 0)))) {
                return shape;
            }
        }
        return std::nullopt;
    }

    /// Judges a hit for which `passedBefore` has found no earlier shape.
    Flaw flawOf(std::uint32_t shape, const colisa_hit& hit, bool missesFromInside) const {
        const double band = bandAt(shape);
        if (!touches(shape, hit.t)) {
            return sweep(shape, 1, band) == Meeting::Apart ? Flaw::Phantom : Flaw::TooSmall;
        }
        const auto isInsideAt = [&](double t) {
            return judgeWithin(band, Core(m_mover, m_path.move * t), m_scene.cores[shape]) ==
                   Meeting::Overlapping;
        };
        if (missesFromInside && isInsideAt(0) && isInsideAt(hit.t * 0.99)) {
            return Flaw::FromInside; // though it may hit a concave shape again, once it has left it
        }
        if (hit.t * length(m_path.move) <= band) {
            return Flaw::None;
        }
        if (!areFinite({hit.normal.x, hit.normal.y})) {
            return Flaw::NotANumber;
        }
        if (hit.normal == Vec2{0, 0} && m_mover.size() + m_scene.cores[shape].size() == 0) {
            return Flaw::None; // a point has no surface
        }
        if (!isUnit(hit.normal, m_leeway.precision)) {
            return Flaw::NormalLength;
        }
        const SurfaceNormals normals = normalsAt(shape, hit.t, band);
        if (normals.allow(hit.normal)) {
            return Flaw::None;
        }
        return normals.allow(-hit.normal) ? Flaw::Flipped : Flaw::Normal;
    }

    /// Finds the hit by bisection, up to t = `most`. A ray hits what it touches, and a cast only
    /// what it would overlap.
    std::optional<colisa_hit> hitOn(std::uint32_t shape, double most) const {
        const double band = toleranceAt(magnitudeWith(shape), COLISA_DOUBLE);
        const auto hasHitBy = [&](double t) {
            return sweep(shape, t, band) >=
                   (m_path.mover ? Meeting::Overlapping : Meeting::Borderline);
        };
        if (!hasHitBy(most)) {
            return std::nullopt;
        }
        if (hasHitBy(0)) {
            return colisa_hit{0, {0, 0}};
        }
        double before = 0;
        while ((most - before) * length(m_path.move) > band) {
            const double middle = (before + most) / 2;
            if (hasHitBy(middle)) {
                most = middle;
            } else {
                before = middle;
            }
        }
        return colisa_hit{most, normalsAt(shape, most, 16 * band).squarest()};
    }

private:
    double magnitudeWith(std::uint32_t shape) const {
        return std::max(m_mover.magnitude + length(m_path.move), m_scene.cores[shape].magnitude);
    }

    SurfaceNormals normalsAt(std::uint32_t shape, double t, double band) const {
        return {Core(m_mover, m_path.move * t), m_scene.cores[shape], m_path.move, band,
                m_leeway.margin};
    }

    const SceneCores& m_scene;
    Path m_path;
    Leeway m_leeway;
    Core m_point;
    const Core& m_mover;
};

} // namespace

HitFlaw judgeHit(const Referee& referee, const Path& path, const std::optional<ShapeHit>& claimed,
                 const HitRules& rules) {
    const PathJudge judge(referee, path, rules.leeway);
    if (!claimed) {
        const std::optional<std::uint32_t> passed = judge.passedBefore(std::nullopt, rules);
        return {passed ? Flaw::Missed : Flaw::None, passed.value_or(0)};
    }
    const std::uint32_t shape = claimed->shape;
    colisa_hit hit = claimed->hit;
    if (!std::isfinite(hit.t)) {
        return {Flaw::NotANumber, shape};
    }
    const double beyond = std::max(-hit.t, hit.t - 1);
    if (beyond > 1 || beyond * length(path.move) > judge.bandAt(shape)) {
        return {hit.t < 0 ? Flaw::Negative : Flaw::PastTheEnd, shape};
    }
    hit.t = std::clamp(hit.t, 0.0, 1.0);
    if (const std::optional<std::uint32_t> passed = judge.passedBefore(hit.t, rules)) {
        return {*passed == shape ? Flaw::TooLarge : Flaw::NotFirst, *passed};
    }
    const Flaw flaw = judge.flawOf(shape, hit, rules.missesFromInside);
    const bool mayBeAVolumes =
        rules.dutyTo(shape) == Duty::Volume && flaw != Flaw::None && flaw != Flaw::NotANumber;
    return {mayBeAVolumes ? Flaw::Loose : flaw, shape};
}

bool surelyHits(const Referee& referee, const Path& path, std::uint32_t shape, double t,
                Leeway leeway) {
    const PathJudge judge(referee, path, leeway);
    return judge.sweep(shape, t, judge.bandAt(shape)) == Meeting::Overlapping;
}

std::optional<colisa_hit> hitOn(const Referee& referee, const Path& path, std::uint32_t shape) {
    return PathJudge(referee, path, {}).hitOn(shape, 1);
}

std::optional<ShapeHit> firstHit(const Referee& referee, const Path& path,
                                 const std::function<bool(std::uint32_t shape)>& isWanted) {
    const PathJudge judge(referee, path, {});
    std::optional<ShapeHit> first;
    for (const double reach : {0x1p-9, 0x1p-6, 0x1p-3, 1.0}) { // a long path may stop very soon
        for (const std::uint32_t shape : judge.candidates(reach)) {
            const std::optional<colisa_hit> hit =
                isWanted(shape) ? judge.hitOn(shape, first ? first->hit.t : reach) : std::nullopt;
            if (hit && (!first || hit->t < first->hit.t)) {
                first = {shape, *hit};
            }
        }
        if (first) {
            break;
        }
    }
    return first;
}

} // namespace colisa::reference
