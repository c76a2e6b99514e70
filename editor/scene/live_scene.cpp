#include "scene/live_scene.hpp"

#include "scene/motion.hpp"

namespace colisa {

LiveScene::LiveScene(Scene scene)
    : m_scene(std::move(scene)), m_index(m_scene), m_layers(m_scene), m_pairRule(m_scene.info),
      m_flags(m_scene.slotCount()) {
    m_scene.forEach(
        [this](Slot /*slot*/, const Shape& shape) { m_movingCount += moves(shape) ? 1 : 0; });
    queue(m_index.bounds());
}

bool LiveScene::isEditable(Slot slot) const {
    return m_scene.has(slot) && !m_layers.layerOf(slot).hidden && !m_layers.layerOf(slot).locked;
}

void LiveScene::exchange(std::vector<Change>& changes) {
    // Packing a new index costs about a tenth as much for each shape as updating the old one.
    const bool repack = changes.size() > 1000 + m_scene.size() / 10;
    std::vector<Aabb> disturbed;
    m_longOutlines.clear(); // unchanged shapes may move too, if their storage was shared
    for (auto& [slot, before] : changes) {
        before = m_scene.exchange(slot, std::move(before));
        const Shape& after = m_scene[slot];
        m_flags.resize(m_scene.slotCount());
        m_layers.replace(slot, before, after);
        m_movingCount = m_movingCount + (moves(after) ? 1 : 0) - (moves(before) ? 1 : 0);
        if (!after.exists) {
            setColliding(slot, false);
        }
        const bool collidesAlike = before.exists == after.exists &&
                                   before.geometry == after.geometry &&
                                   before.layer == after.layer && before.isStatic == after.isStatic;
        if (repack || collidesAlike) {
            continue;
        }
        if (before.exists) {
            m_index.remove(slot, disturbed.emplace_back(boundsOf(before.geometry)));
        }
        if (after.exists) {
            m_index.insert(slot, disturbed.emplace_back(boundsOf(after.geometry)));
        }
    }
    if (repack) {
        m_index = ShapeIndex(m_scene);
        disturbed = {m_index.bounds()};
    }
    // If many shapes overlap, each change would find them all again, so queue everything once.
    std::size_t found = 0;
    for (const Aabb& region : disturbed) {
        found += queue(region);
        if (found > 4 * m_scene.size()) {
            queue(m_index.bounds());
            break;
        }
    }
}

void LiveScene::exchange(SceneInfo& info) {
    std::swap(info, m_scene.info);
    m_layers.setListed(m_scene.info.layers);
    if (info.ignore != m_scene.info.ignore) {
        m_pairRule = PairRule(m_scene.info);
        queue(m_index.bounds());
    }
}

std::size_t LiveScene::queue(const Aabb& region) {
    const std::vector<Slot> near = m_index.slotsIn(region);
    for (const Slot slot : near) {
        if ((m_flags[toInteger(slot)] & Queued) == 0) {
            m_flags[toInteger(slot)] |= Queued;
            m_queue.push_back(slot);
        }
    }
    return near.size();
}

void LiveScene::setColliding(Slot slot, bool colliding) {
    m_collidingCount = m_collidingCount + (colliding ? 1 : 0) - (collides(slot) ? 1 : 0);
    m_flags[toInteger(slot)] = (m_flags[toInteger(slot)] & Queued) | (colliding ? Colliding : 0);
}

bool LiveScene::meetsAnother(Slot slot) {
    const Shape& shape = m_scene[slot];
    const ShapeView view = viewOf(shape.geometry);
    return m_index.any(bounds(view), [&](Slot other) {
        return other != slot && m_pairRule.allows(shape, m_scene[other]) &&
               m_longOutlines.overlap(toInteger(slot), view, toInteger(other),
                                      viewOf(m_scene[other].geometry));
    });
}

void LiveScene::settle(std::chrono::milliseconds budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    while (!m_queue.empty() && std::chrono::steady_clock::now() <= deadline) {
        const Slot slot = m_queue.back();
        m_queue.pop_back();
        m_flags[toInteger(slot)] &= Colliding;
        setColliding(slot, m_scene.has(slot) && meetsAnother(slot));
    }
}

} // namespace colisa
