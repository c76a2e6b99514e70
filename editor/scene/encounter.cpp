#include "scene/encounter.hpp"

#include "geometry/closest.hpp"
#include "geometry/contact.hpp"
#include "geometry/overlap.hpp"
#include "geometry/rotation.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

std::size_t longEdgeCount(const MovingShape& shape) {
    return shape.longOutline() ? shape.longOutline()->edgeCount() : 0;
}

/// Two shapes at one time. A long outline stays where it started, so that its index lasts, and the
/// other shape is placed as it is seen from there.
class Moment {
public:
    Moment(const MovingShape& first, const MovingShape& second, double time) {
        const MovingShape& longer = longEdgeCount(first) < longEdgeCount(second) ? second : first;
        if (longer.longOutline()) {
            m_anchor = &longer;
            m_pivot = longer.path().start();
            m_shift = longer.path().shiftAt(time);
            m_degrees = longer.degreesAt(time);
        }
        m_a = place(first, time, m_placed[0]);
        m_b = place(second, time, m_placed[1]);
        m_margin = slack({0, 0}, magnitude(merged(m_a->bounds(), m_b->bounds())) +
                                     first.travel(time) + second.travel(time));
    }
    Moment(const Moment&) = delete;
    Moment& operator=(const Moment&) = delete;

    const Outline& a() const { return *m_a; }
    const Outline& b() const { return *m_b; }

    /// The size of rounding error in the gap between them.
    double margin() const { return m_margin; }

    /// A movement in the world, as it is seen here.
    Movement seen(Movement movement) const {
        if (m_anchor) {
            const Vec2 axis = unitAxis(m_degrees);
            movement.pivot = m_pivot + unrotated(movement.pivot - m_shift - m_pivot, axis);
            movement.velocity = unrotated(movement.velocity, axis);
        }
        return movement;
    }

    colisa_contact inWorld(colisa_contact contact) const {
        if (m_shift != Vec2{0, 0} || m_degrees != 0) {
            const Vec2 axis = unitAxis(m_degrees);
            contact.point = m_pivot + rotated(contact.point - m_pivot, axis) + m_shift;
            contact.normal = rotated(contact.normal, axis);
        }
        return contact;
    }

private:
    struct Placed {
        Geometry geometry;
        std::optional<Outline> outline;
    };

    const Outline* place(const MovingShape& shape, double time, Placed& placed) const {
        if (&shape == m_anchor) {
            return shape.longOutline();
        }
        placed.geometry = shape.at(time);
        if (m_anchor) {
            placed.geometry =
                turned(translated(std::move(placed.geometry), -m_shift), m_pivot, -m_degrees);
        }
        return &placed.outline.emplace(viewOf(placed.geometry));
    }

    const MovingShape* m_anchor = nullptr;
    Vec2 m_pivot{0, 0};
    Vec2 m_shift{0, 0};
    double m_degrees = 0;
    std::array<Placed, 2> m_placed;
    const Outline* m_a;
    const Outline* m_b;
    double m_margin;
};

/// How long two shapes must stay apart, up to `most`, if they close at no more than `speed`.
double timeApart(const Moment& now, double speed, double most) {
    const double reach = now.a().radius() + now.b().radius();
    const auto closest = closestEdges(now.a(), now.b(), reach + speed * most);
    return closest ? std::min(most, (closest->distance - reach) / speed) : most;
}

double nextBounce(const MovingShape& a, const MovingShape& b, double time) {
    return std::min(a.path().legAt(time).end, b.path().legAt(time).end);
}

bool eitherMoves(const MovingShape& a, const MovingShape& b) {
    return moves(a.shape()) || moves(b.shape());
}

} // namespace

bool meetAt(const MovingShape& a, const MovingShape& b, double time) {
    if (!a.longOutline() && !b.longOutline()) {
        return overlap(viewOf(a.at(time)), viewOf(b.at(time)));
    }
    const Moment now(a, b, time);
    return overlap(now.a(), now.b());
}

// Conservative advancement: step by a safe time until that is too small.
std::optional<double> firstTouch(const MovingShape& a, const MovingShape& b, double from, double to,
                                 Progress& progress) {
    if (meetAt(a, b, from)) {
        return from;
    }
    double time = from;
    for (std::size_t steps = 1; eitherMoves(a, b); ++steps) {
        if (steps % 64 == 0) {
            progress.check();
        }
        const Moment now(a, b, time);
        const double end = std::min(to, nextBounce(a, b, time));
        const double horizon = time < to ? end - time : 1;
        const double step = safeTimeStep(now.a(), now.seen(a.movementAt(time)), now.b(),
                                         now.seen(b.movementAt(time)), horizon, now.margin());
        if (step < horizon && time + step == time) {
            return time;
        }
        if (time >= to) {
            break;
        }
        // Shapes that rattle between close walls would otherwise be stepped a bounce at a time.
        const double pastBounces =
            step < horizon || end == to ? 0 : timeApart(now, a.travel(1) + b.travel(1), to - time);
        time =
            step < horizon ? std::min(time + step, end) : std::clamp(time + pastBounces, end, to);
    }
    return std::nullopt;
}

std::optional<double> parting(const MovingShape& a, const MovingShape& b, double from, double to,
                              Progress& progress) {
    if (!eitherMoves(a, b)) {
        return std::nullopt;
    }
    const double fastest = a.travel(1) + b.travel(1);
    const double size = std::min(a.reach(), b.reach());
    const double shortest = fastest > 0 ? std::max(size / 100 / fastest, to * 1e-7) : to;
    double time = from;
    for (std::size_t steps = 1; time < to; ++steps) {
        if (steps % 64 == 0) {
            progress.check();
        }
        const Moment now(a, b, time);
        const Movement ofA = now.seen(a.movementAt(time));
        const Movement ofB = now.seen(b.movementAt(time));
        const double horizon = std::min(to, nextBounce(a, b, time)) - time;
        // The wider margin keeps shapes that slide along each other from touching over and over.
        if (const std::optional<double> step =
                timeInContact(now.a(), ofA, now.b(), ofB, horizon, 16 * now.margin(), shortest)) {
            time += *step;
        } else if (nestedPoint(now.a(), now.b())) {
            time +=
                std::max(shortest, safeTimeStep(now.a(), ofA, now.b(), ofB, horizon, now.margin()));
        } else {
            return time;
        }
    }
    return std::nullopt;
}

colisa_contact contactAt(const MovingShape& a, const MovingShape& b, double time) {
    const Moment now(a, b, time);
    if (const auto atStart = time == 0 ? contactBetween(now.a(), now.b()) : std::nullopt) {
        return *atStart;
    }
    // They may touch just as one of them bounces, and it is the way in that counts.
    const double before = time * (1 - 1e-12);
    return now.inWorld(contactOnArrival(now.a(), now.seen(a.movementAt(before)), now.b(),
                                        now.seen(b.movementAt(before)), now.margin()));
}

} // namespace colisa
