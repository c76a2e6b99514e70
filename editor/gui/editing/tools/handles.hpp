// The grips on a selection, and what dragging each one does.
#pragma once

#include "gui/editing/tools/tool.hpp"
#include "scene/vertices.hpp"

namespace colisa {

/// Pixels within which a handle is under the pointer.
inline constexpr double handleReach = 7;

/// Maps a selected shape, as it was when the drag began, to what the drag makes of it.
using Reshape = std::function<Geometry(const Geometry&)>;

struct Handle {
    enum Style : std::uint8_t { Size, Vertex, NewVertex, Rotate };

    Style style;
    Vec2 place; ///< The point that the drag moves.
    std::function<Reshape(Vec2 to, bool constrained)> drag;
    QPointF offset{};                    ///< From `place` to where it is drawn, in pixels.
    std::optional<VertexPlace> vertex{}; ///< The vertex that it moves or inserts.
};

/// The handles in view, the most important first. A selection that is small on screen gets fewer,
/// so that it can still be grabbed and moved.
std::vector<Handle> handlesFor(const Document& document, const Camera& camera);

void paintHandle(QPainter& painter, Handle::Style style, QPointF at, const Theme& theme,
                 bool active);

} // namespace colisa
