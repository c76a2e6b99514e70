// A binary space partitioning (BSP) tree, after Fuchs, Kedem and Naylor (1980). Each node has a
// split line, at any angle, and sorts its shapes into those behind it, on it, and in front. None
// behind can meet one in front, so the line rules out all those pairs, even if their bounds meet.
//
// The classic tree cuts the shapes on the line in two. Here they get a subtree of their own, and
// each is sent down both sides to meet its neighbours. So memory is linear, and no pair repeats.
#pragma once

#include "detectors/index_parts.hpp"
#include "detectors/path_search.hpp"
#include "geometry/fit.hpp"
#include "geometry/overlap_basic.hpp"

#include <colisa/plugin.hpp>

#include <vector>

namespace colisa {

class Bsp {
public:
    static constexpr std::array<Parameter, 2> parameters{{
        {"capacity", Drawing::tr("Shapes that a cell holds before it splits"), 8, 1, 1e6, 1},
        {"depth", Drawing::tr("The most times that a cell is split"), 64, 0, 256, 1},
    }};

    void configure(std::string_view name, double value) {
        std::uint32_t& setting = name == "capacity" ? m_capacity : m_depth;
        setting = static_cast<std::uint32_t>(value);
    }

    void prepare(const Shapes& shapes) {
        const Stopwatch fitting;
        m_items.resize(shapes.size());
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_items[index] = makeItem(shapes[index], index);
        }
        m_fitMs = fitting.ms();
        m_nodes.assign(1, Node{.first = 0, .count = shapes.size()});
        build(0, 0);
    }

    void find(const Shapes& /*shapes*/, PairSink& sink) const { pairsWithin(m_nodes[0], sink); }

    void query(const Shapes& /*shapes*/, const Aabb& box, const ShapeSink& add) const {
        forEachLeafReached(makeItem(box, 0), m_nodes[0],
                           [&](std::span<const Item> items) { addOverlapping(box, items, add); });
    }

    template <class Probe>
    void walk(const Shapes& shapes, const Probe& probe, Walk& walk) const {
        if (const PathSearch search(shapes, probe, walk); search.opens(m_nodes[0].bounds)) {
            shapesAlong(search, m_nodes[0]);
        }
    }

    // These only show the tree, and take no part in finding pairs. See bsp.cpp.
    void draw(const Shapes& shapes, const Drawing& drawing) const;
    void explain(const Shapes& shapes, std::uint32_t a, std::uint32_t b,
                 const Drawing& drawing) const;
    void count(const CounterSink& add) const { countNodes(m_nodes, add); }
    double fitMs() const { return m_fitMs; }

private:
    /// A shape as a box with a radius round it, which is exact for the four basic kinds.
    struct Item {
        Aabb bounds;
        Obb core;
        double radius; ///< Padded, so that rounding never puts a shape clear of a line it touches.
        std::uint32_t shape;
    };

    /// The points p with dot(normal, p) = offset.
    struct Line {
        Vec2 normal{1, 0};
        double offset = 0;
    };

    enum Side : std::uint8_t { Behind, On, InFront };

    struct Node {
        Aabb bounds = noBounds; ///< Of all the shapes under it.
        Line line{};
        std::uint32_t first = 0; ///< Its shapes are one run of m_items.
        std::uint32_t count = 0;
        std::uint32_t firstChild = 0; ///< One child for each Side follows from here; 0 in a leaf.
    };

    static constexpr std::size_t mostSamples = 31;

    static Item makeItem(const ShapeView& shape, std::uint32_t index) {
        Item item{bounds(shape), {}, 0, index};
        if (const auto* circle = std::get_if<Circle>(&shape)) {
            item.core = {circle->center, {0, 0}, {1, 0}};
            item.radius = circle->radius;
        } else if (const auto* capsule = std::get_if<Capsule>(&shape)) {
            item.core = fitBox(Capsule{capsule->a, capsule->b, 0});
            item.radius = capsule->radius;
        } else {
            item.core = fitBox(shape);
        }
        item.radius += slack({0, 0}, 2 * magnitude(item.bounds));
        return item;
    }

    static Side sideOf(const Item& item, const Line& line) {
        const double distance = dot(line.normal, item.core.center) - line.offset;
        const double reach = reachAlong(item.core, line.normal) + item.radius;
        // No branch: this is the inner loop of building, and the side is hard to predict.
        return static_cast<Side>(On + (distance > reach ? 1 : 0) - (distance < -reach ? 1 : 0));
    }

    std::span<const Item> itemsOf(const Node& node) const {
        return std::span(m_items).subspan(node.first, node.count);
    }
    const Node& childOf(const Node& node, Side side) const {
        return m_nodes[node.firstChild + side];
    }

    /// Tries four lines through the middle of a sample of the shapes: vertical, horizontal, and
    /// along each of two shapes. Takes the one that separates the most pairs of the sample.
    static Line chooseLine(std::span<const Item> items) {
        const std::size_t count = std::min(items.size(), mostSamples);
        // Sample by golden-ratio steps, since a fixed step could pick one column of a tile map.
        std::array<const Item*, mostSamples> sample{};
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint64_t fraction = static_cast<std::uint32_t>(i * 0x9E3779B9U);
            sample[i] = &items[count == items.size() ? i : fraction * items.size() >> 32U];
        }
        const auto across = [&](std::size_t i) {
            const Obb& core = sample[i]->core;
            return core.half.x >= core.half.y ? perpendicular(core.axis) : core.axis;
        };

        Line best;
        int mostParted = -1;
        for (const Vec2 normal : {Vec2{1, 0}, Vec2{0, 1}, across(0), across(count / 2)}) {
            std::array<double, mostSamples> places{};
            for (std::size_t i = 0; i < count; ++i) {
                places[i] = dot(normal, sample[i]->core.center);
            }
            // Halfway between the two middle shapes, where there may be a gap.
            double* const middle = places.data() + count / 2;
            std::nth_element(places.data(), middle, places.data() + count);
            const Line line{normal, (*std::max_element(places.data(), middle) + *middle) / 2};

            std::array<int, 3> sides{};
            for (std::size_t i = 0; i < count; ++i) {
                ++sides[sideOf(*sample[i], line)];
            }
            // Adding 1 gives some credit to a line with shapes on only one side of it.
            const int parted = (sides[Behind] + 1) * (sides[InFront] + 1);
            if (parted > mostParted) {
                mostParted = parted;
                best = line;
            }
        }
        return best;
    }

    /// Gives the node its line and children, unless the best line leaves its shapes together.
    void split(Node& node, std::uint32_t depth) {
        node.line = chooseLine(itemsOf(node));
        const auto isOn = [&](Side side) {
            return [&node, side](const Item& item) { return sideOf(item, node.line) == side; };
        };
        const auto begin = m_items.begin() + node.first;
        const auto end = begin + node.count;
        const auto on = std::partition(begin, end, isOn(Behind));
        const auto inFront = std::partition(on, end, isOn(On));
        if (std::max({on - begin, inFront - on, end - inFront}) == node.count) {
            return;
        }

        node.firstChild = static_cast<std::uint32_t>(m_nodes.size());
        for (const auto& [from, to] :
             {std::pair(begin, on), std::pair(on, inFront), std::pair(inFront, end)}) {
            m_nodes.push_back({.first = static_cast<std::uint32_t>(from - m_items.begin()),
                               .count = static_cast<std::uint32_t>(to - from)});
        }
        for (const Side side : {Behind, On, InFront}) {
            build(node.firstChild + side, depth + 1);
            node.bounds = merged(node.bounds, childOf(node, side).bounds);
        }
    }

    void build(std::uint32_t index, std::uint32_t depth) {
        Node node = m_nodes[index]; // a copy, since splitting moves the nodes
        if (node.count > m_capacity && depth < m_depth) {
            split(node, depth);
        }
        if (node.firstChild == 0) {
            for (const Item& item : itemsOf(node)) {
                node.bounds = merged(node.bounds, item.bounds);
            }
        }
        m_nodes[index] = node;
    }

    /// Sends a shape down the tree, to each side that it reaches, and visits those leaves' items.
    template <class Visit>
    void forEachLeafReached(const Item& item, const Node& node, const Visit& visit) const {
        if (!overlap(item.bounds, node.bounds)) {
            return;
        }
        if (node.firstChild == 0) {
            visit(itemsOf(node));
            return;
        }
        const Side side = sideOf(item, node.line);
        if (side != InFront) {
            forEachLeafReached(item, childOf(node, Behind), visit);
        }
        forEachLeafReached(item, childOf(node, On), visit);
        if (side != Behind) {
            forEachLeafReached(item, childOf(node, InFront), visit);
        }
    }

    /// A pair under a node is under one child, or has one shape on the line and one off it.
    void pairsWithin(const Node& node, PairSink& sink) const {
        if (node.firstChild == 0) {
            pairsAmong(itemsOf(node), sink);
            return;
        }
        for (const Side side : {Behind, On, InFront}) {
            pairsWithin(childOf(node, side), sink);
        }
        for (const Item& item : itemsOf(childOf(node, On))) {
            const auto meet = [&](std::span<const Item> others) { pairsOf(item, others, sink); };
            forEachLeafReached(item, childOf(node, Behind), meet);
            forEachLeafReached(item, childOf(node, InFront), meet);
        }
    }

    /// The side that the path starts on comes first. The other is searched only if the path gets
    /// across the line before it hits anything.
    void shapesAlong(const PathSearch& search, const Node& node) const {
        if (node.firstChild == 0) {
            for (const Item& item : itemsOf(node)) {
                search.tryShape(item.bounds, item.shape);
            }
            return;
        }
        const auto sideAt = [&](double t) {
            const Aabb box = search.path().at(t);
            const Obb core{centerOf(box), sizeOf(box) * 0.5, {1, 0}};
            return sideOf({box, core, slack({0, 0}, 2 * magnitude(box)), 0}, node.line);
        };
        const Side start = sideAt(0);
        const Side near = start == InFront ? InFront : Behind;
        for (const Side side : {near, On, near == Behind ? InFront : Behind}) {
            const bool isOutOfReach =
                side != On && side != start && start != On && sideAt(search.limit()) == start;
            if (isOutOfReach && search.drawing()) {
                explainUncrossed(node, *search.drawing());
            }
            if (!isOutOfReach && search.opens(childOf(node, side).bounds)) {
                shapesAlong(search, childOf(node, side));
            }
        }
    }

    static void explainUncrossed(const Node& node, const Drawing& drawing);
    void drawLines(const Node& node, std::vector<Line>& walls, const Drawing& drawing) const;
    static Segment visiblePart(const Node& node, std::span<const Line> walls);

    double m_fitMs = 0;
    std::uint32_t m_capacity = 0;
    std::uint32_t m_depth = 0;
    std::vector<Item> m_items;
    std::vector<Node> m_nodes;
};

} // namespace colisa
