// A worked solution to "write a quadtree". Each box goes to the quarter that holds its centre, so
// it is stored once, and each node remembers the bounds of all that is under it.
#include <colisa/bounds.hpp>
#include <colisa/plugin.hpp>

#include <numeric>
#include <vector>

namespace {

using colisa::Aabb;
using colisa::Vec2;

class Quadtree {
public:
    void prepare(const colisa::Shapes& shapes) {
        m_boxes.clear();
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_boxes.push_back(colisa::bounds(shapes[index]));
        }
        std::vector<std::uint32_t> all(shapes.size());
        std::iota(all.begin(), all.end(), 0);
        m_root = build(all, 0);
    }

    void find(const colisa::Shapes& shapes, colisa::PairSink& sink) const {
        for (std::uint32_t shape = 0; shape < shapes.size(); ++shape) {
            search(m_root, shape, sink);
        }
    }

private:
    struct Node {
        Aabb bounds = colisa::noBounds;
        std::vector<std::uint32_t> shapes; ///< Only in a leaf.
        std::vector<Node> quarters;
    };

    Vec2 centre(std::uint32_t shape) const {
        return (m_boxes[shape].min + m_boxes[shape].max) * 0.5;
    }

    Node build(const std::vector<std::uint32_t>& shapes, int depth) const {
        Node node;
        Aabb centres = colisa::noBounds;
        for (const std::uint32_t shape : shapes) {
            node.bounds = colisa::merged(node.bounds, m_boxes[shape]);
            centres = colisa::merged(centres, centre(shape));
        }
        // No split parts boxes with one centre, hence the limit on depth.
        if (shapes.size() <= 8 || depth == 40) {
            node.shapes = shapes;
            return node;
        }
        const Vec2 middle = (centres.min + centres.max) * 0.5;
        std::array<std::vector<std::uint32_t>, 4> parts;
        for (const std::uint32_t shape : shapes) {
            const Vec2 place = centre(shape);
            parts[(place.x > middle.x ? 1 : 0) + (place.y > middle.y ? 2 : 0)].push_back(shape);
        }
        for (const std::vector<std::uint32_t>& part : parts) {
            if (!part.empty()) {
                node.quarters.push_back(build(part, depth + 1));
            }
        }
        return node;
    }

    void search(const Node& node, std::uint32_t shape, colisa::PairSink& sink) const {
        if (!colisa::overlap(node.bounds, m_boxes[shape])) {
            return;
        }
        for (const std::uint32_t other : node.shapes) {
            // Each of two shapes finds the other, so only the lower one reports.
            if (shape < other && colisa::overlap(m_boxes[shape], m_boxes[other])) {
                sink.add(shape, other);
            }
        }
        for (const Node& quarter : node.quarters) {
            search(quarter, shape, sink);
        }
    }

    std::vector<Aabb> m_boxes;
    Node m_root;
};

} // namespace

COLISA_PLUGIN(colisa::detector<Quadtree>(
    {.name = "solution-quadtree", .summary = "Exercise: quadtree", .exactOn = COLISA_AABB}))
