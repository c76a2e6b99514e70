// Chipmunk's spatial indexes as a broad phase: its default tree, or its hash, which the manual
// advises for many shapes of one size. They are set up as a cpSpace has them: static and sleeping
// bodies rest in a second index, and a frame is one cpSpatialIndexReindexQuery of those awake.
#include "chipmunk_narrow.hpp"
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
        m_bodies.resize(shapes.size());
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_bodies[index] = {colisa::bounds(shapes[index]), {}, index, !shapes.isStatic(index)};
        }
        m_hasStepped = false;
        fillIndexes(shapes);
    }

    void update(const colisa::Shapes& shapes, colisa::MovedShapes moved) {
        for (const std::uint32_t shape : moved.shapes) {
            Body& body = m_bodies[shape];
            const colisa::Aabb box = colisa::bounds(shapes[shape]);
            body.velocity = (box.min + box.max - body.bounds.min - body.bounds.max) * 30;
            body.bounds = box;
        }
        if (std::exchange(m_hasStepped, true)) {
            m_isStale = true;
            wake(moved);
            return;
        }
        // The first step shows which bodies lie still, and those fall asleep.
        for (Body& body : m_bodies) {
            body.awake = std::ranges::binary_search(moved.shapes, body.shape);
        }
        fillIndexes(shapes);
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
        std::uint32_t shape;
        bool awake;
    };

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

    void fillIndexes(const colisa::Shapes& shapes) {
        const auto awake =
            static_cast<std::size_t>(std::ranges::count(m_bodies, true, &Body::awake));
        m_awake.reset();
        m_resting.reset(newIndex(m_bodies.size() - awake, nullptr));
        m_awake.reset(newIndex(awake, m_resting.get()));
        if (m_cell == 0 &&
            m_hasStepped) { // the tree then stretches each box in its direction of travel
            cpBBTreeSetVelocityFunc(m_awake.get(), [](void* body) {
                return cpv(static_cast<Body*>(body)->velocity.x,
                           static_cast<Body*>(body)->velocity.y);
            });
        }
        // Static bodies go in first, since no pair of two of them is wanted.
        m_sleepingPairs.clear();
        for (Body& body : m_bodies) {
            if (!body.awake && shapes.isStatic(body.shape)) {
                cpSpatialIndexInsert(m_resting.get(), &body, body.shape);
            }
        }
        for (Body& body : m_bodies) {
            if (!body.awake && !shapes.isStatic(body.shape)) {
                cpSpatialIndexQuery(m_resting.get(), &body, boundsOfBody(&body), keep,
                                    &m_sleepingPairs);
                cpSpatialIndexInsert(m_resting.get(), &body, body.shape);
            }
        }
        for (Body& body : m_bodies) {
            if (body.awake) {
                cpSpatialIndexInsert(m_awake.get(), &body, body.shape);
            }
        }
    }

    /// What cpSpaceActivateBody does, for each that slept.
    void wake(colisa::MovedShapes moved) {
        bool anyWoke = false;
        for (const std::uint32_t shape : moved.shapes) {
            if (Body& body = m_bodies[shape]; !std::exchange(body.awake, true)) {
                cpSpatialIndexRemove(m_resting.get(), &body, shape);
                cpSpatialIndexInsert(m_awake.get(), &body, shape);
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
        if (colisa::overlap(a.bounds, b.bounds)) {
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
        for (const Body& body : m_bodies) {
            const colisa::Vec2 size = body.bounds.max - body.bounds.min;
            total += std::max(size.x, size.y);
            farthest = std::max({farthest, -body.bounds.min.x, -body.bounds.min.y,
                                 body.bounds.max.x, body.bounds.max.y});
        }
        const double side = total > 0 ? m_cell * total / static_cast<double>(m_bodies.size()) : 1;
        // Chipmunk numbers cells with an int, which very small cells would overflow.
        return cpSpaceHashNew(std::max(side, farthest / 1e9), static_cast<int>(10 * count),
                              boundsOfBody, resting);
    }

    double m_cell = 0;
    std::vector<Body> m_bodies;
    std::vector<colisa::Pair> m_sleepingPairs;
    Index m_resting{nullptr, cpSpatialIndexFree};
    Index m_awake{nullptr, cpSpatialIndexFree};
    std::vector<std::uint32_t> m_found;
    bool m_hasStepped = false;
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
