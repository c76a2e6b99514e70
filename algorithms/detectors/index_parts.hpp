// Loops over shapes that the broad phases share. An Item has `bounds` and a `shape` index.
#pragma once

#include "common/stopwatch.hpp"
#include "geometry/overlap_basic.hpp"

#include <colisa/plugin.hpp>

namespace colisa {

template <class Item>
void pairsOf(const Item& item, std::span<const Item> others, PairSink& sink) {
    for (const Item& other : others) {
        sink.addIf(overlap(item.bounds, other.bounds), item.shape, other.shape);
    }
}

template <class Item>
void pairsAmong(std::span<const Item> items, PairSink& sink) {
    for (std::size_t i = 0; i < items.size(); ++i) {
        pairsOf(items[i], items.subspan(i + 1), sink);
    }
}

template <class Item>
void addOverlapping(const Aabb& box, std::span<const Item> items, const ShapeSink& add) {
    for (const Item& item : items) {
        if (overlap(box, item.bounds)) {
            add(item.shape);
        }
    }
}

/// The position of a shape among the items.
template <class Item>
std::uint32_t placeOf(std::uint32_t shape, const std::vector<Item>& items) {
    return static_cast<std::uint32_t>(
        std::find_if(items.begin(), items.end(),
                     [&](const Item& item) { return item.shape == shape; }) -
        items.begin());
}

/// Reports a tree's size. A Node has a `count` of shapes, and a `firstChild` that is 0 in a leaf.
template <class Node>
void countNodes(const std::vector<Node>& nodes, const CounterSink& add) {
    double leaves = 0;
    std::uint32_t fullest = 0;
    for (const Node& node : nodes) {
        if (node.firstChild == 0 && node.count > 0) {
            ++leaves;
            fullest = std::max(fullest, node.count);
        }
    }
    add("nodes", static_cast<double>(nodes.size()));
    add("leaves", leaves);
    add("fullest leaf", fullest);
}

} // namespace colisa
