#include "formats/ldtk/project_art.hpp"

namespace colisa::ldtk {
namespace {

Argb colorAt(const JsonNode& owner, std::string_view key, double opacity = 1) {
    const JsonNode* text = owner.find(key);
    const Argb color = parseColor(text ? std::string(text->text) : "").value_or(0xFF808080);
    return withOpacity(color, opacity);
}

/// Sizes an entity's tile for its box as `mode` says, and crops what should not show. A tile that
/// is repeated or cut in nine is stretched.
void fitToEntity(Sprite& sprite, const std::string& mode, const Aabb& box, Vec2 pivot) {
    const Vec2 room = sizeOf(box);
    const Vec2 own = sizeOf(*sprite.part);
    Vec2 scale{room.x / own.x, room.y / own.y};
    if (mode == "FitInside" || mode == "Cover") {
        scale.x = scale.y =
            mode == "Cover" ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    } else if (mode.starts_with("FullSize")) {
        scale = {1, 1};
    }
    Vec2 size = Affine::scaling(scale)(own);
    if (mode == "Cover" || mode == "FullSizeCropped") {
        size = lowest(size, room);
        const Vec2 kept{size.x / scale.x, size.y / scale.y};
        const Vec2 corner = sprite.part->min + Affine::scaling(pivot)(own - kept);
        sprite.part = Aabb{corner, corner + kept};
    }
    sprite.frame = frameFilling(box.min + Affine::scaling(pivot)(room - size), size);
}

class ProjectArt {
public:
    ProjectArt(const Project& project, const EntityShapes& shapes, Level& level)
        : m_project(project), m_shapes(shapes), m_level(level), m_art(level.art) {}

    void drawLevel(const PlacedLevel& level) {
        drawBackground(level);
        for (const LayerInstance& layer : Project::layersOf(level)) {
            m_level.input.progress.check();
            const std::uint32_t artLayer =
                m_art.layer({layer.name + level.space, !layer.node.flag("visible", true)});
            const double opacity = layer.node.numberOr("__opacity", 1);
            drawTiles(layer, artLayer, opacity);
            if (layer.type == "IntGrid" && layer.tiles().extent == 1) {
                drawValues(layer, artLayer, opacity);
            }
            for (const JsonNode& entity : layer.node.list("entityInstances")) {
                const auto owner = m_shapes.find({&level, &entity});
                m_art.draw(artLayer, spriteOf(entity, layer.boxOfEntity(entity), opacity),
                           owner == m_shapes.end() ? std::nullopt : std::optional(owner->second));
            }
        }
    }

private:
    /// None for LDtk's own icons, which have no file.
    std::optional<std::uint32_t> imageAt(const JsonNode& owner, std::string_view key) {
        const JsonNode* name = owner.find(key);
        if (!name || name->text.empty()) {
            return std::nullopt;
        }
        const auto [entry, isNew] = m_images.try_emplace(name->text);
        if (isNew) {
            entry->second =
                m_art.image(m_level.pathFrom(m_level.input.path, std::string(name->text)));
        }
        return entry->second;
    }

    void drawBackground(const PlacedLevel& level) {
        const JsonNode& node = *level.node;
        const std::uint32_t layer = m_art.layer({"background" + level.space});
        if (node.find("__bgColor")) {
            m_art.draw(layer, {.frame = frameFilling(level.origin, level.size),
                               .tint = colorAt(node, "__bgColor")});
        }
        const JsonNode* place = node.find("__bgPos");
        const std::optional<std::uint32_t> image =
            place ? imageAt(node, "bgRelPath") : std::nullopt;
        if (const JsonNode* crop = image ? &place->list("cropRect") : nullptr;
            crop && crop->extent == 5) {
            const Vec2 corner{crop[1].asNumber(), crop[2].asNumber()};
            const Vec2 size{crop[3].asNumber(), crop[4].asNumber()};
            m_art.draw(layer,
                       {image, Aabb{corner, corner + size},
                        frameFilling(level.origin + place->required("topLeftPx").asPoint(),
                                     Affine::scaling(place->required("scale").asPoint())(size))});
        }
    }

    void drawTiles(const LayerInstance& layer, std::uint32_t artLayer, double opacity) {
        const std::optional<std::uint32_t> image =
            layer.tiles().extent > 1 ? imageAt(layer.node, "__tilesetRelPath") : std::nullopt;
        if (!image) {
            return;
        }
        const Vec2 size = Vec2{1, 1} * m_project.definition(layer.node, "__tilesetDefUid")
                                           .numberOr("tileGridSize", layer.cellSide);
        for (const JsonNode& tile : layer.tiles()) {
            const Vec2 corner = tile.asObject().required("src").asPoint();
            const auto flips =
                static_cast<unsigned>(tile.find("f") ? tile.required("f").asWhole(0, 3) : 0);
            m_art.place(artLayer,
                        m_art.sprite({image, Aabb{corner, corner + size},
                                      Affine::scaling(size) *
                                          flipsOfSprite((flips & 1U) != 0, (flips & 2U) != 0),
                                      colorFrom(1, 1, 1, opacity * tile.numberOr("a", 1))}),
                        layer.origin + tile.required("px").asPoint());
        }
    }

    void drawValues(const LayerInstance& layer, std::uint32_t artLayer, double opacity) {
        std::map<std::int64_t, std::uint32_t> sprites;
        layer.forEachValue([&](Vec2 cell, std::int64_t value) {
            if (!sprites.contains(value)) {
                sprites[value] = m_art.sprite(
                    {.frame = Affine::scaling({layer.cellSide, layer.cellSide}),
                     .tint = colorAt(m_project.valueOf(layer, value), "color", opacity)});
            }
            m_art.place(artLayer, sprites[value], layer.boxOfCell(cell).min);
        });
    }

    /// Its tile, or else a patch of its colour.
    Sprite spriteOf(const JsonNode& entity, const Aabb& box, double opacity) {
        const JsonNode* tile = entity.find("__tile");
        const std::optional<std::uint32_t> image =
            tile ? imageAt(m_project.definition(*tile, "tilesetUid"), "relPath") : std::nullopt;
        if (!image) {
            return {.frame = frameFilling(box.min, sizeOf(box)),
                    .tint = colorAt(entity, "__smartColor", opacity / 2)};
        }
        const JsonNode& definition = m_project.definition(entity, "defUid");
        const Vec2 corner{tile->numberOr("x", 0), tile->numberOr("y", 0)};
        Sprite sprite{
            .image = image,
            .part = Aabb{corner, corner + Vec2{tile->numberOr("w", 0), tile->numberOr("h", 0)}},
            .tint = colorFrom(1, 1, 1, opacity * definition.numberOr("tileOpacity", 1))};
        fitToEntity(sprite, definition.stringOr("tileRenderMode"), box, pivotOfEntity(entity));
        return sprite;
    }

    const Project& m_project;
    const EntityShapes& m_shapes;
    Level& m_level;
    ArtBuilder& m_art;
    std::map<std::string_view, std::uint32_t> m_images;
};

} // namespace

void drawProject(const Project& project, const EntityShapes& shapes, Level& level) {
    std::vector<const PlacedLevel*> byDepth =
        mapped(project.levels(), [](const PlacedLevel& each) { return &each; });
    std::ranges::stable_sort(byDepth, {}, &PlacedLevel::depth);
    ProjectArt art(project, shapes, level);
    for (const PlacedLevel* each : byDepth) {
        try {
            each->file->within([&] { art.drawLevel(*each); });
        } catch (const Error& error) {
            level.noteArtLeftOut(error);
        }
    }
}

} // namespace colisa::ldtk
