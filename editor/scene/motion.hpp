// Positions are a closed-form function of time, so any frame can be computed directly.
#pragma once

#include "scene/scene.hpp"

namespace colisa {

inline constexpr double framesPerSecond = 60;

inline bool moves(const Shape& shape) {
    return !shape.isStatic && (shape.velocity != Vec2{0, 0} || shape.spin != 0);
}

/// The path of a shape's pivot.
class Trajectory {
public:
    Trajectory(const Shape& shape, const std::optional<World>& world);

    Vec2 start() const { return m_start; }
    Vec2 shiftAt(double time) const { return {m_x.shiftAt(time), m_y.shiftAt(time)}; }

    /// A straight stretch of the path.
    struct Leg {
        Vec2 velocity;
        double end; ///< The time of the next bounce.
    };

    /// The leg that the pivot is on just after `time`.
    Leg legAt(double time) const;

    /// The bounds of the pivot's displacement between two times.
    Aabb shiftBounds(double from, double to) const;

private:
    /// One coordinate. Unfolded, the path is straight; folding it between walls is a triangle wave.
    struct Wave {
        double speed = 0;
        double behind = 0; ///< The distance at the start to the wall that it is moving away from.
        double room = 0;   ///< The distance between the walls; 0 if it does not bounce.

        double shiftAt(double time) const;
        std::pair<double, double> legAt(double time) const;
        std::pair<double, double> range(double from, double to) const;
    };

    Vec2 m_start;
    Wave m_x, m_y;
};

/// The shape after `time` seconds: spun about its pivot, which travels in a straight line and
/// reflects off the world, inset by the shape's reach.
Geometry geometryAt(const Shape& shape, const std::optional<World>& world, double time);

} // namespace colisa
