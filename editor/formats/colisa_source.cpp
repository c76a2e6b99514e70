// Reads and writes the key "imported" of a scene file.
#include "formats/colisa_extras.hpp"
#include "formats/json_writing.hpp"

#include <QtEndian>

namespace colisa {
namespace {

/// Eight hexadecimal digits for each.
std::string digestsText(const std::vector<Digest>& digests) {
    QByteArray bytes(std::ssize(digests) * 4, '\0');
    qToBigEndian<Digest>(digests.data(), std::ssize(digests), bytes.data());
    return bytes.toHex().toStdString();
}

std::vector<Digest> digestsIn(const JsonNode& node) {
    const QByteArray bytes = QByteArray::fromHex(QByteArray::fromStdString(node.asString()));
    std::vector<Digest> digests(static_cast<std::size_t>(bytes.size()) / 4);
    if (node.text.size() != 8 * digests.size()) {
        node.expected(Message::tr("checksums of eight hexadecimal digits each"));
    }
    qFromBigEndian<Digest>(bytes.data(), std::ssize(digests), digests.data());
    return digests;
}

void addImportedObject(ObjectWriter& writer, const ImportedObject& object) {
    writer.add("object", object.key);
    std::string& json = writer.key("was") += '[';
    for (const ImportedShape& shape : object.shapes) {
        json += &shape == object.shapes.data() ? "[" : ", [";
        json += std::to_string(shape.id) + ", " + jsonString(digestsText(shape.fields)) + ']';
    }
    json += ']';
}

ImportedObject importedObjectIn(const JsonNode& node) {
    ImportedObject object{node.asObject().required("object").asString()};
    for (const JsonNode& shape : node.required("was").asArray()) {
        if (shape.asArray().extent != 3) {
            shape.expected(Message::tr("an id and its checksums"));
        }
        object.shapes.push_back(
            {(&shape)[1].asWhole(INT64_MIN, INT64_MAX), digestsIn((&shape)[2])});
    }
    return object;
}

void addImportedCells(ObjectWriter& writer, const ImportedCells& cells) {
    writer.key("first") += std::to_string(cells.first);
    if (cells.tileset) {
        writer.key("tileset") += std::to_string(*cells.tileset);
    }
    writer.add("was", digestsText(cells.shapes));
}

ImportedCells importedCellsIn(const JsonNode& node, const Source& source) {
    ImportedCells cells{.shapes = digestsIn(node.asObject().required("was"))};
    cells.first =
        node.required("first").asWhole(INT64_MIN + 1, INT64_MAX - std::ssize(cells.shapes));
    if (const JsonNode* tileset = node.find("tileset")) {
        cells.tileset =
            static_cast<std::uint32_t>(tileset->asWhole(0, std::ssize(source.tilesets) - 1));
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
    if (const JsonNode* layout = node.find("layout")) {
        origins.layout = static_cast<Digest>(layout->asWhole(0, UINT32_MAX));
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
    if (source.origins->layout != 0) {
        root.key("layout") += std::to_string(source.origins->layout);
    }
    appendLines(root.key("objects"), 2, source.origins->objects, addImportedObject);
    appendLines(root.key("cells"), 2, source.origins->cells, addImportedCells);
    return json + "\n  }";
}

} // namespace colisa
