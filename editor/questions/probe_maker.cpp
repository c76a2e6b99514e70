#include "questions/probe_maker.hpp"

#include "scene/validation.hpp"

namespace colisa {

ProbeMaker::ProbeMaker(Frame& frame, std::uint64_t seed) : m_frame(frame), m_random(seed) {
    const colisa_scene flat = frame.shapes().view();
    Aabb all = noBounds;
    std::vector<double> sizes;
    for (std::uint32_t shape = 0; shape < flat.count; ++shape) {
        all = merged(all, m_bounds.emplace_back(bounds(Shapes(flat)[shape])));
        sizes.push_back(magnitude(sizeOf(m_bounds.back())));
    }
    const auto median = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, median);
    const double span = magnitude(sizeOf(all));
    if (span > 0) {
        m_span = std::min(span, largestNumber / 8);
        const double spread = span / std::sqrt(flat.count); // which one distant shape can make vast
        m_spacing =
            std::min(*median > 0 ? std::clamp(spread, *median, 8 * *median) : spread, m_span);
    }
}

Vec2 ProbeMaker::placeNearAShape() {
    const Aabb near = grown(boundsOf(anyShape()), std::min(2 * m_spacing, m_span / 4));
    const auto within = [&](double low, double high) {
        return std::clamp(m_random.uniform(low, high), -largestNumber / 2, largestNumber / 2);
    };
    const double x = within(near.min.x, near.max.x);
    return {x, within(near.min.y, near.max.y)};
}

Vec2 ProbeMaker::moveOfUpTo(double spacings) {
    const double reach = m_random.uniform(0, std::min(spacings * m_spacing, 2 * m_span));
    return unitAxis(m_random.uniform(0, 360)) * reach;
}

} // namespace colisa
