#pragma once

#include "scene/scene.hpp"

namespace colisa {

/// The move, turn and stretch of a picture that follows a shape, which is now `now`.
Affine frameFollowing(const ArtOwner& owner, const Geometry& now);

/// The scene's art, in which the pictures of these shapes, and of their copies, stay where they are
/// now, and no longer follow them.
Art withPicturesPinned(const Scene& scene, std::span<const Slot> shapes);

} // namespace colisa
