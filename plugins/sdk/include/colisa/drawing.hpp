// What a detector draws on, to show its volumes or cells, or to explain a decision.
#pragma once

#include <colisa/shapes.hpp>

#include <initializer_list>

namespace colisa {

/// A `role` is one of COLISA_VOLUME and the rest.
class Drawing {
public:
    explicit Drawing(const colisa_canvas& canvas) : m_canvas(&canvas) {}

    /// Marks a step, or a summary, for colisa's own translations. Other text is shown as it is.
    static constexpr const char* tr(const char* text) { return text; }

    /// Whether something with these bounds would be in view, and at least `pixels` across.
    bool shows(const Aabb& box, double pixels = 0) const {
        const Vec2 common =
            lowest(box.max, m_canvas->view_max) - highest(box.min, m_canvas->view_min);
        return common.x >= 0 && common.y >= 0 &&
               std::max(box.max.x - box.min.x, box.max.y - box.min.y) >= pixels * m_canvas->pixel;
    }

    /// An Aabb, Circle, Obb or Capsule.
    template <class Shape>
    void add(const Shape& shape, std::uint32_t role) const {
        const colisa_shape figure = flatten(shape);
        m_canvas->add(m_canvas->context, &figure, role);
    }

    void line(Vec2 from, Vec2 to, std::uint32_t role) const { add(Capsule{from, to, 0}, role); }
    void point(Vec2 place, std::uint32_t role) const { add(Circle{place, 0}, role); }

    /// Starts a step of an explanation. %1 to %9 stand for the numbers.
    void step(const char* text, std::initializer_list<double> numbers = {}) const {
        m_canvas->step(m_canvas->context, text, numbers.begin(),
                       static_cast<std::uint32_t>(numbers.size()));
    }

private:
    const colisa_canvas* m_canvas;
};

} // namespace colisa
