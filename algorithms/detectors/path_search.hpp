#pragma once

#include "geometry/bounds.hpp"

#include <colisa/questions.hpp>

namespace colisa {

/// The part of a walk along a ray or a cast that is the same for every index. It says which boxes
/// the path enters and in what order, and explains each step if a user is watching.
class PathSearch {
public:
    template <class Probe>
    PathSearch(const Shapes& shapes, const Probe& probe, Walk& walk)
        : m_path(shapes, probe), m_walk(walk), m_drawing(walk.drawing()) {}

    const MovingBox& path() const { return m_path; }
    double limit() const { return m_walk.limit(); }
    const std::optional<Drawing>& drawing() const { return m_drawing; }

    /// Whether a group of shapes with these bounds is entered before the nearest hit so far.
    bool opens(const Aabb& bounds) const { return opensAt(entryInto(bounds), bounds); }

    /// Calls `open(n)` for each of `count` groups that is opened, the nearest first. A hit in a
    /// near group then rules out the far ones.
    template <std::size_t Most, class BoundsOf, class Open>
    void nearestFirst(std::size_t count, const BoundsOf& boundsOf, const Open& open) const {
        std::array<std::pair<double, std::size_t>, Most> order{};
        for (std::size_t group = 0; group < count; ++group) { // an insertion sort
            const std::pair entry(entryInto(boundsOf(group)), group);
            std::size_t place = group;
            for (; place > 0 && entry < order[place - 1]; --place) {
                order[place] = order[place - 1];
            }
            order[place] = entry;
        }
        for (const auto& [entry, group] : std::span(order).first(count)) {
            if ((entry <= limit() || m_drawing) && opensAt(entry, boundsOf(group))) {
                open(group);
            }
        }
    }

    /// Hands a shape on to the next link, if its bounds are entered soon enough.
    void tryShape(const Aabb& bounds, std::uint32_t shape) const {
        if (entryInto(bounds) <= limit()) {
            m_walk.visit(shape);
        }
    }

private:
    double entryInto(const Aabb& bounds) const {
        return isEmpty(bounds) ? HUGE_VAL : m_path.entryInto(bounds);
    }

    bool opensAt(double entry, const Aabb& bounds) const {
        if (m_drawing && !isEmpty(bounds)) {
            explain(entry, bounds);
        }
        return entry <= limit();
    }

    void explain(double entry, const Aabb& bounds) const {
        if (entry <= limit()) {
            m_drawing->step(
                Drawing::tr("It enters the bounds of this group of shapes at t = %1, so "
                            "the group is opened."),
                {entry < 1e-9 ? 0 : entry});
        } else if (entry <= 1) {
            m_drawing->step(Drawing::tr("It would enter the bounds of this group at t = %1, but it "
                                        "has already hit a shape at t = %2. The group is skipped."),
                            {entry, limit()});
        } else {
            m_drawing->step(Drawing::tr(
                "It misses the bounds of this group, which rules out every shape in it."));
        }
        m_drawing->add(bounds, entry <= limit() ? COLISA_FIRST : COLISA_PARTING);
    }

    MovingBox m_path;
    Walk& m_walk;
    std::optional<Drawing> m_drawing;
};

} // namespace colisa
