// A hierarchical hash grid (Ericson, "Real-Time Collision Detection", chapter 7). Each shape goes
// on the finest level whose cells are larger than it is, so in at most four cells. It looks for
// others there and on each coarser level. Cells are hashed, so empty space costs nothing.
#include "detectors/detectors.hpp"
#include "detectors/explaining.hpp"
#include "detectors/grid_level.hpp"

#include <map>

namespace colisa {
namespace {

class Grid {
public:
    static constexpr std::array<Parameter, 1> parameters{{
        {"cell", Drawing::tr("The least side of a cell, as a multiple of the median shape's size"),
         2, 0.125, 64, 0},
    }};

    void configure(std::string_view /*name*/, double value) { m_cell = value; }

    void prepare(const Shapes& shapes) {
        const Stopwatch fitting;
        m_items.resize(shapes.size());
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_items[index] = {bounds(shapes[index]), index, 0};
        }
        m_fitMs = fitting.ms();

        m_finest = std::exp2(std::ceil(std::log2(std::max(m_cell * medianSize(), 1e-270))));
        for (auto& [number, level] : m_levels) {
            level.reset(sideOf(number));
        }
        for (Item& item : m_items) {
            while (magnitude(sizeOf(item.bounds)) >= sideOf(item.level)) {
                ++item.level;
            }
            const auto [level, isNew] = m_levels.try_emplace(item.level);
            if (isNew) {
                level->second.reset(sideOf(item.level));
            }
            level->second.add(item.bounds, item.shape);
        }
        for (auto& [number, level] : m_levels) {
            level.index();
        }
        std::erase_if(m_levels, [](const auto& level) { return level.second.entries().empty(); });
    }

    void find(const Shapes& /*shapes*/, PairSink& sink) const {
        for (const auto& [number, level] : m_levels) {
            level.pairsWithin(sink);
            for (const Item& item : m_items) {
                if (item.level < number) {
                    level.pairsWith(item.bounds, item.shape, sink);
                }
            }
        }
    }

    /// The coarse levels come first, since their few cells may cut the path short for the rest.
    template <class Probe>
    void walk(const Shapes& shapes, const Probe& probe, Walk& walk) const {
        const PathSearch search(shapes, probe, walk);
        std::for_each(m_levels.rbegin(), m_levels.rend(),
                      [&](const auto& level) { level.second.shapesAlong(search); });
    }

    void draw(const Shapes& /*shapes*/, const Drawing& drawing) const {
        for (const auto& [number, level] : m_levels) {
            std::optional<Vec2> last;
            for (const GridLevel::Entry& entry : level.entries()) {
                if (last != entry.cell && drawing.shows(level.boundsOfCell(entry.cell), 12)) {
                    drawing.add(level.boundsOfCell(entry.cell), COLISA_CELL);
                }
                last = entry.cell;
            }
        }
    }

    void explain(const Shapes& /*shapes*/, std::uint32_t a, std::uint32_t b,
                 const Drawing& drawing) const {
        const GridLevel& level = m_levels.at(std::max(m_items[a].level, m_items[b].level));
        const auto cellsOf = [&](const Aabb& box) {
            return Aabb{level.cellOf(box.min), level.cellOf(box.max)};
        };
        const bool share = overlap(cellsOf(m_items[a].bounds), cellsOf(m_items[b].bounds));
        drawing.step(
            share ? Drawing::tr("Among the cells of side %1, they share one, so they are tried.")
                  : Drawing::tr(
                        "Among the cells of side %1, they share none, so they are never tried."),
            {level.side()});
        level.forEachCell(m_items[a].bounds,
                          [&](Vec2 cell) { drawing.add(level.boundsOfCell(cell), COLISA_FIRST); });
        level.forEachCell(m_items[b].bounds,
                          [&](Vec2 cell) { drawing.add(level.boundsOfCell(cell), COLISA_SECOND); });
        if (share) {
            explainLeafTest(m_items[a].bounds, m_items[b].bounds, drawing);
        }
    }

    void count(const CounterSink& add) const {
        add("levels", static_cast<double>(m_levels.size()));
        add("finest side", m_finest);
    }

    double fitMs() const { return m_fitMs; }

private:
    struct Item {
        Aabb bounds;
        std::uint32_t shape;
        int level;
    };

    double sideOf(int level) const {
        return level == 0 ? m_finest : std::ldexp(m_finest, 2 * level);
    }

    /// The median size of a sample of the shapes, or for points, their spread over their count.
    double medianSize() const {
        const auto quantile = [&](std::size_t quarters, const auto& measure) {
            std::vector<double> values;
            for (std::size_t index = 0; index < m_items.size();
                 index += m_items.size() / 500 | 1U) {
                values.push_back(measure(m_items[index].bounds));
            }
            const auto place =
                values.begin() + static_cast<std::ptrdiff_t>(values.size() * quarters / 4);
            std::nth_element(values.begin(), place, values.end());
            return values.empty() ? 0 : *place;
        };
        if (const double size = quantile(2, [](const Aabb& box) { return magnitude(sizeOf(box)); });
            size > 0) {
            return size;
        }
        // Use the interquartile range, which one distant point cannot stretch.
        const auto left = [](const Aabb& box) { return box.min.x; };
        const auto bottom = [](const Aabb& box) { return box.min.y; };
        const double spread = std::max(quantile(3, left) - quantile(1, left),
                                       quantile(3, bottom) - quantile(1, bottom));
        return spread > 0 ? spread / static_cast<double>(m_items.size()) : 1;
    }

    double m_cell = 0;
    double m_finest = 1;
    double m_fitMs = 0;
    std::vector<Item> m_items;
    std::map<int, GridLevel> m_levels;
};

} // namespace

colisa_detector gridDetector() {
    return detector<Grid>({.name = "grid",
                           .summary = Drawing::tr("The bounds meet; found with a hashed grid"),
                           .exactOn = COLISA_AABB});
}

} // namespace colisa
