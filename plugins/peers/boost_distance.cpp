#include "boost_distance.hpp"

#include "geometry/outline.hpp"

#include <boost/geometry/algorithms/correct.hpp>
#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/geometries/linestring.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/geometries/polygon.hpp>
#include <boost/geometry/strategies/strategies.hpp>

namespace colisa {

namespace bg = boost::geometry;

struct BoostDistance::Core {
    using Point = bg::model::point<double, 2, bg::cs::cartesian>;
    using Line = bg::model::linestring<Point>;
    using Area = bg::model::polygon<Point>;

    explicit Core(const ShapeView& shape) {
        const Outline outline(shape);
        radius = outline.radius();
        if (outline.points().size() == 1) {
            geometry = Point(outline.points()[0].x, outline.points()[0].y);
        } else if (!outline.filled()) {
            append(outline.points(), geometry.emplace<Line>());
        } else {
            Area& area = geometry.emplace<Area>();
            append(outline.points(), area.outer());
            if (const auto* polygon = std::get_if<PolygonView>(&shape)) {
                for (std::size_t hole = 0; hole < polygon->holes.size(); ++hole) {
                    append(polygon->holes[hole], area.inners().emplace_back());
                }
            }
            bg::correct(area);
        }
    }

    static void append(std::span<const Vec2> points, std::vector<Point>& to) {
        for (const Vec2 point : points) {
            to.emplace_back(point.x, point.y);
        }
    }

    std::variant<Point, Line, Area> geometry;
    double radius;
};

void BoostDistance::prepare(const Shapes& shapes) {
    m_cores.assign(shapes.size(), nullptr);
}

const BoostDistance::Core& BoostDistance::coreOf(const Shapes& shapes, std::uint32_t index) {
    if (!m_cores[index]) {
        m_cores[index] = std::make_shared<const Core>(shapes[index]);
    }
    return *m_cores[index];
}

double BoostDistance::distance(const Shapes& shapes, std::uint32_t a, std::uint32_t b) {
    const Core& first = coreOf(shapes, a);
    const Core& second = coreOf(shapes, b);
    const double between =
        std::visit([](const auto& one, const auto& other) { return bg::distance(one, other); },
                   first.geometry, second.geometry);
    return std::max(0.0, between - first.radius - second.radius);
}

} // namespace colisa
