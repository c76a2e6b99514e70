// A bounding volume hierarchy, tuned for speed. The shapes' boxes are sorted along a Hilbert curve
// and packed eight to a node, as in a packed Hilbert R-tree (Kamel and Faloutsos, 1993). tuned/
// holds the parts. This file chooses floats or doubles, and what to keep from frame to frame.
#include "common/renumber_pairs.hpp"
#include "detectors/detectors.hpp"
#include "detectors/explaining.hpp"
#include "detectors/path_search.hpp"
#include "detectors/tbb_pool.hpp"
#include "detectors/tree_parts.hpp"
#include "tuned/hierarchy.hpp"
#include "tuned/moving_set.hpp"

namespace colisa {
namespace {

using namespace tuned;

template <class Real>
struct Forest {
    Hierarchy<Real> still;  ///< Holds every shape that is not in `moving`.
    Hierarchy<Real> moving; ///< Built anew in each frame.
};

/// An origin amid the shapes, near which floats are most precise. There is none if floats would
/// still blur several of a sample: that is, leave their boxes only a few floats wide.
std::optional<Vec2> originForFloats(const Shapes& shapes) {
    const std::size_t samples = sampleCount(shapes.size());
    std::array<Aabb, 256> boxes; // NOLINT(*-member-init)
    Aabb all{};
    for (std::size_t n = 0; n < samples; ++n) {
        boxes[n] = bounds(shapes[static_cast<std::uint32_t>(samplePlace(n, shapes.size()))]);
        all = n == 0 ? boxes[n] : merged(all, boxes[n]);
    }
    const double step = std::exp2(std::ilogb(magnitude(sizeOf(all)) + 1e-300) - 4);
    const Vec2 origin =
        Vec2{std::round(centerOf(all).x / step), std::round(centerOf(all).y / step)} * step;
    const auto isBlurred = [&](const Aabb& box) {
        return sizeOf(box).x + sizeOf(box).y < magnitude(box.min - origin) * 0x1p-20 + 1e-30;
    };
    const bool fits = magnitude(origin) < 1e35 &&
                      std::count_if(boxes.data(), boxes.data() + samples, isBlurred) < 3;
    return fits ? std::optional(origin) : std::nullopt;
}

template <class Real>
void shapesAlong(const PathSearch& search, const Hierarchy<Real>& tree, std::size_t level,
                 std::size_t block) {
    const auto boundsOf = [&](std::size_t lane) {
        return tree.boundsAt(level, block * fanOut + lane);
    };
    if (level > 0) {
        search.nearestFirst<fanOut>(fanOut, boundsOf, [&](std::size_t lane) {
            shapesAlong(search, tree, level - 1, block * fanOut + lane);
        });
        return;
    }
    for (std::size_t lane = 0; lane < fanOut; ++lane) {
        search.tryShape(boundsOf(lane), tree.tree().shapes[block * fanOut + lane]);
    }
}

class Bvh {
public:
    void useThreads(std::uint32_t most) { m_pool.resize(most); }

    void prepare(const Shapes& shapes) {
        m_moving.clear();
        m_stillPairs.clear();
        m_keepsStill = false;
        buildStill({&shapes.flat(), nullptr, 0, shapes.size()});
        buildMoving(shapes);
    }

    /// When few shapes move, the others' tree and pairs are kept. The few get a tree of their own,
    /// and each is looked up in the other. The still tree is built again once the work that this
    /// would have saved, on shapes that have stopped or gone, has come to what it costs.
    void update(const Shapes& shapes, const FrameChanges& changes) {
        if (changes.moved.size() + changes.added.size() > shapes.size() / 3) {
            prepare(shapes);
            return;
        }
        m_fitMs = 0;
        if (m_keepsStill && m_wastedWork <= shapes.size()) {
            renumberStill(m_moving.follow(changes));
            m_wastedWork += m_moving.idleCount() + m_gaps / fanOut;
        } else {
            const std::vector<std::uint32_t> still = m_moving.split(changes, shapes.size());
            buildStill({&shapes.flat(), still.data(), 0, still.size()});
            m_keepsStill = true;
        }
        buildMoving(shapes);
    }

    void find(const Shapes& shapes, PairSink& sink) {
        const Emit emit = [&](const Pair* pairs, std::size_t count) { sink.addAll(pairs, count); };
        std::visit(
            [&](const auto& forest) {
                if (m_knowsStillPairs) {
                    emit(m_stillPairs.data(), m_stillPairs.size());
                } else {
                    m_stillPairs.clear();
                    forest.still.findPairs(
                        shapes.flat(), m_pool, [&](const Pair* pairs, std::size_t count) {
                            emit(pairs, count);
                            if (m_keepsStill) {
                                m_stillPairs.insert(m_stillPairs.end(), pairs, pairs + count);
                            }
                        });
                    m_knowsStillPairs = m_keepsStill;
                }
                if (!m_moving.indices().empty()) {
                    forest.moving.findPairs(shapes.flat(), m_pool, emit);
                    forest.moving.findPairsWith(forest.still, shapes.flat(), emit);
                }
            },
            m_forest);
    }

    void query(const Shapes& shapes, const Aabb& box, const ShapeSink& add) const {
        forEachTree([&](const auto& tree) {
            tree.walk([&](const Aabb& node, std::size_t level, std::size_t index) {
                if (level == 0 && overlap(box, node) &&
                    overlap(box, bounds(shapes[tree.tree().shapes[index]]))) {
                    add(tree.tree().shapes[index]);
                }
                return overlap(box, node);
            });
        });
    }

    template <class Probe>
    void walk(const Shapes& shapes, const Probe& probe, Walk& walk) const {
        const PathSearch search(shapes, probe, walk);
        forEachTree([&](const auto& tree) {
            if (!tree.tree().levels.empty()) {
                shapesAlong(search, tree, tree.tree().levels.size() - 1, 0);
            }
        });
    }

    void draw(const Shapes& /*shapes*/, const Drawing& drawing) const {
        forEachTree([&](const auto& tree) {
            tree.walk([&](const Aabb& node, std::size_t level, std::size_t /*index*/) {
                const bool shown = level > 0 && drawing.shows(node, 12);
                if (shown) {
                    drawing.add(node, COLISA_CELL);
                }
                return shown;
            });
        });
    }

    void explain(const Shapes& shapes, std::uint32_t a, std::uint32_t b,
                 const Drawing& drawing) const {
        const std::vector<Aabb> aboveA = nodesAbove(a);
        const std::vector<Aabb> aboveB = nodesAbove(b);
        for (std::size_t depth = 0; depth < std::min(aboveA.size(), aboveB.size()); ++depth) {
            if (aboveA[depth] == aboveB[depth]) {
                continue;
            }
            const bool reach = overlap(aboveA[depth], aboveB[depth]);
            drawing.step(reach
                             ? Drawing::tr("At depth %1 they are in different groups, whose bounds "
                                           "meet, so both are opened.")
                             : Drawing::tr("At depth %1 they are in different groups, whose bounds "
                                           "are apart. That rules out every pair between the two."),
                         {static_cast<double>(depth + 1)});
            drawPair(aboveA[depth], aboveB[depth], drawing);
            if (!reach) {
                return;
            }
        }
        explainLeafTest(bounds(shapes[a]), bounds(shapes[b]), drawing);
    }

    void count(const CounterSink& add) const {
        const auto levels = [](const auto& forest) { return forest.still.tree().levels.size(); };
        add("levels", static_cast<double>(std::visit(levels, m_forest)));
        add("number bits", m_forest.index() == 0 ? 32 : 64);
        add("vector bits", static_cast<double>(kernels().vectorBits));
        add("moving", static_cast<double>(m_moving.indices().size()));
    }

    double fitMs() const { return m_fitMs; }

private:
    template <class Visit>
    void forEachTree(const Visit& visit) const {
        std::visit(
            [&](const auto& forest) {
                visit(forest.still);
                visit(forest.moving);
            },
            m_forest);
    }

    template <class Real>
    Forest<Real>& forestOf() {
        auto* const held = std::get_if<Forest<Real>>(&m_forest);
        return held ? *held : m_forest.emplace<Forest<Real>>();
    }

    void buildStill(const ShapeSubset& subset) {
        const Stopwatch fitting;
        const std::optional<Vec2> origin = originForFloats(Shapes(*subset.scene));
        m_origin = origin.value_or(Vec2{});
        m_knowsStillPairs = false;
        m_gaps = 0;
        m_wastedWork = 0;
        // Blurred boxes may all seem to touch, and each such pair must be tested again in double.
        const auto mostBlurred = static_cast<std::size_t>(2 * std::sqrt(subset.count));
        if (!origin ||
            forestOf<float>().still.fit(subset, m_origin, m_pool).blurred > mostBlurred) {
            m_origin = {};
            forestOf<double>().still.fit(subset, m_origin, m_pool);
        }
        m_fitMs = fitting.ms();
        std::visit([&](auto& forest) { forest.still.arrange(subset, m_order, m_pool); }, m_forest);
    }

    void buildMoving(const Shapes& shapes) {
        const ShapeSubset subset{&shapes.flat(), m_moving.indices().data(), 0,
                                 m_moving.indices().size()};
        std::visit(
            [&](auto& forest) {
                forest.moving.fit(subset, m_origin, m_pool);
                forest.moving.arrange(subset, m_order, m_pool);
            },
            m_forest);
    }

    void renumberStill(std::span<const std::uint32_t> newIndices) {
        if (newIndices.empty()) {
            return;
        }
        m_gaps +=
            std::visit([&](auto& forest) { return forest.still.renumber(newIndices); }, m_forest);
        if (m_knowsStillPairs) {
            renumberPairs(m_stillPairs, [&](std::uint32_t old) { return newIndices[old]; });
        }
    }

    /// The bounds of the nodes above a shape, from the top of the tree down.
    std::vector<Aabb> nodesAbove(std::uint32_t shape) const {
        std::vector<Aabb> nodes;
        forEachTree([&](const auto& tree) {
            const std::span order = std::span(tree.tree().shapes).first(tree.tree().count);
            const auto place = static_cast<std::size_t>(
                std::find(order.begin(), order.end(), shape) - order.begin());
            tree.walk([&](const Aabb& node, std::size_t level, std::size_t index) {
                const bool holds =
                    level > 0 && place < order.size() && place >> (3 * level) == index;
                if (holds) {
                    nodes.push_back(node);
                }
                return holds;
            });
        });
        return nodes;
    }

    TbbPool m_pool;
    CurveOrder m_order;
    std::variant<Forest<float>, Forest<double>> m_forest;
    Vec2 m_origin{};
    double m_fitMs = 0;
    MovingSet m_moving;
    std::vector<Pair> m_stillPairs;
    std::size_t m_gaps = 0;       ///< In the still tree.
    std::size_t m_wastedWork = 0; ///< In shapes, since that tree was built.
    bool m_keepsStill = false;    ///< An update built the still tree, so later frames can reuse it.
    bool m_knowsStillPairs = false; ///< m_stillPairs holds all the pairs of that tree.
};

} // namespace

colisa_detector bvhDetector() {
    return detector<Bvh>(
        {.name = "bvh",
         .summary = Drawing::tr("The bounds meet; found with a bounding volume hierarchy"),
         .exactOn = COLISA_AABB});
}

} // namespace colisa
