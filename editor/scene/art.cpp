#include "scene/art.hpp"

#include <map>

namespace colisa {

void ArtPieces::place(std::uint32_t layer, std::uint32_t sprite, Vec2 at,
                      std::optional<ArtOwner> owner) {
    // A view passes over each run whose bounds it does not meet, so runs are kept short.
    constexpr std::uint32_t longestRun = 64;
    ArtRun* last = runs.empty() || owner ? nullptr : &runs.back();
    const bool hasRoom = last && last->layer == layer && !last->owner && last->count < longestRun;
    if (hasRoom && last->count == 1 && last->start + (at - last->start) == at) {
        last->step = at - last->start;
    }
    if (!hasRoom || last->placeOf(last->count) != at) {
        last = &runs.emplace_back(ArtRun{
            .layer = layer, .start = at, .first = static_cast<std::uint32_t>(placed.size())});
    }
    if (owner) {
        last->owner = static_cast<std::uint32_t>(owners.size());
        owners.push_back(std::move(*owner));
    }
    const Aabb own = sprites[sprite].bounds();
    last->bounds = merged(last->bounds, {own.min + at, own.max + at});
    ++last->count;
    placed.push_back(sprite);
}

Aabb Art::boundsOfLayer(std::size_t layer) const {
    Aabb box = noBounds;
    for (const ArtRun& run : pieces->runs) {
        if (run.layer == layer && !run.owner) {
            box = merged(box, layers[layer].frame().around(run.bounds));
        }
    }
    return box;
}

ArtLayer& Art::addPicture(const std::string& name, const std::string& path, Vec2 size) {
    ArtPieces more = *pieces;
    more.sprites.push_back({.image = static_cast<std::uint32_t>(images.size()),
                            .frame = Affine::scaling({size.x, -size.y})});
    more.place(static_cast<std::uint32_t>(layers.size()),
               static_cast<std::uint32_t>(more.sprites.size() - 1), {0, 0});
    pieces = std::move(more);
    images.push_back({path});
    return layers.emplace_back(ArtLayer{.name = name, .locked = false});
}

void Art::addInFront(const Art& other) {
    if (other.empty()) {
        return;
    }
    const auto countOf = [](const auto& list) { return static_cast<std::uint32_t>(list.size()); };
    ArtPieces all = *pieces;
    for (ArtRun run : other.pieces->runs) {
        run.layer += countOf(layers);
        run.first += countOf(pieces->placed);
        if (run.owner) {
            *run.owner += countOf(pieces->owners);
        }
        all.runs.push_back(run);
    }
    for (const std::uint32_t sprite : other.pieces->placed) {
        all.placed.push_back(sprite + countOf(pieces->sprites));
    }
    for (Sprite sprite : other.pieces->sprites) {
        if (sprite.image) {
            *sprite.image += countOf(images);
        }
        all.sprites.push_back(std::move(sprite));
    }
    all.owners.insert(all.owners.end(), other.pieces->owners.begin(), other.pieces->owners.end());
    images.insert(images.end(), other.images.begin(), other.images.end());
    layers.insert(layers.end(), other.layers.begin(), other.layers.end());
    pieces = std::move(all);
}

void Art::removeLayer(std::size_t layer) {
    ArtPieces kept;
    std::vector<ArtImage> keptImages;
    std::map<std::uint32_t, std::uint32_t> newSprites;
    std::map<std::uint32_t, std::uint32_t> newImages;
    const auto keepSprite = [&](std::uint32_t number) {
        const auto [entry, isNew] = newSprites.try_emplace(number, kept.sprites.size());
        if (Sprite* sprite = isNew ? &kept.sprites.emplace_back(pieces->sprites[number]) : nullptr;
            sprite && sprite->image) {
            if (newImages.try_emplace(*sprite->image, keptImages.size()).second) {
                keptImages.push_back(images[*sprite->image]);
            }
            sprite->image = newImages[*sprite->image];
        }
        return entry->second;
    };
    for (const ArtRun& run : pieces->runs) {
        for (std::uint32_t index = 0; run.layer != layer && index < run.count; ++index) {
            kept.place(run.layer > layer ? run.layer - 1 : run.layer,
                       keepSprite(pieces->placed[run.first + index]), run.placeOf(index),
                       run.owner ? std::optional(pieces->owners[*run.owner]) : std::nullopt);
        }
    }
    layers.erase(layers.begin() + static_cast<std::ptrdiff_t>(layer));
    images = std::move(keptImages);
    pieces = std::move(kept);
}

} // namespace colisa
