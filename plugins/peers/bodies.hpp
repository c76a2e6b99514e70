#pragma once

#include <colisa/extensions.hpp>

#include <deque>
#include <vector>

namespace colisa {

/// An engine's record for each shape, by the shape's index. A record stays where it is when others
/// come and go, since the engine holds pointers to it. `Body` has a member `shape`, its index.
template <class Body>
class Bodies {
public:
    Body& operator[](std::uint32_t shape) const { return *m_byShape[shape]; }
    const std::vector<Body*>& all() const { return m_byShape; }

    /// Starts afresh with that many new records.
    void reset(std::uint32_t count) {
        m_store.assign(count, {});
        m_free.clear();
        m_byShape.clear();
        for (Body& body : m_store) {
            body.shape = static_cast<std::uint32_t>(m_byShape.size());
            m_byShape.push_back(&body);
        }
    }

    /// Each added shape gets a new record, which may be where a removed one's was.
    void follow(const FrameChanges& changes, std::uint32_t count) {
        if (changes.keepsIndices()) {
            return;
        }
        const std::uint32_t first = changes.firstRenumbered();
        const std::vector<Body*> later(m_byShape.begin() + first, m_byShape.end());
        m_byShape.resize(count);
        for (Body* body : later) {
            body->shape = changes.newIndex(body->shape);
            if (body->shape == COLISA_REMOVED) {
                m_free.push_back(body);
            } else {
                m_byShape[body->shape] = body;
            }
        }
        for (const std::uint32_t shape : changes.added) {
            if (m_free.empty()) {
                m_free.push_back(&m_store.emplace_back());
            }
            m_byShape[shape] = m_free.back();
            m_free.pop_back();
            *m_byShape[shape] = {};
            m_byShape[shape]->shape = shape;
        }
    }

private:
    std::deque<Body> m_store;
    std::vector<Body*> m_free;
    std::vector<Body*> m_byShape;
};

} // namespace colisa
