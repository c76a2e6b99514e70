// A flat scene in one block of memory, which is how shapes reach a worker.
#pragma once

#include <colisa/plugin.h>

#include <cstddef>

namespace colisa {

/// How many polygons and polylines it has.
std::size_t outlineCount(const colisa_scene& scene);

/// How many rings its points are in: those of the outlines, and then those of any holes.
std::size_t ringCount(const colisa_scene& scene);

std::size_t packedSize(const colisa_scene& scene);

/// `block` has packedSize(scene) bytes. Each array is a whole number of cache lines from its start.
void pack(const colisa_scene& scene, std::byte* block);

/// The result points into `block`.
colisa_scene unpack(const std::byte* block);

} // namespace colisa
