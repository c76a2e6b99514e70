// The kinds of shape by name, as files, plugins and results spell them.
#pragma once

#include <colisa/plugin.h>

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace colisa {

inline constexpr std::array<std::uint32_t, 6> everyKind{
    COLISA_AABB, COLISA_CIRCLE, COLISA_OBB, COLISA_CAPSULE, COLISA_POLYGON, COLISA_POLYLINE};

/// The name of one kind.
inline const char* kindName(std::uint32_t kind) {
    static constexpr std::array namesByBit{"aabb",    "circle",  "obb",
                                           "capsule", "polygon", "polyline"};
    return namesByBit.at(static_cast<std::size_t>(std::countr_zero(kind)));
}

/// The names of a set of kinds.
inline std::vector<std::string> kindNames(std::uint32_t kinds) {
    std::vector<std::string> names;
    for (const std::uint32_t kind : everyKind) {
        if ((kinds & kind) != 0) {
            names.emplace_back(kindName(kind));
        }
    }
    return names;
}

} // namespace colisa
