#include "runner/protocol/scene_block.hpp"

#include <cstdint>
#include <cstring>

namespace colisa {
namespace {

/// The lengths of the arrays, which follow it in order.
struct BlockHeader {
    std::size_t shapes = 0;
    std::size_t rings = 0;
    std::size_t holeStarts = 0;
    std::size_t points = 0;
    std::size_t groups = 0;
    std::size_t ignored = 0;
    std::size_t details = 0;
};

BlockHeader headerFor(const colisa_scene& scene) {
    BlockHeader header{.shapes = scene.count,
                       .rings = ringCount(scene),
                       .holeStarts = scene.hole_starts ? outlineCount(scene) + 1 : 0,
                       .groups = scene.groups ? scene.count : 0,
                       .ignored = scene.ignored_count,
                       .details = scene.details ? std::strlen(scene.details) + 1 : 0};
    header.points = scene.point_starts[header.rings];
    return header;
}

/// Calls `visit(pointer, offset, bytes)` for each array, and returns the size of the block.
template <class MaybeConstScene, class Visit>
std::size_t forEachArray(MaybeConstScene& scene, const BlockHeader& header, Visit&& visit) {
    constexpr std::size_t cacheLine = 64;
    static_assert(sizeof(BlockHeader) <= cacheLine && sizeof(colisa_shape) == cacheLine);
    std::size_t offset = cacheLine;
    const auto array = [&](auto& pointer, std::size_t count) {
        const std::size_t bytes = count * sizeof *pointer;
        if (bytes > 0) {
            visit(pointer, offset, bytes);
        }
        offset += (bytes + cacheLine - 1) / cacheLine * cacheLine;
    };
    array(scene.shapes, header.shapes);
    array(scene.points, header.points);
    array(scene.point_starts, header.rings + 1);
    array(scene.hole_starts, header.holeStarts);
    array(scene.ids, header.shapes);
    array(scene.angles, header.shapes);
    array(scene.groups, header.groups);
    array(scene.ignored, header.ignored);
    array(scene.details, header.details);
    return offset;
}

} // namespace

std::size_t outlineCount(const colisa_scene& scene) {
    for (std::uint32_t index = scene.count; index > 0; --index) {
        if (const colisa_shape& shape = scene.shapes[index - 1]; shape.kind >= COLISA_POLYGON) {
            return shape.outline + 1; // they are numbered in order
        }
    }
    return 0;
}

std::size_t ringCount(const colisa_scene& scene) {
    return scene.hole_starts ? scene.hole_starts[outlineCount(scene)] : outlineCount(scene);
}

std::size_t packedSize(const colisa_scene& scene) {
    return forEachArray(scene, headerFor(scene), [](const void*, std::size_t, std::size_t) {});
}

void pack(const colisa_scene& scene, std::byte* block) {
    const BlockHeader header = headerFor(scene);
    std::memcpy(block, &header, sizeof header);
    forEachArray(scene, header, [&](const void* array, std::size_t offset, std::size_t bytes) {
        std::memcpy(block + offset, array, bytes);
    });
}

colisa_scene unpack(const std::byte* block) {
    BlockHeader header;
    std::memcpy(&header, block, sizeof header);
    colisa_scene scene{};
    scene.size = sizeof scene;
    scene.count = static_cast<std::uint32_t>(header.shapes);
    scene.ignored_count = header.ignored;
    forEachArray(scene, header, [&]<class T>(const T*& array, std::size_t offset, std::size_t) {
        array = reinterpret_cast<const T*>(block + offset);
    });
    return scene;
}

} // namespace colisa
