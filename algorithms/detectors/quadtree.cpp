// Showing a quadtree: its cells, and how they join or part a pair.
#include "detectors/quadtree.hpp"

#include "detectors/detectors.hpp"
#include "detectors/explaining.hpp"

namespace colisa {
namespace {

void drawCross(const Aabb& cell, std::uint32_t role, const Drawing& drawing) {
    const Vec2 middle = centerOf(cell);
    drawing.line({cell.min.x, middle.y}, {cell.max.x, middle.y}, role);
    drawing.line({middle.x, cell.min.y}, {middle.x, cell.max.y}, role);
}

} // namespace

/// Cells are not stored, so this works out whether `split` used the given cell or shrank it.
Aabb Quadtree::cellThatSplit(const Node& node, const Aabb& cell) const {
    const auto items = itemsOf(node);
    const auto elsewhere = [&](const Item& item) {
        return quarterOf(item, centerOf(cell)) != quarterOf(items.front(), centerOf(cell));
    };
    return std::none_of(items.begin(), items.end(), elsewhere) ? squareOfCenters(items) : cell;
}

void Quadtree::drawCell(const Node& node, Aabb cell, const Drawing& drawing) const {
    if (node.childCount == 0 || !drawing.shows(cell, 12)) {
        return;
    }
    if (const Aabb closer = cellThatSplit(node, cell); closer != cell) {
        cell = closer;
        drawing.add(cell, COLISA_CELL);
    }
    drawCross(cell, COLISA_CELL, drawing);
    for (const Node& child : childrenOf(node)) {
        drawCell(child, quarterCell(cell, quarterOf(m_items[child.first], centerOf(cell))),
                 drawing);
    }
}

void Quadtree::draw(const Shapes& /*shapes*/, const Drawing& drawing) const {
    if (!m_items.empty()) {
        const Aabb root = squareOfCenters(m_items);
        drawing.add(root, COLISA_CELL);
        drawCell(m_nodes[0], root, drawing);
    }
}

void Quadtree::explain(const Shapes& /*shapes*/, std::uint32_t a, std::uint32_t b,
                       const Drawing& drawing) const {
    const std::uint32_t placeOfA = placeOf(a, m_items);
    const std::uint32_t placeOfB = placeOf(b, m_items);
    const Item& first = m_items[placeOfA];
    const Item& second = m_items[placeOfB];
    const auto childWith = [&](const Node* node, std::uint32_t place) {
        const auto children = childrenOf(*node);
        return &*std::find_if(children.begin(), children.end(),
                              [&](const Node& child) { return place < child.first + child.count; });
    };
    const auto drawCell = [&](const Aabb& cell) {
        drawing.add(cell, COLISA_CELL);
        drawing.point(centerOf(first.bounds), COLISA_FIRST);
        drawing.point(centerOf(second.bounds), COLISA_SECOND);
    };

    const Node* node = m_nodes.data();
    Aabb cell = squareOfCenters(m_items);
    for (; node->childCount > 0; node = childWith(node, placeOfA)) {
        cell = cellThatSplit(*node, cell);
        const Node* withA = childWith(node, placeOfA);
        const Node* withB = childWith(node, placeOfB);
        if (withA != withB) {
            const bool reach = overlap(withA->bounds, withB->bounds);
            drawing.step(
                reach
                    ? Drawing::tr("This cell's %1 shapes are split, and the two centres go to "
                                  "different quarters. But shapes stick out of their quarters, and "
                                  "the bounds of these two groups meet, so the search goes on.")
                    : Drawing::tr("This cell's %1 shapes are split, and the two centres go to "
                                  "different quarters. The bounds of those groups are apart, which "
                                  "rules out all %2 pairs between them at once."),
                {1.0 * node->count, 1.0 * withA->count * withB->count});
            drawCell(cell);
            drawCross(cell, reach ? COLISA_CELL : COLISA_PARTING, drawing);
            drawPair(withA->bounds, withB->bounds, drawing);
            if (reach) {
                explainLeafTest(first.bounds, second.bounds, drawing);
            }
            return;
        }
        drawing.step(Drawing::tr("This cell has %1 shapes, more than its capacity of %2, so it is "
                                 "split. Both centres go to the same quarter."),
                     {1.0 * node->count, 1.0 * m_capacity});
        drawCell(cell);
        drawCross(cell, COLISA_CELL, drawing);
        cell = quarterCell(cell, quarterOf(first, centerOf(cell)));
        drawing.add(cell, COLISA_JOINING);
    }
    drawing.step(Drawing::tr("Both centres are in this cell of %1 shapes, which is not split. "
                             "Every pair in it is tried."),
                 {1.0 * node->count});
    drawCell(cell);
    explainLeafTest(first.bounds, second.bounds, drawing);
}

colisa_detector quadtreeDetector() {
    return detector<Quadtree>(
        {.name = "quadtree",
         .summary = Drawing::tr("The bounds meet; found with a loose quadtree"),
         .exactOn = COLISA_AABB});
}

} // namespace colisa
