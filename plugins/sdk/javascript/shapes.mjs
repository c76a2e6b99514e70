// Shapes, made from the flat arrays of colisa/plugin.h.

export const KINDS = new Map([[1, "aabb"], [2, "circle"], [4, "obb"], [8, "capsule"],
    [16, "polygon"], [32, "polyline"]]);
const RECORD_BYTES = 64;

/**
 * An array [x, y], whose numbers can also be read by name.
 * @extends {Array<number>}
 */
export class Point extends Array {
    get x() { return this[0]; }
    get y() { return this[1]; }
}

/**
 * The least upright box that holds a shape, as an array [min_x, min_y, max_x, max_y].
 * @extends {Array<number>}
 */
export class Bounds extends Array {
    get min_x() { return this[0]; }
    get min_y() { return this[1]; }
    get max_x() { return this[2]; }
    get max_y() { return this[3]; }
    get min() { return new Point(this[0], this[1]); }
    get max() { return new Point(this[2], this[3]); }
}

/**
 * The keys that the kinds have in a scene file, and an obb's `radians` and unit vector `axis`. A
 * shape has only those of its own kind.
 * @typedef {object} Geometry
 * @property {Point} min
 * @property {Point} max
 * @property {Point} center
 * @property {number} radius
 * @property {Point} half
 * @property {number} angle In degrees, anticlockwise.
 * @property {number} radians
 * @property {Point} axis
 * @property {Point} a
 * @property {Point} b
 * @property {Point[]} points
 * @property {Point[][]} holes A polygon's. Empty unless the plugin's CONVENTIONS ask for them.
 *
 * @typedef {Shape & Geometry} AnyShape
 */

/** What every kind has. The getters work out, on first use, what few plugins ask for. */
export class Shape {
    #scene;
    #index;
    /** @type {Bounds | undefined} */
    #bounds;

    /**
     * @param {Scene} scene
     * @param {number} index
     */
    constructor(scene, index) {
        this.#scene = scene;
        this.#index = index;
        this.id = Number(scene.ids[index]);
        this.kind = scene.kindAt(index);
        Object.assign(this, scene.geometryAt(index));
    }

    /** @param {Shape} shape */
    static indexOf(shape) { return shape.#index; }

    /** @returns {Bounds} */
    get bounds() { return this.#bounds ??= boundsOf(this.#scene.at(this.#index)); }

    get #details() { return this.#scene.detailsAt(this.#index); }
    get name() { return this.#details.name ?? ""; }
    get layer() { return this.#details.layer ?? ""; }
    get static() { return this.#details.static ?? false; }
    get velocity() { return new Point(...this.#details.velocity ?? [0, 0]); }
    get spin() { return this.#details.spin ?? 0; }
    get properties() { return this.#details.properties ?? {}; }
}

// Other libraries' shapes have these. As undefined, they would make every comparison false.
for (const name of ["x", "y", "width", "height"]) {
    Object.defineProperty(Shape.prototype, name, {
        get() {
            throw new TypeError(`a shape has no ${name}. One of kind ${this.kind} has: ` +
                Object.keys(this).join(", "));
        },
        set(value) { Object.defineProperty(this, name, { value, writable: true }); },
    });
}

/** @param {AnyShape} shape */
function boundsOf(shape) {
    let wide = shape.radius ?? 0;
    let high = wide;
    if (shape.kind === "obb") {
        const [cosine, sine] = [Math.abs(shape.axis.x), Math.abs(shape.axis.y)];
        wide = cosine * shape.half.x + sine * shape.half.y;
        high = sine * shape.half.x + cosine * shape.half.y;
    }
    const points = shape.points ??
        [shape.min, shape.max, shape.center, shape.a, shape.b].filter(Boolean);
    let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { x, y } of points) {
        left = Math.min(left, x);
        bottom = Math.min(bottom, y);
        right = Math.max(right, x);
        top = Math.max(top, y);
    }
    return new Bounds(left - wide, bottom - high, right + wide, top + high);
}

/** The shapes of one run by index, each made when it is first asked for. */
export class Scene {
    /** @param {ArrayBuffer[]} arrays */
    constructor([records, points, starts, ids, angles, details, holeStarts]) {
        this.count = records.byteLength / RECORD_BYTES;
        this.records = records;
        this.points = new Float64Array(points);
        this.starts = new Uint32Array(starts);
        this.holeStarts = new Uint32Array(holeStarts);
        this.ids = new BigInt64Array(ids);
        this.angles = new Float64Array(angles);
        this.detailsText = details;
        /** @type {Record<number, Record<string, any>> | undefined} */
        this.details = undefined;
        /** @type {Shape[]} */
        this.shapes = Array(this.count);
    }

    /** @param {number} index */
    at(index) {
        return /** @type {AnyShape} */ (this.shapes[index] ??= new Shape(this, index));
    }

    all() {
        return Array.from({ length: this.count }, (_, index) => this.at(index));
    }

    /**
     * A record ends in its kind and its outline's number.
     * @param {number} index
     */
    endOf(index) {
        return new Uint32Array(this.records, (index + 1) * RECORD_BYTES - 8, 2);
    }

    /** @param {number} index */
    kindAt(index) {
        return String(KINDS.get(this.endOf(index)[0]));
    }

    /**
     * @param {number} index
     * @returns {Partial<Geometry>}
     */
    geometryAt(index) {
        const [ax, ay, bx, by, ux, uy, radius] =
            new Float64Array(this.records, index * RECORD_BYTES, 7);
        const [a, b, angle] = [new Point(ax, ay), new Point(bx, by), this.angles[index]];
        switch (this.kindAt(index)) {
        case "aabb":
            return { min: a, max: b };
        case "circle":
            return { center: a, radius };
        case "obb":
            return {
                center: a, half: b, angle, radians: angle % 360 * Math.PI / 180,
                axis: new Point(ux, uy),
            };
        case "capsule":
            return { a, b, radius };
        case "polygon":
            return { points: this.pointsOf(this.endOf(index)[1]), holes: this.holesAt(index) };
        default:
            return { points: this.pointsOf(this.endOf(index)[1]) };
        }
    }

    /** @param {number} index */
    holesAt(index) {
        const [first = 0, last = 0] = this.holeStarts.subarray(this.endOf(index)[1]);
        return Array.from({ length: last - first }, (_, hole) => this.pointsOf(first + hole));
    }

    /** @param {number} ring */
    pointsOf(ring) {
        const points = [];
        for (let point = this.starts[ring]; point < this.starts[ring + 1]; ++point) {
            points.push(new Point(this.points[2 * point], this.points[2 * point + 1]));
        }
        return points;
    }

    /** @param {number} index */
    detailsAt(index) {
        this.details ??= JSON.parse(Buffer.from(this.detailsText).toString() || "{}");
        return this.details?.[index] ?? {};
    }
}
