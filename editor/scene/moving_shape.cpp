#include "scene/moving_shape.hpp"

#include "scene/transform.hpp"

#include <numbers>

namespace colisa {

MovingShape::MovingShape(Slot slot, const Shape& shape, const std::optional<World>& world)
    : m_slot(slot), m_shape(&shape), m_path(shape, world), m_spin(shape.isStatic ? 0 : shape.spin),
      m_reach(reachOf(shape.geometry)) {
    Outline outline(viewOf(shape.geometry));
    m_coreReach = std::max(0.0, m_reach - outline.radius());
    m_bounds = m_spin == 0 ? boundsOf(shape.geometry) : bounds(Circle{m_path.start(), m_reach});
    if (outline.edgeCount() > colisa::longOutline) {
        m_longOutline = std::make_unique<Outline>(std::move(outline));
    }
}

Geometry MovingShape::at(double time) const {
    return translated(turned(m_shape->geometry, m_path.start(), degreesAt(time)),
                      m_path.shiftAt(time));
}

Movement MovingShape::movementAt(double time) const {
    return {m_path.start() + m_path.shiftAt(time), m_path.legAt(time).velocity,
            m_spin * (std::numbers::pi / 180), m_coreReach};
}

Aabb MovingShape::sweep(double from, double to) const {
    const Aabb shifts = m_path.shiftBounds(from, to);
    const Aabb swept{m_bounds.min + shifts.min, m_bounds.max + shifts.max};
    return grown(swept, 8 * slack({0, 0}, magnitude(swept) + magnitude(m_bounds) + travel(to)));
}

double MovingShape::travel(double time) const {
    return (length(m_path.legAt(0).velocity) +
            std::abs(m_spin) * (std::numbers::pi / 180) * m_coreReach) *
           time;
}

} // namespace colisa
