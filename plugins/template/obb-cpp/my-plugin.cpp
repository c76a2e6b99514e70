// Exercise: write the OBB test.
//
//     cmake -S . -B build && cmake --build build
//     colisa check "build/my-plugin.so"
//
// An obb has a `center`, its `half` sizes, and `axis`, the unit vector along which it reaches
// half.x. It reaches half.y along perpendicular(axis). Points have + - * /, dot and cross.
#include <colisa/plugin.hpp>

namespace {

// Two boxes are apart if, along some axis, the distance between their centres is more than their
// two reaches. Four axes are enough: which? Touching is colliding.
bool boxesCollide([[maybe_unused]] const colisa::Obb& a, [[maybe_unused]] const colisa::Obb& b) {
    return true;
}

} // namespace

// The summary tells `check` which exercise to mark.
COLISA_PLUGIN(colisa::pairTest<boxesCollide>(
    {.name = "my-plugin", .summary = "Exercise: obb", .exactOn = COLISA_OBB}))
