// Showing a BSP tree: its split lines, and how they join or part a pair.
#include "detectors/bsp.hpp"

#include "detectors/detectors.hpp"
#include "detectors/explaining.hpp"

namespace colisa {

/// The part of the node's line that is worth drawing: it spans the node's shapes, and is behind all
/// `walls`, which are the split lines of the nodes above.
Segment Bsp::visiblePart(const Node& node, std::span<const Line> walls) {
    const Vec2 along = perpendicular(node.line.normal);
    const Vec2 origin = node.line.normal * node.line.offset;
    Interval part = intervalOf(corners(node.bounds), along);
    for (const Line& wall : walls) {
        const double slope = dot(wall.normal, along);
        const double meeting = (wall.offset - dot(wall.normal, origin)) / slope;
        if (slope < -1e-9) {
            part.low = std::max(part.low, meeting);
        } else if (slope > 1e-9) {
            part.high = std::min(part.high, meeting);
        }
    }
    return {origin + along * part.low, origin + along * std::max(part.low, part.high)};
}

void Bsp::drawLines(const Node& node, std::vector<Line>& walls, const Drawing& drawing) const {
    if (node.firstChild == 0 || !drawing.shows(node.bounds, 24)) {
        return;
    }
    const Segment part = visiblePart(node, walls);
    drawing.line(part.a, part.b, COLISA_CELL);
    // The subtree of the shapes on the line is left out, since it would overlay both sides.
    for (const Side side : {Behind, InFront}) {
        walls.push_back(side == Behind ? node.line : Line{-node.line.normal, -node.line.offset});
        drawLines(childOf(node, side), walls, drawing);
        walls.pop_back();
    }
}

void Bsp::draw(const Shapes& /*shapes*/, const Drawing& drawing) const {
    std::vector<Line> walls;
    drawLines(m_nodes[0], walls, drawing);
}

void Bsp::explainUncrossed(const Node& node, const Drawing& drawing) {
    drawing.step(
        Drawing::tr("It ends, or hits a shape, before it reaches this line. That rules out "
                    "every shape on the far side."));
    const Segment part = visiblePart(node, {});
    drawing.add(node.bounds, COLISA_GUIDE);
    drawing.line(part.a, part.b, COLISA_PARTING);
}

void Bsp::explain(const Shapes& /*shapes*/, std::uint32_t a, std::uint32_t b,
                  const Drawing& drawing) const {
    // Follow the search. When one is on a line, it becomes a visitor to the other's subtree.
    const Item* visitor = &m_items[placeOf(a, m_items)];
    const Item* resident = &m_items[placeOf(b, m_items)];
    const Aabb boundsOfA = visitor->bounds;
    const Aabb boundsOfB = resident->bounds;
    bool together = true;
    for (const Node* node = m_nodes.data(); node->firstChild != 0;
         node = &childOf(*node, sideOf(*resident, node->line))) {
        const Side one = sideOf(*visitor, node->line);
        const Side other = sideOf(*resident, node->line);
        const bool parted = one != other && one != On && other != On;
        const char* const undecided =
            one == other && one != On
                ? Drawing::tr("A line splits these %1 shapes. Both are on the same side of it, so "
                              "the search goes on there.")
                : Drawing::tr("A line splits these %1 shapes, but passes through A or B, so it "
                              "cannot part them.");
        drawing.step(
            parted ? Drawing::tr("A line splits these %1 shapes, with A wholly on one side and B "
                                 "on the other. They cannot meet, whatever their bounds do.")
                   : undecided,
            {1.0 * node->count});
        const Segment part = visiblePart(*node, {});
        drawing.add(node->bounds, COLISA_GUIDE);
        drawing.line(part.a, part.b, parted ? COLISA_PARTING : COLISA_JOINING);
        if (parted) {
            return;
        }
        if (together && one != On && other == On) {
            std::swap(visitor, resident);
        }
        together = together && one == other;
    }
    explainLeafTest(boundsOfA, boundsOfB, drawing);
}

colisa_detector bspDetector() {
    return detector<Bsp>({.name = "bsp",
                          .summary = Drawing::tr(
                              "The bounds meet and no split line, at any angle, parts the shapes"),
                          .exactOn = COLISA_AABB});
}

} // namespace colisa
