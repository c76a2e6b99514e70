// The pictures under a scene's shapes. They change no result, and hold no pixels: only the names of
// image files, and where their parts go.
#pragma once

#include "scene/affine.hpp"
#include "scene/shape.hpp"
#include "scene/shared.hpp"

namespace colisa {

/// A colour as 0xAARRGGBB.
using Argb = std::uint32_t;
inline constexpr Argb opaqueWhite = 0xFFFFFFFF;

struct ArtImage {
    std::string path;                 ///< Absolute. A scene's file has it relative to itself.
    std::optional<Argb> clearColor{}; ///< Pixels of this colour are see-through.
    auto operator<=>(const ArtImage&) const = default;
};

/// A part of an image or a patch of colour, sized and turned, which can be placed many times.
struct Sprite {
    /// A sprite with no image is a plain patch of its tint.
    std::optional<std::uint32_t> image{};
    std::optional<Aabb> part{}; ///< In the image's pixels. With none, it is the whole.

    /// Takes the sprite, as a square from (0, 0) at its top left to (1, 1), to the scene.
    Affine frame{};
    Argb tint = opaqueWhite;     ///< Multiplies each pixel, so its alpha is the opacity.
    std::vector<Vec2> outline{}; ///< If it has points, only this polygon in the square is drawn.
    bool operator==(const Sprite&) const = default;

    Aabb bounds() const { return frame.around({{0, 0}, {1, 1}}); }
};

/// A shape that a sprite is the picture of. The sprite follows the shape as that is edited.
struct ArtOwner {
    ShapeId shape = 0;
    Geometry geometry{}; ///< As it was when the sprite was placed.
    bool operator==(const ArtOwner&) const = default;
};

/// Sprites at even steps along a line, as a row of tiles is.
struct ArtRun {
    std::uint32_t layer = 0;
    Vec2 start{}, step{};
    std::uint32_t first = 0, count = 0;   ///< Its part of ArtPieces::placed.
    std::optional<std::uint32_t> owner{}; ///< A run that has one holds one sprite.
    Aabb bounds = noBounds;
    bool operator==(const ArtRun&) const = default;

    Vec2 placeOf(std::uint32_t index) const { return start + step * index; }
};

/// All that is drawn, back to front.
struct ArtPieces {
    static constexpr std::size_t mostPlaced = 10'000'000;

    std::vector<Sprite> sprites;
    std::vector<ArtRun> runs;
    std::vector<std::uint32_t> placed; ///< The numbers of the runs' sprites.
    std::vector<ArtOwner> owners;
    bool operator==(const ArtPieces&) const = default;

    /// Puts a sprite in front of all that are there.
    void place(std::uint32_t layer, std::uint32_t sprite, Vec2 at,
               std::optional<ArtOwner> owner = {});
};

/// Pieces that are shown, dimmed and moved together. They need not be together in depth.
struct ArtLayer {
    std::string name;
    bool hidden = false;
    bool locked = true;
    bool isBackdrop = false; ///< It is far scenery, which a view of the whole scene may cut off.
    double opacity = 1;
    Vec2 shift{};
    double scale = 1;
    bool operator==(const ArtLayer&) const = default;

    Affine frame() const { return {{scale, 0}, {0, scale}, shift}; }
};

struct Art {
    std::vector<ArtImage> images;
    std::vector<ArtLayer> layers;
    Shared<ArtPieces> pieces;
    bool operator==(const Art&) const = default;

    bool empty() const { return layers.empty(); }
    bool isShown() const { return !std::ranges::all_of(layers, &ArtLayer::hidden); }

    /// Returns the bounds of the layer's pieces, except those that follow a shape.
    Aabb boundsOfLayer(std::size_t layer) const;

    /// Adds an image of `size` pixels, in front and unlocked, as a layer with its top left corner
    /// at the origin.
    ArtLayer& addPicture(const std::string& name, const std::string& path, Vec2 size);

    /// Puts all of the other in front, as layers of its own.
    void addInFront(const Art& other);

    /// Also drops the sprites and images that only this layer used.
    void removeLayer(std::size_t layer);
};

} // namespace colisa
