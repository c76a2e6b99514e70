// Chipmunk's spatial indexes as a broad phase: its default tree, or its hash, which the manual
// advises for many shapes of one size. They are set up as a cpSpace has them: static and sleeping
// bodies rest in a second index, and a frame is one cpSpatialIndexReindexQuery of those awake.
#include "bodies.hpp"
#include "chipmunk_narrow.hpp"
#include "common/renumber_pairs.hpp"
#include "version.hpp"

#include <colisa/bounds.hpp>
#include <colisa/questions.hpp>

#include <chipmunk/chipmunk.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace {

class Chipmunk {
public:
    static constexpr std::array<colisa::Parameter, 1> parameters{{
        {"cell",
         colisa::Drawing::tr(
             "0 for its tree; else its hash, with cells this many times the mean size"),
         0, 0, 100, 0},
    }};

    void configure(std::string_view /*name*/, double value) { m_cell = value; }

    void prepare(const colisa::Shapes& shapes) {
        m_bodies.reset(shapes.size());
        m_nextId = 0;
        m_steps = 0;
        for (Body* body : m_bodies.all()) {
            setUp(*body, shapes);
        }
        fillIndexes();
    }

    void update(const colisa::Shapes& shapes, const colisa::FrameChanges& changes) {
        ++m_steps;
        remove(changes);
        m_bodies.follow(changes, shapes.size());
        for (const std::uint32_t shape : changes.added) {
            setUp(m_bodies[shape], shapes);
        }
        for (const std::uint32_t shape : changes.moved) {
            Body& body = m_bodies[shape];
            const colisa::Aabb box = colisa::bounds(shapes[shape]);
            body.velocity = (box.min + box.max - body.bounds.min - body.bounds.max) * 30;
            body.bounds = box;
            body.lastActive = m_steps;
        }
        // If most bodies lie still from the start, it is quicker to index them afresh than to put
        // each to sleep. And a hash is sized for so many shapes.
        const auto awake = static_cast<std::size_t>(cpSpatialIndexCount(m_awake.get()));
        const bool startsStill = m_steps == 1 && changes.moved.size() < awake / 2;
        if (startsStill || (m_cell > 0 && shapes.size() > 2 * m_indexedFor)) {
            for (Body* body : m_bodies.all()) {
                body->awake = !body->isStatic && body->lastActive == m_steps;
            }
            fillIndexes();
            return;
        }
        useVelocities();
        m_isStale = true;
        wake(changes.moved);
        for (const std::uint32_t shape : changes.added) {
            insert(m_bodies[shape]);
        }
        if (m_steps % stepsBeforeSleep == 0) {
            putIdleToSleep();
        }
    }

    void find(const colisa::Shapes& /*shapes*/, colisa::PairSink& sink) {
        for (const colisa::Pair pair : m_sleepingPairs) {
            sink.add(pair.a, pair.b);
        }
        Search search{sink};
        cpSpatialIndexReindexQuery(m_awake.get(), report, &search);
        m_isStale = false;
    }

    void query(const colisa::Shapes& /*shapes*/, const colisa::Aabb& box,
               const colisa::ShapeSink& add) {
        for (const std::uint32_t shape : shapesIn(box)) {
            add(shape);
        }
    }

    /// As cpSpaceSegmentQueryFirst does.
    void walk(const colisa::Shapes& /*shapes*/, const colisa::Ray& ray, colisa::Walk& walk) {
        const auto visit = [](void* own, void* body, void* /*data*/) {
            static_cast<colisa::Walk*>(own)->visit(static_cast<Body*>(body)->shape);
            return justPastLimit(*static_cast<colisa::Walk*>(own));
        };
        for (cpSpatialIndex* index : currentIndexes()) {
            cpSpatialIndexSegmentQuery(index, &walk, cpv(ray.start.x, ray.start.y),
                                       cpv(ray.end.x, ray.end.y), justPastLimit(walk), visit,
                                       nullptr);
        }
    }

    /// Chipmunk has no call for a cast, so a game asks for the box round the whole move.
    void walk(const colisa::Shapes& shapes, const colisa::Cast& cast, colisa::Walk& walk) {
        const colisa::MovingBox path(shapes, cast);
        for (const std::uint32_t shape : shapesIn(colisa::merged(path.at(0), path.at(1)))) {
            walk.visit(shape);
        }
    }

private:
    using Index = std::unique_ptr<cpSpatialIndex, decltype(&cpSpatialIndexFree)>;

    struct Body {
        colisa::Aabb bounds;
        colisa::Vec2 velocity;
        std::uint32_t shape = 0;
        std::uint32_t id = 0;         ///< What the indexes know it by. It never changes.
        std::uint32_t lastActive = 0; ///< The step in which it last moved, or was added.
        bool isStatic = false;
        bool awake = false;
    };

    /// Half a second, which is the sleep threshold in Chipmunk's demos.
    static constexpr std::uint32_t stepsBeforeSleep = 30;

    struct Search {
        colisa::PairSink& sink;
        bool closed = false;
    };

    /// Chipmunk skips a box that is entered exactly at the limit, which may hold a tie.
    static cpFloat justPastLimit(const colisa::Walk& walk) { return walk.limit() + 1e-12; }

    std::array<cpSpatialIndex*, 2> currentIndexes() {
        if (std::exchange(m_isStale, false)) {
            cpSpatialIndexReindex(m_awake.get());
        }
        return {m_resting.get(), m_awake.get()};
    }

    const std::vector<std::uint32_t>& shapesIn(const colisa::Aabb& box) {
        const auto add = [](void* /*own*/, void* body, cpCollisionID id, void* found) {
            static_cast<std::vector<std::uint32_t>*>(found)->push_back(
                static_cast<Body*>(body)->shape);
            return id;
        };
        m_found.clear();
        for (cpSpatialIndex* index : currentIndexes()) {
            cpSpatialIndexQuery(index, this, cpBBNew(box.min.x, box.min.y, box.max.x, box.max.y),
                                add, &m_found);
        }
        std::erase_if(m_found, [&](std::uint32_t shape) {
            return !colisa::overlap(box, m_bodies[shape].bounds);
        });
        return m_found;
    }

    void setUp(Body& body, const colisa::Shapes& shapes) {
        body.bounds = colisa::bounds(shapes[body.shape]);
        body.id = m_nextId++;
        body.lastActive = m_steps;
        body.isStatic = shapes.isStatic(body.shape);
        body.awake = !body.isStatic;
    }

    void fillIndexes() {
        m_indexedFor = m_bodies.all().size();
        const auto awake =
            static_cast<std::size_t>(std::ranges::count(m_bodies.all(), true, &Body::awake));
        m_awake.reset();
        m_resting.reset(newIndex(m_indexedFor - awake, nullptr));
        m_awake.reset(newIndex(awake, m_resting.get()));
        useVelocities();
        // Static bodies go in first, since no pair of two of them is wanted.
        m_sleepingPairs.clear();
        for (Body* body : m_bodies.all()) {
            if (body->isStatic) {
                cpSpatialIndexInsert(m_resting.get(), body, body->id);
            }
        }
        for (const bool isAwake : {false, true}) {
            for (Body* body : m_bodies.all()) {
                if (!body->isStatic && body->awake == isAwake) {
                    insert(*body);
                }
            }
        }
    }

    /// Once the bodies have moved, the tree stretches each box in its direction of travel.
    void useVelocities() {
        if (m_cell == 0 && m_steps > 0) {
            cpBBTreeSetVelocityFunc(m_awake.get(), [](void* body) {
                return cpv(static_cast<Body*>(body)->velocity.x,
                           static_cast<Body*>(body)->velocity.y);
            });
        }
    }

    void insert(Body& body) {
        if (!body.awake) {
            cpSpatialIndexQuery(m_resting.get(), &body, boundsOfBody(&body), keep,
                                &m_sleepingPairs);
        }
        cpSpatialIndexInsert(body.awake ? m_awake.get() : m_resting.get(), &body, body.id);
    }

    void remove(const colisa::FrameChanges& changes) {
        for (const std::uint32_t shape : changes.removed) {
            Body& body = m_bodies[shape];
            cpSpatialIndexRemove(body.awake ? m_awake.get() : m_resting.get(), &body, body.id);
        }
        if (!changes.keepsIndices()) {
            colisa::renumberPairs(m_sleepingPairs,
                                  [&](std::uint32_t old) { return changes.newIndex(old); });
        }
    }

    /// What cpSpaceDeactivateBody does, for each that has not moved for a while.
    void putIdleToSleep() {
        std::vector<Body*> awake;
        const auto list = [](void* body, void* listed) {
            static_cast<std::vector<Body*>*>(listed)->push_back(static_cast<Body*>(body));
        };
        cpSpatialIndexEach(m_awake.get(), list, &awake);
        for (Body* body : awake) {
            if (m_steps - body->lastActive >= stepsBeforeSleep) {
                cpSpatialIndexRemove(m_awake.get(), body, body->id);
                body->awake = false;
                insert(*body);
            }
        }
    }

    /// What cpSpaceActivateBody does, for each that slept.
    void wake(std::span<const std::uint32_t> moved) {
        bool anyWoke = false;
        for (const std::uint32_t shape : moved) {
            if (Body& body = m_bodies[shape]; !std::exchange(body.awake, true)) {
                cpSpatialIndexRemove(m_resting.get(), &body, body.id);
                insert(body);
                anyWoke = true;
            }
        }
        if (anyWoke) {
            std::erase_if(m_sleepingPairs, [&](colisa::Pair pair) {
                return m_bodies[pair.a].awake || m_bodies[pair.b].awake;
            });
        }
    }

    /// A space keeps the contacts of sleeping bodies, and does not look for them again.
    static cpCollisionID keep(void* first, void* second, cpCollisionID id, void* pairs) {
        const Body& a = *static_cast<Body*>(first);
        const Body& b = *static_cast<Body*>(second);
        if (!(a.isStatic && b.isStatic) && colisa::overlap(a.bounds, b.bounds)) {
            static_cast<std::vector<colisa::Pair>*>(pairs)->push_back({a.shape, b.shape});
        }
        return id;
    }

    static cpBB boundsOfBody(void* body) {
        const colisa::Aabb& box = static_cast<Body*>(body)->bounds;
        return cpBBNew(box.min.x, box.min.y, box.max.x, box.max.y);
    }

    /// As cpSpaceCollideShapes does, it first tries the bounds themselves.
    static cpCollisionID report(void* first, void* second, cpCollisionID id, void* context) {
        const Body& a = *static_cast<Body*>(first);
        const Body& b = *static_cast<Body*>(second);
        Search& search = *static_cast<Search*>(context);
        try {
            search.sink.addIf(!search.closed && colisa::overlap(a.bounds, b.bounds), a.shape,
                              b.shape);
        } catch (const colisa::PairSink::Closed&) { // an exception must not unwind through C
            search.closed = true;
        }
        return id;
    }

    /// A hash has the manual's sizes: cells like the shapes, and about ten for each that it holds.
    cpSpatialIndex* newIndex(std::size_t count, cpSpatialIndex* resting) const {
        if (m_cell == 0) {
            return cpBBTreeNew(boundsOfBody, resting);
        }
        double total = 0;
        double farthest = 0;
        for (const Body* body : m_bodies.all()) {
            const colisa::Aabb& box = body->bounds;
            total += std::max(box.max.x - box.min.x, box.max.y - box.min.y);
            farthest = std::max({farthest, -box.min.x, -box.min.y, box.max.x, box.max.y});
        }
        const double side = total > 0 ? m_cell * total / static_cast<double>(m_indexedFor) : 1;
        // Chipmunk numbers cells with an int, which very small cells would overflow.
        return cpSpaceHashNew(std::max(side, farthest / 1e9), static_cast<int>(10 * count),
                              boundsOfBody, resting);
    }

    double m_cell = 0;
    colisa::Bodies<Body> m_bodies;
    std::vector<colisa::Pair> m_sleepingPairs;
    Index m_resting{nullptr, cpSpatialIndexFree};
    Index m_awake{nullptr, cpSpatialIndexFree};
    std::vector<std::uint32_t> m_found;
    std::uint32_t m_nextId = 0;
    std::uint32_t m_steps = 0;
    std::size_t m_indexedFor = 0; ///< How many bodies there were when the indexes were made.
    bool m_isStale = false; ///< Bodies have moved since the index of those awake was last used.
};

} // namespace

COLISA_PLUGIN(
    colisa::detector<Chipmunk>(
        {.name = "chipmunk",
         .summary = colisa::withVersion(
             colisa::Drawing::tr("The bounds meet; found with a spatial index of Chipmunk"),
             cpVersionString),
         .exactOn = COLISA_AABB}),
    colisa::detector<colisa::ChipmunkNarrowPhase>(
        {.name = "chipmunk-narrow",
         .summary = colisa::withVersion(
             colisa::Drawing::tr("Rays and contacts, by Chipmunk's calls for convex shapes"),
             cpVersionString),
         .conventions = "contact_point=between"}))
