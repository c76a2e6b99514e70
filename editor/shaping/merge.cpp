#include "shaping/merge.hpp"

#include "geometry/closest.hpp"
#include "geometry/overlap.hpp"
#include "geometry/rotation.hpp"
#include "scene/roles.hpp"
#include "shaping/polygon_locator.hpp"
#include "shaping/set_operations.hpp"

namespace colisa {
namespace {

using Number = Neighbours::Number;

bool canMerge(const Shape& shape) {
    constexpr std::uint32_t kinds = COLISA_AABB | COLISA_OBB | COLISA_POLYGON;
    return shape.isStatic && (kindOf(shape.geometry) & kinds) != 0;
}

/// A game tells its sensors apart by their names.
bool areAlike(const Shape& a, const Shape& b) {
    return a.layer == b.layer && haveSameProperties(a, b) &&
           (a.name == b.name || !hasRole(a, sensorKey));
}

bool areJoined(const Neighbours& shapes, Number a, Number b) {
    const Outline& first = shapes.outline(a);
    const Outline& second = shapes.outline(b);
    const double rounding = roundingIn(merged(first.bounds(), second.bounds()));
    const Vec2 common = lowest(first.bounds().max, second.bounds().max) -
                        highest(first.bounds().min, second.bounds().min);
    if (std::min(common.x, common.y) < -rounding || std::max(common.x, common.y) <= rounding) {
        return false; // they are apart, or share only a corner
    }
    if ((shapes.isBox(a) && shapes.isBox(b)) || overlap(first, second)) {
        return true;
    }
    const std::optional<Closest> closest = closestEdges(first, second, rounding);
    return closest && closest->distance <= rounding;
}

/// A group may give several outlines, where it hangs together only by corners. Each then replaces
/// the shapes that lie in it.
std::vector<Replacement> byOutline(std::vector<Polygon> outlines, std::span<const Slot> slots,
                                   std::span<const Polygon> sources) {
    if (outlines.size() == 1) {
        return {{{slots.begin(), slots.end()}, {std::move(outlines[0])}}};
    }
    const PolygonLocator locator(outlines);
    // The shapes are numbered first, and then the outlines.
    const auto firstOutline = static_cast<Number>(slots.size());
    DisjointSets sets(slots.size() + outlines.size());
    const auto claim = [&](Number source, const Polygon& part) {
        if (const std::optional<Number> outline = locator.innermostAt(innerPointOf(part))) {
            sets.join(source, firstOutline + *outline);
        }
    };
    for (Number source = 0; source < slots.size(); ++source) {
        if (isConvex(sources[source])) {
            claim(source, sources[source]);
            continue;
        }
        for (const Polygon& part : unionOf({sources[source]})) { // it may touch itself
            claim(source, part);
        }
    }

    std::vector<Replacement> replacements;
    for (const std::vector<Number>& set : sets.sets()) {
        Replacement& replacement = replacements.emplace_back();
        for (const Number member : set) {
            if (member < firstOutline) {
                replacement.from.push_back(slots[member]);
            } else {
                replacement.with.emplace_back(std::move(outlines[member - firstOutline]));
            }
        }
        if (replacement.from.empty()) { // only a sliver, as thin as rounding, is in no shape
            replacements.pop_back();
        }
    }
    return replacements;
}

/// Whether the replacement is of a single shape that merging would not improve.
bool changesNothing(const Replacement& replacement, const Scene& scene) {
    if (replacement.from.size() > 1 || replacement.with.size() != 1) {
        return replacement.from.size() == 1;
    }
    const Geometry& before = scene[replacement.from.front()].geometry;
    const auto* polygon = std::get_if<Polygon>(&before);
    const auto runsAsItShould = [&](const Ring& ring) {
        return hasInsideOnItsLeft(ring, *polygon);
    };
    return !polygon ||
           (vertexCountOf(replacement.with.front()) >= vertexCountOf(before) &&
            runsAsItShould(polygon->points) && std::ranges::all_of(polygon->holes, runsAsItShould));
}

} // namespace

DisjointSets mergeGroupsOf(const Neighbours& shapes, Progress& progress) {
    std::vector<bool> isMergeable;
    for (Number number = 0; number < shapes.size(); ++number) {
        const Shape& shape = shapes.shape(number);
        isMergeable.push_back(canMerge(shape) &&
                              (shapes.isBox(number) || polygonOf(shape.geometry)));
    }
    DisjointSets groups(shapes.size());
    shapes.forEachPair(progress, [&](Number a, Number b) {
        if (isMergeable[a] && isMergeable[b] && groups.setOf(a) != groups.setOf(b) &&
            areAlike(shapes.shape(a), shapes.shape(b)) && areJoined(shapes, a, b)) {
            groups.join(a, b);
        }
    });
    return groups;
}

Reshaping mergeShapes(const Scene& scene, std::span<const Slot> chosen, Progress& progress) {
    progress.begin(Message::tr("Merging"));
    std::vector<Slot> mergeable;
    std::ranges::copy_if(chosen, std::back_inserter(mergeable),
                         [&](Slot slot) { return canMerge(scene[slot]); });
    Reshaping reshaping{.keepsTolerance = true};
    if (mergeable.empty()) {
        reshaping.notes.push_back(
            Message::tr("Only static boxes and polygons are merged, and there are none. Tick "
                        "Static for their layer, or give --static LAYER"));
    }
    const Neighbours shapes(scene, std::move(mergeable), 0, progress);
    for (const std::vector<Number>& group : mergeGroupsOf(shapes, progress).sets()) {
        progress.count(group.front(), shapes.size());
        const Geometry& first = shapes.shape(group.front()).geometry;
        if (group.size() == 1 && (kindOf(first) != COLISA_POLYGON || !polygonOf(first))) {
            continue;
        }
        const std::vector<Polygon> sources = mapped(group, [&](Number number) {
            const Geometry& geometry = shapes.shape(number).geometry;
            const std::array box = corners(shapes.outline(number).bounds());
            return shapes.isBox(number) ? Polygon{{box.begin(), box.end()}} : *polygonOf(geometry);
        });
        const std::vector<Slot> slots =
            mapped(group, [&](Number each) { return shapes.slot(each); });
        for (Replacement& replacement : byOutline(unionOf(sources), slots, sources)) {
            if (!changesNothing(replacement, scene)) {
                reshaping.replacements.push_back(std::move(replacement));
            }
        }
    }
    return reshaping;
}

} // namespace colisa
