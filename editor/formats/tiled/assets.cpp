#include "formats/tiled/assets.hpp"

#include "files/files.hpp"
#include "formats/text_encoding.hpp"
#include "scene/json_text.hpp"

#include <QDir>
#include <QFileInfo>

namespace colisa::tiled {
namespace {

constexpr std::uint32_t flippedHorizontally = 1U << 31U;
constexpr std::uint32_t flippedVertically = 1U << 30U;
constexpr std::uint32_t flippedDiagonally = 1U << 29U;
constexpr std::uint32_t withoutFlags = (1U << 28U) - 1;

/// Stops files that name each other in a loop. Tiled itself writes no long chains.
constexpr std::size_t longestFileChain = 8;

std::vector<Vec2> pointsIn(const Element& element) {
    const std::string text = element.attribute("points");
    constexpr const char* gaps = " \t\r\n";
    std::vector<Vec2> points;
    for (std::size_t at = text.find_first_not_of(gaps); at < text.size();
         at = text.find_first_not_of(gaps, at)) {
        const auto pair = std::string_view(text).substr(at, text.find_first_of(gaps, at) - at);
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = parseNumber(pair.substr(0, comma));
        const std::optional<double> y = parseNumber(pair.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y) {
            element.fail(Message::tr("expected %1, but found %2")
                             .arg(Message::tr("a point, as x,y"), inQuotes(pair)));
        }
        points.push_back({*x, *y});
        at += pair.size();
    }
    return points;
}

std::optional<Vec2> anchorOf(const Element& tileset) {
    const std::string name = tileset.attribute("objectalignment", "unspecified");
    const std::array names{"topleft", "top",        "topright", "left",       "center",
                           "right",   "bottomleft", "bottom",   "bottomright"};
    const auto place = std::ranges::find(names, name) - names.begin();
    if (place == std::ssize(names) && name != "unspecified") {
        tileset.fail(Message::tr("the alignment %1 is unknown").arg(inQuotes(name)));
    }
    const auto [row, column] = std::div(static_cast<int>(place), 3);
    return row < 3 ? std::optional(Vec2{column / 2.0, row / 2.0}) : std::nullopt;
}

/// XML gives the size in an <image> element, and JSON gives it on the tile itself.
Vec2 imageSize(const Element& element, Vec2 otherwise) {
    const Element* image = element.child("image");
    return image ? Vec2{image->number("width", otherwise.x), image->number("height", otherwise.y)}
                 : Vec2{element.number("imagewidth", otherwise.x),
                        element.number("imageheight", otherwise.y)};
}

} // namespace

RawMembers propertiesOf(const Element& element) {
    // On a layer or a map, JSON's "type" says what it is.
    const bool hasType = element.tag == "object" || element.tag == "tile";
    const std::string name = element.attribute("class", hasType ? element.attribute("type") : "");
    RawMembers members = element.properties;
    if (!name.empty()) {
        const bool taken = std::ranges::count(members, "class", &RawMember::key) > 0;
        mergeProperties(members, {{taken ? "tiled:class" : "class", jsonString(name)}});
    }
    return members;
}

Affine isometricProjection(Vec2 cell, double rows) {
    return {{cell.x / cell.y / 2, 0.5},
            {-cell.x / cell.y / 2, 0.5},
            {std::floor(rows * cell.x / 2), 0}};
}

/// A tile is scaled and flipped about its middle. A diagonal flip swaps its width and height, and
/// keeps its bottom left corner in place.
Affine TileRef::drawnAt(Vec2 size) const {
    Vec2 scale{tile.size.x > 0 ? size.x / tile.size.x : 1,
               tile.size.y > 0 ? size.y / tile.size.y : 1};
    if (tileset.keepsAspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    const bool diagonal = (gid & flippedDiagonally) != 0;
    const Vec2 middle = (diagonal ? Vec2{size.y, -size.x} : Vec2{size.x, -size.y}) * 0.5;
    return Affine::translation(middle + Affine::scaling(scale)(tileset.offset)) *
           Affine::scaling({(gid & flippedHorizontally) != 0 ? -1.0 : 1.0,
                            (gid & flippedVertically) != 0 ? -1.0 : 1.0}) *
           (diagonal ? Affine{{0, 1}, {1, 0}} : Affine{}) * Affine::scaling(scale) *
           Affine::translation(tile.size * -0.5);
}

const Element& Assets::document(const Element& user, const char* attribute, const std::string& tag,
                                std::size_t depth) {
    const std::string name = user.attribute(attribute);
    if (depth == longestFileChain) {
        user.fail(Message::tr("%1 names itself, or is one of a chain of more than %2 files")
                      .arg(inQuotes(name), longestFileChain));
    }
    const Element*& found = m_named[{*user.file, name}];
    if (!found) {
        const QString path = cleanPath(
            QFileInfo(*user.file).dir().filePath(QString::fromStdString(name).replace('\\', '/')));
        if (!isFile(path)) {
            user.fail((tag == "tileset"
                           ? Message::tr("the tileset %1 is missing: there is no file %2")
                           : Message::tr("the template %1 is missing: there is no file %2"))
                          .arg(inQuotes(name), path.toStdString()));
        }
        if (!m_documents.contains(path)) {
            const QByteArray text = legacyToUtf8(unicodeToUtf8(readFile(path), path), path);
            m_documents.emplace(path, parseDocument(text, path));
        }
        found = &m_documents.at(path);
    }
    if (found->tag != tag || (tag == "template" && !found->child("object"))) {
        user.fail((tag == "tileset" ? Message::tr("%1 is not a Tiled tileset")
                                    : Message::tr("%1 is not a Tiled template"))
                      .arg(inQuotes(name)));
    }
    return *found;
}

Object Assets::object(const Element& element, std::size_t depth) {
    Object made;
    if (element.has("template")) {
        const Element& owner = document(element, "template", "template", depth);
        made = object(*owner.child("object"), depth + 1);
        made.gidOwner = made.gidOwner ? made.gidOwner : &owner;
    }
    ObjectShape& shape = made.shape;
    shape.position = {element.number("x"), element.number("y")};
    shape.size = {element.number("width", shape.size.x), element.number("height", shape.size.y)};
    shape.rotation = element.number("rotation", shape.rotation);
    made.name = element.attribute("name", made.name);
    mergeProperties(made.properties, propertiesOf(element));
    if (element.has("gid")) {
        made.gid = static_cast<std::uint32_t>(element.integer("gid", 0, UINT32_MAX));
        made.gidOwner = nullptr;
    }
    for (std::size_t kind = 1; kind < objectShapeTags.size(); ++kind) {
        if (const Element* marker = element.child(objectShapeTags[kind])) {
            shape.kind = static_cast<ObjectShape::Kind>(kind);
            shape.points = pointsIn(*marker);
        }
    }
    return made;
}

Tile Assets::tileFrom(const Element& element, const Tileset& tileset) {
    const Vec2 image = imageSize(element, tileset.plain.size);
    const Vec2 part{element.number("width"), element.number("height")};
    Tile tile{part.x > 0 && part.y > 0 ? part : image, propertiesOf(element)};
    if (const Element* group = element.child("objectgroup")) {
        tile.collisionShift = {group->number("offsetx"), group->number("offsety")};
        for (const Element& child : group->children) {
            if (child.tag == "object") {
                tile.collisions.push_back(object(child));
            }
        }
    }
    return tile;
}

const Tileset& Assets::tileset(const Element& element, std::size_t depth) {
    if (element.has("source")) {
        return tileset(document(element, "source", "tileset", depth), depth + 1);
    }
    const auto [entry, isNew] = m_tilesets.try_emplace(&element);
    Tileset& made = entry->second;
    if (!isNew) {
        return made;
    }
    made.plain.size = {element.number("tilewidth"), element.number("tileheight")};
    const bool isAtlas = element.child("image") || element.has("image");
    made.count = isAtlas ? element.integer("tilecount", 0, INT32_MAX, INT32_MAX) : 0;
    made.anchor = anchorOf(element);
    made.fillsGrid = element.attribute("tilerendersize") == "grid";
    made.keepsAspect = element.attribute("fillmode") == "preserve-aspect-fit";
    for (const Element& child : element.children) {
        if (child.tag == "tileoffset") {
            made.offset = {child.number("x"), child.number("y")};
        } else if (child.tag == "grid" && child.attribute("orientation") == "isometric") {
            made.isometricGrid = {static_cast<double>(child.integer("width", 1, INT32_MAX, 1)),
                                  static_cast<double>(child.integer("height", 1, INT32_MAX, 1))};
        } else if (child.tag == "tile") {
            made.tiles[static_cast<std::uint32_t>(child.integer("id", 0, INT32_MAX))] =
                tileFrom(child, made);
        }
    }
    return made;
}

const Assets::Tilesets& Assets::tilesetsOf(const Element& owner) {
    const auto [entry, isNew] = m_owned.try_emplace(&owner);
    if (!isNew) {
        return entry->second;
    }
    for (const Element& child : owner.children) {
        if (child.tag == "tileset") {
            const auto first =
                static_cast<std::uint32_t>(child.integer("firstgid", 1, INT32_MAX, 1));
            entry->second[first] = &tileset(child);
        }
    }
    return entry->second;
}

TileRef Assets::tile(std::uint32_t gid, const Element* owner, const Element& user) {
    const Tilesets& tilesets = tilesetsOf(owner ? *owner : m_map);
    const auto after = tilesets.upper_bound(gid & withoutFlags);
    if (after == tilesets.begin()) {
        user.fail(Message::tr("tile %1 belongs to no tileset").arg(gid & withoutFlags));
    }
    const auto& [first, found] = *std::prev(after);
    const std::uint32_t id = (gid & withoutFlags) - first;
    const auto own = found->tiles.find(id);
    const bool listed = own != found->tiles.end();
    if (!listed && id >= found->count && !m_userOfMissingTile) {
        m_userOfMissingTile = &user;
    }
    return {*found, listed ? own->second : found->plain, gid};
}

} // namespace colisa::tiled
