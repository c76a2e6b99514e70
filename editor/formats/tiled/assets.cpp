#include "formats/tiled/assets.hpp"

#include "formats/image_files.hpp"

namespace colisa::tiled {
namespace {

constexpr std::uint32_t flippedDiagonally = 1U << 29U;
constexpr std::uint32_t turnedAThird = 1U << 28U;
constexpr std::uint32_t withoutFlags = (1U << 28U) - 1;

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

bool hasArea(Vec2 size) {
    return size.x > 0 && size.y > 0;
}

/// Tiled takes a side of zero as one that was not given.
Vec2 withSidesOf(Vec2 size, Vec2 otherwise) {
    return {size.x != 0 ? size.x : otherwise.x, size.y != 0 ? size.y : otherwise.y};
}

} // namespace

std::optional<ImageRef> imageOf(const Element& owner) {
    if (const Element* image = owner.child("image")) {
        return ImageRef{image->attribute("source"),
                        {image->number("width"), image->number("height")},
                        image->attribute("trans")};
    }
    if (owner.has("image")) {
        return ImageRef{owner.attribute("image"),
                        {owner.number("imagewidth"), owner.number("imageheight")},
                        owner.attribute("transparentcolor")};
    }
    return std::nullopt;
}

/// A tile is scaled and flipped about its middle. A diagonal flip swaps its width and height, and
/// keeps its bottom left corner in place.
Affine TileRef::drawnAt(Vec2 size, bool onHexagons) const {
    Vec2 scale{shown.size.x > 0 ? size.x / shown.size.x : 1,
               shown.size.y > 0 ? size.y / shown.size.y : 1};
    if (tileset.keepsAspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    const bool diagonal = !onHexagons && (gid & flippedDiagonally) != 0;
    const double turn =
        ((gid & flippedDiagonally) != 0 ? 60 : 0) + ((gid & turnedAThird) != 0 ? 120 : 0);
    const Vec2 middle = (diagonal ? Vec2{size.y, -size.x} : Vec2{size.x, -size.y}) * 0.5;
    return Affine::translation(middle + Affine::scaling(scale)(tileset.offset)) *
           Affine::rotation(onHexagons ? turn : 0) *
           Affine::scaling({(gid & flippedHorizontally) != 0 ? -1.0 : 1.0,
                            (gid & flippedVertically) != 0 ? -1.0 : 1.0}) *
           (diagonal ? Affine::transposition() : Affine{}) * Affine::scaling(scale) *
           Affine::translation(shown.size * -0.5);
}

Vec2 TileRef::sizeOf(const ObjectShape& object) const {
    return withSidesOf(object.size, tile.size);
}

const Element& AssetFiles::document(const QString& path) {
    if (!documents.contains(path)) {
        documents.emplace(path, parseDocument(Level::textOf(path), path));
    }
    return documents.at(path);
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
        const QString path = m_level.pathFrom(*user.file, name);
        if (!isFile(path)) {
            user.fail((tag == "tileset"
                           ? Message::tr("the tileset %1 is missing: there is no file %2")
                           : Message::tr("the template %1 is missing: there is no file %2"))
                          .arg(inQuotes(name), path.toStdString()));
        }
        found = &m_files.document(path);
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
    const bool isInstance = !element.attribute("template").empty();
    if (isInstance) {
        const Element& owner = document(element, "template", "template", depth);
        made = object(*owner.child("object"), depth + 1);
        made.gidOwner = made.gidOwner ? made.gidOwner : &owner;
    }
    made.element = &element;
    ObjectShape& shape = made.shape;
    shape.position = {element.number("x"), element.number("y")};
    // As in Tiled, a template's size and name give way only to a size with an area, and to a name.
    if (const Vec2 size{element.number("width"), element.number("height")};
        !isInstance || hasArea(size)) {
        shape.size = size;
    }
    if (std::string name = element.attribute("name"); !name.empty()) {
        made.name = std::move(name);
    }
    shape.rotation = element.number("rotation", shape.rotation);
    mergeProperties(made.properties, propertiesOf(element));
    keepAttributes(element, made.kept);
    if (const std::int64_t gid = element.integer("gid", 0, UINT32_MAX); gid != 0) {
        made.gid = static_cast<std::uint32_t>(gid);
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

/// The size of a tile's own image, as the tileset gives it or else as the image's file does. None
/// if it cannot be told.
std::optional<Vec2> Assets::imageSize(const Element& tile) {
    const ImageRef image = imageOf(tile).value();
    if (hasArea(image.size)) {
        return image.size;
    }
    const std::optional<Vec2> size = imageSizeOf(m_level.pathFrom(*tile.file, image.source));
    return size ? std::optional(withSidesOf(image.size, *size)) : std::nullopt;
}

Tile Assets::tileFrom(const Element& element, const Tileset& tileset) {
    Tile tile{.size = tileset.plain.size, .properties = propertiesOf(element), .element = &element};
    if (const Vec2 part{element.number("width"), element.number("height")}; hasArea(part)) {
        tile.size = part;
    } else if (element.child("image") || element.has("image")) {
        const std::optional<Vec2> size = imageSize(element);
        tile.size = size.value_or(tile.size);
        tile.withUnknownSize = size ? nullptr : &element;
    }
    if (const Element* animation = element.child("animation")) {
        tile.frames = mapped(animation->children, [](const Element& frame) {
            return static_cast<std::uint32_t>(frame.integer("tileid", 0, INT32_MAX));
        });
    }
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
    const auto [entry, isNew] = m_files.tilesets.try_emplace(&element);
    Tileset& made = entry->second;
    if (!isNew) {
        return made;
    }
    made.element = &element;
    made.plain.size = withSidesOf({element.number("tilewidth"), element.number("tileheight")},
                                  {m_map.number("tilewidth"), m_map.number("tileheight")});
    const bool isAtlas = element.child("image") || element.has("image");
    if (isAtlas) {
        const std::int64_t stated = element.integer("tilecount", 0, INT32_MAX);
        made.count = stated > 0 ? stated : INT32_MAX;
    }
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

std::optional<TileRef> Assets::find(std::uint32_t gid, const Element* owner) {
    const Tilesets& tilesets = tilesetsOf(owner ? *owner : m_map);
    const auto after = tilesets.upper_bound(gid & withoutFlags);
    if (after == tilesets.begin()) {
        return std::nullopt;
    }
    const auto& [first, found] = *std::prev(after);
    const std::uint32_t id = (gid & withoutFlags) - first;
    const Tile& tile = found->tileAt(id);
    return TileRef{*found, tile, tile, gid, id};
}

std::optional<TileRef> Assets::pictured(std::uint32_t gid, const Element* owner) {
    std::optional<TileRef> own = find(gid, owner);
    if (!own || own->tile.frames.empty()) {
        return own;
    }
    const std::uint32_t first = own->tile.frames.front();
    return TileRef{own->tileset, own->tile, own->tileset.tileAt(first), gid, first};
}

TileRef Assets::tile(std::uint32_t gid, const Element* owner, const Element& user) {
    const std::optional<TileRef> own = find(gid, owner);
    if (!own) {
        user.fail(Message::tr("tile %1 belongs to no tileset").arg(gid & withoutFlags));
    }
    const Tile& tile = own->tile;
    if (!tile.element && own->shownId >= own->tileset.count) {
        static const Message missing =
            Message::tr("a tile is not in its tileset, so it has no collision shapes");
        noteTrouble(missing, user);
    }
    const Tile& shown = shownFor(tile, own->shownId, own->tileset, user);
    if (const Element* place =
            tile.withUnknownSize ? tile.withUnknownSize : shown.withUnknownSize) {
        static const Message unknown = Message::tr(
            "a tile gives no size, and its image cannot be read, so it has the tileset's size");
        noteTrouble(unknown, *place);
    }
    return {own->tileset, tile, shown, gid, &shown == &tile ? own->shownId : tile.frames.front()};
}

/// An animated tile has its first frame's shapes, which is what Tiled draws. If that has none,
/// games use the tile's own. A tile that is itself a later frame, and was given no shapes, is not
/// solid throughout, so it stays without.
const Tile& Assets::shownFor(const Tile& tile, std::uint32_t id, const Tileset& tileset,
                             const Element& user) {
    const auto first =
        tile.frames.empty() ? tileset.tiles.end() : tileset.tiles.find(tile.frames[0]);
    if (first == tileset.tiles.end() || first->second.collisions.empty()) {
        return tile;
    }
    if (tile.collisions.empty() && std::ranges::count(tile.frames, id) > 0) {
        static const Message partly = Message::tr(
            "an animated tile has collision shapes only in its other frames, so it was given none");
        noteTrouble(partly, user);
        return tile;
    }
    return first->second;
}

void Assets::noteTrouble(const Message& trouble, const Element& place) {
    if (std::ranges::none_of(m_troubles, [&](const auto& known) {
            return known.first.pattern() == trouble.pattern();
        })) {
        m_troubles.emplace_back(trouble, &place);
    }
}

} // namespace colisa::tiled
