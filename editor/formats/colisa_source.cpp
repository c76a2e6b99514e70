// Reads and writes the key "imported" of a scene file.
#include "formats/colisa_extras.hpp"
#include "formats/json_writing.hpp"

#include <QtEndian>

namespace colisa {
namespace {

/// Writes each number as eight hexadecimal digits, with nothing between them.
std::string hexTextOf(const std::vector<std::uint32_t>& numbers) {
    QByteArray bytes(std::ssize(numbers) * 4, '\0');
    qToBigEndian<std::uint32_t>(numbers.data(), std::ssize(numbers), bytes.data());
    return bytes.toHex().toStdString();
}

std::vector<std::uint32_t> hexNumbersIn(const JsonNode& node) {
    const QByteArray bytes = QByteArray::fromHex(QByteArray::fromStdString(node.asString()));
    std::vector<std::uint32_t> numbers(static_cast<std::size_t>(bytes.size()) / 4);
    if (node.text.size() != 8 * numbers.size()) {
        node.expected(Message::tr("numbers of eight hexadecimal digits each"));
    }
    qFromBigEndian<std::uint32_t>(bytes.data(), std::ssize(numbers), numbers.data());
    return numbers;
}

/// Writes a list of the shape's id and its checksums. Its original and its angle follow, unless it
/// is its own original and is not turned.
std::string importedShapeJson(const ImportedShape& shape) {
    std::vector<std::string> items{std::to_string(shape.id), jsonString(hexTextOf(shape.fields))};
    if (shape.original != shape.id || shape.angle != 0) {
        items.insert(items.end(), {std::to_string(shape.original), formatNumber(shape.angle)});
    }
    return '[' + listOf(items) + ']';
}

ImportedShape importedShapeIn(const JsonNode& node) {
    if (node.asArray().extent != 3 && node.extent != 5) {
        node.expected(Message::tr("an id and its checksums"));
    }
    const ShapeId id = (&node)[1].asWhole();
    ImportedShape shape{id, id, hexNumbersIn((&node)[2])};
    if (node.extent == 5) {
        shape.original = (&node)[3].asWhole();
        shape.angle = (&node)[4].asNumber();
    }
    return shape;
}

void addImportedObject(ObjectWriter& writer, const ImportedObject& object) {
    writer.add("object", object.key);
    writer.key("was") += '[' + listOf(mapped(object.shapes, importedShapeJson)) + ']';
    if (object.tile != 0) {
        writer.key("tile") += std::to_string(object.tile);
    }
    if (object.isDeleted()) {
        writer.key("deleted") += jsonObject(mapped(object.whenDeleted, [](const auto& entry) {
            return RawMember{entry.first, jsonString(entry.second)};
        }));
    }
}

ImportedObject importedObjectIn(const JsonNode& node) {
    ImportedObject object{node.asObject().required("object").asString()};
    for (const JsonNode& shape : node.required("was").asArray()) {
        object.shapes.push_back(importedShapeIn(shape));
    }
    if (object.shapes.empty()) {
        node.required("was").expected(Message::tr("an id and its checksums"));
    }
    if (const JsonNode* tile = node.find("tile")) {
        object.tile = static_cast<std::uint32_t>(tile->asWhole(0, UINT32_MAX));
    }
    if (const JsonNode* deleted = node.find("deleted")) {
        for (const JsonNode& attribute : deleted->asObject()) {
            object.whenDeleted[std::string(attribute.key)] = attribute.asString();
        }
    }
    return object;
}

void addImportedCells(ObjectWriter& writer, const ImportedCells& cells) {
    writer.key("first") += std::to_string(cells.first);
    if (cells.tileset) {
        writer.key("tileset") += std::to_string(*cells.tileset);
        writer.add("tiles", hexTextOf(cells.tiles));
    }
    writer.add("was", hexTextOf(cells.shapes));
}

ImportedCells importedCellsIn(const JsonNode& node, const Source& source) {
    ImportedCells cells{.shapes = hexNumbersIn(node.asObject().required("was"))};
    cells.first =
        node.required("first").asWhole(INT64_MIN + 1, INT64_MAX - std::ssize(cells.shapes));
    if (const JsonNode* tileset = node.find("tileset")) {
        cells.tileset =
            static_cast<std::uint32_t>(tileset->asWhole(0, std::ssize(source.tilesets) - 1));
        cells.tiles = hexNumbersIn(node.required("tiles"));
        if (cells.tiles.size() != cells.shapes.size()) {
            node.required("tiles").expected(Message::tr("a tile for each cell"));
        }
    }
    return cells;
}

} // namespace

std::optional<Source> readSource(const JsonNode& node) {
    if (node.type != JsonNode::Object || !node.find("file") || !node.find("objects") ||
        !node.find("cells")) {
        return std::nullopt;
    }
    Source source{node.required("file").asString()};
    for (const JsonNode& tileset : node.list("tilesets")) {
        source.tilesets.push_back(tileset.asString());
    }
    Origins origins;
    for (const auto& [key, digest] :
         {std::pair("layout", &origins.layout), {"backdrop", &origins.backdrop}}) {
        if (const JsonNode* number = node.find(key)) {
            *digest = static_cast<Digest>(number->asWhole(0, UINT32_MAX));
        }
    }
    for (const JsonNode& object : node.list("objects")) {
        origins.objects.push_back(importedObjectIn(object));
    }
    for (const JsonNode& cells : node.list("cells")) {
        origins.cells.push_back(importedCellsIn(cells, source));
    }
    source.origins = std::move(origins);
    return source.file.empty() ? std::nullopt : std::optional(std::move(source));
}

std::string sourceJson(const Source& source) {
    std::string json = "{\n    ";
    ObjectWriter root(json, ",\n    ");
    root.add("file", source.file);
    root.addUnlessEmpty("tilesets", source.tilesets);
    for (const auto& [key, digest] :
         {std::pair("layout", source.origins->layout), {"backdrop", source.origins->backdrop}}) {
        if (digest != 0) {
            root.key(key) += std::to_string(digest);
        }
    }
    appendLines(root.key("objects"), 2, source.origins->objects, addImportedObject);
    appendLines(root.key("cells"), 2, source.origins->cells, addImportedCells);
    return json + "\n  }";
}

} // namespace colisa
