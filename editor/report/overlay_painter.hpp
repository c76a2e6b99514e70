// What is drawn over the scene for a chain: the pairs on which it and the referee differ, and the
// figures that its detectors draw, such as volumes and cells.
#pragma once

#include "paint/scene_painter.hpp"
#include "questions/judgement.hpp"
#include "scene/collisions.hpp"

#include <QPainter>

namespace colisa {

/// A pair, ready to draw.
struct PairMark {
    JudgedPair::Kind kind;
    Vec2 from, to; ///< The two shapes' pivots.
    Vec2 place;    ///< Between the two, where they come close.
    Slot a{}, b{};
};

std::vector<PairMark> marksFor(std::span<const JudgedPair> pairs, const Scene& scene);

/// Each kind has a symbol and a style of line, as well as a colour.
void paintPairMarks(QPainter& painter, std::span<const PairMark> marks, const Camera& camera,
                    const Theme& theme);

/// A dot for each of the scene's own collisions, in the colour of its shapes.
void paintCollisionMarks(QPainter& painter, std::span<const Collision> collisions,
                         const Camera& camera, const Theme& theme);

/// A key to the kinds that are present, with its top left corner at `corner`.
void paintPairLegend(QPainter& painter, std::span<const PairMark> marks, QPointF corner,
                     const Theme& theme);

Aabb boundsOf(std::span<const Figure> figures);

void paintFigures(QPainter& painter, std::span<const Figure> figures, const Camera& camera,
                  const Theme& theme);

/// COLISA_FIRST for shape A, and so on.
QColor colorOfRole(std::uint32_t role, const Theme& theme);

} // namespace colisa
