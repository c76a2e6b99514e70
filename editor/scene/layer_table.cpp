#include "scene/layer_table.hpp"

#include <tuple>

namespace colisa {

LayerTable::LayerTable(const Scene& scene) : m_numberBySlot(scene.slotCount()) {
    const Shape none = Shape::none();
    scene.forEach([&](Slot slot, const Shape& shape) { replace(slot, none, shape); });
    setListed(scene.info.layers);
}

std::uint32_t LayerTable::numberFor(const std::string& name) {
    const auto [place, isNew] = m_numberByName.try_emplace(name, m_entries.size());
    if (isNew) {
        m_entries.push_back({Layer{name}, place->second});
    }
    return place->second;
}

void LayerTable::replace(Slot slot, const Shape& before, const Shape& after) {
    m_numberBySlot.resize(std::max<std::size_t>(m_numberBySlot.size(), toInteger(slot) + 1));
    if (before.exists) {
        Entry& entry = m_entries[numberOf(slot)];
        --entry.shapes;
        entry.staticShapes -= before.isStatic ? 1 : 0;
    }
    if (after.exists) {
        m_numberBySlot[toInteger(slot)] = numberFor(after.layer);
        Entry& entry = m_entries[numberOf(slot)];
        ++entry.shapes;
        entry.staticShapes += after.isStatic ? 1 : 0;
    }
}

void LayerTable::setListed(const std::vector<Layer>& layers) {
    for (Entry& entry : m_entries) {
        entry.layer = Layer{entry.layer.name};
        entry.listedAt = 0;
    }
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const std::uint32_t number = numberFor(layers[index].name);
        m_entries[number].layer = layers[index];
        m_entries[number].listedAt = index + 1;
    }
}

const LayerTable::Entry* LayerTable::find(const std::string& name) const {
    const auto place = m_numberByName.find(name);
    return place == m_numberByName.end() ? nullptr : &m_entries[place->second];
}

std::vector<LayerTable::Entry> LayerTable::inOrder() const {
    std::vector<Entry> used;
    std::ranges::copy_if(m_entries, std::back_inserter(used),
                         [](const Entry& entry) { return entry.shapes > 0 || entry.listedAt > 0; });
    std::ranges::stable_sort(
        used, [](const Entry& a, const Entry& b) { return a.listedAt < b.listedAt; });
    return used;
}

bool LayerTable::isBehind(Slot a, Slot b) const {
    const auto depth = [this](Slot slot) {
        return std::tuple(m_entries[numberOf(slot)].listedAt, numberOf(slot), slot);
    };
    return depth(a) < depth(b);
}

} // namespace colisa
