#include "formats/godot/scene_art.hpp"

namespace colisa::godot {

SceneArt::Look SceneArt::lookOf(const Placed& placed, Look look) {
    const Node& node = placed.node;
    const Properties& given = node.properties;
    if (node.type == "CanvasLayer" || node.type == "ParallaxBackground") {
        // A canvas in front of the level is fixed to the screen, as a menu or a score is.
        const double canvas = given.number("layer", node.type == "CanvasLayer" ? 1 : -100);
        const bool isScenery = canvas < 0 || node.type == "ParallaxBackground";
        return {.depth = {canvas},
                .isVisible = isScenery && given.flag("visible", true),
                .isBackdrop = true};
    }
    if (!node.isCanvasItem()) { // its children are drawn as if they had no parent
        const bool isHiddenCanvas = look.depth.canvas != 0 && !look.isVisible;
        return {.depth = {look.depth.canvas},
                .isVisible = !isHiddenCanvas && node.type != "SubViewport" && node.type != "Window",
                .isBackdrop = look.isBackdrop};
    }
    look.isVisible = look.isVisible && given.flag("visible", true);
    look.isBackdrop = look.isBackdrop || node.type == "Parallax2D";
    look.tint = multiplied(look.tint, given.color("modulate"));
    look.depth.z = given.number("z_index") + (given.flag("z_as_relative", true) ? look.depth.z : 0);
    const bool sorts = given.flag("y_sort_enabled");
    if (sorts && !look.isSorted) {
        look.isSorted = look.sortsChildren = true;
        look.depth.turn = ++m_turns;
    }
    look.depth.y = look.sortsChildren ? placed.frame.shift.y : look.depth.y;
    look.sortsChildren = look.sortsChildren && sorts;
    return look;
}

SceneArt::Depth SceneArt::nextDepth(const Look& look) {
    return look.isSorted ? look.depth : Depth{look.depth.canvas, look.depth.z, ++m_turns};
}

void SceneArt::drawTiles(const Placed& owner, const TileLayer& layer, TileSet& tiles, Look look) {
    const Properties& given = owner.node.properties;
    if (!layer.prefix.empty()) { // a TileMap's layer has these of its own
        look.tint = multiplied(look.tint, given.color(layer.prefix + "modulate"));
        look.depth.z += given.number(layer.prefix + "z_index");
    }
    const bool isSorted = look.sortsChildren && given.flag(layer.prefix + "y_sort_enabled");
    const double sortOrigin = given.number(layer.prefix + "y_sort_origin");
    const Depth depth = nextDepth(look);
    const std::uint32_t artLayer =
        m_level.art.layer({.name = Tree::nameOf(owner, layer), .isBackdrop = look.isBackdrop});
    std::vector<Cell> cells = layer.cells();
    std::ranges::stable_sort(cells, {}, [&](const Cell& cell) {
        const Vec2 center = tiles.centerOf(cell);
        return std::pair(center.y, center.x);
    });

    struct Drawn {
        std::optional<std::uint32_t> sprite;
        Aabb bounds = noBounds;
        double z = 0, sortOrigin = 0;
    };
    std::map<std::pair<const Tile*, std::uint16_t>, Drawn> known;
    for (const Cell& cell : cells) {
        const Tile* tile = tiles.tileOf(cell);
        const auto [entry, isNew] = known.try_emplace({tile, cell.alternative});
        Drawn& drawn = entry->second;
        if (auto sprite = isNew && tile ? m_sprites.ofTile(*tile, cell) : std::nullopt) {
            sprite->frame = Affine{owner.frame.x, owner.frame.y} * sprite->frame;
            sprite->tint = multiplied(sprite->tint, look.tint);
            drawn = {m_level.art.sprite(*sprite), sprite->bounds(),
                     tile->source.number(tile->prefix + "z_index"),
                     sortOrigin + tile->source.number(tile->prefix + "y_sort_origin")};
        }
        if (drawn.sprite && m_level.art.hasRoomFor(m_pieces.size() + 1)) {
            const Vec2 center = tiles.centerOf(cell);
            const double y = isSorted ? owner.frame(center + Vec2{0, drawn.sortOrigin}).y : depth.y;
            const Vec2 at = owner.frame(center);
            m_pieces.push_back(
                {{depth.canvas, depth.z + drawn.z, depth.turn, y}, artLayer, *drawn.sprite, at});
            m_area = look.isBackdrop
                         ? m_area
                         : merged(m_area, {at + drawn.bounds.min, at + drawn.bounds.max});
        }
    }
}

void SceneArt::drawNode(const Placed& placed, const Look& look) {
    Look own = look;
    own.tint = multiplied(look.tint, placed.node.properties.color("self_modulate"));
    for (const TileLayer& layer : m_tree.layersOf(placed.node)) {
        if (TileSet* tiles = m_tree.tileSetOf(placed.node)) {
            drawTiles(placed, layer, *tiles, own);
        }
    }
    if (std::optional<Sprite> sprite = m_sprites.ofNode(placed.node)) {
        sprite->frame = placed.frame * sprite->frame;
        sprite->tint = multiplied(sprite->tint, own.tint);
        m_area = look.isBackdrop ? m_area : merged(m_area, sprite->bounds());
        const Vec2 at = std::exchange(sprite->frame.shift, {0, 0});
        m_pieces.push_back(
            {nextDepth(look),
             m_level.art.layer({.name = placed.group, .isBackdrop = look.isBackdrop}),
             m_level.art.sprite(std::move(*sprite)), at});
    }
}

void SceneArt::readNode(const Placed& placed, const Look& above) try {
    const Look look = lookOf(placed, above);
    std::vector<Placed> inFront;
    m_tree.forEachChild(placed, [&](const Placed& child) {
        if (child.node.properties.flag("show_behind_parent")) {
            readNode(child, look);
        } else {
            inFront.push_back(child);
        }
    });
    if (look.isVisible) {
        drawNode(placed, look);
    }
    for (const Placed& child : inFront) {
        readNode(child, look);
    }
} catch (const Error& error) {
    m_level.noteArtLeftOut(error);
}

void SceneArt::read() {
    readNode(m_tree.root(), {});
    const Properties& settings = m_tree.project().settings();
    if (const char* key = "environment/defaults/default_clear_color";
        settings.find(key) && !isEmpty(m_area)) {
        m_level.art.fillBackground(m_area, settings.color(key));
    }
    std::erase_if(m_pieces,
                  [](const Piece& piece) { return !std::isfinite(piece.depth.y + piece.depth.z); });
    std::ranges::stable_sort(m_pieces,
                             [](const Piece& a, const Piece& b) { return a.depth < b.depth; });
    for (const Piece& piece : m_pieces) {
        m_level.art.place(piece.layer, piece.sprite, piece.at);
    }
}

} // namespace colisa::godot
