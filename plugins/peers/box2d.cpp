// Box2D 2.4's broad phase, and the plugin that offers it with the narrow phase. Both work in floats
// and have margins, so neither claims exact pairs for any kind.
#include "bodies.hpp"
#include "box2d_narrow.hpp"
#include "common/renumber_pairs.hpp"
#include "geometry/bounds.hpp"
#include "metres.hpp"
#include "version.hpp"

#include <colisa/questions.hpp>

#include <box2d/b2_broad_phase.h>

#include <optional>
#include <vector>

namespace {

using namespace colisa;

/// b2BroadPhase reports a pair only when its enlarged ("fat") boxes begin to meet, so this class
/// remembers the pairs, as b2ContactManager does. It too skips bodies that have not moved, and
/// keeps no pair that a filter would drop.
class Box2dBroadPhase {
public:
    void prepare(const Shapes& shapes) {
        m_phase.emplace();
        m_scale = metresPerUnit(shapes);
        m_bodies.reset(shapes.size());
        m_asleep.clear();
        m_awake.clear();
        for (Body* body : m_bodies.all()) {
            createProxy(shapes, *body);
        }
    }

    void update(const Shapes& shapes, const FrameChanges& changes) {
        if (m_bodies.all().empty()) { // there was nothing to choose the scale by
            prepare(shapes);
            return;
        }
        destroyProxies(changes);
        m_bodies.follow(changes, shapes.size());
        for (const std::uint32_t shape : changes.added) {
            createProxy(shapes, m_bodies[shape]);
        }
        moveProxies(shapes, changes.moved);
    }

    void find(const Shapes& shapes, PairSink& sink) {
        m_shapes = &shapes;
        m_phase->UpdatePairs(this);
        for (const SleepingContact& contact : m_asleep) {
            sink.addIf(contact.meets, contact.a, contact.b);
        }
        for (const auto [a, b] : m_awake) {
            sink.addIf(overlap(a->bounds, b->bounds), a->shape, b->shape);
        }
    }

    void query(const Shapes& /*shapes*/, const Aabb& box, const ShapeSink& add) const {
        forEachIn(box, [&](std::uint32_t shape) { add(shape); });
    }

    void walk(const Shapes& shapes, const Ray& ray, Walk& walk) const {
        const b2RayCastInput input{inMetres<b2Vec2>(ray.start, m_scale),
                                   inMetres<b2Vec2>(ray.end, m_scale), 1};
        if (const float squared = (input.p2 - input.p1).LengthSquared();
            squared < b2_epsilon || std::isinf(squared)) { // RayCast could not find its direction
            walkBox(MovingBox(shapes, ray), walk);
            return;
        }
        RayVisitor visitor{*this, walk};
        m_phase->RayCast(&visitor, input);
    }

    /// The tree has no call for a cast, so a game asks it for the box round the whole move.
    void walk(const Shapes& shapes, const Cast& cast, Walk& walk) const {
        walkBox(MovingBox(shapes, cast), walk);
    }

    /// UpdatePairs calls this.
    void AddPair(void* first, void* second) {
        const Body* a = static_cast<Body*>(first);
        const Body* b = static_cast<Body*>(second);
        if (!m_shapes->canPair(a->shape, b->shape)) {
            return;
        }
        if (a->awake || b->awake) {
            m_awake.push_back({a, b});
        } else {
            m_asleep.push_back({a->shape, b->shape, overlap(a->bounds, b->bounds)});
        }
    }

private:
    struct Body {
        Aabb bounds;
        std::uint32_t shape = 0;
        std::int32_t proxy = 0;
        bool awake = false;
        bool losesContacts = false; ///< Its proxy has just been reinserted or destroyed.
    };

    struct Contact {
        const Body* a;
        const Body* b;
    };

    struct SleepingContact {
        std::uint32_t a, b;
        bool meets;
    };

    struct RayVisitor {
        const Box2dBroadPhase& phase;
        Walk& walk;

        /// Returns how much of the ray is still wanted. 0 would end the walk before any tie is
        /// seen.
        float RayCastCallback(const b2RayCastInput& /*input*/, std::int32_t proxy) const {
            walk.visit(phase.shapeOf(proxy));
            return static_cast<float>(walk.limit()) + 4 * b2_epsilon;
        }
    };

    void createProxy(const Shapes& shapes, Body& body) {
        body.bounds = bounds(shapes[body.shape]);
        body.proxy = m_phase->CreateProxy(inBox2d(body.bounds), &body);
    }

    void destroyProxies(const FrameChanges& changes) {
        for (const std::uint32_t shape : changes.removed) {
            m_phase->DestroyProxy(m_bodies[shape].proxy);
            m_bodies[shape].losesContacts = true;
        }
        if (!changes.removed.empty()) {
            dropLostContacts();
        }
        if (!changes.keepsIndices()) {
            renumberPairs(m_asleep, [&](std::uint32_t old) { return changes.newIndex(old); });
        }
    }

    void moveProxies(const Shapes& shapes, std::span<const std::uint32_t> moved) {
        bool woke = false;
        for (const std::uint32_t shape : moved) {
            Body& body = m_bodies[shape];
            const Aabb before = std::exchange(body.bounds, bounds(shapes[shape]));
            const b2AABB fat = m_phase->GetFatAABB(body.proxy);
            m_phase->MoveProxy(body.proxy, inBox2d(body.bounds),
                               inMetres<b2Vec2>(centerOf(body.bounds) - centerOf(before), m_scale));
            const b2AABB& now = m_phase->GetFatAABB(body.proxy);
            body.losesContacts = !fat.Contains(now) || !now.Contains(fat);
            woke = woke || !body.awake;
            body.awake = true;
        }
        if (woke) {
            std::erase_if(m_asleep, [&](const SleepingContact& contact) {
                const bool wakes = m_bodies[contact.a].awake || m_bodies[contact.b].awake;
                if (wakes) {
                    m_awake.push_back({&m_bodies[contact.a], &m_bodies[contact.b]});
                }
                return wakes;
            });
        }
        dropLostContacts(); // those of a proxy that was reinserted are about to be reported again
        for (const std::uint32_t shape : moved) {
            m_bodies[shape].losesContacts = false;
        }
    }

    void dropLostContacts() {
        std::erase_if(m_awake, [](const Contact& contact) {
            return contact.a->losesContacts || contact.b->losesContacts;
        });
    }

    template <class Visit>
    void forEachIn(const Aabb& box, const Visit& visit) const {
        struct {
            const Box2dBroadPhase& phase;
            const Aabb& box;
            const Visit& visit;

            bool QueryCallback(std::int32_t proxy) const {
                if (const std::uint32_t shape = phase.shapeOf(proxy);
                    overlap(box, phase.m_bodies[shape].bounds)) {
                    visit(shape);
                }
                return true;
            }
        } visitor{*this, box, visit};
        m_phase->Query(&visitor, inBox2d(box));
    }

    void walkBox(const MovingBox& path, Walk& walk) const {
        forEachIn(merged(path.at(0), path.at(1)), [&](std::uint32_t shape) { walk.visit(shape); });
    }

    std::uint32_t shapeOf(std::int32_t proxy) const {
        return static_cast<const Body*>(m_phase->GetUserData(proxy))->shape;
    }

    b2AABB inBox2d(const Aabb& box) const {
        return {inMetres<b2Vec2>(box.min, m_scale), inMetres<b2Vec2>(box.max, m_scale)};
    }

    std::optional<b2BroadPhase> m_phase;
    const Shapes* m_shapes = nullptr; ///< Only during `find`.
    double m_scale = 1;
    Bodies<Body> m_bodies;
    std::vector<SleepingContact> m_asleep;
    std::vector<Contact> m_awake;
};

} // namespace

COLISA_PLUGIN(
    detector<Box2dBroadPhase>(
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
