#pragma once

#include "reference/referee.hpp"

namespace colisa::reference {

/// Settles a borderline pair strictly where every sound formula is exact, so that `<` written for
/// `<=` is caught. That is for aabbs and circles whose numbers are integers of up to 24 bits (10 in
/// single precision) times a shared power of two. Any other pair stays Borderline.
Meeting judgeWholeNumbers(const colisa_shape& a, const colisa_shape& b, std::uint32_t precision);

} // namespace colisa::reference
