#include "helpers/refereed_area.hpp"

#include "geometry/outline.hpp"
#include "helpers/random_shapes.hpp"

namespace colisa::test {

RefereedArea::RefereedArea(const std::vector<Geometry>& shapes) : m_flat(sceneOf(shapes)) {}

int RefereedArea::countAt(Vec2 point) const {
    const FlatScene probe(sceneOf({Circle{point, 0}}));
    int count = 0;
    m_referee.forEachMeeting(probe.view(), 0, [&](std::uint32_t, reference::Meeting) { ++count; });
    return count;
}

bool RefereedArea::isWithin(double distance, Vec2 point) const {
    const FlatScene probe(sceneOf({Circle{point, 0}}));
    for (std::uint32_t index = 0; index < m_flat.size(); ++index) {
        if (m_referee.isWithin(distance, index, probe.view(), 0)) {
            return true;
        }
    }
    return false;
}

std::vector<Geometry> edgesOf(const std::vector<Geometry>& shapes) {
    std::vector<Geometry> lines;
    for (const Geometry& shape : shapes) {
        const Outline outline(viewOf(shape));
        const auto add = [&](std::span<const Vec2> points) {
            Polyline line{{points.begin(), points.end()}};
            if (outline.filled()) {
                line.points.push_back(points.front());
            }
            lines.emplace_back(std::move(line));
        };
        add(outline.points());
        for (std::size_t ring = 1; pointsOf(shape, ring); ++ring) {
            add(*pointsOf(shape, ring));
        }
    }
    return lines;
}

} // namespace colisa::test
