#pragma once

#include "reference/referee.hpp"

namespace colisa::reference {

/// Decides a borderline pair in integers, if its numbers are so simple that any correct formula is
/// exact on them. That catches `<` written for `<=`. It applies to aabbs and circles whose numbers
/// are integers of up to 24 bits (10 in single precision) times a shared power of two.
Meeting judgeWholeNumbers(const colisa_shape& a, const colisa_shape& b, std::uint32_t precision);

} // namespace colisa::reference
