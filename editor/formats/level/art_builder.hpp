#pragma once

#include "formats/diagnostics.hpp"
#include "scene/art.hpp"

namespace colisa {

/// Collects a level's art, back to front. It takes the level's own coordinates, in which y points
/// down.
class ArtBuilder {
public:
    /// Each of these three adds a thing and returns its number. Adding the same thing again returns
    /// the same number.
    std::uint32_t layer(const ArtLayer& layer);
    std::uint32_t image(const QString& path, std::optional<Argb> clearColor = {});
    std::uint32_t sprite(Sprite sprite);

    /// Returns the size in the image file's header, or zero if that cannot be read.
    Vec2 sizeOfImage(std::uint32_t image);

    /// Places a sprite that is used many times, such as a tile.
    void place(std::uint32_t layer, std::uint32_t sprite, Vec2 at,
               std::optional<ArtOwner> owner = {});

    /// Places a sprite where its own frame puts it.
    void draw(std::uint32_t layer, Sprite sprite, std::optional<ArtOwner> owner = {});

    /// Fills a rectangle with a level's background colour.
    void fillBackground(const Aabb& area, Argb color);

    /// Whether that many more pieces fit. If not, the art is given up, with a note.
    bool hasRoomFor(std::size_t pieces);

    Art finish(ImportWarnings& warnings);

private:
    Art m_art;
    ArtPieces m_pieces;
    std::map<std::pair<std::string, bool>, std::uint32_t>
        m_layers; ///< By name, and whether hidden.
    std::map<ArtImage, std::uint32_t> m_images;
    std::map<std::vector<double>, std::uint32_t> m_sprites;
    std::map<std::uint32_t, Vec2> m_sizes;
    bool m_isTooMuch = false;
};

/// A sprite's frame, for one that fills a rectangle.
inline Affine frameFilling(Vec2 corner, Vec2 size) {
    return {{size.x, 0}, {0, size.y}, corner};
}

/// Mirrors a sprite's square in place, after swapping its axes if it is `transposed`.
Affine flipsOfSprite(bool leftToRight, bool topToBottom, bool transposed = false);

/// Each part is from 0 to 1, and is held to that.
Argb colorFrom(double red, double green, double blue, double alpha);
Argb multiplied(Argb one, Argb other);
/// Multiplies the colour's alpha by `opacity`.
Argb withOpacity(Argb color, double opacity);

/// From "#rrggbb" or "#aarrggbb", with or without the "#".
std::optional<Argb> parseColor(const std::string& text);

} // namespace colisa
