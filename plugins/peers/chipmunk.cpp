// Chipmunk's spatial indexes as a broad phase: its default tree, or its hash, which the manual
// advises for many shapes of one size. A frame is one cpSpatialIndexReindexQuery, as in
// cpSpaceStep.
#include "version.hpp"

#include <colisa/bounds.hpp>
#include <colisa/plugin.hpp>

#include <chipmunk/chipmunk.h>

#include <memory>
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
        m_index.reset();
        m_bodies.resize(shapes.size());
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_bodies[index] = {colisa::bounds(shapes[index]), {}, index};
        }
        m_index.reset(m_cell > 0 ? newHash() : cpBBTreeNew(boundsOfBody, nullptr));
        for (Body& body : m_bodies) {
            cpSpatialIndexInsert(m_index.get(), &body, body.shape);
        }
    }

    void update(const colisa::Shapes& shapes, colisa::MovedShapes moved) {
        for (const std::uint32_t shape : moved.shapes) {
            Body& body = m_bodies[shape];
            const colisa::Aabb box = colisa::bounds(shapes[shape]);
            body.velocity = (box.min + box.max - body.bounds.min - body.bounds.max) * 30;
            body.bounds = box;
        }
        if (m_cell == 0) { // the tree then stretches each box in its direction of travel
            cpBBTreeSetVelocityFunc(m_index.get(), [](void* body) {
                return cpv(static_cast<Body*>(body)->velocity.x,
                           static_cast<Body*>(body)->velocity.y);
            });
        }
    }

    void find(const colisa::Shapes& /*shapes*/, colisa::PairSink& sink) const {
        Search search{sink};
        cpSpatialIndexReindexQuery(m_index.get(), report, &search);
    }

private:
    struct Body {
        colisa::Aabb bounds;
        colisa::Vec2 velocity;
        std::uint32_t shape;
    };

    struct Search {
        colisa::PairSink& sink;
        bool closed = false;
    };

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

    /// The manual's sizes: cells like the shapes, and about ten times as many as there are shapes.
    cpSpatialIndex* newHash() const {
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
        return cpSpaceHashNew(std::max(side, farthest / 1e9),
                              static_cast<int>(10 * m_bodies.size()), boundsOfBody, nullptr);
    }

    double m_cell = 0;
    std::vector<Body> m_bodies;
    std::unique_ptr<cpSpatialIndex, decltype(&cpSpatialIndexFree)> m_index{nullptr,
                                                                           cpSpatialIndexFree};
};

} // namespace

COLISA_PLUGIN(colisa::detector<Chipmunk>(
    {.name = "chipmunk",
     .summary = colisa::withVersion(
         colisa::Drawing::tr("The bounds meet; found with a spatial index of Chipmunk"),
         cpVersionString),
     .exactOn = COLISA_AABB}))
