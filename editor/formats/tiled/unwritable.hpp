#pragma once

#include "formats/diagnostics.hpp"
#include "formats/tiled/element.hpp"

namespace colisa::tiled {

/// Names all that the element holds, at any depth, which an export could not.
void findUnwritable(const Element& element, ImportWarnings& warnings);

} // namespace colisa::tiled
