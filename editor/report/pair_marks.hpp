// Where a chain and the referee differ, drawn over the scene.
#pragma once

#include "paint/camera.hpp"
#include "paint/theme.hpp"
#include "questions/judgement.hpp"

#include <QPainter>

namespace colisa {

/// A pair, ready to draw.
struct PairMark {
    JudgedPair::Kind kind;
    Vec2 from, to; ///< The two shapes' pivots.
    Vec2 place;    ///< Between the two, where they come close.
};

std::vector<PairMark> marksFor(std::span<const JudgedPair> pairs, const Scene& scene);

/// Each kind has a symbol and a style of line, as well as a colour.
void paintPairMarks(QPainter& painter, std::span<const PairMark> marks, const Camera& camera,
                    const Theme& theme);

/// A key to the kinds that are present, with its top left corner at `corner`.
void paintPairLegend(QPainter& painter, std::span<const PairMark> marks, QPointF corner,
                     const Theme& theme);

} // namespace colisa
