// A user's plugin file: what it declares, and its functions.

import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";

import { isHelper } from "./helpers.mjs";
import { QUESTIONS } from "./questions.mjs";
import { KINDS, Shape } from "./shapes.mjs";

const NO_SHAPE = 0xffffffff;
const BATCH = 2048;
const NOTHING = 2;

export class Plugin {
    /**
     * Runs the file, which may be a CommonJS module or an ES module.
     * @param {string} path
     */
    static async load(path) {
        globalThis.require = createRequire(path); // an ES module has none of its own
        if (!path.endsWith("js")) { // `import` refuses a suffix in capitals
            return new Plugin(globalThis.require(path));
        }
        const module = await import(pathToFileURL(path).href);
        return new Plugin({ ...module.default, ...module });
    }

    /** @param {Record<string, any>} names What the file exports. */
    constructor(names) {
        this.names = names;
        /** @type {string[]} */
        this.functions = ["collide", "pairs", ...Object.values(QUESTIONS).map(({ name }) => name)]
            .filter((name) => typeof names[name] === "function");
        if (this.functions.length === 0) {
            throw new TypeError("it exports neither collide(a, b) nor pairs(shapes), nor any of" +
                " ray, cast, distance and contact. Add module.exports = { collide }, or write" +
                " export before the function");
        }
        /** @type {Record<string, number>} */
        this.values = {};
        const asked = Array.isArray(names.QUESTIONS) ? ["collide", "pairs", ...names.QUESTIONS] : null;
        this.helpers = !asked && (names.collide || names.pairs) ? this.findHelpers() : [];
        this.functions = this.functions
            .filter((name) => asked?.includes(name) ?? !this.helpers.includes(name));
    }

    /** @returns {string[]} */
    findHelpers() {
        const { PARAMETERS = {} } = this.names;
        const defaults = Object.fromEntries(
            Object.entries(PARAMETERS).map(([name, numbers]) => [name, numbers?.[0]]));
        const kindsIn = (/** @type {unknown} */ value) =>
            listed(value).split(",").filter((word) => [...KINDS.values()].includes(word));
        const [paired, kinds] = [kindsIn(this.names.PAIRINGS), kindsIn(this.names.KINDS)];
        const shown = kinds.length > 0 ? kinds : [...KINDS.values()];
        const pairings = paired.length > 1
            ? paired.flatMap((kind, at) => (at % 2 === 1 ? [[paired[at - 1], kind]] : []))
            : shown.flatMap((a) => shown.map((b) => [a, b]));
        return Object.values(QUESTIONS)
            .filter(({ name }) => this.functions.includes(name))
            .filter((question) => isHelper(question, this.names, defaults, pairings))
            .map(({ name }) => name);
    }

    /** @param {Float64Array} values One for each parameter. */
    setValues(values) {
        const parameters = Object.keys(this.names.PARAMETERS ?? {});
        this.values = Object.fromEntries(parameters.map((name, index) => [name, values[index]]));
    }

    /** Keys and values, as docs/sdk.md lists them. */
    declarations() {
        const { CONVENTIONS = {}, PARAMETERS = {} } = this.names;
        if (typeof CONVENTIONS !== "object" || Array.isArray(CONVENTIONS)) {
            throw new TypeError('CONVENTIONS must be an object, such as {touching: "apart"}');
        }
        const given = ["SUMMARY", "KINDS", "EXACT_ON", "PAIRINGS", "PRECISION"]
            .filter((key) => this.names[key] !== undefined);
        return [
            ...this.functions.map((name) => [name, ""]),
            ["helpers", this.helpers.join(", ")],
            ...given.map((key) => [key, listed(this.names[key])]),
            ["CONVENTIONS", listed(Object.entries(CONVENTIONS).map((entry) => entry.join("=")))],
            ...Object.entries(PARAMETERS).map((entry) => ["parameter", parameterText(...entry)]),
        ];
    }

    /**
     * A flag for each pair.
     * @param {Shape[]} shapes The two of each pair, one after the other.
     */
    keeps(shapes) {
        const flags = new Uint8Array(shapes.length / 2);
        for (let pair = 0; pair < flags.length; ++pair) {
            const answer = this.names.collide(shapes[2 * pair], shapes[2 * pair + 1], this.values);
            if (answer instanceof Promise) {
                throw new TypeError("collide(a, b) returned a promise. It must not be async");
            }
            // A library's null means "no hit", so only undefined is taken for a missing return.
            flags[pair] = answer === undefined ? NOTHING : Number(Boolean(answer));
        }
        return flags;
    }

    /**
     * Batches of the pairs among the shapes.
     * @param {Shape[]} shapes
     */
    *find(shapes) {
        const count = shapes.length;
        const found = this.names.pairs(shapes, this.values);
        if (!found?.[Symbol.iterator]) {
            throw new TypeError(`pairs(shapes) returned ${inspect(found)}. Return or yield the` +
                " positions [i, j] of each pair");
        }
        const isPlace = (/** @type {unknown} */ item) =>
            item instanceof Shape || Number.isInteger(item);
        const indexOf = (/** @type {Shape | number} */ item) => {
            const index = item instanceof Shape ? Shape.indexOf(item) : item;
            return index >= 0 && index < count ? index : NO_SHAPE;
        };
        let batch = [];
        for (const pair of found) {
            if (pair?.length !== 2 || !isPlace(pair[0]) || !isPlace(pair[1])) {
                throw new TypeError(`pairs(shapes) gave ${inspect(pair).slice(0, 80)}, which is` +
                    " not two positions or two shapes");
            }
            batch.push(indexOf(pair[0]), indexOf(pair[1]));
            if (batch.length >= BATCH) {
                yield batch;
                batch = [];
            }
        }
        yield batch;
    }
}

/**
 * Words separated by commas, however deeply they are nested.
 * @param {unknown} value
 */
function listed(value) {
    return String(value instanceof Set ? [...value] : value);
}

/**
 * @param {string} name
 * @param {unknown} numbers
 */
function parameterText(name, numbers) {
    if (!Array.isArray(numbers) || numbers.length !== 3 ||
        !(numbers[1] <= numbers[0] && numbers[0] <= numbers[2])) {
        throw new TypeError(`PARAMETERS.${name} must be [default, least, most]`);
    }
    return [numbers.every(Number.isInteger) ? "whole" : "real", ...numbers, name].join(" ");
}
