// Runs one plugin for colisa's worker: node serve.mjs PLUGIN INPUT OUTPUT.
// docs/sdk.md describes the messages.

import { readSync, writeSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";

import { Plugin } from "./plugin.mjs";
import { numbersOf, QUESTIONS } from "./questions.mjs";
import { Scene } from "./shapes.mjs";

const PROTOCOL_VERSION = "1";

class Channel {
    /**
     * @param {number} input
     * @param {number} output
     */
    constructor(input, output) {
        this.input = input;
        this.output = output;
    }

    /**
     * Ends this process once the worker has gone.
     * @param {number} size
     */
    read(size) {
        const bytes = new Uint8Array(size);
        for (let filled = 0; filled < size;) {
            const count = readSync(this.input, bytes, filled, size - filled, null);
            if (count === 0) {
                process.exit(0);
            }
            filled += count;
        }
        return bytes.buffer;
    }

    receive() {
        const number = () => Number(new BigUint64Array(this.read(8))[0]);
        const letter = Buffer.from(this.read(1)).toString();
        const parts = Array.from({ length: number() }, () => this.read(number()));
        return { letter, parts };
    }

    /**
     * @param {string} letter
     * @param {(string | ArrayBufferView)[]} parts
     */
    send(letter, parts) {
        const number = (/** @type {number} */ value) =>
            Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
        const pieces = parts.flatMap((part) => {
            const bytes = typeof part === "string"
                ? Buffer.from(part)
                : Buffer.from(part.buffer, part.byteOffset, part.byteLength);
            return [number(bytes.length), bytes];
        });
        const message = Buffer.concat([Buffer.from(letter), number(parts.length), ...pieces]);
        for (let sent = 0; sent < message.length;) {
            sent += writeSync(this.output, message, sent);
        }
    }
}

/**
 * Prints the user's part of the stack, and returns the error with the plugin's line.
 * @param {unknown} error
 * @param {string} path
 */
function report(error, path) {
    const stack = error instanceof Error && error.stack ? error.stack.split("\n") : [];
    const ours = new URL(".", import.meta.url).href;
    const theirs = stack.filter((line) => !line.includes(ours) && !line.includes("node:internal"));
    console.error(theirs.join("\n"));
    const lines = theirs.flatMap((line) =>
        [path, pathToFileURL(path).href].map((name) => parseInt(line.split(`${name}:`)[1])));
    const line = lines.find(Number.isInteger);
    return `${basename(path)}${line ? `:${line}` : ""}: ${String(error).split("\n")[0]}`;
}

/**
 * @param {Plugin} plugin
 * @param {Scene} scene
 * @param {Uint32Array} indices
 * @param {Channel} channel
 */
function answerKeep(plugin, scene, indices, channel) {
    const shapes = Array.from(indices, (index) => scene.at(index));
    const start = performance.now();
    const flags = plugin.keeps(shapes);
    channel.send("d", [Float64Array.of(performance.now() - start), flags]);
}

/**
 * @param {Plugin} plugin
 * @param {Scene} scene
 * @param {Channel} channel
 */
function answerFind(plugin, scene, channel) {
    const shapes = scene.all();
    let spent = 0;
    let start = performance.now();
    for (const batch of plugin.find(shapes)) {
        spent += performance.now() - start;
        channel.send("p", [Uint32Array.from(batch)]);
        start = performance.now();
    }
    channel.send("d", [Float64Array.of(spent)]);
}

/**
 * @param {Plugin} plugin
 * @param {import("./questions.mjs").Question} question
 * @param {unknown[][]} calls
 * @param {Channel} channel
 */
function answerQuestion(plugin, question, calls, channel) {
    const start = performance.now();
    const answers = calls.map((given) => plugin.names[question.name](...given, plugin.values));
    const spent = Float64Array.of(performance.now() - start);
    const numbers = answers.flatMap((answer) => numbersOf(question, answer));
    channel.send("d", [spent, Float64Array.from(numbers)]);
}

/**
 * @param {string} path
 * @param {Channel} channel
 */
async function serve(path, channel) {
    const plugin = await Plugin.load(path);
    channel.send("h", [PROTOCOL_VERSION, ...plugin.declarations().flat()]);
    let scene = new Scene(Array(7).fill(new ArrayBuffer(0)));
    for (;;) {
        const { letter, parts } = channel.receive();
        if (letter === "V") {
            plugin.setValues(new Float64Array(parts[0]));
        } else if (letter === "S") {
            scene = new Scene(parts);
        } else if (letter === "K") {
            answerKeep(plugin, scene, new Uint32Array(parts[0]), channel);
        } else if (letter === "F") {
            answerFind(plugin, scene, channel);
        } else if (letter in QUESTIONS) {
            const question = QUESTIONS[letter];
            answerQuestion(plugin, question, question.calls(scene, parts), channel);
        }
    }
}

const [path, input, output] = process.argv.splice(2);
const channel = new Channel(Number(input), Number(output));
try {
    await serve(path, channel);
} catch (error) {
    channel.send("e", [report(error, path)]);
    process.exit(1); // the plugin may have left a timer running
}
