// What the tools that draw new shapes share.
#pragma once

#include "gui/editing/tools/tool.hpp"

namespace colisa {

/// The edit that adds a shape to the current layer. It is static if all the others there are.
Edit drawEdit(const Document& document, Geometry geometry);

/// Says so if the current layer is hidden or locked.
std::optional<Message> drawingProblem(const Document& document);

/// A shape's sizes, to show beside the pointer.
QString sizeReadout(const Geometry& geometry);

} // namespace colisa
