// A plugin's functions for rays, casts, distances and contacts: how each is called, and its answers
// as the numbers of docs/sdk.md.

import { inspect } from "node:util";

import { Point, Shape } from "./shapes.mjs";

/**
 * @typedef {import("./shapes.mjs").Scene} Scene
 *
 * @typedef {object} Question
 * @property {string} name
 * @property {string} form What it must return.
 * @property {number} width How many numbers an answer has, if that is fixed.
 * @property {(scene: Scene, parts: ArrayBuffer[]) => unknown[][]} calls The arguments of each.
 * @property {(answer: any) => number[]} read
 */

const [UNANSWERED, NOTHING, ANSWERED, NO_POINTS] = [0, 1, 2, 3];

/** @param {any} given [x, y], or {x, y}. */
function pointIn(given) {
    return [given.x ?? given[0], given.y ?? given[1]];
}

/** @param {any} answer */
function hitIn(answer) {
    return answer ? [ANSWERED, answer[0], ...pointIn(answer[1])] : [NOTHING];
}

/** @param {any} answer */
function distanceIn(answer) {
    if (Array.isArray(answer)) {
        return [ANSWERED, answer[0], ...pointIn(answer[1]), ...pointIn(answer[2])];
    }
    return answer === null || answer === undefined ? [UNANSWERED] : [NO_POINTS, answer];
}

/** @param {any} answer */
function contactIn(answer) {
    if (!answer) {
        return [NOTHING];
    }
    const [given, normal, depth] = answer;
    const points = typeof given[0] === "object" ? given : [given];
    if (points.length > 2) {
        throw new TypeError("too many points");
    }
    return [ANSWERED, ...pointIn(points[0]), ...pointIn(points.at(-1)), ...pointIn(normal), depth];
}

/** @param {Iterable<any>} answer For each probe: null, [shape, t, normal], or a list of those. */
function sceneHitsIn(answer) {
    return [...answer].flatMap((hits, probe) => {
        if (!hits || hits.length === 0) {
            return [];
        }
        return (Array.isArray(hits[0]) ? hits : [hits]).flatMap((/** @type {any[]} */ hit) => {
            const place = hit[0] instanceof Shape ? Shape.indexOf(hit[0]) : hit[0];
            return [probe, place, ...hitIn(hit.slice(1)).slice(1)];
        });
    });
}

/** @param {ArrayBuffer} data */
function raysIn(data) {
    const numbers = new Float64Array(data);
    const pointAt = (/** @type {number} */ at) => new Point(numbers[at], numbers[at + 1]);
    return Array.from({ length: numbers.length / 4 },
        (_, ray) => [pointAt(4 * ray), pointAt(4 * ray + 2)]);
}

/**
 * @param {Scene} scene
 * @param {ArrayBuffer} data
 */
function castsIn(scene, data) {
    const [numbers, places] = [new Float64Array(data), new Uint32Array(data)];
    return Array.from({ length: numbers.length / 3 }, (_, cast) =>
        [scene.at(places[6 * cast + 4]), new Point(numbers[3 * cast], numbers[3 * cast + 1])]);
}

/** @type {Question["calls"]} */
function rayCalls(scene, [rays, shapes]) {
    const places = new Uint32Array(shapes);
    return raysIn(rays).map((ray, index) => [scene.at(places[index]), ...ray]);
}

/** @type {Question["calls"]} */
function castCalls(scene, [casts, shapes]) {
    const places = new Uint32Array(shapes);
    return castsIn(scene, casts).map(([mover, move], index) =>
        [mover, scene.at(places[index]), move]);
}

/** @type {Question["calls"]} */
function pairCalls(scene, [pairs]) {
    const places = new Uint32Array(pairs);
    return Array.from({ length: places.length / 2 },
        (_, pair) => [scene.at(places[2 * pair]), scene.at(places[2 * pair + 1])]);
}

const HIT = { form: "null or [t, normal]", width: 4, read: hitIn };
const SCENE_HITS = {
    form: "a list that has, for each probe, null, [shape, t, normal] or a list of those",
    width: 0, read: sceneHitsIn,
};

/**
 * By the letter of the request that asks it.
 * @type {Record<string, Question>}
 */
export const QUESTIONS = {
    R: { name: "ray", calls: rayCalls, ...HIT },
    C: { name: "cast", calls: castCalls, ...HIT },
    D: {
        name: "distance", calls: pairCalls, width: 6, read: distanceIn,
        form: "a number, or [number, point on a, point on b]",
    },
    M: {
        name: "contact", calls: pairCalls, width: 8, read: contactIn,
        form: "null or [one or two points, normal, depth]",
    },
    W: { name: "rays", calls: (scene, [rays]) => [[scene.all(), raysIn(rays)]], ...SCENE_HITS },
    X: {
        name: "casts", calls: (scene, [casts]) => [[scene.all(), castsIn(scene, casts)]],
        ...SCENE_HITS,
    },
};

/**
 * @param {Question} question
 * @param {unknown} answer
 * @returns {number[]}
 */
export function numbersOf(question, answer) {
    const refusal = () => new TypeError(
        `${question.name} returned ${inspect(answer).slice(0, 80)}, which is not ${question.form}`);
    let numbers;
    try {
        numbers = question.read(answer);
    } catch {
        throw refusal();
    }
    if (numbers.some((number) => typeof number !== "number")) {
        throw refusal();
    }
    return numbers.concat(Array(Math.max(question.width - numbers.length, 0)).fill(0));
}
