// The narrow phase: the shapes themselves, for every pairing of kinds.
#include "detectors/detectors.hpp"
#include "geometry/overlap.hpp"

#include <unordered_map>

namespace colisa {
namespace {

class Exact {
public:
    void prepare(const Shapes& /*shapes*/) { m_longOutlines.clear(); }

    bool keep(const Shapes& shapes, std::uint32_t a, std::uint32_t b) {
        const Outline* first = longOutlineOf(shapes, a);
        const Outline* second = longOutlineOf(shapes, b);
        if (first && second) {
            return overlap(*first, *second);
        }
        if (first) {
            return overlap(*first, Outline(shapes[b]));
        }
        if (second) {
            return overlap(Outline(shapes[a]), *second);
        }
        return overlap(shapes[a], shapes[b]);
    }

private:
    /// A shape with many edges is indexed once in a run, however many pairs it is in.
    const Outline* longOutlineOf(const Shapes& shapes, std::uint32_t index) {
        const bool isLong =
            shapes.kind(index) >= COLISA_POLYGON && shapes.points(index).size() > longOutline;
        return isLong ? &m_longOutlines.try_emplace(index, shapes[index]).first->second : nullptr;
    }

    std::unordered_map<std::uint32_t, Outline> m_longOutlines;
};

} // namespace

colisa_detector exactDetector() {
    return detector<Exact>(
        {.name = "exact", .summary = "The shapes themselves meet", .exactOn = COLISA_EVERY_KIND});
}

} // namespace colisa
