#include "geometry/overlap.hpp"

namespace colisa {

bool overlap(const Outline& a, const Outline& b) {
    if (a.edgeCount() > b.edgeCount()) {
        return overlap(b, a);
    }
    const double reach = a.radius() + b.radius();
    for (std::size_t index = 0; index < a.edgeCount(); ++index) {
        const Segment edge = a.edge(index);
        const auto reaches = [&](std::size_t other) {
            return segmentsWithin(edge, b.edge(other), reach);
        };
        if (b.anyEdge(grown(spanning(edge.a, edge.b), reach), reaches)) {
            return true;
        }
    }
    // The edges are apart, so one shape is wholly inside the other or wholly outside it.
    return a.encloses(b.points().front()) || b.encloses(a.points().front());
}

bool overlap(const ShapeView& a, const ShapeView& b) {
    return std::visit(
        [&]<class A, class B>(const A& first, const B& second) {
            if constexpr (A::kind >= COLISA_POLYGON || B::kind >= COLISA_POLYGON) {
                return overlap(bounds(first), bounds(second)) && overlap(Outline(a), Outline(b));
            } else if constexpr (A::kind <= B::kind) {
                return overlap(first, second);
            } else {
                return overlap(second, first);
            }
        },
        a, b);
}

} // namespace colisa
