// Exercise: write the OBB test.
//
//     colisa check "my-plugin.js"
//
// An obb has a `center`, its `half` sizes, and `axis`, the unit vector along which it reaches
// half.x. It reaches half.y along (-axis.y, axis.x). Each of these has .x and .y.

// This tells `check` which exercise to mark.
const SUMMARY = "Exercise: obb";

const KINDS = ["obb"];

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{center: Point, half: Point, axis: Point}} Obb */

/**
 * Two boxes are apart if, along some axis, the distance between their centres is more than their
 * two reaches. Four axes are enough: which? Touching is colliding.
 * @param {Obb} a
 * @param {Obb} b
 */
function collide(a, b) {
    return a.half.x + b.half.x >= 0; // which is always so: put the real test here
}

module.exports = { SUMMARY, KINDS, collide };
