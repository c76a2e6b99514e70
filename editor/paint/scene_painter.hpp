// A scene's shapes, on any QPainter.
#pragma once

#include "paint/camera.hpp"
#include "paint/theme.hpp"
#include "scene/live_scene.hpp"

#include <QImage>
#include <QPainter>

namespace colisa {

/// What to draw, and how.
struct SceneLook {
    const LiveScene& live;
    const Theme& theme;
    Camera camera;
    bool showCollisions = true;
    const std::vector<bool>* selected = nullptr; ///< By slot. It may be shorter than the scene.
    bool isOverArt = false; ///< Shapes are then outlines, so that the art shows through.

    bool isSelected(Slot slot) const {
        return selected && toInteger(slot) < selected->size() && (*selected)[toInteger(slot)];
    }
    bool isColliding(Slot slot) const { return showCollisions && live.collides(slot); }
    bool isSunk(Slot slot) const { return showCollisions && live.isSunk(slot); }
};

/// Every visible shape, smoothly. One that is sunk in another is red and hatched, and one that only
/// rests on another has an amber outline. Static ones are filled more heavily. A sensor is dashed,
/// and a one-way platform has arrows on its top.
void paintShapes(QPainter& painter, const SceneLook& look);

/// The same on an image, on every core. With more than `mostSmooth` shapes in view they are not
/// smoothed, and with four times that rasteriseShapes draws them. Returns whether they are smooth.
bool paintShapes(QImage& image, const SceneLook& look, std::size_t mostSmooth);

/// The world's box, if the scene has one.
void paintWorld(QPainter& painter, const SceneLook& look);

/// Writes the shapes in `region` straight into a 32-bit image, without smoothing and in no
/// particular order. It is for views of more shapes than QPainter can draw in a frame.
/// `band` is the view's rows from `top` on.
void rasteriseShapes(QImage& band, int top, const SceneLook& look, const Aabb& region);

} // namespace colisa
