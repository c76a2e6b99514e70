// SAT.js, which `npm install sat` puts beside this file or in any folder above it.
const SAT = require("sat");

const SUMMARY = "SAT.js's tests of circles and convex polygons";
const KINDS = ["aabb", "circle", "polygon"];
const CONVENTIONS = { winding: "anticlockwise", convex: true, zero_sizes: false };

/** @typedef {Record<string, any>} Shape */

/** @param {number[]} point */
const vector = ([x, y]) => new SAT.Vector(x, y);

/** @param {Shape} shape */
const circle = (shape) => new SAT.Circle(vector(shape.center), shape.radius);

/** @param {Shape} shape */
function polygon(shape) {
    const [left, bottom, right, top] = shape.bounds;
    return shape.kind === "aabb"
        ? new SAT.Box(vector(shape.min), right - left, top - bottom).toPolygon()
        : new SAT.Polygon(new SAT.Vector(), shape.points.map(vector));
}

/**
 * @param {Shape} a
 * @param {Shape} b
 */
function collide(a, b) {
    if (a.kind === "circle") {
        return b.kind === "circle"
            ? SAT.testCircleCircle(circle(a), circle(b))
            : SAT.testCirclePolygon(circle(a), polygon(b));
    }
    return b.kind === "circle"
        ? SAT.testPolygonCircle(polygon(a), circle(b))
        : SAT.testPolygonPolygon(polygon(a), polygon(b));
}

module.exports = { SUMMARY, KINDS, CONVENTIONS, collide };
