// Exercise: write a quadtree.
//
//     cmake -S . -B build && cmake --build build
//     colisa check "build/my-plugin.so"
//
// As it stands this is right, but it tests every pair. Make it report the same pairs, each once, in
// a time that grows less than quadratically. Decide what to do with a box that lies across a split,
// and when to stop splitting: boxes may coincide, and scenes are of any size and in any place.
#include <colisa/bounds.hpp>
#include <colisa/plugin.hpp>

#include <vector>

namespace {

class MyQuadtree {
public:
    // Starts each run. Build the tree here, and forget the last one.
    void prepare(const colisa::Shapes& shapes) {
        m_boxes.clear();
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_boxes.push_back(colisa::bounds(shapes[index])); // each has min and max
        }
    }

    // Reports each pair whose bounds meet.
    void find(const colisa::Shapes& shapes, colisa::PairSink& sink) const {
        for (std::uint32_t a = 0; a < shapes.size(); ++a) {
            for (std::uint32_t b = a + 1; b < shapes.size(); ++b) {
                if (colisa::overlap(m_boxes[a], m_boxes[b])) {
                    sink.add(a, b);
                }
            }
        }
    }

private:
    std::vector<colisa::Aabb> m_boxes;
};

} // namespace

// The summary tells `check` which exercise to mark.
COLISA_PLUGIN(colisa::detector<MyQuadtree>(
    {.name = "my-plugin", .summary = "Exercise: quadtree", .exactOn = COLISA_AABB}))
