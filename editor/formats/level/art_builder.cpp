#include "formats/level/art_builder.hpp"

#include "files/paths.hpp"
#include "formats/image_files.hpp"
#include "formats/level/screen_shapes.hpp"
#include "scene/validation.hpp"

#include <QColor>

namespace colisa {
namespace {

bool isWithinRange(Vec2 point) {
    return std::abs(point.x) <= largestNumber && std::abs(point.y) <= largestNumber;
}

} // namespace

std::uint32_t ArtBuilder::layer(const ArtLayer& layer) {
    const auto [entry, isNew] =
        m_layers.try_emplace({layer.name, layer.hidden}, m_art.layers.size());
    if (isNew) {
        m_art.layers.push_back(layer);
    }
    return entry->second;
}

std::uint32_t ArtBuilder::image(const QString& path, std::optional<Argb> clearColor) {
    const auto [entry, isNew] =
        m_images.try_emplace({absolutePath(path).toStdString(), clearColor}, m_art.images.size());
    if (isNew) {
        m_art.images.push_back(entry->first);
    }
    return entry->second;
}

Vec2 ArtBuilder::sizeOfImage(std::uint32_t image) {
    const auto [entry, isNew] = m_sizes.try_emplace(image);
    if (isNew) {
        entry->second =
            imageSizeOf(QString::fromStdString(m_art.images[image].path)).value_or(Vec2{0, 0});
    }
    return entry->second;
}

std::uint32_t ArtBuilder::sprite(Sprite sprite) {
    sprite.frame = {flipY(sprite.frame.x), flipY(sprite.frame.y), flipY(sprite.frame.shift)};
    const Aabb part = sprite.part.value_or(Aabb{{-1, -1}, {-1, -1}});
    std::vector<Vec2> points{part.min, part.max, sprite.frame.x, sprite.frame.y,
                             sprite.frame.shift};
    points.insert(points.end(), sprite.outline.begin(), sprite.outline.end());
    if (!std::ranges::all_of(points, isWithinRange)) {
        return this->sprite({.frame = Affine::scaling({0, 0})});
    }
    std::vector<double> key{sprite.image ? *sprite.image : -1.0, static_cast<double>(sprite.tint)};
    for (const Vec2 point : points) {
        key.insert(key.end(), {point.x, point.y});
    }
    const auto [entry, isNew] = m_sprites.try_emplace(std::move(key), m_pieces.sprites.size());
    if (isNew) {
        m_pieces.sprites.push_back(std::move(sprite));
    }
    return entry->second;
}

void ArtBuilder::place(std::uint32_t layer, std::uint32_t sprite, Vec2 at,
                       std::optional<ArtOwner> owner) {
    if (hasRoomFor(1) && isWithinRange(at * 4)) { // so that the step to the next is in range too
        m_pieces.place(layer, sprite, flipY(at), std::move(owner));
    }
}

void ArtBuilder::draw(std::uint32_t layer, Sprite sprite, std::optional<ArtOwner> owner) {
    const Vec2 at = std::exchange(sprite.frame.shift, {0, 0});
    place(layer, this->sprite(std::move(sprite)), at, std::move(owner));
}

void ArtBuilder::fillBackground(const Aabb& area, Argb color) {
    draw(layer({.name = "background colour"}),
         {.frame = frameFilling(area.min, sizeOf(area)), .tint = color});
}

bool ArtBuilder::hasRoomFor(std::size_t pieces) {
    m_isTooMuch = m_isTooMuch || m_pieces.placed.size() + pieces > ArtPieces::mostPlaced;
    return !m_isTooMuch;
}

Art ArtBuilder::finish(ImportWarnings& warnings) {
    if (m_isTooMuch) {
        warnings.add(Message::tr("The art was left out, since it has more than %1 pieces, which is "
                                 "the limit")
                         .arg(ArtPieces::mostPlaced));
    }
    if (m_isTooMuch || m_pieces.runs.empty()) {
        return {};
    }
    // Only the layers that got pieces are kept, in the order in which they are first drawn.
    std::map<std::uint32_t, std::uint32_t> newNumbers;
    std::vector<ArtLayer> used;
    for (ArtRun& run : m_pieces.runs) {
        const auto [entry, isNew] = newNumbers.try_emplace(run.layer, used.size());
        if (isNew) {
            used.push_back(m_art.layers[run.layer]);
        }
        run.layer = entry->second;
    }
    return {std::move(m_art.images), std::move(used), std::move(m_pieces)};
}

Affine flipsOfSprite(bool leftToRight, bool topToBottom, bool transposed) {
    return frameFilling({leftToRight ? 1.0 : 0.0, topToBottom ? 1.0 : 0.0},
                        {leftToRight ? -1.0 : 1.0, topToBottom ? -1.0 : 1.0}) *
           (transposed ? Affine::transposition() : Affine{});
}

Argb colorFrom(double red, double green, double blue, double alpha) {
    const auto byte = [](double part) { return part > 0 ? qRound(255 * std::min(part, 1.0)) : 0; };
    return qRgba(byte(red), byte(green), byte(blue), byte(alpha));
}

Argb multiplied(Argb one, Argb other) {
    const auto product = [&](int (*part)(QRgb)) { return (part(one) * part(other) + 127) / 255; };
    return qRgba(product(qRed), product(qGreen), product(qBlue), product(qAlpha));
}

Argb withOpacity(Argb color, double opacity) {
    return multiplied(color, colorFrom(1, 1, 1, opacity));
}

std::optional<Argb> parseColor(const std::string& text) {
    const QColor color(QString::fromStdString(text.starts_with('#') ? text : '#' + text));
    return color.isValid() ? std::optional(color.rgba()) : std::nullopt;
}

} // namespace colisa
