#include "formats/godot/tiles.hpp"

#include <QtEndian>

namespace colisa::godot {
namespace {

/// The number in a key such as "layer_12/name", and what follows its slash.
std::pair<std::string, std::string_view> splitKey(std::string_view key) {
    const std::size_t slash = std::min(key.find('/'), key.size());
    return {std::string(key.substr(0, slash)), key.substr(std::min(slash + 1, key.size()))};
}

int choiceIn(const Properties& properties, std::string_view key, int most) {
    const double value = properties.number(key);
    if (value < 0 || value > most) {
        properties.find(key)->expected(Message::tr("a whole number from %1 to %2").arg(0, most));
    }
    return static_cast<int>(value);
}

/// A TileMap has its cells as 32-bit numbers. A TileMapLayer has bytes, as numbers or as base64,
/// after two that give their version.
QByteArray bytesOfCells(const Value& data) {
    const bool isOfInts = data.text == "PackedInt32Array";
    QByteArray bytes;
    if (data.items.size() == 1) {
        bytes = QByteArray::fromBase64(QByteArray::fromStdString(data.items[0].text),
                                       QByteArray::AbortOnBase64DecodingErrors);
    }
    for (const double number : data.numbers) {
        if (!(std::abs(number) <= UINT32_MAX)) {
            data.expected(Message::tr("the data of cells"));
        }
        const auto word = qToLittleEndian(static_cast<quint32>(static_cast<std::int64_t>(number)));
        bytes.append(reinterpret_cast<const char*>(&word), isOfInts ? 4 : 1);
    }
    const bool isEmpty = data.numbers.empty() && (data.items.empty() || data.items[0].text.empty());
    if (data.kind != Value::Call || (!isEmpty && bytes.size() % 12 != (isOfInts ? 0 : 2))) {
        data.fail(Message::tr("the data of the cells is damaged"));
    }
    if (!isOfInts && !isEmpty && !bytes.startsWith(QByteArray(2, '\0'))) {
        data.fail(Message::tr("the cells are in a newer form than colisa reads"));
    }
    return bytes.mid(isOfInts ? 0 : 2);
}

} // namespace

Affine Cell::flips() const {
    return Affine::scaling({isFlippedX() ? -1.0 : 1.0, isFlippedY() ? -1.0 : 1.0}) *
           (isTransposed() ? Affine::transposition() : Affine{});
}

Filter filterIn(const Properties& properties, const std::string& prefix) {
    const auto bits = [&](const char* key) {
        const double value =
            std::clamp<double>(properties.number(prefix + key, 1), INT32_MIN, UINT32_MAX);
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
    };
    return {bits("collision_layer"), bits("collision_mask")};
}

std::vector<Cell> TileLayer::cells() const {
    const QByteArray bytes = bytesOfCells(*data);
    std::vector<Cell> all;
    all.reserve(static_cast<std::size_t>(bytes.size()) / 12);
    for (const char* at = bytes.constBegin(); at != bytes.constEnd(); at += 12) {
        all.push_back({qFromLittleEndian<qint16>(at), qFromLittleEndian<qint16>(at + 2),
                       qFromLittleEndian<quint16>(at + 4), qFromLittleEndian<quint16>(at + 6),
                       qFromLittleEndian<quint16>(at + 8), qFromLittleEndian<quint16>(at + 10)});
    }
    return all;
}

std::vector<TileLayer> tileLayersOf(const Node& node) {
    const Properties& properties = node.properties;
    if (node.type == "TileMapLayer") {
        const Value* data = properties.find("tile_map_data");
        return data && properties.flag("enabled", true) ? std::vector<TileLayer>{{{}, {}, data}}
                                                        : std::vector<TileLayer>();
    }
    if (properties.find("tile_data") || properties.number("format", 2) < 2) {
        node.section().fail(Message::tr("this TileMap still has Godot 3's cells. Open the scene in "
                                        "Godot 4, and save it again"));
    }
    std::multimap<double, TileLayer> byNumber;
    for (const auto& [key, value] : properties.under("layer_")) {
        const auto [number, rest] = splitKey(key);
        const std::string prefix = "layer_" + number + '/';
        if (rest == "tile_data" && properties.flag(prefix + "enabled", true)) {
            const std::string name = properties.text(prefix + "name");
            byNumber.emplace(
                parseNumber(number).value_or(0),
                TileLayer{name.empty() && number != "0" ? number : name, prefix, value});
        }
    }
    std::vector<TileLayer> layers;
    for (auto& [number, layer] : byNumber) {
        layers.push_back(std::move(layer));
    }
    return layers;
}

TileSet::TileSet(Resource resource, Project& project)
    : m_properties(std::move(resource.properties)), m_project(project),
      m_cellSize(m_properties.vector("tile_size", {16, 16})),
      m_shape(static_cast<CellShape>(choiceIn(m_properties, "tile_shape", Hexagon))),
      m_layout(choiceIn(m_properties, "tile_layout", 5)),
      m_offsetsColumns(choiceIn(m_properties, "tile_offset_axis", 1) == 1) {}

Filter TileSet::filterOf(std::string_view physicsLayer) const {
    return filterIn(m_properties, "physics_layer_" + std::string(physicsLayer) + '/');
}

bool TileSet::hasScenes() {
    if (!m_hasScenes) {
        m_hasScenes =
            std::ranges::any_of(m_properties.under("sources/"), [this](const auto& entry) {
                return entry.second->kind != Value::Null &&
                       m_project.resource(*entry.second).type == "TileSetScenesCollectionSource";
            });
    }
    return *m_hasScenes;
}

/// Every shape but the square has its cells in lines, with each line pushed half a cell along from
/// the one before. A layout says how a cell's two numbers step along the lines and across them.
Vec2 TileSet::centerOf(const Cell& cell) const {
    Vec2 place{static_cast<double>(cell.x), static_cast<double>(cell.y)};
    if (m_shape != Square) {
        // The steps of x and of y, for stacked, stacked offset, stairs right, stairs down, diamond
        // right and diamond down.
        constexpr std::array<Affine, 6> inRows{{{},
                                                {},
                                                {{1, 0}, {0.5, 1}},
                                                {{0.5, 1}, {0, 2}},
                                                {{0.5, -1}, {0.5, 1}},
                                                {{0.5, 1}, {-0.5, 1}}}};
        constexpr std::array<Affine, 6> inColumns{{{},
                                                   {},
                                                   {{2, 0}, {1, 0.5}},
                                                   {{1, 0.5}, {0, 1}},
                                                   {{1, -0.5}, {1, 0.5}},
                                                   {{1, 0.5}, {-1, 0.5}}}};
        place =
            (m_offsetsColumns ? inColumns : inRows).at(static_cast<std::size_t>(m_layout))(place);
        double& along = m_offsetsColumns ? place.y : place.x;
        double& across = m_offsetsColumns ? place.x : place.y;
        if (m_layout < 2 && (std::fmod(across, 2) != 0) == (m_layout == 0)) {
            along += 0.5;
        }
        across *= std::array{1.0, 0.5, 1.0, 0.75}.at(m_shape);
    }
    return Affine::scaling(m_cellSize)(place + Vec2{0.5, 0.5});
}

std::vector<Vec2> TileSet::cellOutline() const {
    std::vector<Vec2> outline{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    if (m_shape == Diamond) {
        outline = {{0, -0.5}, {0.5, 0}, {0, 0.5}, {-0.5, 0}};
    } else if (m_shape == Hexagon) {
        outline = {{0, -0.5}, {0.5, -0.25}, {0.5, 0.25}, {0, 0.5}, {-0.5, 0.25}, {-0.5, -0.25}};
    }
    return mapped(outline, Affine::scaling(m_cellSize) *
                               (m_offsetsColumns ? Affine::transposition() : Affine{}));
}

std::optional<Tile> TileSet::readTile(const Cell& cell) {
    const Value* reference = m_properties.find("sources/" + std::to_string(cell.source));
    if (!reference) {
        return std::nullopt;
    }
    const Resource source = m_project.resource(*reference);
    const std::string alternative = std::to_string(cell.plainAlternative());
    if (const Value* scene = source.properties.find("scenes/" + alternative + "/scene")) {
        return Tile{.source = source.properties, .prefix = {}, .scene = scene};
    }
    const std::string key =
        std::to_string(cell.atlasX) + ':' + std::to_string(cell.atlasY) + '/' + alternative;
    Tile tile{source.properties, key + '/'};
    const auto own = tile.source.under(tile.prefix);
    if (own.empty() && !tile.source.find(key)) {
        return std::nullopt;
    }
    constexpr std::string_view physics = "physics_layer_";
    constexpr std::string_view custom = "custom_data_";
    for (const auto& [name, value] : own) {
        if (name.starts_with(physics) && name.ends_with("/points") &&
            value->asPoints().size() >= 3) {
            const std::string polygon = tile.prefix + std::string(name.substr(0, name.rfind('/')));
            tile.polygons.push_back({filterOf(splitKey(name.substr(physics.size())).first),
                                     value->asPoints(), tile.source.flag(polygon + "/one_way"),
                                     value});
        } else if (name.starts_with(custom)) {
            const std::string named = m_properties.text(
                "custom_data_layer_" + std::string(name.substr(custom.size())) + "/name",
                std::string(name));
            if (!findMember(tile.customData, named)) {
                tile.customData.push_back({named, value->toJson()});
            }
        }
    }
    return tile;
}

const Tile* TileSet::tileOf(const Cell& cell) {
    const std::uint64_t key = (std::uint64_t{cell.source} << 48U) |
                              (std::uint64_t{cell.atlasX} << 32U) |
                              (std::uint64_t{cell.atlasY} << 16U) | cell.plainAlternative();
    auto known = m_tiles.find(key);
    if (known == m_tiles.end()) {
        known = m_tiles.emplace(key, readTile(cell)).first;
    }
    return known->second ? &*known->second : nullptr;
}

} // namespace colisa::godot
