// What the broad phases of Box2D 2.4 and 3 have in common. Both work in floats and have margins, so
// neither claims exact pairs for any kind.
#pragma once

#include "bodies.hpp"
#include "common/renumber_pairs.hpp"
#include "geometry/bounds.hpp"
#include "metres.hpp"

#include <colisa/questions.hpp>

#include <optional>
#include <vector>

namespace colisa {

struct Box2dBody {
    Aabb bounds;
    std::uint32_t shape = 0;
    std::int32_t proxy = 0;
    bool isStatic = false;
    bool awake = false;
    bool losesContacts = false; ///< Its proxy has just been reinserted or destroyed.
};

/// How much of a path is still wanted. 0 would end the walk before any tie is seen.
inline float fractionWanted(const Walk& walk) {
    return static_cast<float>(walk.limit()) + 4 * std::numeric_limits<float>::epsilon();
}

/// Box2D reports a pair only when its enlarged ("fat") boxes begin to meet, so this class remembers
/// the pairs, as its contact manager does. It too skips bodies that have not moved, and keeps no
/// pair that a filter would drop. `Trees` makes the calls of one version.
template <class Trees>
class Box2dPhase {
public:
    void prepare(const Shapes& shapes) {
        m_trees.emplace(metresPerUnit(shapes));
        m_bodies.reset(shapes.size());
        m_asleep.clear();
        m_awake.clear();
        for (Body* body : m_bodies.all()) {
            createProxy(shapes, *body);
        }
        m_trees->finishLoading();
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
        m_trees->forEachNewPair([&](const Body* a, const Body* b) {
            if (!shapes.canPair(a->shape, b->shape)) {
                return;
            }
            if (a->awake || b->awake) {
                m_awake.push_back({a, b});
            } else {
                m_asleep.push_back({a->shape, b->shape, overlap(a->bounds, b->bounds)});
            }
        });
        for (const SleepingContact& contact : m_asleep) {
            sink.addIf(contact.meets, contact.a, contact.b);
        }
        for (const auto [a, b] : m_awake) {
            sink.addIf(overlap(a->bounds, b->bounds), a->shape, b->shape);
        }
    }

    void query(const Shapes& /*shapes*/, const Aabb& box, const ShapeSink& add) const {
        forEachIn(box, add);
    }

    /// Where the trees have no call for it, a game asks for the box round the whole path.
    template <class Probe>
    void walk(const Shapes& shapes, const Probe& probe, Walk& walk) const {
        if (!m_trees->walk(shapes, probe, walk)) {
            const MovingBox path(shapes, probe);
            forEachIn(merged(path.at(0), path.at(1)),
                      [&](std::uint32_t shape) { walk.visit(shape); });
        }
    }

private:
    using Body = Box2dBody;

    struct Contact {
        const Body* a;
        const Body* b;
    };

    struct SleepingContact {
        std::uint32_t a, b;
        bool meets;
    };

    void createProxy(const Shapes& shapes, Body& body) {
        body.bounds = bounds(shapes[body.shape]);
        body.isStatic = shapes.isStatic(body.shape);
        m_trees->add(body);
    }

    void destroyProxies(const FrameChanges& changes) {
        for (const std::uint32_t shape : changes.removed) {
            m_trees->remove(m_bodies[shape]);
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
            body.losesContacts = m_trees->move(body, centerOf(body.bounds) - centerOf(before));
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
        m_trees->forEachNear(box, [&](const Body* body) {
            if (overlap(box, body->bounds)) {
                visit(body->shape);
            }
        });
    }

    std::optional<Trees> m_trees;
    Bodies<Body> m_bodies;
    std::vector<SleepingContact> m_asleep;
    std::vector<Contact> m_awake;
};

} // namespace colisa
