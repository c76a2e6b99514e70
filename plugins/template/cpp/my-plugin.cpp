// A detector for colisa. As it stands it tests two circles: change it to test what you like.
//
//     cmake -S . -B build && cmake --build build
//     colisa check "build/my-plugin.so"
//
// The kinds, each asked about if `collide` takes it:
//
//     colisa::Aabb          min, max
//     colisa::Circle        center, radius
//     colisa::Obb           center, half, axis (the unit vector along which it reaches half.x)
//     colisa::Capsule       a, b, radius
//     colisa::PolygonView   points
//     colisa::PolylineView  points
//     colisa::ShapeView     a std::variant of them all
//
// Points have x and y, + - * /, dot, cross, perpendicular and length. For an index, write a class
// with `find` in place of the function: <colisa/plugin.hpp> says how.
#include <colisa/plugin.hpp>

namespace {

// Pairs of other kinds are kept, for a later link to decide.
bool collide(const colisa::Circle& a, const colisa::Circle& b) {
    // Touching is colliding, so this is <= and not <.
    return colisa::length(b.center - a.center) <= a.radius + b.radius;
}

} // namespace

// exactOn is a claim: among these kinds, it keeps no pair that is apart. Join kinds with |.
COLISA_PLUGIN(colisa::pairTest<collide>({.name = "my-plugin", .exactOn = COLISA_CIRCLE}))
