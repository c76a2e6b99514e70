#include "common/overloaded.hpp"
#include "formats/colisa_extras.hpp"
#include "formats/colisa_format.hpp"
#include "formats/colisa_frames.hpp"
#include "formats/diagnostics.hpp"
#include "formats/json_writing.hpp"
#include "scene/recorded_scene.hpp"

namespace colisa {
namespace {

/// Makes `key` free for colisa's use. If one of the user's own members has it, that member is
/// renamed by adding underscores, with a warning.
RawMembers withKeyFreed(const std::string& key, RawMembers members, ImportWarnings& warnings) {
    const auto clashing = std::ranges::find(members, key, &RawMember::key);
    if (clashing != members.end()) {
        const std::string renamed = unusedKey(members, key);
        clashing->key = renamed;
        warnings.add(Message::tr("Your own key %1 was renamed %2, since this file needs that name")
                         .arg(inQuotes(key), inQuotes(renamed)));
    }
    return members;
}

void appendShape(std::string& json, const Shape& shape, int version, ImportWarnings& warnings) {
    appendObject(json, [&](ObjectWriter& object) {
        object.key("id") += std::to_string(shape.id);
        addGeometry(object, shape.geometry);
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
        if (kindOf(shape.geometry) == COLISA_POLYGON && version >= 2) {
            object.addRaw(withKeyFreed(holesKey, shape.unknown, warnings));
        } else {
            object.addRaw(shape.unknown);
        }
    });
}

void addLayer(ObjectWriter& object, const Layer& layer) {
    object.add("name", layer.name);
    object.addUnlessEmpty("color", layer.color);
    object.addFlag("hidden", layer.hidden);
    object.addFlag("locked", layer.locked);
    object.addFlag("draws_static", layer.drawsStatic);
    object.addRaw(layer.unknown);
}

void addProbe(ObjectWriter& object, const Probe& probe) {
    appendJsonString(object.key("kind"), probeKind(probe));
    forEachProbeField(
        probe,
        Overloaded{[&](const char* key, Vec2 point) { object.add(key, point); },
                   [&](const char* key, ShapeId id) { object.key(key) += std::to_string(id); }});
}

/// The oldest version that can hold the scene, so that older releases open all that they can.
int versionFor(const Scene& scene) {
    bool needsSecond = scene.isRecording();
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
        appendLines(root.key("layers"), 1, info.layers, addLayer);
    }
    root.addUnlessEmpty("ignore", info.ignore);
    root.addUnlessEmpty("compare", info.compare);
    if (!info.probes.empty()) {
        appendLines(root.key("probes"), 1, info.probes, addProbe);
    }
    if (info.lintTolerance) {
        root.add(lintToleranceKey, *info.lintTolerance);
    }
    RawMembers unknown = info.unknown;
    for (const auto& [key, isUsed] : {std::pair("probes", !info.probes.empty()),
                                      {lintToleranceKey, info.lintTolerance.has_value()},
                                      {dismissedKey, !info.dismissed.empty()},
                                      {artKey, !info.art.empty()},
                                      {sourceKey, !scene.source.file.empty()}}) {
        if (isUsed) {
            unknown = withKeyFreed(key, std::move(unknown), warnings);
        }
    }
    const auto isListOfFrames = [](const RawMember& member) {
        return member.key == framesKey && member.json.starts_with('[');
    };
    if (scene.isRecording() || (version >= 2 && std::ranges::any_of(unknown, isListOfFrames))) {
        unknown = withKeyFreed(framesKey, std::move(unknown), warnings);
    }
    root.addRaw(unknown);
    return root.key("shapes") += '[';
}

} // namespace

std::vector<Message> writeColisa(const Scene& scene, const Output& output, Progress& progress) {
    const int version = versionFor(scene);
    ImportWarnings warnings;
    std::string json = headerOf(scene, version, warnings);
    std::size_t written = 0;
    levelOf(scene).forEach([&](Slot /*slot*/, const Shape& shape) {
        progress.count(written, scene.size());
        json += written == 0 ? "\n    " : ",\n    ";
        ++written;
        appendShape(json, shape, version, warnings);
        if (json.size() > 1U << 16U) {
            output(json);
            json.clear();
        }
    });
    json += written == 0 ? "]" : "\n  ]";
    if (scene.isRecording()) {
        output(std::exchange(json, {}) + ",\n  " + jsonString(framesKey) + ": ");
        const auto append = [&](std::string& text, const Shape& shape) {
            appendShape(text, shape, version, warnings);
        };
        writeFrames(scene, append, output, progress);
    }
    if (!scene.info.dismissed.empty()) {
        json += ",\n  " + jsonString(dismissedKey) + ": " + dismissedJson(scene.info.dismissed);
    }
    if (!scene.info.art.empty()) {
        json += ",\n  " + jsonString(artKey) + ": " + artJson(scene.info.art);
    }
    if (!scene.source.file.empty()) {
        json += ",\n  " + jsonString(sourceKey) + ": " + sourceJson(scene.source);
    }
    output(json + "\n}\n");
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
