// Box2D 2.4's broad phase, and its narrow phase as a pair test. Both work in floats and have
// margins, so neither claims to be exact on any kind.
#include "geometry/bounds.hpp"
#include "geometry/outline.hpp"
#include "metres.hpp"
#include "version.hpp"

#include <colisa/plugin.hpp>

#include <box2d/b2_broad_phase.h>
#include <box2d/b2_distance.h>

#include <optional>
#include <vector>

namespace {

using namespace colisa;

b2Vec2 toBox2d(Vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// b2BroadPhase reports a pair only when its enlarged ("fat") boxes begin to meet, so this class
/// remembers the pairs, as b2ContactManager does. It too skips bodies that have not moved, and
/// keeps no pair that a filter would drop.
class Box2dBroadPhase {
public:
    void prepare(const Shapes& shapes) {
        m_phase.emplace();
        m_scale = metresPerUnit(shapes);
        m_bodies.resize(shapes.size());
        m_asleep.clear();
        m_awake.clear();
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            Body& body = m_bodies[index];
            body = {bounds(shapes[index])};
            body.proxy = m_phase->CreateProxy(inBox2d(body.bounds), &body);
        }
    }

    void update(const Shapes& shapes, MovedShapes moved) {
        bool woke = false;
        for (const std::uint32_t shape : moved.shapes) {
            Body& body = m_bodies[shape];
            const Aabb before = std::exchange(body.bounds, bounds(shapes[shape]));
            const b2AABB fat = m_phase->GetFatAABB(body.proxy);
            m_phase->MoveProxy(body.proxy, inBox2d(body.bounds),
                               inMetres<b2Vec2>(centerOf(body.bounds) - centerOf(before), m_scale));
            const b2AABB& now = m_phase->GetFatAABB(body.proxy);
            body.reinserted = !fat.Contains(now) || !now.Contains(fat);
            woke = woke || !body.awake;
            body.awake = true;
        }
        if (woke) {
            std::erase_if(m_asleep, [&](const Contact& contact) {
                const bool wakes = m_bodies[contact.pair.a].awake || m_bodies[contact.pair.b].awake;
                if (wakes) {
                    m_awake.push_back(contact.pair);
                }
                return wakes;
            });
        }
        // The pairs of a proxy that was reinserted are about to be reported again.
        std::erase_if(m_awake, [&](Pair pair) {
            return m_bodies[pair.a].reinserted || m_bodies[pair.b].reinserted;
        });
        for (const std::uint32_t shape : moved.shapes) {
            m_bodies[shape].reinserted = false;
        }
    }

    void find(const Shapes& shapes, PairSink& sink) {
        m_shapes = &shapes;
        m_phase->UpdatePairs(this);
        for (const Contact& contact : m_asleep) {
            sink.addIf(contact.meets, contact.pair.a, contact.pair.b);
        }
        for (const Pair pair : m_awake) {
            sink.addIf(meets(pair), pair.a, pair.b);
        }
    }

    /// UpdatePairs calls this.
    void AddPair(void* first, void* second) {
        const Body* a = static_cast<Body*>(first);
        const Body* b = static_cast<Body*>(second);
        const Pair pair{static_cast<std::uint32_t>(a - m_bodies.data()),
                        static_cast<std::uint32_t>(b - m_bodies.data())};
        if (!m_shapes->canPair(pair.a, pair.b)) {
            return;
        }
        if (a->awake || b->awake) {
            m_awake.push_back(pair);
        } else {
            m_asleep.push_back({pair, meets(pair)});
        }
    }

private:
    struct Body {
        Aabb bounds;
        std::int32_t proxy = 0;
        bool awake = false;
        bool reinserted = false;
    };

    struct Contact {
        Pair pair;
        bool meets;
    };

    b2AABB inBox2d(const Aabb& box) const {
        return {inMetres<b2Vec2>(box.min, m_scale), inMetres<b2Vec2>(box.max, m_scale)};
    }

    bool meets(Pair pair) const {
        return overlap(m_bodies[pair.a].bounds, m_bodies[pair.b].bounds);
    }

    std::optional<b2BroadPhase> m_phase;
    const Shapes* m_shapes = nullptr; ///< Only during `find`.
    double m_scale = 1;
    std::vector<Body> m_bodies;
    std::vector<Contact> m_asleep;
    std::vector<Pair> m_awake;
};

/// What b2TestOverlap does: GJK on the convex hulls of up to eight points, each with its radius or
/// with a polygon's skin. Box2D is tuned for shapes of 0.1 to 10 metres near the origin, so each
/// pair is first moved and scaled to fit that, as its manual advises.
bool box2dOverlap(const ShapeView& first, const ShapeView& second) {
    const std::array outlines{Outline(first), Outline(second)};
    const Aabb both = merged(bounds(first), bounds(second));
    const double scale = 10 / std::max(magnitude(sizeOf(both)), 1e-300);
    std::array<std::array<b2Vec2, b2_maxPolygonVertices>, 2> vertices{};
    b2DistanceInput input{};
    for (std::size_t side = 0; side < 2; ++side) {
        const std::span<const Vec2> points = outlines[side].points();
        if (points.size() > b2_maxPolygonVertices) {
            return true;
        }
        std::transform(points.begin(), points.end(), vertices[side].begin(),
                       [&](Vec2 point) { return toBox2d((point - centerOf(both)) * scale); });
        b2DistanceProxy& proxy = side == 0 ? input.proxyA : input.proxyB;
        proxy.Set(vertices[side].data(), static_cast<std::int32_t>(points.size()),
                  std::max(static_cast<float>(outlines[side].radius() * scale), b2_polygonRadius));
    }
    input.transformA.SetIdentity();
    input.transformB.SetIdentity();
    input.useRadii = true;
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return output.distance < 10 * b2_epsilon;
}

} // namespace

COLISA_PLUGIN(
    detector<Box2dBroadPhase>(
        {.name = "box2d",
         .summary = withVersion(Drawing::tr("The bounds meet; found with Box2D's dynamic tree"),
                                COLISA_PEER_VERSION),
         .precision = COLISA_SINGLE}),
    pairTest<box2dOverlap>(
        {.name = "box2d-narrow",
         .summary = withVersion(
             Drawing::tr("The convex hulls meet, by Box2D's GJK; shapes of over 8 points are kept"),
             COLISA_PEER_VERSION),
         .precision = COLISA_SINGLE}))
