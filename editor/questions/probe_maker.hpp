#pragma once

#include "questions/frame.hpp"
#include "scene/random.hpp"

namespace colisa {

/// Seeded places and moves that suit a frame: near its shapes, and a few shapes long.
class ProbeMaker {
public:
    /// The frame must have a shape, and must outlive it.
    ProbeMaker(Frame& frame, std::uint64_t seed);

    Frame& frame() { return m_frame; }
    Random& random() { return m_random; }

    std::uint32_t anyShape() {
        return static_cast<std::uint32_t>(m_random.below(m_frame.shapes().size()));
    }
    const Aabb& boundsOf(std::uint32_t shape) const { return m_bounds[shape]; }

    /// The usual distance from one shape to the next.
    double spacing() const { return m_spacing; }

    Vec2 placeNearAShape();

    /// In any direction, and of up to that many spacings; but not much longer than the scene.
    Vec2 moveOfUpTo(double spacings);

    /// `count` probes, each made by `make()`.
    template <class Make>
    static std::vector<Probe> many(std::size_t count, const Make& make) {
        std::vector<Probe> probes;
        std::generate_n(std::back_inserter(probes), count, make);
        return probes;
    }

private:
    Frame& m_frame;
    Random m_random;
    std::vector<Aabb> m_bounds;
    double m_spacing = 1;
    double m_span = 1;
};

} // namespace colisa
