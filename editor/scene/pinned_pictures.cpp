#include "scene/pinned_pictures.hpp"

#include "scene/likeness.hpp"
#include "scene/transform.hpp"

#include <set>
#include <utility>

namespace colisa {
namespace {

/// For each picture's owner that is among the shapes: it, and its copies.
std::map<ShapeId, std::vector<Slot>> followedAmong(const Scene& scene,
                                                   std::span<const Slot> shapes) {
    std::set<ShapeId> owners;
    for (const ArtOwner& owner : scene.info.art.pieces->owners) {
        owners.insert(owner.shape);
    }
    std::map<ShapeId, std::vector<Slot>> followed;
    for (const Slot slot : shapes) {
        if (const ShapeId original = originalOf(scene[slot]); owners.contains(original)) {
            followed.try_emplace(original);
        }
    }
    if (!followed.empty()) {
        scene.forEach([&](Slot slot, const Shape& shape) {
            if (const auto found = followed.find(originalOf(shape)); found != followed.end()) {
                found->second.push_back(slot);
            }
        });
    }
    return followed;
}

} // namespace

Affine frameFollowing(const ArtOwner& owner, const Geometry& now) {
    return transformBetween(owner.geometry, now)
        .value_or(Affine::translation(pivotOf(now) - pivotOf(owner.geometry)));
}

Art withPicturesPinned(const Scene& scene, std::span<const Slot> shapes) {
    Art art = scene.info.art;
    const std::map<ShapeId, std::vector<Slot>> followed = followedAmong(scene, shapes);
    if (followed.empty()) {
        return art;
    }
    const ArtPieces& before = *scene.info.art.pieces;
    ArtPieces after;
    after.sprites = before.sprites;
    for (const ArtRun& run : before.runs) {
        const auto owner = run.owner ? std::optional(before.owners[*run.owner]) : std::nullopt;
        if (!owner || !followed.contains(owner->shape)) {
            for (std::uint32_t index = 0; index < run.count; ++index) {
                after.place(run.layer, before.placed[run.first + index], run.placeOf(index), owner);
            }
            continue;
        }
        for (const Slot slot : followed.at(owner->shape)) {
            Sprite sprite = before.sprites[before.placed[run.first]];
            sprite.frame = art.layers[run.layer].frame().inverse() *
                           frameFollowing(*owner, scene[slot].geometry) *
                           Affine::translation(run.start) * sprite.frame;
            const Vec2 place = std::exchange(sprite.frame.shift, {0, 0});
            after.sprites.push_back(std::move(sprite));
            after.place(run.layer, static_cast<std::uint32_t>(after.sprites.size() - 1), place);
        }
    }
    art.pieces = std::move(after);
    return art;
}

} // namespace colisa
