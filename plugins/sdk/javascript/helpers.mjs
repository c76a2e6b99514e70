// Tells a question from a helper that only has its name.
//
// A plugin with `collide` or `pairs` may also export a `distance(p, q)` of its own, for points. That
// must not be asked about shapes. So in such a plugin, each function with a question's name is tried
// on plain shapes. One that `collide` or `pairs` names must answer sensibly for every pairing. Any
// other is a helper only if it does not take shapes at all. A plugin that lists its QUESTIONS is not
// guessed at.

import { numbersOf } from "./questions.mjs";
import { KINDS, Point, Scene } from "./shapes.mjs";

/** @typedef {import("./questions.mjs").Question} Question */

/** A function that reads one of these is meant for shapes, even if it fails. */
const SHAPE_KEYS = /\.(kind|center|radius|half|points|bounds)\b/;

/**
 * Two shapes that each reach 2 to the left and to the right.
 * @param {string[]} kinds
 * @param {number} apart
 */
function samples(kinds, apart) {
    const records = new Float64Array(16);
    const points = [0, apart].flatMap((x, place) => {
        /** @type {Record<string, number[]>} */
        const numbers = {
            aabb: [x - 2, -2, x + 2, 2, 1, 0, 0], circle: [x, 0, x, 0, 1, 0, 2],
            obb: [x, 0, 2, 2, 1, 0, 0], capsule: [x - 1, 0, x + 1, 0, 1, 0, 1],
        };
        const bit = [...KINDS.keys()].find((key) => KINDS.get(key) === kinds[place]);
        records.set(numbers[kinds[place]] ?? [], 8 * place);
        new Uint32Array(records.buffer).set([Number(bit), place], 16 * place + 14);
        return [x - 2, 0, x, -2, x + 2, 0, x, 2];
    });
    const arrays = [records, Float64Array.from(points), Uint32Array.of(0, 4, 8),
        BigInt64Array.of(1n, 2n), new Float64Array(2), new Uint8Array(), new Uint8Array()];
    return new Scene(arrays.map(({ buffer }) => /** @type {ArrayBuffer} */ (buffer))).all();
}

/**
 * What it answers for shapes that it should hit or find, and whether that is about right.
 * @param {Question} question
 * @param {(...given: unknown[]) => unknown} call
 * @param {string[]} kinds
 */
function trial(question, call, kinds) {
    const [far, near] = [samples(kinds, 10), samples(kinds, 1)];
    const [ray, move] = [[new Point(-9, -0.5), new Point(0, -0.5)], new Point(9, 0.5)];
    /** @type {Record<string, unknown[]>} */
    const given = {
        ray: [far[0], ...ray], cast: [...far, move], distance: far, contact: near,
        rays: [far, [ray]], casts: [far, [[far[0], move]]],
    };
    const numbers = numbersOf(question, call(...given[question.name]));
    const isSensible = question.name === "distance"
        ? Math.abs(numbers[1] - 6) < 0.1 && numbersOf(question, call(...near))[1] === 0
        : numbers.slice(1).some(Boolean);
    return { takesShapes: numbers.every(Number.isFinite), isSensible };
}

/**
 * @param {Question} question
 * @param {Record<string, any>} names What the file exports.
 * @param {Record<string, number>} values Of its parameters.
 * @param {string[][]} pairings The kinds to try it on.
 */
export function isHelper(question, names, values, pairings) {
    const call = (/** @type {unknown[]} */ ...given) => names[question.name](...given, values);
    const isUsed = new RegExp(`\\b${question.name}\\(`).test(`${names.collide}${names.pairs}`);
    if (!isUsed && SHAPE_KEYS.test(String(names[question.name]))) {
        return false;
    }
    const trials = pairings.map((kinds) => {
        try {
            return trial(question, call, kinds);
        } catch (error) {
            const takesShapes = !(error instanceof TypeError) || error.message.includes(question.form);
            return { takesShapes, isSensible: false };
        }
    });
    return isUsed ? !trials.every((each) => each.isSensible)
        : !trials.some((each) => each.takesShapes);
}
