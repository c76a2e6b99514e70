#pragma once

#include "gui/editing/tools/tool.hpp"

namespace colisa {

void paintFeedback(QPainter& painter, const Feedback& feedback, QPointF pointer,
                   const Camera& camera, const Theme& theme);

} // namespace colisa
