// Rays and casts, the answers to each question, and the walk of an index. Include
// <colisa/questions.hpp>, which says how a detector uses them.
#pragma once

#include <colisa/bounds.hpp>
#include <colisa/drawing.hpp>

#include <optional>

namespace colisa {

using Ray = colisa_ray;
using Cast = colisa_cast;
using Hit = colisa_hit;
using Distance = colisa_distance;
using Manifold = colisa_manifold;

/// A Hit, Distance or Manifold, with one of COLISA_ANSWERED and the rest. `{}` is no answer.
template <class Value>
struct Answer {
    std::uint64_t outcome = COLISA_UNANSWERED;
    Value value{};

    Answer() = default;
    Answer(const Value& given, std::uint64_t ownOutcome = COLISA_ANSWERED)
        : outcome(ownOutcome), value(given) {}
    Answer(std::nullopt_t /*nothing*/) : outcome(COLISA_NOTHING) {}
    Answer(const std::optional<Value>& given)
        : Answer(given ? Answer(*given) : Answer(std::nullopt)) {}

    bool hasValue() const { return outcome >= COLISA_ANSWERED; }
};

/// The same answer for the two shapes in the other order. For a cast, the move is reversed too.
inline Hit swapped(const Hit& hit) {
    return {hit.t, Vec2{0, 0} - hit.normal};
}
inline Distance swapped(const Distance& distance) {
    return {distance.distance, distance.on_b, distance.on_a};
}
inline Manifold swapped(const Manifold& contact) {
    return {contact.point, contact.second_point, Vec2{0, 0} - contact.normal, contact.depth};
}
template <class Value>
Answer<Value> swapped(const Answer<Value>& answer) {
    return {swapped(answer.value), answer.outcome};
}

/// A box that travels in a straight line, which is all that an index need know of a ray or a cast.
/// It is padded, so that rounding never makes it miss what the ray or the cast hits.
class MovingBox {
public:
    MovingBox(const Aabb& box, Vec2 move) : m_move(move) {
        const double farthest = std::max({-box.min.x, -box.min.y, box.max.x, box.max.y});
        const double reach = farthest + std::abs(move.x) + std::abs(move.y);
        m_box = grown(box, 16 * epsilon * std::max(reach, std::numeric_limits<double>::min()));
    }
    MovingBox(const Shapes& /*shapes*/, const Ray& ray)
        : MovingBox(Aabb{ray.start, ray.start}, ray.end - ray.start) {}
    MovingBox(const Shapes& shapes, const Cast& cast)
        : MovingBox(bounds(shapes[cast.shape]), cast.move) {}

    Vec2 move() const { return m_move; }
    Aabb at(double t) const { return {m_box.min + m_move * t, m_box.max + m_move * t}; }

    /// The first t from 0 to 1 at which it meets `other`, or else infinity. This is the slab test:
    /// on each axis the two overlap for one interval of time, and those must have a time in common.
    double entryInto(const Aabb& other) const {
        double entry = 0;
        double exit = 1;
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            const double low = other.min.*axis - m_box.max.*axis;
            const double high = other.max.*axis - m_box.min.*axis;
            const double speed = m_move.*axis;
            if (speed != 0) {
                entry = std::max(entry, (speed > 0 ? low : high) / speed);
                exit = std::min(exit, (speed > 0 ? high : low) / speed);
            } else if (low > 0 || high < 0) {
                return HUGE_VAL;
            }
        }
        return entry <= exit ? entry : HUGE_VAL;
    }

private:
    Aabb m_box{};
    Vec2 m_move;
};

/// Takes the shapes that an index finds along one ray or cast.
class Walk {
public:
    Walk(const colisa_visitor& visitor, std::uint32_t probe)
        : m_visitor(&visitor), m_probe(probe) {}

    /// The t past which no more shapes are wanted. It falls as hits are found.
    const double& limit() const { return m_limit; }

    /// Names a shape that may be hit. An index that answers for the whole scene gives the hit too.
    void visit(std::uint32_t shape, const std::optional<Hit>& hit = std::nullopt) {
        m_limit = m_visitor->visit(m_visitor->context, m_probe, shape, hit ? &*hit : nullptr);
    }

    /// None, unless a user is stepping through this walk.
    std::optional<Drawing> drawing() const {
        return m_visitor->canvas ? std::optional(Drawing(*m_visitor->canvas)) : std::nullopt;
    }

private:
    const colisa_visitor* m_visitor;
    std::uint32_t m_probe;
    double m_limit = 1;
};

} // namespace colisa
