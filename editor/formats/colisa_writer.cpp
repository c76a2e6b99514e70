#include "common/overloaded.hpp"
#include "formats/colisa_format.hpp"
#include "formats/diagnostics.hpp"
#include "scene/json_text.hpp"

namespace colisa {
namespace {

void appendValue(std::string& json, Vec2 point);

void appendValue(std::string& json, double number) {
    appendNumber(json, number);
    // Many JSON readers take "-0" for the integer 0.
    if (number == 0 && std::signbit(number)) {
        json += ".0";
    }
}

void appendValue(std::string& json, const std::string& text) {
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

void appendValue(std::string& json, Vec2 point) {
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

/// The members, with underscores added to a user's own key if colisa now gives that key a meaning.
RawMembers clearOf(const std::string& key, RawMembers members, ImportWarnings& warnings) {
    const auto clashing = std::ranges::find(members, key, &RawMember::key);
    if (clashing != members.end()) {
        std::string renamed = key;
        while (std::ranges::count(members, renamed, &RawMember::key) > 0) {
            renamed += '_';
        }
        clashing->key = renamed;
        warnings.add(Message::tr("Your own key %1 was renamed %2, since this file needs that name")
                         .arg(inQuotes(key), inQuotes(renamed)));
    }
    return members;
}

void appendShape(std::string& json, const Shape& shape, int version, ImportWarnings& warnings) {
    const auto* polygon = std::get_if<Polygon>(&shape.geometry);
    appendObject(json, [&](ObjectWriter& object) {
        object.key("id") += std::to_string(shape.id);
        appendJsonString(object.key("kind"), kindName(kindOf(shape.geometry)));
        if (polygon) {
            object.add("points", polygon->points);
            object.addUnlessEmpty(holesKey, polygon->holes);
        } else {
            forEachField(shape.geometry,
                         [&](const char* key, const auto& field) { object.add(key, field); });
        }
        object.addUnlessEmpty("name", shape.name);
        object.addUnlessEmpty("layer", shape.layer);
        object.addFlag("static", shape.isStatic);
        if (shape.velocity != Vec2{0, 0}) {
            object.add("velocity", shape.velocity);
        }
        if (shape.spin != 0) {
            object.add("spin", shape.spin);
        }
        if (!shape.properties.empty()) {
            appendObject(object.key("properties"),
                         [&](ObjectWriter& inner) { inner.addRaw(shape.properties); });
        }
        if (polygon && version >= 2) {
            object.addRaw(clearOf(holesKey, shape.unknown, warnings));
        } else {
            object.addRaw(shape.unknown);
        }
    });
}

void appendLayers(std::string& json, const std::vector<Layer>& layers) {
    for (const Layer& layer : layers) {
        json += &layer == layers.data() ? "[\n    " : ",\n    ";
        appendObject(json, [&](ObjectWriter& object) {
            object.add("name", layer.name);
            object.addUnlessEmpty("color", layer.color);
            object.addFlag("hidden", layer.hidden);
            object.addFlag("locked", layer.locked);
            object.addFlag("draws_static", layer.drawsStatic);
            object.addRaw(layer.unknown);
        });
    }
    json += "\n  ]";
}

void appendProbes(std::string& json, const std::vector<Probe>& probes) {
    for (const Probe& probe : probes) {
        json += &probe == probes.data() ? "[\n    " : ",\n    ";
        appendObject(json, [&](ObjectWriter& object) {
            appendJsonString(object.key("kind"), probeKind(probe));
            forEachProbeField(
                probe, Overloaded{[&](const char* key, Vec2 point) { object.add(key, point); },
                                  [&](const char* key, ShapeId id) {
                                      object.key(key) += std::to_string(id);
                                  }});
        });
    }
    json += "\n  ]";
}

/// The oldest version that can hold the scene, so that older releases open all that they can.
int versionFor(const Scene& scene) {
    bool needsSecond = false;
    scene.forEach([&](Slot /*slot*/, const Shape& shape) {
        needsSecond = needsSecond || shape.id < 1 || hasHoles(shape.geometry);
    });
    return needsSecond ? 2 : 1;
}

/// Everything up to the opening bracket of the shapes.
std::string headerOf(const Scene& scene, int version, ImportWarnings& warnings) {
    const SceneInfo& info = scene.info;
    std::string json = "{\n  ";
    ObjectWriter root(json, ",\n  ");
    root.add("format", std::string(sceneFormatName));
    root.key("version") += std::to_string(version);
    root.addUnlessEmpty("name", info.name);
    if (info.world) {
        appendObject(root.key("world"), [&](ObjectWriter& world) {
            world.add("min", info.world->box.min);
            world.add("max", info.world->box.max);
            world.addRaw(info.world->unknown);
        });
    }
    if (!info.layers.empty()) {
        appendLayers(root.key("layers"), info.layers);
    }
    root.addUnlessEmpty("ignore", info.ignore);
    root.addUnlessEmpty("compare", info.compare);
    if (!info.probes.empty()) {
        appendProbes(root.key("probes"), info.probes);
    }
    root.addRaw(info.probes.empty() ? info.unknown : clearOf("probes", info.unknown, warnings));
    return root.key("shapes") += '[';
}

} // namespace

std::vector<Message> writeColisa(const Scene& scene, const Output& output, Progress& progress) {
    const int version = versionFor(scene);
    ImportWarnings warnings;
    std::string json = headerOf(scene, version, warnings);
    std::size_t written = 0;
    scene.forEach([&](Slot /*slot*/, const Shape& shape) {
        progress.count(written, scene.size());
        json += written == 0 ? "\n    " : ",\n    ";
        ++written;
        appendShape(json, shape, version, warnings);
        if (json.size() > 1U << 16U) {
            output(json);
            json.clear();
        }
    });
    output(json + (written == 0 ? "]\n}\n" : "\n  ]\n}\n"));
    return warnings.notes();
}

std::string sceneText(const Scene& scene) {
    std::string text;
    Progress unwatched;
    writeColisa(
        scene, [&](std::string_view piece) { text += piece; }, unwatched);
    return text;
}

} // namespace colisa
