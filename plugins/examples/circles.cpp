// The shortest useful plugin: a test for two circles. Pairs of other kinds pass through it.
#include <colisa/plugin.hpp>

namespace {

bool collide(const colisa::Circle& a, const colisa::Circle& b) {
    // Touching is colliding, so this is <= and not <.
    return colisa::length(b.center - a.center) <= a.radius + b.radius;
}

} // namespace

COLISA_PLUGIN(
    colisa::pairTest<collide>({.name = "example-circles",
                               .summary = "Two circles meet; pairs of other kinds are kept",
                               .exactOn = COLISA_CIRCLE}))
