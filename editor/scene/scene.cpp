#include "scene/scene.hpp"

#include <atomic>
#include <utility>

namespace colisa {

Shape& Scene::Chunk::use(std::uint32_t place) {
    while (m_shapes.size() <= place) {
        m_shapes.push_back(Shape::none());
    }
    return m_shapes[place];
}

const Shape& Scene::Chunk::unused() {
    static const Shape none = Shape::none();
    return none;
}

Scene::Scene(std::span<const Shape> shapes) {
    for (const Shape& shape : shapes) {
        add(shape);
    }
}

Slot Scene::add(Shape shape) {
    const Slot slot{m_slotCount};
    exchange(slot, std::move(shape));
    return slot;
}

Shape& Scene::own(Slot slot) {
    const std::uint32_t number = toInteger(slot);
    while (m_chunks.size() <= number / chunkSize) {
        m_chunks.push_back(std::make_shared<Chunk>());
    }
    m_slotCount = std::max(m_slotCount, number + 1);

    std::shared_ptr<Chunk>& chunk = m_chunks[number / chunkSize];
    if (chunk.use_count() > 1) {
        chunk = std::make_shared<Chunk>(*chunk);
    }
    // A snapshot on another thread may only just have let go of the chunk.
    std::atomic_thread_fence(std::memory_order_acquire);
    return chunk->use(number % chunkSize);
}

void Scene::setGeometry(Slot slot, Geometry geometry) {
    own(slot).geometry = std::move(geometry);
}

Shape Scene::exchange(Slot slot, Shape shape) {
    Shape& place = own(slot);
    m_size = m_size + (shape.exists ? 1 : 0) - (place.exists ? 1 : 0);
    m_highestId = std::max(m_highestId, shape.id);
    return std::exchange(place, std::move(shape));
}

std::vector<Slot> Scene::slots() const {
    std::vector<Slot> all;
    all.reserve(m_size);
    forEach([&](Slot slot, const Shape& /*shape*/) { all.push_back(slot); });
    return all;
}

std::vector<Slot> Scene::staticSlots() const {
    std::vector<Slot> found = slots();
    std::erase_if(found, [this](Slot slot) { return !(*this)[slot].isStatic; });
    return found;
}

bool Scene::idsAreWithin(ShapeId least, ShapeId most) const {
    bool within = true;
    forEach([&](Slot /*slot*/, const Shape& shape) {
        within = within && least <= shape.id && shape.id <= most;
    });
    return within;
}

} // namespace colisa
