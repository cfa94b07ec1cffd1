// Reads cases, calls the solution, writes replies.
"use strict";

const { readFileSync, readSync, writeSync } = require("node:fs");
const { Measurement, Solution } = require("./call.js");
const { describe } = require("./errors.js");
const { load } = require("./load.js");
const { defineNodeClasses } = require("./nodes.js");
const { Malformed, Reader, Writer, decode } = require("./wire.js");

const [STDOUT, REQUESTS, REPLIES] = [1, 3, 4];
const READ_AHEAD = 64 << 10;
/** In a request's first byte: another request follows, so the reply may wait, and needs no timing. */
const BATCHED = 0x80;
const [solutionPath, signaturePath, shownName] = process.argv.splice(2);

/** @param {number} descriptor @param {Uint8Array} bytes */
function writeAll(descriptor, bytes) {
    for (let at = 0; at < bytes.length;) at += writeSync(descriptor, bytes, at);
}

/** What has been received and not yet taken. Small cases come many to one system call. */
let requests = new Reader(Buffer.alloc(0));
/** The replies that have yet to be sent. */
const replies = new Writer();

/** Waits until `requests` holds this many more bytes. @param {number} count */
function receive(count) {
    if (requests.bytes.length - requests.at >= count) return;
    const bytes = Buffer.allocUnsafe(Math.max(count, READ_AHEAD));
    let filled = requests.bytes.copy(bytes, 0, requests.at);
    while (filled < count) {
        const received = readSync(REQUESTS, bytes, filled, bytes.length - filled, null);
        if (received === 0) process.exit(0);
        filled += received;
    }
    requests = new Reader(bytes.subarray(0, filled));
}

function flush() {
    writeAll(REPLIES, replies.take());
}

/** @param {Solution} solution @param {any[]} values @param {Measurement} measurement */
function answer(solution, values, measurement) {
    try {
        replies.message(["answer", solution.answer(values, measurement), measurement.nanoseconds, null]);
    } catch (error) {
        if (error instanceof Malformed) replies.message(["answer", error, measurement.nanoseconds, null]);
        else replies.message(describe(error, shownName));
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
        const secret = spec[7] && new (require("./secret.js").Secret)(spec[7]);
        const script = load(solutionPath, shownName, secret);
        solution = new Solution(spec, script, secret);
        replies.message(["ready", ...script.notes]);
    } catch (error) {
        replies.message(describe(error, shownName));
        return flush();
    }
    for (let isBatched = false; ;) {
        if (!isBatched) flush();
        receive(4);
        receive(requests.count());
        isBatched = (requests.byte() & BATCHED) !== 0;
        answer(solution, requests.value(), new Measurement(!isBatched));
    }
}

serve();
