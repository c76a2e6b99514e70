#pragma once

#include "gui/editing/tools/tool.hpp"

namespace colisa {

/// A drag of a layer of art that is not locked. It shows as the layer's bounds, and moves the art
/// when it ends.
class PictureDrag {
public:
    /// For the front one under the pointer, if there is any.
    static std::optional<PictureDrag> at(const ToolContext& context, const Pointer& pointer);

    /// Its top left corner snaps.
    void move(const ToolContext& context, const Pointer& pointer, Feedback& feedback);
    Edit finish(const Document& document) const;

private:
    PictureDrag(std::size_t layer, const Aabb& bounds, Vec2 grip)
        : m_layer(layer), m_bounds(bounds), m_grip(grip) {}

    std::size_t m_layer;
    Aabb m_bounds;
    Vec2 m_grip;
    Vec2 m_shift{0, 0};
};

} // namespace colisa
