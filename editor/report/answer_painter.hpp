// Probes, and the answers to them, over a scene.
#pragma once

#include "paint/scene_painter.hpp"
#include "questions/judgement.hpp"

namespace colisa {

/// Each region's box, and each ray's whole length.
void paintProbes(QPainter& painter, std::span<const Probe> probes, const Camera& camera,
                 const Theme& theme);

/// The referee's are wide and soft, and a chain's are thin lines over them, so that any difference
/// shows.
void paintAnswers(QPainter& painter, std::span<const AnswerMark> answers, const Camera& camera,
                  const Theme& theme);

/// A key to the sources that are present, with its bottom left corner at `corner`.
void paintAnswerLegend(QPainter& painter, std::span<const AnswerMark> answers, QPointF corner,
                       const Theme& theme);

} // namespace colisa
