// Logs a game's shapes, and the pairs that it finds to collide, for colisa to open.
//
//     import { Recorder } from "./colisa_recorder.mjs";
//     const recorder = new Recorder({ yDown: true }); // y points down on a canvas
//
//     // In each frame, where the game looks for collisions:
//     recorder.box(playerId, player.x, player.y, player.width, player.height, { layer: "player" });
//     recorder.circle(ballId, ball.x, ball.y, ball.radius, { layer: "balls" });
//     recorder.pair(playerId, ballId); // optional: each pair that the game found
//     recorder.endFrame();
//
//     // At the end, or on a key. Node.js writes the files, and a browser downloads them.
//     await recorder.save("run.csv");
//
// Then run `colisa run.csv`, or `colisa compare run.csv --pairs run.pairs.csv`.
//
// An id is a whole number or a name, and stays with its shape from frame to frame. Two static shapes
// are never a pair.

/** @typedef {number | bigint | string} Id */
/** @typedef {{layer?: string, isStatic?: boolean}} Traits */

const columns = [
    "x", "y", "radius", "min_x", "min_y", "max_x", "max_y", "half_width", "half_height",
    "angle_deg", "x1", "y1", "x2", "y2", "wkt",
];

export class Recorder {
    frame = 0;
    #up;
    #shapes = [`frame,id,kind,layer,static,${columns.join(",")}\n`];
    #pairs = ["frame,a,b\n"];
    #newShapes = "";
    #newPairs = "";

    constructor({ yDown = false } = {}) {
        this.#up = yDown ? -1 : 1;
    }

    /**
     * x and y are its centre.
     * @param {Id} id @param {number} x @param {number} y @param {number} radius
     * @param {Traits} [traits]
     */
    circle(id, x, y, radius, traits) {
        this.#add(id, "circle", { x, y: y * this.#up, radius }, traits);
    }

    /**
     * An upright box. x and y are its corner of least x and y: on a canvas, the top left.
     * @param {Id} id @param {number} x @param {number} y
     * @param {number} width @param {number} height @param {Traits} [traits]
     */
    box(id, x, y, width, height, traits) {
        const [min_y, max_y] = this.#up > 0 ? [y, y + height] : [-(y + height), -y];
        this.#add(id, "aabb", { min_x: x, min_y, max_x: x + width, max_y }, traits);
    }

    /**
     * x and y are its centre. It is turned from the game's x axis towards its y axis.
     * @param {Id} id @param {number} x @param {number} y
     * @param {number} width @param {number} height @param {number} degrees @param {Traits} [traits]
     */
    turnedBox(id, x, y, width, height, degrees, traits) {
        const half = { half_width: width / 2, half_height: height / 2 };
        const place = { x, y: y * this.#up, angle_deg: degrees * this.#up };
        this.#add(id, "obb", { ...place, ...half }, traits);
    }

    /**
     * All that is within `radius` of a segment.
     * @param {Id} id @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2
     * @param {number} radius @param {Traits} [traits]
     */
    capsule(id, x1, y1, x2, y2, radius, traits) {
        this.#add(id, "capsule", { x1, y1: y1 * this.#up, x2, y2: y2 * this.#up, radius }, traits);
    }

    /**
     * `points` are its corners, in order.
     * @param {Id} id @param {([number, number] | {x: number, y: number})[]} points
     * @param {Traits} [traits]
     */
    polygon(id, points, traits) {
        const ring = [...points, points[0]]
            .map((point) => (Array.isArray(point) ? point : [point.x, point.y]))
            .map(([x, y]) => `${x} ${y * this.#up}`);
        this.#add(id, "polygon", { wkt: `"POLYGON ((${ring.join(", ")}))"` }, traits);
    }

    /**
     * The game found these two to collide in this frame.
     * @param {Id} a @param {Id} b
     */
    pair(a, b) {
        this.#newPairs += `${this.frame},${cell(a)},${cell(b)}\n`;
    }

    endFrame() {
        this.#shapes.push(this.#newShapes);
        this.#pairs.push(this.#newPairs);
        this.#newShapes = this.#newPairs = "";
        this.frame += 1;
    }

    /**
     * Saves the frames that have ended, and the pairs beside them: for run.csv, as run.pairs.csv.
     * @param {string} path
     */
    async save(path) {
        const pairsPath = `${path.replace(/\.[^./\\]*$/, "")}.pairs.csv`;
        await saveFile(path, this.#shapes);
        await saveFile(pairsPath, this.#pairs);
    }

    /**
     * @param {Id} id @param {string} kind @param {Record<string, number | string>} values
     * @param {Traits} [traits]
     */
    #add(id, kind, values, { layer = "", isStatic = false } = {}) {
        const start = [this.frame, cell(id), kind, cell(layer), isStatic ? 1 : 0];
        this.#newShapes += `${[...start, ...columns.map((name) => values[name])].join(",")}\n`;
    }
}

/**
 * An apostrophe keeps a spreadsheet from running a name as a formula. colisa takes it off.
 * @param {Id} value
 */
function cell(value) {
    if (typeof value !== "string" || /^\w*$/.test(value)) {
        return value;
    }
    const guard = /^'*[=+\-@\t\r]/.test(value) ? "'" : "";
    return `"${guard}${value.replaceAll('"', '""')}"`;
}

/** @param {string} path @param {string[]} pieces */
async function saveFile(path, pieces) {
    if (!globalThis.document) {
        const { writeFile } = await import(/* webpackIgnore: true */ "node:fs/promises");
        await writeFile(path, [...pieces]);
    } else {
        const link = globalThis.document.createElement("a");
        link.href = URL.createObjectURL(new Blob(pieces, { type: "text/csv" }));
        link.download = path;
        link.click();
    }
}
