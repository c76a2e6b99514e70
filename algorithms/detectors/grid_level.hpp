#pragma once

#include "detectors/index_parts.hpp"
#include "detectors/path_search.hpp"

#include <bit>
#include <numeric>

namespace colisa {

/// One level of the grid. A cell's coordinates are doubles, since integers could overflow.
class GridLevel {
public:
    struct Entry {
        Aabb bounds;
        Vec2 cell;
        std::uint32_t shape;
    };

    /// The side is a power of two, so that dividing by it is exact.
    void reset(double side) {
        m_side = side;
        m_unsorted.clear();
        m_bounds = noBounds;
    }

    double side() const { return m_side; }
    const std::vector<Entry>& entries() const { return m_entries; }

    Vec2 cellOf(Vec2 point) const { // adding 0 turns -0 into 0, which hashes differently
        return {std::floor(point.x / m_side) + 0.0, std::floor(point.y / m_side) + 0.0};
    }

    Aabb boundsOfCell(Vec2 cell) const { return {cell * m_side, (cell + Vec2{1, 1}) * m_side}; }

    /// Visits the one, two or four cells under a box, which must be smaller than a cell.
    template <class Visit>
    void forEachCell(const Aabb& box, const Visit& visit) const {
        const Vec2 low = cellOf(box.min);
        const Vec2 high = cellOf(box.max);
        visit(low);
        if (high.x != low.x) {
            visit(Vec2{high.x, low.y});
        }
        if (high.y != low.y) {
            visit(Vec2{low.x, high.y});
        }
        if (high.x != low.x && high.y != low.y) {
            visit(high);
        }
    }

    void add(const Aabb& box, std::uint32_t shape) {
        m_bounds = merged(m_bounds, box);
        forEachCell(box, [&](Vec2 cell) { m_unsorted.push_back({box, cell, shape}); });
    }

    /// A counting sort brings the entries of each bucket together.
    void index() {
        m_bucketBits = static_cast<int>(std::bit_width(m_unsorted.size() | 1U));
        m_starts.assign((std::size_t{1} << m_bucketBits) + 2, 0);
        for (const Entry& entry : m_unsorted) {
            ++m_starts[bucketOf(entry.cell) + 2];
        }
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_entries.resize(m_unsorted.size());
        for (const Entry& entry : m_unsorted) {
            m_entries[m_starts[bucketOf(entry.cell) + 1]++] = entry;
        }
    }

    void pairsWithin(PairSink& sink) const {
        for (std::size_t bucket = 0; bucket + 1 < m_starts.size(); ++bucket) {
            for (std::size_t one = m_starts[bucket]; one < m_starts[bucket + 1]; ++one) {
                pairsOf(m_entries[one], one + 1, m_starts[bucket + 1], sink);
            }
        }
    }

    void pairsWith(const Aabb& box, std::uint32_t shape, PairSink& sink) const {
        forEachCell(box, [&](Vec2 cell) {
            pairsOf({box, cell, shape}, m_starts[bucketOf(cell)], m_starts[bucketOf(cell) + 1],
                    sink);
        });
    }

    /// Follows a ray or a cast in steps of at most a cell, and looks in the cells that each step
    /// newly covers. Once that has taken more cells than there are entries, as it can across a
    /// wide, empty space, it is quicker to go through the entries.
    void shapesAlong(const PathSearch& search) const {
        const MovingBox& path = search.path();
        const double entry = path.entryInto(m_bounds);
        const double step = std::min(m_side / magnitude(path.move()), 1.0);
        double cellsLeft = 16 + static_cast<double>(m_entries.size());
        Aabb done = noBounds;
        for (std::size_t steps = 0; entry + static_cast<double>(steps) * step <= search.limit();
             ++steps) {
            const Aabb swept =
                merged(path.at(entry + static_cast<double>(steps) * step),
                       path.at(std::min(entry + static_cast<double>(steps + 1) * step, 1.0)));
            if (!overlap(swept, m_bounds)) {
                return;
            }
            const Aabb cells{cellOf(highest(swept.min, m_bounds.min)),
                             cellOf(lowest(swept.max, m_bounds.max))};
            cellsLeft -= (sizeOf(cells).x + 1) * (sizeOf(cells).y + 1);
            if (cellsLeft < 0) {
                for (const Entry& each : m_entries) {
                    search.tryShape(each.bounds, each.shape);
                }
                return;
            }
            shapesInCells(cells, std::exchange(done, cells), search);
        }
    }

private:
    void shapesInCells(const Aabb& cells, const Aabb& done, const PathSearch& search) const {
        for (int row = 0; row <= sizeOf(cells).y; ++row) {
            for (int column = 0; column <= sizeOf(cells).x; ++column) {
                const Vec2 cell{cells.min.x + column, cells.min.y + row};
                if (!contains(done, {cell, cell})) {
                    shapesInCell(cell, search);
                }
            }
        }
    }

    void shapesInCell(Vec2 cell, const PathSearch& search) const {
        if (const std::optional<Drawing>& drawing = search.drawing()) {
            drawing->step(
                Drawing::tr("The next cell on its way is this one, of side %1. It tries the "
                            "shapes there whose bounds it enters."),
                {m_side});
            drawing->add(boundsOfCell(cell), COLISA_FIRST);
        }
        for (std::size_t index = m_starts[bucketOf(cell)]; index < m_starts[bucketOf(cell) + 1];
             ++index) {
            if (m_entries[index].cell == cell) {
                search.tryShape(m_entries[index].bounds, m_entries[index].shape);
            }
        }
    }

    std::size_t bucketOf(Vec2 cell) const {
        const auto mixed = [](std::uint64_t bits) {
            return (bits ^ bits >> 32U) * 0x9E3779B97F4A7C15U;
        };
        return mixed(mixed(std::bit_cast<std::uint64_t>(cell.x)) ^
                     std::bit_cast<std::uint64_t>(cell.y)) >>
               (64 - m_bucketBits);
    }

    /// Two boxes may share several cells. Their pair belongs to the one that holds the lower left
    /// corner of their overlap, so it is reported once.
    void pairsOf(const Entry& entry, std::size_t first, std::size_t last, PairSink& sink) const {
        for (const Entry& other : std::span(m_entries).subspan(first, last - first)) {
            if (overlap(entry.bounds, other.bounds) && other.cell == entry.cell) {
                sink.addIf(cellOf(highest(entry.bounds.min, other.bounds.min)) == entry.cell,
                           entry.shape, other.shape);
            }
        }
    }

    double m_side = 1;
    Aabb m_bounds = noBounds;
    int m_bucketBits = 1;
    std::vector<Entry> m_unsorted;
    std::vector<Entry> m_entries;
    std::vector<std::uint32_t> m_starts;
};

} // namespace colisa
