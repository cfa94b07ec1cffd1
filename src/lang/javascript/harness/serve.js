// Reads cases, calls the solution, writes replies.
"use strict";

const { readFileSync, readSync, writeSync } = require("node:fs");
const { Measurement, Solution } = require("./call.js");
const { describe } = require("./errors.js");
const { load } = require("./load.js");
const { defineNodeClasses } = require("./nodes.js");
const { Malformed, decode, encode } = require("./wire.js");

const [STDOUT, REQUESTS, REPLIES] = [1, 3, 4];
const READ_AHEAD = 64 << 10;
const [solutionPath, signaturePath, shownName] = process.argv.splice(2);

/** @param {number} descriptor @param {Uint8Array} bytes */
function writeAll(descriptor, bytes) {
    for (let at = 0; at < bytes.length;) at += writeSync(descriptor, bytes, at);
}

/** What has been received and not yet taken. Small cases come many to one system call. */
let unread = Buffer.alloc(0);

/** @param {number} count @returns {Buffer} */
function read(count) {
    if (unread.length < count) {
        const bytes = Buffer.allocUnsafe(Math.max(count, READ_AHEAD));
        let filled = unread.copy(bytes);
        while (filled < count) {
            const received = readSync(REQUESTS, bytes, filled, bytes.length - filled, null);
            if (received === 0) process.exit(0);
            filled += received;
        }
        unread = bytes.subarray(0, filled);
    }
    const taken = unread.subarray(0, count);
    unread = unread.subarray(count);
    return taken;
}

/** @param {Buffer} message */
function reply(message) {
    writeAll(REPLIES, message);
}

/** @param {Solution} solution @param {Buffer} request @returns {Buffer} */
function answer(solution, request) {
    const measurement = new Measurement();
    try {
        const result = solution.answer(decode(request.subarray(1)), measurement);
        return encode(["answer", result, measurement.nanoseconds, null]);
    } catch (error) {
        if (error instanceof Malformed) return encode(["answer", error, measurement.nanoseconds, null]);
        return encode(describe(error, shownName));
    }
}

/** Node's own streams keep what a full pipe refuses for the event loop, which never turns here. */
function printAtOnce() {
    let stream;
    const write = (chunk) => {
        writeAll(STDOUT, Buffer.from(chunk));
        return true;
    };
    const get = () =>
        (stream ??= Object.assign(new (require("node:stream").Writable)(), { write }));
    Object.defineProperties(process, { stdout: { get }, stderr: { get } });
}

function serve() {
    printAtOnce();
    let solution;
    try {
        const spec = decode(readFileSync(signaturePath));
        defineNodeClasses(spec[5]);
        const script = load(solutionPath, shownName);
        solution = new Solution(spec, script);
        reply(encode(["ready", ...script.notes]));
    } catch (error) {
        return reply(encode(describe(error, shownName)));
    }
    for (;;) reply(answer(solution, read(read(4).readUInt32LE())));
}

serve();
