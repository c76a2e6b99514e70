#include "scene/motion.hpp"

#include "scene/transform.hpp"

namespace colisa {

double Trajectory::Wave::shiftAt(double time) const {
    const double distance = std::abs(speed) * time;
    if (room == 0 || behind + distance <= room) {
        return speed * time;
    }
    return (std::abs(std::remainder(behind + distance, 2 * room)) - behind) * (speed < 0 ? -1 : 1);
}

std::pair<double, double> Trajectory::Wave::legAt(double time) const {
    if (room == 0 || speed == 0) {
        return {speed, HUGE_VAL};
    }
    const auto endOf = [this](double leg) { return ((leg + 1) * room - behind) / std::abs(speed); };
    double leg = std::floor((behind + std::abs(speed) * time) / room);
    leg += endOf(leg) <= time ? 1 : 0; // rounding, just at a wall
    return {std::fmod(leg, 2) == 0 ? speed : -speed,
            std::max(endOf(leg), std::nextafter(time, HUGE_VAL))};
}

std::pair<double, double> Trajectory::Wave::range(double from, double to) const {
    // After two bounces it has reached both walls, so later ones add nothing.
    const double first = std::min(legAt(from).second, to);
    const double second = std::min(legAt(first).second, to);
    return std::minmax({shiftAt(from), shiftAt(first), shiftAt(second), shiftAt(to)});
}

Trajectory::Trajectory(const Shape& shape, const std::optional<World>& world)
    : m_start(pivotOf(shape.geometry)) {
    const double reach = world ? reachOf(shape.geometry) : 0;
    const auto wave = [&](double Vec2::*axis) {
        const double speed = shape.isStatic ? 0 : shape.velocity.*axis;
        const double low = world ? world->box.min.*axis + reach : 0;
        const double high = world ? world->box.max.*axis - reach : 0;
        const double place = m_start.*axis;
        // A shape that fills the world, to within rounding error, does not bounce.
        const bool bounces =
            high - low > slack({low, high}, reach) && low <= place && place <= high;
        return bounces ? Wave{speed, speed < 0 ? high - place : place - low, high - low}
                       : Wave{speed};
    };
    m_x = wave(&Vec2::x);
    m_y = wave(&Vec2::y);
}

Trajectory::Leg Trajectory::legAt(double time) const {
    const auto [speedX, endX] = m_x.legAt(time);
    const auto [speedY, endY] = m_y.legAt(time);
    return {{speedX, speedY}, std::min(endX, endY)};
}

Aabb Trajectory::shiftBounds(double from, double to) const {
    const auto [left, right] = m_x.range(from, to);
    const auto [bottom, top] = m_y.range(from, to);
    return {{left, bottom}, {right, top}};
}

Geometry geometryAt(const Shape& shape, const std::optional<World>& world, double time) {
    if (time == 0 || !moves(shape)) {
        return shape.geometry;
    }
    const Trajectory path(shape, world);
    return translated(turned(shape.geometry, path.start(), shape.spin * time), path.shiftAt(time));
}

} // namespace colisa
