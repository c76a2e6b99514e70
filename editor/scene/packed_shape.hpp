// A shape as a row of 64-bit words, in which two states of it are quick to compare and to store.
#pragma once

#include "scene/shape.hpp"

namespace colisa {

/// The id is the first word, and every number has a word of its own. So a shape that has only moved
/// differs in a few words. No words stand for no shape.
using PackedShape = std::vector<std::uint64_t>;

/// Replaces what `packed` held, and reuses its memory.
void packShape(const Shape& shape, PackedShape& packed);
Shape unpackShape(const PackedShape& packed);

} // namespace colisa
