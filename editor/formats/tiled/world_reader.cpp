// A .world file, which places maps beside each other. Layers of one name become one layer.
#include "formats/json_parser.hpp"
#include "formats/text_encoding.hpp"
#include "formats/tiled/map_reader.hpp"
#include "formats/tiled/tiled_format.hpp"

#include <QFileInfo>
#include <QRegularExpression>

namespace colisa::tiled {
namespace {

struct WorldEntry {
    std::string fileName;
    Vec2 origin;
    std::size_t offset; ///< Of what names it in the world's text.
};

/// A pattern takes two numbers from the name of each file beside the world, and makes them a place.
void addMatchingMaps(const JsonNode& pattern, const QString& world,
                     std::vector<WorldEntry>& entries) {
    const JsonNode& text = pattern.asObject().required("regexp");
    const QRegularExpression expression(QString::fromStdString(text.asString()));
    if (expression.captureCount() != 2) {
        text.expected(Message::tr("a regular expression that captures two numbers"));
    }
    for (const QString& path : filesIn(QFileInfo(world).path())) {
        const QString name = QFileInfo(path).fileName();
        if (const QRegularExpressionMatch match = expression.match(name); match.hasMatch()) {
            entries.push_back({name.toStdString(),
                               {match.captured(1).toInt() * pattern.numberOr("multiplierX", 1) +
                                    pattern.numberOr("offsetX", 0),
                                match.captured(2).toInt() * pattern.numberOr("multiplierY", 1) +
                                    pattern.numberOr("offsetY", 0)},
                               pattern.offset});
        }
    }
}

std::vector<WorldEntry> entriesOf(const JsonNode& root, const QString& world) {
    constexpr std::size_t mostMaps = 10'000;
    if (!root.asObject().find("maps") && !root.find("patterns")) {
        throw PlacedError(root.offset, Message::tr("this is not a Tiled world: it lists no maps"));
    }
    std::vector<WorldEntry> entries;
    const auto checkCount = [&](const JsonNode& last) {
        if (entries.size() > mostMaps) {
            throw PlacedError(
                last.offset,
                Message::tr("the world has more than %1 maps, which is the limit").arg(mostMaps));
        }
    };
    for (const JsonNode& map : root.list("maps")) {
        entries.push_back({map.asObject().required("fileName").asString(),
                           {map.numberOr("x", 0), map.numberOr("y", 0)},
                           map.offset});
        checkCount(map);
    }
    for (const JsonNode& pattern : root.list("patterns")) {
        addMatchingMaps(pattern, world, entries);
        checkCount(pattern);
    }
    return entries;
}

} // namespace

LoadedScene readWorld(const Input& input) try {
    Level::checkSize(input.bytes, input.path);
    Level level(input);
    Collector collector(level);
    AssetFiles files;
    std::vector<std::unique_ptr<MapReader>> maps;
    JsonParser parser;
    for (const WorldEntry& entry : entriesOf(parser.parse(viewOf(input.bytes)), input.path)) {
        input.progress.check();
        const QString path = level.pathFrom(input.path, entry.fileName);
        if (!isFile(path)) {
            throw PlacedError(entry.offset,
                              Message::tr("the map %1 is missing: there is no file %2")
                                  .arg(inQuotes(entry.fileName), path.toStdString()));
        }
        const Element& map = files.document(path);
        if (map.tag != "map") {
            throw PlacedError(entry.offset,
                              Message::tr("%1 is not a Tiled map").arg(inQuotes(entry.fileName)));
        }
        maps.push_back(std::make_unique<MapReader>(map, entry.origin, level, collector, files));
    }
    readMaps(maps, {.tag = {}, .file = std::make_shared<const QString>(input.path)});
    level.loaded.scene.source = {
        absolutePath(input.path).toStdString()}; // so that no map takes its edits
    return level.finish();
} catch (const PlacedError& error) {
    throw errorInFile(input.path, viewOf(input.bytes), error);
}

} // namespace colisa::tiled
