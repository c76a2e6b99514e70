// A detector for colisa. As it stands it tests two circles: change it to test what you like.
//
//     colisa check "my-plugin.js"
//
// A shape has id, kind, bounds (min_x, min_y, max_x, max_y), and by its kind:
//
//     aabb      min, max
//     circle    center, radius
//     obb       center, half, angle (degrees, anticlockwise), radians
//     capsule   a, b, radius
//     polygon   points
//     polyline  points
//
// A point is an array [x, y], which also has .x and .y. For an index, export pairs(shapes) in place
// of collide, and return or yield the positions [i, j] of each pair in that list, once.

const SUMMARY = "Two circles meet";

// It is asked about these kinds, and judged exact on them. Other pairs are kept, for a later link
// to decide.
const KINDS = ["circle"];

/** @typedef {{center: number[], radius: number}} Circle */

/**
 * @param {Circle} a
 * @param {Circle} b
 */
function collide(a, b) {
    const x = b.center[0] - a.center[0];
    const y = b.center[1] - a.center[1];
    // Touching is colliding, so this is <= and not <.
    return Math.sqrt(x * x + y * y) <= a.radius + b.radius;
}

module.exports = { SUMMARY, KINDS, collide };
