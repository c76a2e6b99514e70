// A bounding volume hierarchy, tuned for speed. The shapes' boxes are sorted along a Hilbert curve
// and packed eight to a node, as in a packed Hilbert R-tree (Kamel and Faloutsos, 1993). The work
// is done in algorithms/tuned. This file makes a detector of it, and explains it to users.
#include "detectors/detectors.hpp"
#include "detectors/explaining.hpp"
#include "detectors/path_search.hpp"
#include "detectors/tbb_pool.hpp"
#include "tuned/broad_phase.hpp"

namespace colisa {
namespace {

using namespace tuned;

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
        m_phase.build(shapes.flat());
        m_fitMs = m_phase.takeFitMs();
    }

    void update(const Shapes& shapes, const FrameChanges& changes) {
        m_phase.update(shapes.flat(), changes);
        m_fitMs = m_phase.takeFitMs();
    }

    void find(const Shapes& shapes, PairSink& sink) {
        m_phase.findPairs(shapes.flat(),
                          [&](const Pair* pairs, std::size_t count) { sink.addAll(pairs, count); });
    }

    void query(const Shapes& shapes, const Aabb& box, const ShapeSink& add) {
        m_phase.forEachIn(shapes.flat(), box, add);
    }

    template <class Probe>
    void walkAll(const Shapes& shapes, std::span<const Probe> probes,
                 const colisa_visitor& visitor) {
        m_phase.walk(shapes.flat(), probes, visitor);
    }

    /// The same walk for one probe, with steps for a user to follow.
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
            tree.visitNodes([&](const Aabb& node, std::size_t level, std::size_t /*index*/) {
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
        if (!shapes.canPair(a, b)) {
            drawing.step(Drawing::tr("Both shapes are static, or their layers ignore each other, "
                                     "so their bounds are never compared."));
            drawPair(bounds(shapes[a]), bounds(shapes[b]), drawing);
            return;
        }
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
        std::size_t levels = 0;
        forEachTree([&](const auto& own) { levels = std::max(levels, own.tree().levels.size()); });
        add("levels", static_cast<double>(levels));
        add("number bits", m_phase.forest().usesFloats() ? 32 : 64);
        add("vector bits", static_cast<double>(kernels().vectorBits));
        add("moving", static_cast<double>(m_phase.movingCount()));
    }

    double fitMs() const { return m_fitMs; }

private:
    template <class Visit>
    void forEachTree(const Visit& visit) const {
        for (const Tier tier : everyTier) {
            m_phase.forest().with(tier, visit);
        }
    }

    /// The bounds of the nodes above a shape, from the top of the tree down.
    std::vector<Aabb> nodesAbove(std::uint32_t shape) const {
        std::vector<Aabb> nodes;
        forEachTree([&](const auto& tree) {
            const std::span order = std::span(tree.tree().shapes).first(tree.tree().count);
            const auto place = static_cast<std::size_t>(
                std::find(order.begin(), order.end(), shape) - order.begin());
            tree.visitNodes([&](const Aabb& node, std::size_t level, std::size_t index) {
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
    BroadPhase m_phase{m_pool};
    double m_fitMs = 0;
};

} // namespace

colisa_detector bvhDetector() {
    return detector<Bvh>(
        {.name = "bvh",
         .summary = Drawing::tr("The bounds meet; found with a bounding volume hierarchy"),
         .exactOn = COLISA_AABB});
}

} // namespace colisa
