// Exercise: write a quadtree.
//
//     colisa check "my-plugin.js"
//
// As it stands this is right, but it tests every pair. Make it report the same pairs, each once, in
// a time that grows less than quadratically. Decide what to do with a box that lies across a split,
// and when to stop splitting: boxes may coincide, and scenes are of any size and in any place.

// This tells `check` which exercise to mark.
const SUMMARY = "Exercise: quadtree";

const EXACT_ON = ["aabb"];

/** @typedef {{min_x: number, min_y: number, max_x: number, max_y: number}} Bounds */

/**
 * Returns the positions [i, j] of each pair of shapes whose bounds meet.
 * @param {{bounds: Bounds}[]} shapes
 */
function pairs(shapes) {
    const boxes = shapes.map((shape) => shape.bounds);
    const found = [];
    for (let i = 0; i < boxes.length; ++i) {
        for (let j = i + 1; j < boxes.length; ++j) {
            const a = boxes[i];
            const b = boxes[j];
            if (a.min_x <= b.max_x && b.min_x <= a.max_x &&
                a.min_y <= b.max_y && b.min_y <= a.max_y) {
                found.push([i, j]);
            }
        }
    }
    return found;
}

module.exports = { SUMMARY, EXACT_ON, pairs };
