#include "scene/live_scene.hpp"

#include "scene/motion.hpp"
#include "scene/pinned_pictures.hpp"
#include "scene/roles.hpp"

namespace colisa {

LiveScene::LiveScene(Scene scene)
    : m_scene(std::move(scene)), m_index(m_scene), m_layers(m_scene), m_pairRule(m_scene.info),
      m_flags(m_scene.slotCount()) {
    m_scene.forEach(
        [this](Slot /*slot*/, const Shape& shape) { m_movingCount += moves(shape) ? 1 : 0; });
    queue(m_index.bounds());
    findPicturedShapes();
}

std::vector<Slot>* LiveScene::picturedLike(const Shape& shape) {
    const auto found =
        shape.exists && !m_pictured.empty() ? m_pictured.find(originalOf(shape)) : m_pictured.end();
    return found == m_pictured.end() ? nullptr : &found->second;
}

void LiveScene::findPicturedShapes() {
    m_pictured.clear();
    for (const ArtOwner& owner : m_scene.info.art.pieces->owners) {
        m_pictured.try_emplace(owner.shape);
    }
    if (!m_pictured.empty()) {
        m_scene.forEach([this](Slot slot, const Shape& shape) {
            if (std::vector<Slot>* alike = picturedLike(shape)) {
                alike->push_back(slot);
            }
        });
    }
}

void LiveScene::forEachArtRun(
    const std::function<void(const ArtRun&, const Affine&)>& visit) const {
    const Art& art = m_scene.info.art;
    for (const ArtRun& run : art.pieces->runs) {
        if (art.layers[run.layer].hidden) {
            continue;
        }
        if (!run.owner) {
            visit(run, art.layers[run.layer].frame());
            continue;
        }
        const ArtOwner& owner = art.pieces->owners[*run.owner];
        for (const Slot slot : m_pictured.at(owner.shape)) {
            visit(run, frameFollowing(owner, m_scene[slot].geometry));
        }
    }
}

Aabb LiveScene::artBounds() const {
    Aabb box = noBounds;
    forEachArtRun([&](const ArtRun& run, const Affine& frame) {
        if (!m_scene.info.art.layers[run.layer].isBackdrop) {
            box = merged(box, frame.around(run.bounds));
        }
    });
    return box;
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
            setTouch(slot, Touch::Apart);
        }
        if (std::vector<Slot>* alike = picturedLike(before); alike != picturedLike(after)) {
            if (alike) {
                std::erase(*alike, slot);
            }
            if (std::vector<Slot>* nowAlike = picturedLike(after)) {
                nowAlike->push_back(slot);
            }
        }
        const bool collidesAlike =
            before.exists == after.exists && before.geometry == after.geometry &&
            before.layer == after.layer && before.isStatic == after.isStatic &&
            hasRole(before, sensorKey) == hasRole(after, sensorKey);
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

std::vector<Change> LiveScene::takeFrame(std::uint32_t index, const Scene& frame) {
    std::vector<Change> changes;
    const std::uint32_t end = std::max(m_scene.slotCount(), frame.slotCount());
    for (std::uint32_t number = m_scene.recorded.firstSlot; number < end; ++number) {
        const Slot slot{number};
        if (!frame.has(slot) && m_scene.has(slot)) {
            changes.push_back({slot, Shape::none()});
        } else if (frame.has(slot) && (!m_scene.has(slot) || m_scene[slot] != frame[slot])) {
            changes.push_back({slot, frame[slot]});
        }
    }
    exchange(changes);
    m_scene.recorded.index = index;
    return changes;
}

void LiveScene::exchange(SceneInfo& info) {
    std::swap(info, m_scene.info);
    m_layers.setListed(m_scene.info.layers);
    if (info.art.pieces != m_scene.info.art.pieces) {
        findPicturedShapes();
    }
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

void LiveScene::setTouch(Slot slot, Touch touch) {
    const bool colliding = touch != Touch::Apart;
    m_collidingCount = m_collidingCount + (colliding ? 1 : 0) - (collides(slot) ? 1 : 0);
    m_flags[toInteger(slot)] = (m_flags[toInteger(slot)] & Queued) | (colliding ? Colliding : 0) |
                               (touch == Touch::Sunk ? Sunk : 0);
}

Touch LiveScene::deepestTouchOf(Slot slot) {
    constexpr std::size_t mostResting = 64; // or a pile of points would cost the square of its size
    const Shape& shape = m_scene[slot];
    Touch deepest = Touch::Apart;
    std::size_t resting = 0;
    m_index.any(boundsOf(shape.geometry), [&](Slot other) {
        if (other != slot && m_pairRule.allows(shape, m_scene[other])) {
            const Touch touch = touchBetween(m_scene, slot, other, m_longOutlines);
            deepest = std::max(deepest, touch);
            resting += touch == Touch::Resting ? 1 : 0;
        }
        return deepest == Touch::Sunk || resting == mostResting;
    });
    return deepest;
}

void LiveScene::settle(std::chrono::milliseconds budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    while (!m_queue.empty() && std::chrono::steady_clock::now() <= deadline) {
        const Slot slot = m_queue.back();
        m_queue.pop_back();
        m_flags[toInteger(slot)] &= Colliding | Sunk;
        setTouch(slot, m_scene.has(slot) ? deepestTouchOf(slot) : Touch::Apart);
    }
}

} // namespace colisa
