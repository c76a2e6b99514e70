// A loose quadtree, after Ulrich's loose octree. A square cell that holds too many shapes splits
// into four, and each shape goes to the quarter that holds its centre. Shapes stick out of their
// cells, so each node also records the bounds of everything under it, and the search goes by those.
//
// Every shape is stored once, wherever it lies and however large it is. So memory is linear, a
// shape on a split line is no special case, and no pair can be found twice.
#pragma once

#include "detectors/index_parts.hpp"
#include "detectors/path_search.hpp"
#include "geometry/overlap_basic.hpp"

#include <colisa/plugin.hpp>

#include <vector>

namespace colisa {

class Quadtree {
public:
    static constexpr std::array<Parameter, 2> parameters{{
        {"capacity", Drawing::tr("Shapes that a cell holds before it splits"), 16, 1, 1e6, 1},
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
            m_items[index] = {bounds(shapes[index]), index};
        }
        m_spare.resize(m_items.size());
        m_fitMs = fitting.ms();
        m_nodes.assign(1, Node{.first = 0, .count = shapes.size()});
        build(0, squareOfCenters(m_items), 0);
    }

    void find(const Shapes& /*shapes*/, PairSink& sink) const { pairsWithin(m_nodes[0], sink); }

    void query(const Shapes& /*shapes*/, const Aabb& box, const ShapeSink& add) const {
        shapesIn(box, m_nodes[0], add);
    }

    template <class Probe>
    void walk(const Shapes& shapes, const Probe& probe, Walk& walk) const {
        if (const PathSearch search(shapes, probe, walk); search.opens(m_nodes[0].bounds)) {
            shapesAlong(search, m_nodes[0]);
        }
    }

    // These only show the tree, and take no part in finding pairs. See quadtree.cpp.
    void draw(const Shapes& shapes, const Drawing& drawing) const;
    void explain(const Shapes& shapes, std::uint32_t a, std::uint32_t b,
                 const Drawing& drawing) const;
    void count(const CounterSink& add) const { countNodes(m_nodes, add); }
    double fitMs() const { return m_fitMs; }

private:
    struct Item {
        Aabb bounds;
        std::uint32_t shape;
    };

    struct Node {
        Aabb bounds = noBounds;  ///< Of all the shapes under it.
        std::uint32_t first = 0; ///< Its shapes are one run of m_items.
        std::uint32_t count = 0;
        std::uint32_t firstChild = 0; ///< Its children, the quarters in use, are a run of m_nodes.
        std::uint32_t childCount = 0;
    };

    using Counts = std::array<std::uint32_t, 4>;

    std::span<const Item> itemsOf(const Node& node) const {
        return std::span(m_items).subspan(node.first, node.count);
    }
    std::span<const Node> childrenOf(const Node& node) const {
        return std::span(m_nodes).subspan(node.firstChild, node.childCount);
    }

    static Aabb squareOfCenters(std::span<const Item> items) {
        Aabb centers = noBounds;
        for (const Item& item : items) {
            centers = merged(centers, centerOf(item.bounds));
        }
        const double side = magnitude(sizeOf(centers));
        return {centers.min, centers.min + Vec2{side, side}};
    }

    /// Bit 0 is set right of the middle, and bit 1 above it.
    static std::size_t quarterOf(const Item& item, Vec2 middle) {
        const Vec2 center = centerOf(item.bounds);
        return (center.x > middle.x ? 1U : 0U) | (center.y > middle.y ? 2U : 0U);
    }

    static Aabb quarterCell(const Aabb& cell, std::size_t quarter) {
        return spanning(centerOf(cell), {(quarter & 1U) != 0 ? cell.max.x : cell.min.x,
                                         (quarter & 2U) != 0 ? cell.max.y : cell.min.y});
    }

    /// A counting sort of the node's shapes by quarter. Returns how many each quarter has.
    Counts sortIntoQuarters(const Node& node, const Aabb& cell) {
        const Vec2 middle = centerOf(cell);
        Counts counts{};
        for (const Item& item : itemsOf(node)) {
            ++counts[quarterOf(item, middle)];
        }
        Counts next{0, counts[0], counts[0] + counts[1], counts[0] + counts[1] + counts[2]};
        for (const Item& item : itemsOf(node)) {
            m_spare[next[quarterOf(item, middle)]++] = item;
        }
        std::copy_n(m_spare.begin(), node.count, m_items.begin() + node.first);
        return counts;
    }

    /// Gives the node its children, unless its shapes' centres coincide.
    void split(Node& node, Aabb cell, std::uint32_t depth) {
        const auto divides = [&](const Counts& counts) {
            return std::find(counts.begin(), counts.end(), node.count) == counts.end();
        };
        Counts counts = sortIntoQuarters(node, cell);
        if (!divides(counts)) {
            // All are in one quarter. Shrink the cell to fit, so that empty space uses no depth.
            cell = squareOfCenters(itemsOf(node));
            counts = sortIntoQuarters(node, cell);
        }
        if (!divides(counts)) {
            return;
        }

        node.firstChild = static_cast<std::uint32_t>(m_nodes.size());
        std::uint32_t first = node.first;
        for (const std::uint32_t count : counts) {
            if (count > 0) {
                m_nodes.push_back({.first = first, .count = count});
            }
            first += count;
        }
        for (std::size_t quarter = 0; quarter < 4; ++quarter) {
            if (counts[quarter] > 0) {
                build(node.firstChild + node.childCount++, quarterCell(cell, quarter), depth + 1);
            }
        }
    }

    void build(std::uint32_t index, const Aabb& cell, std::uint32_t depth) {
        Node node = m_nodes[index]; // a copy, since splitting moves the nodes
        if (node.count > m_capacity && depth < m_depth) {
            split(node, cell, depth);
        }
        for (const Node& child : childrenOf(node)) {
            node.bounds = merged(node.bounds, child.bounds);
        }
        if (node.childCount == 0) {
            for (const Item& item : itemsOf(node)) {
                node.bounds = merged(node.bounds, item.bounds);
            }
        }
        m_nodes[index] = node;
    }

    /// A pair under a node is either under one of its children, or between two of them.
    void pairsWithin(const Node& node, PairSink& sink) const {
        if (node.childCount == 0) {
            pairsAmong(itemsOf(node), sink);
        }
        const auto children = childrenOf(node);
        for (std::size_t i = 0; i < children.size(); ++i) {
            pairsWithin(children[i], sink);
            for (const Node& sibling : children.subspan(i + 1)) {
                pairsBetween(children[i], sibling, sink);
            }
        }
    }

    /// Descends two subtrees together while their bounds meet, opening the one with more shapes.
    void pairsBetween(const Node& a, const Node& b, PairSink& sink) const {
        if (!overlap(a.bounds, b.bounds)) {
            return;
        }
        if (a.childCount == 0 && b.childCount == 0) {
            for (const Item& item : itemsOf(a)) {
                if (overlap(item.bounds, b.bounds)) {
                    pairsOf(item, itemsOf(b), sink);
                }
            }
            return;
        }
        const bool openA = b.childCount == 0 || (a.childCount > 0 && a.count > b.count);
        for (const Node& child : childrenOf(openA ? a : b)) {
            pairsBetween(child, openA ? b : a, sink);
        }
    }

    void shapesIn(const Aabb& box, const Node& node, const ShapeSink& add) const {
        if (!overlap(box, node.bounds)) {
            return;
        }
        for (const Node& child : childrenOf(node)) {
            shapesIn(box, child, add);
        }
        if (node.childCount == 0) {
            addOverlapping(box, itemsOf(node), add);
        }
    }

    void shapesAlong(const PathSearch& search, const Node& node) const {
        const auto children = childrenOf(node);
        search.nearestFirst<4>(
            children.size(), [&](std::size_t child) { return children[child].bounds; },
            [&](std::size_t child) { shapesAlong(search, children[child]); });
        if (children.empty()) {
            for (const Item& item : itemsOf(node)) {
                search.tryShape(item.bounds, item.shape);
            }
        }
    }

    void drawCell(const Node& node, Aabb cell, const Drawing& drawing) const;
    Aabb cellThatSplit(const Node& node, const Aabb& cell) const;

    double m_fitMs = 0;
    std::uint32_t m_capacity = 0;
    std::uint32_t m_depth = 0;
    std::vector<Item> m_items;
    std::vector<Item> m_spare;
    std::vector<Node> m_nodes;
};

} // namespace colisa
