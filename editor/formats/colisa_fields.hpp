// Reading the values of a .colisa file into the fields of a scene.
#pragma once

#include "formats/json_parser.hpp"
#include "scene/probe.hpp"

#include <array>
#include <span>

namespace colisa {

/// Each of these throws PlacedError if the value does not have the form of its field.
void readField(const JsonNode& node, double& number);
void readField(const JsonNode& node, Vec2& point);
void readField(const JsonNode& node, ShapeId& id);
void readField(const JsonNode& node, Probe& probe);
void readField(const JsonNode& node, std::string& text);
void readField(const JsonNode& node, bool& flag);
void readField(const JsonNode& node, RawMembers& members);
void readField(const JsonNode& node, std::array<std::string, 2>& layerNames);

template <class Item>
void readField(const JsonNode& node, std::vector<Item>& items) {
    items.reserve(node.extent / 3); // a point or a pair takes three nodes
    for (const JsonNode& element : node.asArray()) {
        readField(element, items.emplace_back());
    }
}

/// Reads an object's members by name. It remembers which keys were asked for, so that the caller
/// can keep the other members as unknown ones.
class ObjectReader {
public:
    explicit ObjectReader(const JsonNode& node) : m_node(node.asObject()) {}

    const JsonNode* optional(const char* key) {
        m_known.at(m_knownCount++) = key;
        return m_node.find(key);
    }

    const JsonNode& required(const char* key) {
        const JsonNode* member = optional(key);
        return member ? *member : m_node.required(key);
    }

    template <class Field>
    void read(const char* key, Field& field) {
        if (const JsonNode* member = optional(key)) {
            readField(*member, field);
        }
    }

    std::span<const std::string_view> known() const { return {m_known.data(), m_knownCount}; }
    const JsonNode& node() const { return m_node; }

private:
    const JsonNode& m_node;
    std::array<std::string_view, 15> m_known{};
    std::size_t m_knownCount = 0;
};

} // namespace colisa
