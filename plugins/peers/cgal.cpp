// CGAL's streamed segment tree as a broad phase. That package is GPL, so this plugin is only ever
// built locally, and is never installed or packaged.
#include "version.hpp"

#include <colisa/bounds.hpp>
#include <colisa/plugin.hpp>

#include <CGAL/box_intersection_d.h>
#include <CGAL/version.h>

#include <vector>

namespace {

class CgalBoxes {
public:
    // Its manual advises tuning the cutoff, whose default of 10 suits few scenes.
    static constexpr std::array<colisa::Parameter, 1> parameters{{
        {"cutoff", colisa::Drawing::tr("Below this many boxes it scans instead of splitting"), 1000,
         1, 1e7, 1},
    }};

    void configure(std::string_view /*name*/, double value) {
        m_cutoff = static_cast<std::ptrdiff_t>(value);
    }

    void prepare(const colisa::Shapes& shapes) {
        m_boxes.resize(shapes.size());
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_boxes[index] = {colisa::bounds(shapes[index]), index};
        }
    }

    void find(const colisa::Shapes& /*shapes*/, colisa::PairSink& sink) {
        CGAL::box_self_intersection_d(
            m_boxes.begin(), m_boxes.end(),
            [&](const Box& a, const Box& b) { sink.add(a.shape, b.shape); }, m_cutoff,
            CGAL::Box_intersection_d::CLOSED);
    }

private:
    /// Models CGAL's BoxIntersectionBox_d concept. The shape's index doubles as its id.
    struct Box {
        using NT = double;
        using ID = std::size_t;

        Box() = default;
        Box(const colisa::Aabb& box, std::uint32_t index)
            : low{box.min.x, box.min.y}, high{box.max.x, box.max.y}, shape(index) {}

        static int dimension() { return 2; }
        ID id() const { return shape; }
        NT min_coord(int axis) const { return low[axis]; }
        NT max_coord(int axis) const { return high[axis]; }

        std::array<double, 2> low{}, high{};
        std::uint32_t shape = 0;
    };

    std::vector<Box> m_boxes;
    std::ptrdiff_t m_cutoff = 0;
};

} // namespace

COLISA_PLUGIN(colisa::detector<CgalBoxes>(
    {.name = "cgal",
     .summary = colisa::withVersion(
         colisa::Drawing::tr("The bounds meet; found with CGAL's box_self_intersection_d"),
         CGAL_VERSION_STR),
     .exactOn = COLISA_AABB}))
