#include "formats/godot/sprites.hpp"

namespace colisa::godot {
namespace {

/// `region` is from the corner of the sprite's part.
void cropTo(Sprite& sprite, const Aabb& region) {
    sprite.part = Aabb{sprite.part->min + region.min, sprite.part->min + region.max};
}

/// A Sprite2D's region, and the frame of that which it shows.
void cropToFrame(Sprite& sprite, const Properties& given) {
    if (const auto region = given.rectangle("region_rect");
        region && given.flag("region_enabled")) {
        cropTo(sprite, *region);
    }
    const Vec2 frames = highest({given.number("hframes"), given.number("vframes")}, {1, 1});
    const double frame = given.number("frame");
    const Vec2 size{sizeOf(*sprite.part).x / frames.x, sizeOf(*sprite.part).y / frames.y};
    const Vec2 corner{std::fmod(frame, frames.x) * size.x, std::floor(frame / frames.x) * size.y};
    cropTo(sprite, {corner, corner + size});
}

std::optional<Sprite> spriteOfPolygon(const Properties& given) {
    const std::vector<Vec2> points = given.points("polygon");
    if (points.size() < 3 || given.find("texture") || given.flag("invert_enabled")) {
        return std::nullopt;
    }
    const Aabb box = bounds(std::span<const Vec2>(points));
    return Sprite{.frame = frameFilling(box.min + given.vector("offset"), sizeOf(box)),
                  .tint = given.color("color"),
                  .outline = mapped(points, frameFilling(box.min, sizeOf(box)).inverse())};
}

Vec2 sizeOfControl(const Properties& given) {
    return {given.number("offset_right") - given.number("offset_left"),
            given.number("offset_bottom") - given.number("offset_top")};
}

} // namespace

std::optional<Sprite> Sprites::ofTexture(const Value* reference, std::size_t depth) {
    if (!reference || reference->kind == Value::Null || depth == longestFileChain) {
        return std::nullopt;
    }
    // A texture that is missing or binary is treated as an image, so that it gets the same note as
    // an image that cannot be read.
    if (const QString path = m_project.pathOf(*reference);
        !path.isEmpty() && (!path.endsWith(".tres") || !isFile(path))) {
        const std::uint32_t image = m_art.image(path);
        return Sprite{.image = image, .part = Aabb{{0, 0}, m_art.sizeOfImage(image)}};
    }
    const Properties given = m_project.resource(*reference).properties;
    std::optional<Sprite> sprite = ofTexture(
        given.find("atlas") ? given.find("atlas") : given.find("diffuse_texture"), depth + 1);
    if (const auto region = given.rectangle("region");
        sprite && region && region->min != region->max) {
        cropTo(*sprite, *region);
    }
    return sprite;
}

const Value* Sprites::currentFrameOf(const Properties& animated) {
    const Value* frames = animated.find("sprite_frames");
    const Value* animations =
        frames ? m_project.resource(*frames).properties.find("animations") : nullptr;
    if (!animations || animations->items.empty()) {
        return nullptr;
    }
    const std::string wanted = animated.text("animation", "default");
    const auto named = std::ranges::find_if(animations->items, [&](const Value& each) {
        return each.at("name") && each.at("name")->text == wanted;
    });
    const Value* list =
        (named == animations->items.end() ? animations->items.front() : *named).at("frames");
    if (!list || list->items.empty()) {
        return nullptr;
    }
    const double number =
        std::clamp(animated.number("frame"), 0.0, static_cast<double>(list->items.size() - 1));
    return list->items[static_cast<std::size_t>(number)].at("texture");
}

std::optional<Sprite> Sprites::ofNode(const Node& node) {
    const Properties& given = node.properties;
    if (node.type == "Polygon2D") {
        return spriteOfPolygon(given);
    }
    if (node.type == "ColorRect") {
        return Sprite{.frame = Affine::scaling(sizeOfControl(given)), .tint = given.color("color")};
    }
    const bool isControl = node.type == "TextureRect" || node.type == "NinePatchRect";
    if (!isControl && node.type != "Sprite2D" && node.type != "AnimatedSprite2D") {
        return std::nullopt;
    }
    std::optional<Sprite> sprite =
        ofTexture(node.type == "AnimatedSprite2D" ? currentFrameOf(given) : given.find("texture"));
    if (!sprite) {
        return std::nullopt;
    }
    if (node.type == "Sprite2D") {
        cropToFrame(*sprite, given);
    }
    const Vec2 size = isControl ? sizeOfControl(given) : sizeOf(*sprite->part);
    const bool isCentred = !isControl && given.flag("centered", true);
    sprite->frame = frameFilling(given.vector("offset") - size * (isCentred ? 0.5 : 0), size) *
                    flipsOfSprite(given.flag("flip_h"), given.flag("flip_v"));
    return sprite;
}

std::optional<Sprite> Sprites::ofTile(const Tile& tile, const Cell& cell) {
    const Properties& atlas = tile.source;
    std::optional<Sprite> sprite = ofTexture(atlas.find("texture"));
    if (!sprite) {
        return std::nullopt;
    }
    const Vec2 gap = atlas.vector("separation");
    const Affine steps = Affine::scaling(atlas.vector("texture_region_size", {16, 16}) + gap);
    const std::string place = tile.prefix.substr(0, tile.prefix.find('/') + 1);
    const Vec2 corner = atlas.vector("margins") +
                        steps({static_cast<double>(cell.atlasX), static_cast<double>(cell.atlasY)});
    const Vec2 size = steps(atlas.vector(place + "size_in_atlas", {1, 1})) - gap;
    cropTo(*sprite, {corner, corner + size});

    const bool isTransposed = atlas.flag(tile.prefix + "transpose") != cell.isTransposed();
    const Vec2 shown = isTransposed ? Vec2{size.y, size.x} : size;
    sprite->frame =
        frameFilling(shown * -0.5 - atlas.vector(tile.prefix + "texture_origin"), shown) *
        flipsOfSprite(atlas.flag(tile.prefix + "flip_h") != cell.isFlippedX(),
                      atlas.flag(tile.prefix + "flip_v") != cell.isFlippedY(), isTransposed);
    sprite->tint = atlas.color(tile.prefix + "modulate");
    return sprite;
}

} // namespace colisa::godot
