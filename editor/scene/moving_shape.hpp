#pragma once

#include "geometry/impact.hpp"
#include "scene/motion.hpp"

#include <memory>

namespace colisa {

/// A shape of a scene with its path, and what is worked out once to follow it. It borrows the
/// shape.
class MovingShape {
public:
    MovingShape(Slot slot, const Shape& shape, const std::optional<World>& world);

    Slot slot() const { return m_slot; }
    const Shape& shape() const { return *m_shape; }
    const Trajectory& path() const { return m_path; }
    double reach() const { return m_reach; }
    double degreesAt(double time) const { return m_spin * time; }

    /// Its outline at time 0 if that is long enough to have an index, and otherwise null.
    const Outline* longOutline() const { return m_longOutline.get(); }

    Geometry at(double time) const;
    Movement movementAt(double time) const;

    /// Its swept bounds: a box round everything that it covers between two times.
    Aabb sweep(double from, double to) const;

    /// How far any point of it can have gone. The rounding error in its position grows with this.
    double travel(double time) const;

private:
    Slot m_slot;
    const Shape* m_shape;
    Trajectory m_path;
    double m_spin; ///< Degrees a second.
    double m_reach;
    double m_coreReach = 0;
    Aabb m_bounds{}; ///< At time 0, and at any angle if it spins.
    std::unique_ptr<Outline> m_longOutline;
};

} // namespace colisa
