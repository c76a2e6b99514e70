#pragma once

#include "scene/scene.hpp"

#include <unordered_map>

namespace colisa {

/// Every layer that a scene lists or its shapes name, numbered, so that painting and picking need
/// not compare names.
class LayerTable {
public:
    struct Entry {
        Layer layer;
        std::uint32_t number = 0; ///< In the order in which they were first named.
        std::size_t shapes = 0;
        std::size_t staticShapes = 0;
        std::size_t listedAt = 0; ///< From 1; 0 if the scene does not list it.
        bool operator==(const Entry&) const = default;

        /// Whether a new shape on this layer should be static, as all the layer's shapes are. The
        /// shapes that have no layer are unrelated to each other, so they do not decide this.
        bool nextShapeIsStatic() const {
            return staticShapes == shapes &&
                   (layer.drawsStatic || (shapes > 0 && !layer.name.empty()));
        }
    };

    explicit LayerTable(const Scene& scene);

    /// Updates the counts for a changed slot. Either shape may be Shape::none().
    void replace(Slot slot, const Shape& before, const Shape& after);
    void setListed(const std::vector<Layer>& layers);

    std::uint32_t numberOf(Slot slot) const { return m_numberBySlot[toInteger(slot)]; }
    const Layer& layerOf(Slot slot) const { return m_entries[numberOf(slot)].layer; }
    const std::vector<Entry>& entries() const { return m_entries; }

    /// Null for a name that has never been used.
    const Entry* find(const std::string& name) const;

    /// Whether the scene lists the layer, or has a shape on it.
    bool isInUse(const std::string& name) const {
        const Entry* entry = find(name);
        return entry && entry->shapes + entry->listedAt > 0;
    }

    /// The layers in use, back to front: the unlisted, as they were first named, then the listed.
    std::vector<Entry> inOrder() const;

    /// Whether `a` is drawn before, and so behind, `b`.
    bool isBehind(Slot a, Slot b) const;

private:
    std::uint32_t numberFor(const std::string& name);

    std::vector<Entry> m_entries;
    std::unordered_map<std::string, std::uint32_t> m_numberByName;
    std::vector<std::uint32_t> m_numberBySlot;
};

} // namespace colisa
