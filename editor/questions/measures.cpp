#include "questions/measures.hpp"

#include "scene/transform.hpp"

namespace colisa {

std::function<Case(ShapeMaker&)> askedInPairs(const std::function<Case(ShapeMaker&)>& make) {
    return [make](ShapeMaker& maker) {
        constexpr std::size_t mostPairsAsked = 30;
        Case trial = make(maker);
        const std::vector<Shape>& shapes = trial.shapes;
        for (std::size_t a = 0; a < shapes.size(); ++a) {
            for (std::size_t b = a + 1; b < shapes.size() && trial.probes.size() < mostPairsAsked;
                 ++b) {
                if (b == 1 || overlap(boundsOf(shapes[a].geometry), boundsOf(shapes[b].geometry))) {
                    trial.probes.emplace_back(PairProbe{shapes[a].id, shapes[b].id});
                }
            }
        }
        return trial;
    };
}

bool isClearlyNegative(double value, colisa_pair pair, const Frame& frame) {
    const colisa_scene flat = frame.shapes().view();
    return value < 0 && value < -1e-6 * std::min(magnitude(bounds(Shapes(flat)[pair.a])),
                                                 magnitude(bounds(Shapes(flat)[pair.b])));
}

} // namespace colisa
