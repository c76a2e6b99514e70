#include "formats/ldtk/project.hpp"

#include "formats/text_encoding.hpp"

namespace colisa::ldtk {
namespace {

const JsonNode& emptyDefinition() {
    static const JsonNode empty = [] {
        JsonNode node;
        node.type = JsonNode::Object;
        return node;
    }();
    return empty;
}

std::string layoutOf(const JsonNode& world) {
    const JsonNode* layout = world.asObject().find("worldLayout");
    return layout ? layout->asOneOf({"Free", "GridVania", "LinearHorizontal", "LinearVertical"})
                  : "LinearHorizontal";
}

} // namespace

void JsonFile::within(const std::function<void()>& work) const try {
    work();
} catch (const PlacedError& error) {
    throw errorInFile(path, viewOf(text), error);
}

LayerInstance::LayerInstance(const JsonNode& layer, const PlacedLevel& level)
    : node(layer.asObject()), name(layer.required("__identifier").asString()),
      type(layer.required("__type").asOneOf({"IntGrid", "Entities", "Tiles", "AutoLayer"})),
      origin(level.origin +
             Vec2{layer.numberOr("__pxTotalOffsetX", layer.numberOr("pxOffsetX", 0)),
                  layer.numberOr("__pxTotalOffsetY", layer.numberOr("pxOffsetY", 0))}),
      cellSide(static_cast<double>(layer.required("__gridSize").asWhole(1, INT32_MAX))) {}

const JsonNode& LayerInstance::tiles() const {
    return node.list(type == "Tiles" ? "gridTiles" : "autoLayerTiles");
}

void LayerInstance::forEachValue(const std::function<void(Vec2, std::int64_t)>& visit) const {
    const std::int64_t width = node.required("__cWid").asWhole(0, INT32_MAX);
    const std::int64_t height = node.required("__cHei").asWhole(0, INT32_MAX);
    const auto put = [&](std::int64_t index, std::int64_t value) {
        if (index >= width * height) {
            throw PlacedError(node.offset,
                              Message::tr("the data has more than the %1 x %2 cells that it should")
                                  .arg(width, height));
        }
        if (const auto [row, column] = std::div(index, width); value != 0) {
            visit({static_cast<double>(column), static_cast<double>(row)}, value);
        }
    };
    const JsonNode* cells = node.find("intGridCsv");
    if (!cells) { // before LDtk 0.8, only filled cells were listed, and values counted from 0
        for (const JsonNode& cell : node.list("intGrid")) {
            put(cell.asObject().required("coordId").asWhole(0, INT64_MAX),
                cell.required("v").asWhole(-1, INT32_MAX) + 1);
        }
        return;
    }
    std::int64_t count = 0;
    for (const JsonNode& cell : cells->asArray()) { // the parser leaves most such lists as text
        put(count++, cell.asWhole(INT32_MIN, INT32_MAX));
    }
    const char* const end = cells->text.data() + cells->text.size();
    for (const char* at = cells->text.data(); at != end;) {
        std::int64_t value = 0;
        const char* const after = std::from_chars(at, end, value).ptr;
        if (after != at) {
            put(count++, value);
        }
        at = std::max(after, at + 1);
    }
    if (count > 0 && count < width * height) {
        throw PlacedError(cells->offset,
                          Message::tr("the data has %1 cells, but should have %2 x %3")
                              .arg(count, width, height));
    }
}

Vec2 pivotOfEntity(const JsonNode& entity) {
    const JsonNode* pivot = entity.find("__pivot");
    return pivot ? pivot->asPoint() : Vec2{0, 0};
}

Aabb LayerInstance::boxOfEntity(const JsonNode& entity) const {
    const Vec2 size{entity.numberOr("width", cellSide), entity.numberOr("height", cellSide)};
    const Vec2 pivot = pivotOfEntity(entity);
    const Vec2 corner = origin + entity.required("px").asPoint() - Affine::scaling(size)(pivot);
    return {corner, corner + size};
}

Project::Project(Level& level)
    : m_level(level), m_main(&addFile(level.input.bytes, level.input.path)) {
    m_main->within([this] {
        const JsonNode& root = *m_main->root;
        if (!root.find("defs") && root.find("layerInstances")) {
            throw PlacedError(
                0,
                Message::tr("this is one level of an LDtk project; open the project's .ldtk file"));
        }
        if (!root.find("levels") && !root.find("worlds")) {
            throw PlacedError(0, Message::tr("this is not an LDtk project: it lists no levels"));
        }
        for (const char* kind : {"layers", "entities", "tilesets"}) {
            for (const JsonNode& each : root.required("defs").list(kind)) {
                m_definitions[each.asObject().required("uid").asNumber()] = &each;
            }
        }
        const JsonNode& worlds = root.list("worlds");
        if (worlds.extent == 1) {
            addWorld(root, {});
        }
        for (std::size_t number = 1; const JsonNode& world : worlds) {
            const bool isOnlyOne = world.extent + 1 == worlds.extent;
            addWorld(world, isOnlyOne ? "" : world.stringOr("identifier", std::to_string(number)));
            ++number;
        }
    });
}

const JsonFile& Project::addFile(const QByteArray& text, const QString& path) {
    Level::checkSize(text, path);
    JsonFile& file = m_files[path];
    file.path = path;
    file.text = text;
    file.parser.leaveAsText("intGridCsv"); // a node for each cell would take thirty times the file
    file.within([&] { file.root = &file.parser.parse(viewOf(file.text)).asObject(); });
    return file;
}

void Project::addWorld(const JsonNode& world, const std::string& name) {
    constexpr double gap = 48; // as the editor leaves between the levels of a linear layout
    const std::string layout = layoutOf(world);
    Vec2 next{0, 0};
    for (const JsonNode& node : world.list("levels")) {
        m_level.input.progress.check();
        PlacedLevel level{&node,
                          m_main,
                          {node.numberOr("worldX", 0), node.numberOr("worldY", 0)},
                          {node.numberOr("pxWid", 0), node.numberOr("pxHei", 0)},
                          node.numberOr("worldDepth", 0)};
        if (layout.starts_with("Linear")) {
            level.origin = next;
            next = next + (layout == "LinearVertical" ? Vec2{0, level.size.y + gap}
                                                      : Vec2{level.size.x + gap, 0});
        }
        level.space = (name.empty() ? "" : " (" + name + ')') +
                      (level.depth == 0 ? "" : " (depth " + formatNumber(level.depth) + ')');
        if (const std::string file = node.stringOr("externalRelPath");
            !file.empty() && !node.find("layerInstances")) {
            const QString path = m_level.pathFrom(m_main->path, file);
            if (!isFile(path)) {
                throw PlacedError(node.required("externalRelPath").offset,
                                  Message::tr("%1 is missing: there is no file %2")
                                      .arg(inQuotes(file), path.toStdString()));
            }
            level.file =
                m_files.contains(path) ? &m_files.at(path) : &addFile(Level::textOf(path), path);
            level.node = level.file->root;
            level.file->within([&] { level.node->required("layerInstances"); });
        }
        m_levels.push_back(std::move(level));
    }
}

std::vector<LayerInstance> Project::layersOf(const PlacedLevel& level) {
    std::vector<const JsonNode*> nodes;
    for (const JsonNode& layer : level.node->list("layerInstances")) {
        nodes.push_back(&layer);
    }
    std::ranges::reverse(nodes);
    return mapped(nodes, [&](const JsonNode* layer) { return LayerInstance(*layer, level); });
}

const JsonNode& Project::definition(const JsonNode& user, std::string_view key) const {
    const auto found = m_definitions.find(user.numberOr(key, -1));
    return found == m_definitions.end() ? emptyDefinition() : *found->second;
}

/// Before LDtk 0.9, a value's place in the list was all that said which it was.
const JsonNode& Project::valueOf(const LayerInstance& layer, std::int64_t value) const {
    const JsonNode& own = definition(layer.node, "layerDefUid");
    const JsonNode* found = &emptyDefinition();
    withinDefinitions([&] {
        for (double place = 1; const JsonNode& each : own.list("intGridValues")) {
            found = each.numberOr("value", place++) == static_cast<double>(value) ? &each : found;
        }
    });
    return *found;
}

} // namespace colisa::ldtk
