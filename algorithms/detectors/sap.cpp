// Sweep and prune (Baraff, 1992). The boxes are sorted by where they start on one axis, and each is
// tested only against the later ones that start before it ends. It is best when the shapes are
// spread along that axis, and when the last frame's order is nearly right. If they fill a square,
// each box still has a whole strip to test, so time grows as N to the power 1.5.
#include "detectors/detectors.hpp"
#include "detectors/explaining.hpp"
#include "detectors/index_parts.hpp"

namespace colisa {
namespace {

class SweepAndPrune {
public:
    void prepare(const Shapes& shapes) {
        const Stopwatch fitting;
        m_items.resize(shapes.size());
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_items[index] = {bounds(shapes[index]), index};
        }
        m_fitMs = fitting.ms();
        m_alongY = overlapsLessInY();
        m_preparedFor = shapes.size();
        for (Item& item : m_items) {
            item.bounds = inSweepAxes(item.bounds);
        }
        std::sort(m_items.begin(), m_items.end(), startsSooner);
    }

    /// The shapes that stay are nearly in order already. New ones are sorted apart, and merged in.
    void update(const Shapes& shapes, const FrameChanges& changes) {
        if (shapes.size() > 2 * m_preparedFor) { // the other axis may be the better one by now
            prepare(shapes);
            return;
        }
        const Stopwatch fitting;
        if (!changes.keepsIndices()) {
            for (Item& item : m_items) {
                item.shape = changes.newIndex(item.shape);
            }
            std::erase_if(m_items, [](const Item& item) { return item.shape == COLISA_REMOVED; });
        }
        m_hasMoved.assign(shapes.size(), false);
        for (const std::uint32_t shape : changes.moved) {
            m_hasMoved[shape] = true;
        }
        for (Item& item : m_items) {
            item.bounds =
                m_hasMoved[item.shape] ? inSweepAxes(bounds(shapes[item.shape])) : item.bounds;
        }
        m_fitMs = fitting.ms();
        restoreOrder();
        for (const std::uint32_t shape : changes.added) {
            m_items.push_back({inSweepAxes(bounds(shapes[shape])), shape});
        }
        const auto firstNew = m_items.end() - std::ssize(changes.added);
        std::sort(firstNew, m_items.end(), startsSooner);
        std::inplace_merge(m_items.begin(), firstNew, m_items.end(), startsSooner);
    }

    void find(const Shapes& /*shapes*/, PairSink& sink) const {
        for (auto item = m_items.begin(); item != m_items.end(); ++item) {
            const Aabb box = item->bounds;
            for (auto later = item + 1; later != m_items.end() && later->bounds.min.x <= box.max.x;
                 ++later) {
                if (std::min(box.max.y, later->bounds.max.y) >=
                    std::max(box.min.y, later->bounds.min.y)) {
                    sink.add(item->shape, later->shape);
                }
            }
        }
    }

    void query(const Shapes& /*shapes*/, const Aabb& box, const ShapeSink& add) const {
        addOverlapping<Item>(inSweepAxes(box), m_items, add);
    }

    void draw(const Shapes& /*shapes*/, const Drawing& drawing) const {
        for (const Item& item : m_items) {
            if (drawing.shows(inSweepAxes(item.bounds), 4)) {
                drawing.add(inSweepAxes(item.bounds), COLISA_CELL);
            }
        }
    }

    void explain(const Shapes& shapes, std::uint32_t a, std::uint32_t b,
                 const Drawing& drawing) const {
        const Aabb first = bounds(shapes[a]);
        const Aabb second = bounds(shapes[b]);
        const Vec2 axis = m_alongY ? Vec2{0, 1} : Vec2{1, 0};
        const bool apart =
            gapBetween(intervalOf(corners(first), axis), intervalOf(corners(second), axis)) > 0;
        drawing.step(
            apart
                ? Drawing::tr(
                      "Along the sweep, one ends before the other starts, so they are never tried.")
                : Drawing::tr(
                      "Along the sweep, one starts before the other ends, so they are tried."));
        drawPair(first, second, drawing);
        drawProjections(corners(first), corners(second), axis, drawing);
        if (!apart) {
            explainLeafTest(first, second, drawing);
        }
    }

    double fitMs() const { return m_fitMs; }

private:
    struct Item {
        Aabb bounds; ///< With the axis of the sweep as x.
        std::uint32_t shape;
    };

    static bool startsSooner(const Item& a, const Item& b) {
        return a.bounds.min.x < b.bounds.min.x;
    }

    /// Insertion sort is quick on a nearly sorted list. After too many swaps it sorts afresh.
    void restoreOrder() {
        std::size_t steps = 0;
        for (std::size_t next = 1; next < m_items.size(); ++next) {
            for (std::size_t at = next; at > 0 && startsSooner(m_items[at], m_items[at - 1]);
                 --at, ++steps) {
                std::swap(m_items[at], m_items[at - 1]);
            }
            if (steps > 16 * m_items.size()) {
                std::sort(m_items.begin(), m_items.end(), startsSooner);
                return;
            }
        }
    }

    /// Swaps x and y if the sweep is along y. Doing so twice gives the box back.
    Aabb inSweepAxes(const Aabb& box) const {
        return m_alongY ? Aabb{{box.min.y, box.min.x}, {box.max.y, box.max.x}} : box;
    }

    /// Whether fewer of a sample of pairs overlap in y than in x.
    bool overlapsLessInY() const {
        int balance = 0;
        const std::size_t samples = std::min<std::size_t>(m_items.size(), 4096);
        for (std::size_t n = 0; n < samples; ++n) {
            const Aabb& a = m_items[n * m_items.size() / samples].bounds;
            const Aabb& b = m_items[n * 2654435761U % m_items.size()].bounds;
            const Vec2 common = lowest(a.max, b.max) - highest(a.min, b.min);
            balance += (common.x >= 0 ? 1 : 0) - (common.y >= 0 ? 1 : 0);
        }
        return balance > 0;
    }

    std::vector<Item> m_items;
    std::vector<bool> m_hasMoved;
    std::size_t m_preparedFor = 0; ///< How many shapes the axis was chosen for.
    bool m_alongY = false;
    double m_fitMs = 0;
};

} // namespace

colisa_detector sapDetector() {
    return detector<SweepAndPrune>(
        {.name = "sap",
         .summary = Drawing::tr("The bounds meet; found by sweep and prune"),
         .exactOn = COLISA_AABB});
}

} // namespace colisa
