// Box2D 3's broad phase, and the plugin that offers it with the narrow phase. Its b2BroadPhase is
// private, so this uses its public trees in the same way: static shapes have a tree of their own,
// a body that leaves its fat box is enlarged in place, and each step rebuilds the enlarged part.
#include "box2d3_narrow.hpp"
#include "box2d_phase.hpp"
#include "version.hpp"

#include <box2d/collision.h>

namespace {

using namespace colisa;

class Box2d3Trees {
public:
    explicit Box2d3Trees(double scale) : m_scale(scale) {}
    ~Box2d3Trees() {
        b2DynamicTree_Destroy(&m_static);
        b2DynamicTree_Destroy(&m_dynamic);
    }
    Box2d3Trees(const Box2d3Trees&) = delete;
    Box2d3Trees& operator=(const Box2d3Trees&) = delete;

    void add(Box2dBody& body) {
        const b2AABB fat = inBox2d(body.bounds, body.isStatic ? 0 : margin);
        body.proxy = b2DynamicTree_CreateProxy(&treeOf(body), fat, 1,
                                               reinterpret_cast<std::uintptr_t>(&body));
        if (!body.isStatic) {
            const auto proxy = static_cast<std::size_t>(body.proxy);
            m_fat.resize(std::max(m_fat.size(), proxy + 1));
            m_fat[proxy] = {fat, false};
        }
        if (m_isLoaded || !body.isStatic) {
            markMoved(body);
        }
    }

    /// As b2World_RebuildStaticTree does.
    void finishLoading() {
        b2DynamicTree_Rebuild(&m_static, true);
        m_isLoaded = true;
    }

    void remove(const Box2dBody& body) {
        std::erase(m_moved, &body);
        b2DynamicTree_DestroyProxy(&treeOf(body), body.proxy);
    }

    /// Returns whether its pairs will be reported again.
    bool move(const Box2dBody& body, Vec2 /*step*/) {
        b2AABB& fat = m_fat[static_cast<std::size_t>(body.proxy)].box;
        if (b2AABB_Contains(fat, inBox2d(body.bounds, 0))) {
            return false;
        }
        fat = inBox2d(body.bounds, margin);
        b2DynamicTree_EnlargeProxy(&m_dynamic, body.proxy, fat);
        markMoved(body);
        return true;
    }

    template <class Visit>
    void forEachNewPair(const Visit& visit) {
        for (const Box2dBody* body : m_moved) {
            const b2AABB fat = b2DynamicTree_GetAABB(&treeOf(*body), body->proxy);
            if (!body->isStatic) {
                query(m_static, fat, [&](const Box2dBody* other) { visit(body, other); });
            }
            query(m_dynamic, fat, [&](const Box2dBody* other) {
                const bool findsItToo = m_fat[static_cast<std::size_t>(other->proxy)].hasMoved;
                if (!findsItToo || (!body->isStatic && other->proxy > body->proxy)) {
                    visit(body, other);
                }
            });
        }
        for (const Box2dBody* body : m_moved) {
            if (!body->isStatic) {
                m_fat[static_cast<std::size_t>(body->proxy)].hasMoved = false;
            }
        }
        m_moved.clear();
        b2DynamicTree_Rebuild(&m_dynamic, false);
    }

    template <class Visit>
    void forEachNear(const Aabb& box, const Visit& visit) const {
        query(m_static, inBox2d(box, 0), visit);
        query(m_dynamic, inBox2d(box, 0), visit);
    }

    bool walk(const Shapes& /*shapes*/, const Ray& ray, Walk& walk) const {
        b2RayCastInput input{inMetres<b2Vec2>(ray.start, m_scale),
                             inMetres<b2Vec2>(ray.end - ray.start, m_scale), 1};
        return walkBoth(b2DynamicTree_RayCast, input, walk);
    }

    bool walk(const Shapes& shapes, const Cast& cast, Walk& walk) const {
        const b2AABB box = inBox2d(bounds(shapes[cast.shape]), 0);
        b2ShapeCastInput input{{{box.lowerBound, box.upperBound}, 2, 0},
                               inMetres<b2Vec2>(cast.move, m_scale),
                               1,
                               false};
        return walkBoth(b2DynamicTree_ShapeCast, input, walk);
    }

private:
    /// In metres: B2_SPECULATIVE_DISTANCE, and B2_AABB_MARGIN.
    static constexpr float speculative = 0.02F;
    static constexpr float margin = 0.05F;

    struct Fat {
        b2AABB box;
        bool hasMoved;
    };

    static const Box2dBody* bodyOf(std::uint64_t data) {
        return reinterpret_cast<const Box2dBody*>(data); // NOLINT(performance-no-int-to-ptr)
    }

    template <class Visit>
    static void query(const b2DynamicTree& tree, const b2AABB& box, Visit visit) {
        const auto call = [](int /*proxy*/, std::uint64_t data, void* context) {
            (*static_cast<Visit*>(context))(bodyOf(data));
            return true;
        };
        b2DynamicTree_Query(&tree, box, 1, call, &visit);
    }

    template <class Call, class Input>
    bool walkBoth(const Call& call, Input& input, Walk& walk) const {
        if (const float squared = b2LengthSquared(input.translation);
            squared < 1e-7F || std::isinf(squared)) { // it could not find the direction
            return false;
        }
        const auto visit = [](const Input* /*input*/, int /*proxy*/, std::uint64_t data,
                              void* own) {
            static_cast<Walk*>(own)->visit(bodyOf(data)->shape);
            return std::min(fractionWanted(*static_cast<Walk*>(own)), 1.0F);
        };
        for (const b2DynamicTree* tree : {&m_static, &m_dynamic}) {
            call(tree, &input, 1, visit, &walk);
            input.maxFraction = std::min(fractionWanted(walk), 1.0F);
        }
        return true;
    }

    b2DynamicTree& treeOf(const Box2dBody& body) { return body.isStatic ? m_static : m_dynamic; }

    void markMoved(const Box2dBody& body) {
        if (body.isStatic ||
            !std::exchange(m_fat[static_cast<std::size_t>(body.proxy)].hasMoved, true)) {
            m_moved.push_back(&body);
        }
    }

    b2AABB inBox2d(const Aabb& box, float extra) const {
        const b2Vec2 pad{speculative + extra, speculative + extra};
        return {inMetres<b2Vec2>(box.min, m_scale) - pad, inMetres<b2Vec2>(box.max, m_scale) + pad};
    }

    double m_scale;
    b2DynamicTree m_static = b2DynamicTree_Create();
    b2DynamicTree m_dynamic = b2DynamicTree_Create();
    std::vector<Fat> m_fat; ///< By dynamic proxy.
    std::vector<const Box2dBody*> m_moved;
    bool m_isLoaded = false;
};

} // namespace

COLISA_PLUGIN(
    detector<Box2dPhase<Box2d3Trees>>(
        {.name = "box2d3",
         .summary = withVersion(Drawing::tr("The bounds meet; found with Box2D's dynamic tree"),
                                COLISA_PEER_VERSION),
         .precision = COLISA_SINGLE}),
    detector<Box2d3NarrowPhase>(
        {.name = "box2d3-narrow",
         .summary = withVersion(
             Drawing::tr("Rays, casts, distances and contacts, by Box2D's calls for convex shapes"),
             COLISA_PEER_VERSION),
         .precision = COLISA_SINGLE,
         .conventions = "contact_point=between"}))
