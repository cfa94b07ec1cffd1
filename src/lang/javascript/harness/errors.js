// Turns what a solution threw into a reply that points at its own lines.
"use strict";

const CALLERS_SHOWN = 3;
const LONGEST_MESSAGE = 2000;
const OUT_OF_MEMORY =
    /allocation failed|Invalid string length|(Map|Set) maximum size|Maximum BigInt size/;

/** The file cannot be judged as it is. */
class LoadError {
    /**
     * @param {"compile" | "signature" | "unsupported"} kind
     * @param {string | string[]} message @param {number?} line
     */
    constructor(kind, message, line = null) {
        this.reply = [kind, message, line];
    }
}

/** This machine cannot run the file. An Error, so that its stack tells the line. */
class Unsupported extends Error {
    /** @param {...string} lack As src/lang/unsupported.rs reads it. */
    constructor(...lack) {
        super(lack.join(" "));
        this.lack = lack;
    }
}

/** The solution's lines on an error's stack, innermost first. @returns {number[]} */
function linesOf(error, file) {
    const lines = String(error?.stack)
        .split("\n")
        .map((frame) => /^ +at (.*):(\d+):\d+\)?$/.exec(frame))
        .filter((place) => place && (place[1] === file || place[1].endsWith(` (${file}`)))
        .map((place) => Number(place[2]));
    return lines.filter((line, index) => line !== lines[index - 1]);
}

/** @returns {string} */
function summary(error) {
    if (!(error instanceof Error)) return `it threw ${require("node:util").inspect(error)}`;
    return `${error.name}: ${error.message}`.slice(0, LONGEST_MESSAGE);
}

/** The reply for an exception: its kind, a message, and the last of the solution's lines. */
function describe(error, file) {
    if (error instanceof LoadError) return error.reply;
    const [line = null, ...callers] = linesOf(error, file);
    if (error instanceof Unsupported) return ["unsupported", error.lack, line];
    if (error instanceof RangeError) {
        if (error.message.includes("call stack")) return ["stack", "", line];
        if (OUT_OF_MEMORY.test(error.message)) return ["memory", error.message, line];
    }
    const trail = callers.slice(0, CALLERS_SHOWN).map((at) => `\n  called from ${file}:${at}`);
    return ["runtime", summary(error) + trail.join(""), line];
}

/** Node starts a syntax error's stack with the place, the line's text and a row of carets. */
function syntaxError(error, file) {
    const [place, text, carets] = error.stack.split("\n");
    const line = Number(/:(\d+)$/.exec(place)?.[1]) || null;
    if (line === null) return new LoadError("compile", `${file}: ${summary(error)}`);
    const excerpt = text.trim() ? `\n    ${text}\n    ${carets}`.trimEnd() : "";
    return new LoadError("compile", `${file}:${line}: ${summary(error)}${excerpt}`, line);
}

module.exports = { LoadError, Unsupported, describe, linesOf, summary, syntaxError };
