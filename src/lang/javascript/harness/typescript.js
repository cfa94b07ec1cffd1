// Turns TypeScript into JavaScript with Node's own stripper, which leaves spaces where types were.
"use strict";

const { readFileSync } = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");
const { LoadError } = require("./errors.js");
const { withoutUnusedImports } = require("./imports.js");

const IMPORT_ASSIGNMENT = /^([ \t]*)import(?= +[\w$]+ *=)/gm;
const EXPORT_ASSIGNMENT = /^([ \t]*)export *=/gm;
/** The line's number: in newer versions of Node, and in the drawing that older ones give. */
const PLACE = /^:(\d+)\n|,-\[(\d+):\d+\]/;
const CANNOT_STRIP = /not supported in (strip-only|type strip) mode/;

/** @param {string} path @param {string} file What messages call it. @returns {string} */
function readAsJavaScript(path, file) {
    const written = readFileSync(path, "utf8");
    try {
        return withoutUnusedImports(stripTypeScriptTypes(written));
    } catch {
        // Only a file that Node refuses is rewritten. See src/lang/typescript/lowering.rs.
        const lowered = readFileSync(`${path}.lowered`, "utf8")
            .replace(IMPORT_ASSIGNMENT, "$1const")
            .replace(EXPORT_ASSIGNMENT, "$1module.exports =");
        try {
            return withoutUnusedImports(stripTypeScriptTypes(lowered));
        } catch (error) {
            throw refusal(error, written, file);
        }
    }
}

/** @param {Error} error @param {string} text @param {string} file @returns {LoadError} */
function refusal(error, text, file) {
    const [, newer, older] = PLACE.exec(error.stack) ?? [];
    const line = Number(newer ?? older) || null;
    const message = error.message.replace(/^\s*x /, "").split(/\n|\. Expected an/)[0];
    if (CANNOT_STRIP.test(message)) return new LoadError("unsupported", ["syntax", message], line);
    if (line === null) return new LoadError("compile", `${file}: SyntaxError: ${message}`);
    const excerpt = `\n    ${text.split("\n")[line - 1] ?? ""}`.trimEnd();
    return new LoadError("compile", `${file}:${line}: SyntaxError: ${message}${excerpt}`, line);
}

module.exports = { readAsJavaScript };
