// Writing JSON in the style of a scene file.
#pragma once

#include "scene/json_text.hpp"
#include "support/numbers.hpp"

namespace colisa {

inline void appendValue(std::string& json, Vec2 point);

inline void appendValue(std::string& json, double number) {
    appendNumber(json, number);
    // Many JSON readers take "-0" for the integer 0.
    if (number == 0 && std::signbit(number)) {
        json += ".0";
    }
}

inline void appendValue(std::string& json, const std::string& text) {
    appendJsonString(json, text);
}

template <class Items>
    requires requires(Items items) { items.data(); }
void appendValue(std::string& json, const Items& items) {
    json += '[';
    for (const auto& item : items) {
        json += &item == items.data() ? "" : ", ";
        appendValue(json, item);
    }
    json += ']';
}

inline void appendValue(std::string& json, Vec2 point) {
    appendValue(json, std::array{point.x, point.y});
}

/// Writes the members of one object, each key once.
class ObjectWriter {
public:
    ObjectWriter(std::string& json, std::string_view separator)
        : m_json(json), m_separator(separator) {}

    /// Starts a member, whose value the caller appends.
    std::string& key(std::string_view name) {
        m_json += m_count == 0 ? "" : m_separator;
        if (m_count < m_ownKeys.size()) {
            m_ownKeys[m_count] = name;
        }
        ++m_count;
        appendJsonString(m_json, name);
        return m_json += ": ";
    }

    template <class Value>
    void add(std::string_view name, const Value& value) {
        appendValue(key(name), value);
    }

    template <class Value>
    void addUnlessEmpty(std::string_view name, const Value& value) {
        if (!value.empty()) {
            add(name, value);
        }
    }

    void addFlag(std::string_view name, bool set) {
        if (set) {
            key(name) += "true";
        }
    }

    /// Skips any key already written, such as a box's unknown "radius" once it becomes a circle.
    void addRaw(const RawMembers& members) {
        for (const RawMember& member : members) {
            const auto* const end = m_ownKeys.begin() + std::min(m_count, m_ownKeys.size());
            if (std::find(m_ownKeys.cbegin(), end, member.key) == end) {
                key(member.key) += member.json;
            }
        }
    }

private:
    std::string& m_json;
    std::string_view m_separator;
    std::array<std::string_view, 12> m_ownKeys{};
    std::size_t m_count = 0;
};

template <class Members>
void appendObject(std::string& json, const Members& writeMembers) {
    json += '{';
    ObjectWriter object(json, ", ");
    writeMembers(object);
    json += '}';
}

/// A list with an object on each line, for a member that stands `depth` levels into the file.
template <class Items, class Members>
void appendLines(std::string& json, std::size_t depth, const Items& items,
                 const Members& writeMembers) {
    const std::string newLine = '\n' + std::string(2 * depth, ' ');
    json += '[';
    for (const auto& item : items) {
        json += (&item == items.data() ? "" : ",") + newLine + "  ";
        appendObject(json, [&](ObjectWriter& object) { writeMembers(object, item); });
    }
    json += items.empty() ? "]" : newLine + ']';
}

/// Its kind and its numbers.
inline void addGeometry(ObjectWriter& object, const Geometry& geometry) {
    appendJsonString(object.key("kind"), kindName(kindOf(geometry)));
    if (const auto* polygon = std::get_if<Polygon>(&geometry)) {
        object.add("points", polygon->points);
        object.addUnlessEmpty(holesKey, polygon->holes);
    } else {
        forEachField(geometry, [&](const char* key, const auto& field) { object.add(key, field); });
    }
}

} // namespace colisa
