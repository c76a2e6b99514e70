#include "formats/colisa_extras.hpp"
#include "formats/colisa_fields.hpp"
#include "formats/colisa_format.hpp"
#include "formats/colisa_frames.hpp"
#include "formats/import_checks.hpp"
#include "formats/text_encoding.hpp"
#include "scene/validation.hpp"
#include "support/spelling.hpp"

#include <QRegularExpression>

#include <set>

namespace colisa {
namespace {

std::optional<std::int64_t> wholeNumberIn(const JsonNode* node) {
    return node && node->type == JsonNode::Number ? wholeNumber(node->text, node->number)
                                                  : std::nullopt;
}

class SceneReader {
public:
    /// Shapes are read as they arrive, and the version may come after them. So it is first taken to
    /// be `version`, and the file is read again in the rare case that this misread a shape.
    SceneReader(const Input& input, double version)
        : m_input(input), m_text(viewOf(input.bytes)), m_assumedVersion(version) {}

    LoadedScene read() {
        JsonParser parser;
        parser.stream("shapes", [this](const JsonNode& node) { takeShape(node); });
        if (m_assumedVersion >= 2) {
            parser.stream(framesKey, [this](const JsonNode& node) { takeFrame(node); });
        }
        try {
            readHeader(parser.parse(m_text));
        } catch (const PlacedError& error) {
            const JsonNode* shape = parser.unfinishedElement();
            throw errorInFile(m_input.path, m_text, error,
                              wholeNumberIn(shape ? shape->find("id") : nullptr));
        }
        if ((m_hasHolesKey || m_hasFramesKey) && m_version != m_assumedVersion) {
            return SceneReader(m_input, m_version).read();
        }
        refuseRepeatedIds();
        if (m_firstFault) {
            throw Error(*m_firstFault);
        }
        if (!m_frames.isEmpty()) {
            addFrames();
        }
        return std::move(m_loaded);
    }

private:
    Message placed(std::size_t offset, std::optional<ShapeId> id, const Message& cause) const {
        return messageAt(m_input.path, placeIn(m_text, offset), cause, id);
    }

    /// Returns the members that were not read. A key that looks misspelt gets a note, once.
    RawMembers unknownIn(const ObjectReader& object, std::optional<ShapeId> id = {}) {
        constexpr std::size_t mostNotes = 20;
        const auto known = object.known();
        RawMembers unknown;
        for (const JsonNode& member : object.node()) {
            if (std::ranges::find(known, member.key) != known.end()) {
                continue;
            }
            unknown.push_back(member.toMember());
            if (m_loaded.notes.size() < mostNotes && m_unknownKeys.emplace(member.key).second) {
                if (const auto nearest = nearestName(member.key, {known.begin(), known.end()})) {
                    m_loaded.notes.push_back(placed(
                        member.offset, id,
                        Message::tr(
                            "the key %1 is kept, but means nothing to colisa. Did you mean %2?")
                            .arg(inQuotes(member.key), inQuotes(*nearest))));
                }
            }
        }
        return unknown;
    }

    /// A fault in a shape is reported only after the header has been read. The header may come
    /// last, and may show that the file is of a newer version, or is not a scene.
    void takeShape(const JsonNode& node) {
        if (m_offsets.size() % 256 == 0) {
            m_input.progress.advance(static_cast<double>(node.offset) /
                                     static_cast<double>(m_text.size()));
        }
        if (m_firstFault) {
            return;
        }
        try {
            if (m_offsets.size() == mostShapes) {
                throw PlacedError(node.offset, tooManyShapes());
            }
            m_loaded.scene.add(readShape(node));
            m_offsets.push_back(node.offset);
        } catch (const PlacedError& error) {
            m_firstFault = placed(error.offset(), wholeNumberIn(node.find("id")), error.message());
        }
    }

    void takeFrame(const JsonNode& node) {
        m_input.progress.advance(static_cast<double>(node.offset) /
                                 static_cast<double>(m_text.size()));
        try {
            if (!m_firstFault) {
                m_frames.take(node);
            }
        } catch (const PlacedError& error) {
            m_firstFault = placed(error.offset(), {}, error.message());
        }
    }

    void addFrames() try {
        m_loaded.scene = m_frames.finish(m_loaded.scene, m_input.progress);
    } catch (const Error& error) {
        throw Error(Message::tr("%1: %2").arg(m_input.path.toStdString(), error.message()));
    }

    Shape readShape(const JsonNode& node) {
        ObjectReader object(node);
        Shape shape;
        readField(object.required("id"), shape.id);
        const JsonNode& kind = object.required("kind");
        std::optional<Geometry> blank = blankGeometry(kind.asString());
        if (!blank) {
            throw PlacedError(kind.offset,
                              Message::tr("unknown kind %1. %2")
                                  .arg(inQuotes(kind.text),
                                       suggestNames(kind.text, kindNames(COLISA_EVERY_KIND))));
        }
        shape.geometry = std::move(*blank);
        forEachField(shape.geometry,
                     [&](const char* key, auto& field) { readField(object.required(key), field); });
        if (auto* polygon = std::get_if<Polygon>(&shape.geometry); polygon && node.find(holesKey)) {
            readHoles(object, *polygon, shape.id);
        }
        object.read("name", shape.name);
        object.read("layer", shape.layer);
        object.read("static", shape.isStatic);
        object.read("velocity", shape.velocity);
        object.read("spin", shape.spin);
        object.read("properties", shape.properties);
        shape.unknown = unknownIn(object, shape.id);
        if (const auto problem = problemWith(shape)) {
            throw PlacedError(node.offset, *problem);
        }
        return shape;
    }

    void readHoles(ObjectReader& object, Polygon& polygon, ShapeId id) {
        const bool isFirst = !std::exchange(m_hasHolesKey, true);
        if (m_assumedVersion >= 2) {
            object.read(holesKey, polygon.holes);
        } else if (isFirst) {
            m_loaded.notes.push_back(
                placed(object.node().offset, id,
                       Message::tr("the key \"holes\" is kept, but means nothing in version 1. "
                                   "For a polygon with holes, write \"version\": 2")));
        }
    }

    void refuseRepeatedIds() const {
        std::vector<std::pair<ShapeId, std::uint32_t>> ids;
        ids.reserve(m_offsets.size());
        m_loaded.scene.forEach(
            [&](Slot slot, const Shape& shape) { ids.emplace_back(shape.id, toInteger(slot)); });
        if (!std::is_sorted(ids.begin(), ids.end())) {
            std::ranges::sort(ids);
        }
        const auto repeat = std::ranges::adjacent_find(
            ids, [](const auto& a, const auto& b) { return a.first == b.first; });
        if (repeat != ids.end()) {
            const std::size_t firstLine = placeIn(m_text, m_offsets[repeat[0].second]).line;
            throw Error(placed(
                m_offsets[repeat[1].second], repeat->first,
                Message::tr("the id is repeated; it was first used on line %1").arg(firstLine)));
        }
    }

    void checkIdentity(ObjectReader& root) {
        const JsonNode* format = root.optional("format");
        if (!format || format->type != JsonNode::String || format->text != sceneFormatName) {
            throw PlacedError(
                format ? format->offset : root.node().offset,
                Message::tr("this is not a colisa scene: it lacks \"format\": \"colisa-scene\""));
        }
        const JsonNode& version = root.required("version");
        if (version.asNumber() > newestSceneVersion) {
            throw PlacedError(version.offset,
                              Message::tr("the scene is version %1, which is newer than this "
                                          "colisa reads (%2); update colisa")
                                  .arg(version.text, newestSceneVersion));
        }
        if (wholeNumberIn(&version).value_or(0) < 1) {
            version.expected(Message::tr("a positive integer"));
        }
        m_version = version.asNumber();
    }

    void readHeader(const JsonNode& node) {
        ObjectReader root(node);
        checkIdentity(root);
        root.required("shapes").asArray();
        const JsonNode* frames = node.find(framesKey);
        m_hasFramesKey = frames && frames->type == JsonNode::Array;
        if (m_hasFramesKey && m_version >= 2) {
            root.optional(framesKey);
        }
        SceneInfo& info = m_loaded.scene.info;
        root.read("name", info.name);
        if (const JsonNode* world = root.optional("world")) {
            info.world = readWorldBox(*world);
        }
        if (const JsonNode* layers = root.optional("layers")) {
            readLayers(*layers, info.layers);
        }
        root.read("ignore", info.ignore);
        root.read("compare", info.compare);
        readProbes(root, info.probes);
        readExtra(root, lintToleranceKey, readLintTolerance, info.lintTolerance);
        readExtra(root, dismissedKey, readDismissed, info.dismissed);
        readExtra(root, artKey, readArt, info.art);
        readExtra(root, sourceKey, readSource, m_loaded.scene.source);
        m_loaded.scene.reserveId(m_loaded.scene.source.origins->highestId());
        info.unknown = unknownIn(root);
    }

    /// A user's file may have had a key "probes" before colisa gave it a meaning. So a value that
    /// is not a list of probes is kept as an unknown key.
    void readProbes(ObjectReader& root, std::vector<Probe>& probes) {
        try {
            if (const JsonNode* list = root.node().find("probes")) {
                readField(*list, probes);
            }
            if (!probes.empty()) {
                root.optional("probes");
            }
        } catch (const PlacedError& error) {
            probes.clear();
            m_loaded.notes.push_back(
                placed(error.offset(), {},
                       Message::tr("the key \"probes\" is kept, but is no list of probes: %1")
                           .arg(error.message())));
        }
    }

    /// Reads one of the keys of colisa_extras.hpp. No result depends on them, so a damaged one is
    /// kept as an unknown key, and the scene still opens.
    template <class Value, class Field>
    void readExtra(ObjectReader& root, const char* key,
                   std::optional<Value> (*readValue)(const JsonNode&), Field& field) {
        try {
            const JsonNode* member = root.node().find(key);
            if (std::optional<Value> found = member ? readValue(*member) : std::nullopt) {
                field = std::move(*found);
                root.optional(key);
            }
        } catch (const PlacedError& error) {
            m_loaded.notes.push_back(placed(error.offset(), {},
                                            Message::tr("the key %1 is kept, but is not used: %2")
                                                .arg(inQuotes(key), error.message())));
        }
    }

    World readWorldBox(const JsonNode& node) {
        ObjectReader object(node);
        World world{};
        readField(object.required("min"), world.box.min);
        readField(object.required("max"), world.box.max);
        world.unknown = unknownIn(object);
        if (const auto problem = problemWith(Geometry(world.box))) {
            throw PlacedError(node.offset, Message::tr("\"world\": %1").arg(*problem));
        }
        return world;
    }

    /// The layers may be a list of objects or bare names, or an object keyed by name.
    void readLayers(const JsonNode& node, std::vector<Layer>& layers) {
        const bool keyed = node.type == JsonNode::Object;
        std::set<std::string> names;
        for (const JsonNode& entry : keyed ? node : node.asArray()) {
            Layer layer{std::string(entry.key)};
            if (entry.type == JsonNode::String && !keyed) {
                layer.name = entry.text;
            } else {
                ObjectReader object(entry);
                if (!keyed) {
                    readField(object.required("name"), layer.name);
                }
                object.read(entry.find("color") || !entry.find("colour") ? "color" : "colour",
                            layer.color);
                object.read("hidden", layer.hidden);
                object.read("locked", layer.locked);
                object.read("draws_static", layer.drawsStatic);
                layer.unknown = unknownIn(object);
            }
            if (!names.insert(layer.name).second) {
                throw PlacedError(
                    entry.offset,
                    Message::tr("the layer %1 is listed twice").arg(inQuotes(layer.name)));
            }
            layers.push_back(std::move(layer));
        }
    }

    const Input& m_input;
    std::string_view m_text;
    double m_assumedVersion;
    double m_version = 1;
    bool m_hasHolesKey = false;
    bool m_hasFramesKey = false;
    FramesReader m_frames{[this](const JsonNode& node) { return readShape(node); }};
    LoadedScene m_loaded;
    std::vector<std::size_t> m_offsets; ///< Where each shape starts in the text.
    std::optional<Message> m_firstFault;
    std::set<std::string> m_unknownKeys;
};

} // namespace

bool isColisa(std::string_view text) {
    const std::size_t name = text.find('"' + std::string(sceneFormatName) + '"');
    const std::string_view before = text.substr(0, name);
    return name != std::string_view::npos &&
           before.substr(0, before.find_last_not_of(" \t\r\n:") + 1).ends_with("\"format\"");
}

LoadedScene readColisa(const Input& input) {
    static const QRegularExpression secondVersion(R"("version"\s*:\s*2)");
    const QString ends = QString::fromLatin1(input.bytes.left(200) + input.bytes.right(200));
    return SceneReader(input, ends.contains(secondVersion) ? 2 : 1).read();
}

} // namespace colisa
