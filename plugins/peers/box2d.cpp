// Box2D 2.4's broad phase, and the plugin that offers it with the narrow phase.
#include "box2d_narrow.hpp"
#include "box2d_phase.hpp"
#include "version.hpp"

#include <box2d/b2_broad_phase.h>

namespace {

using namespace colisa;

class Box2dTree {
public:
    explicit Box2dTree(double scale) : m_scale(scale) {}

    void add(Box2dBody& body) { body.proxy = m_phase.CreateProxy(inBox2d(body.bounds), &body); }
    void finishLoading() {}
    void remove(const Box2dBody& body) { m_phase.DestroyProxy(body.proxy); }

    /// Returns whether its pairs will be reported again.
    bool move(const Box2dBody& body, Vec2 step) {
        const b2AABB fat = m_phase.GetFatAABB(body.proxy);
        m_phase.MoveProxy(body.proxy, inBox2d(body.bounds), inMetres<b2Vec2>(step, m_scale));
        const b2AABB& now = m_phase.GetFatAABB(body.proxy);
        return !fat.Contains(now) || !now.Contains(fat);
    }

    template <class Visit>
    void forEachNewPair(const Visit& visit) {
        struct {
            const Visit& visit;

            void AddPair(void* a, void* b) const {
                visit(static_cast<Box2dBody*>(a), static_cast<Box2dBody*>(b));
            }
        } visitor{visit};
        m_phase.UpdatePairs(&visitor);
    }

    template <class Visit>
    void forEachNear(const Aabb& box, const Visit& visit) const {
        struct {
            const Box2dTree& tree;
            const Visit& visit;

            bool QueryCallback(std::int32_t proxy) const {
                visit(tree.bodyOf(proxy));
                return true;
            }
        } visitor{*this, visit};
        m_phase.Query(&visitor, inBox2d(box));
    }

    bool walk(const Shapes& /*shapes*/, const Ray& ray, Walk& walk) const {
        const b2RayCastInput input{inMetres<b2Vec2>(ray.start, m_scale),
                                   inMetres<b2Vec2>(ray.end, m_scale), 1};
        if (const float squared = (input.p2 - input.p1).LengthSquared();
            squared < b2_epsilon || std::isinf(squared)) { // RayCast could not find its direction
            return false;
        }
        struct {
            const Box2dTree& tree;
            Walk& walk;

            float RayCastCallback(const b2RayCastInput& /*input*/, std::int32_t proxy) const {
                walk.visit(tree.bodyOf(proxy)->shape);
                return fractionWanted(walk);
            }
        } visitor{*this, walk};
        m_phase.RayCast(&visitor, input);
        return true;
    }

    bool walk(const Shapes& /*shapes*/, const Cast& /*cast*/, Walk& /*walk*/) const {
        return false;
    }

private:
    const Box2dBody* bodyOf(std::int32_t proxy) const {
        return static_cast<const Box2dBody*>(m_phase.GetUserData(proxy));
    }

    b2AABB inBox2d(const Aabb& box) const {
        return {inMetres<b2Vec2>(box.min, m_scale), inMetres<b2Vec2>(box.max, m_scale)};
    }

    b2BroadPhase m_phase;
    double m_scale;
};

} // namespace

COLISA_PLUGIN(
    detector<Box2dPhase<Box2dTree>>(
        {.name = "box2d",
         .summary = withVersion(Drawing::tr("The bounds meet; found with Box2D's dynamic tree"),
                                COLISA_PEER_VERSION),
         .precision = COLISA_SINGLE}),
    detector<Box2dNarrowPhase>(
        {.name = "box2d-narrow",
         .summary = withVersion(
             Drawing::tr("The convex hulls meet, by Box2D's GJK; shapes of over 8 points are kept"),
             COLISA_PEER_VERSION),
         .precision = COLISA_SINGLE,
         .conventions = "contact_point=between,ray_inside=miss"}))
