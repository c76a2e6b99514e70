// A probe is something to ask about a scene that is no part of it, such as a ray.
#pragma once

#include "scene/shape.hpp"

namespace colisa {

/// Which shapes meet this box?
struct RegionProbe {
    static constexpr const char* kind = "region";
    Aabb box;
    bool operator==(const RegionProbe&) const = default;
};

/// What does this ray hit first?
struct RayProbe {
    static constexpr const char* kind = "ray";
    Vec2 start, end;
    bool operator==(const RayProbe&) const = default;
};

/// How far can this shape travel?
struct CastProbe {
    static constexpr const char* kind = "cast";
    ShapeId shape;
    Vec2 move;
    bool operator==(const CastProbe&) const = default;
};

/// How far apart are these two shapes, or what parts them?
struct PairProbe {
    static constexpr const char* kind = "pair";
    ShapeId a, b;
    bool operator==(const PairProbe&) const = default;
};

using Probe = std::variant<RegionProbe, RayProbe, CastProbe, PairProbe>;

/// Calls `visit(key, field)` for each field of a probe, in the scene file's order and by its key. A
/// field is a Vec2 or a ShapeId.
template <class MaybeConstProbe, class Visit>
void forEachProbeField(MaybeConstProbe& probe, const Visit& visit) {
    std::visit(
        [&](auto& own) {
            if constexpr (requires { own.box; }) {
                visit("min", own.box.min);
                visit("max", own.box.max);
            } else if constexpr (requires { own.start; }) {
                visit("start", own.start);
                visit("end", own.end);
            } else if constexpr (requires { own.move; }) {
                visit("shape", own.shape);
                visit("by", own.move);
            } else {
                visit("a", own.a);
                visit("b", own.b);
            }
        },
        probe);
}

/// The same, for the fields of one type alone.
template <class Wanted, class MaybeConstProbe, class Visit>
void forEachProbeFieldOf(MaybeConstProbe& probe, const Visit& visit) {
    forEachProbeField(probe, [&]<class Field>(const char* key, Field& field) {
        if constexpr (std::is_same_v<std::remove_const_t<Field>, Wanted>) {
            visit(key, field);
        }
    });
}

inline const char* probeKind(const Probe& probe) {
    return std::visit([](const auto& own) { return own.kind; }, probe);
}

/// The ids of the shapes that it is about.
inline std::vector<ShapeId> shapesNamedBy(const Probe& probe) {
    std::vector<ShapeId> ids;
    forEachProbeFieldOf<ShapeId>(probe,
                                 [&](const char* /*key*/, ShapeId id) { ids.push_back(id); });
    return ids;
}

} // namespace colisa
