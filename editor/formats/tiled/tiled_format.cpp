#include "formats/tiled/tiled_format.hpp"

#include "formats/tiled/map_reader.hpp"

namespace colisa::tiled {

bool isTiled(std::string_view text) {
    const std::string_view start =
        text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    const auto has = [&](std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    return (start.starts_with('<') && (has("<map") || has("<tileset"))) ||
           (start.starts_with('{') && has("\"tilewidth\""));
}

Reading readDocument(const Element& root, const Input& input) {
    if (root.tag == "template") {
        root.fail(Message::tr("this is a Tiled template; open a map that uses it"));
    }
    if (root.tag != "map" && root.tag != "tileset") {
        root.fail(Message::tr("this is not a Tiled map, and not a colisa scene either"));
    }
    return root.tag == "map" ? readMap(root, input) : readSheet(root, input);
}

LoadedScene readTiled(const Input& input) {
    return readDocument(parseDocument(input.bytes, input.path), input).loaded;
}

std::optional<Aabb> areaOfTile(std::uint32_t id, const Input& tileset) {
    const Element root = parseDocument(tileset.bytes, tileset.path);
    const std::vector<Destination> tiles = readDocument(root, tileset).destinations;
    const auto found = std::ranges::find(tiles, id, &Destination::tile);
    return found == tiles.end() ? std::nullopt : std::optional(found->area);
}

} // namespace colisa::tiled
