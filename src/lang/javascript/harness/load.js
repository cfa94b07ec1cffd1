// Runs a solution file with the names that LeetCode supplies, and looks inside it afterwards.
"use strict";

const { readFileSync } = require("node:fs");
const { compileFunction } = require("node:vm");
const { LoadError, Unsupported, linesOf, summary, syntaxError } = require("./errors.js");
const { importer, withoutModuleSyntax } = require("./imports.js");
const { isSupplied, supplyGlobals } = require("./supplied.js");

const TOP_LEVEL_DECLARATION = /^(const|let|class) +([\w$]+)/gm;
const COMMENT = /\/\*[^]*?\*\/|\/\/.*/g;

class Script {
    /** Remarks for the file's author. @type {string[]} */
    notes = [];
    module = { exports: {} };
    /** Evaluates code in the file's top-level scope. @type {(code: string, ...rest: any) => any} */
    evaluate;
    /** What stopped the top-level code, which is often only a driver below the solution. */
    failure;

    /** @param {string} text @param {string} file @param {boolean} isTypeScript */
    constructor(text, file, isTypeScript) {
        this.file = file;
        this.code = text.replace(COMMENT, (comment) => comment.replace(/.+/g, ""));
        this.isStrict = isTypeScript || /^\s*["']use strict/.test(this.code);
    }

    /** The file's own function or class of one of these names. @returns {Function | undefined} */
    find(names) {
        const own = (name) => {
            try {
                const found = this.evaluate(name);
                return isSupplied(name, found) ? undefined : found;
            } catch {
                return undefined;
            }
        };
        const candidates = names.flatMap((name) => [own(name), this.module.exports?.[name]]);
        return candidates.find((found) => typeof found === "function");
    }

    /** @returns {Function | undefined} */
    onlyExport() {
        return typeof this.module.exports === "function" ? this.module.exports : undefined;
    }

    /** The error for a missing definition, which the top-level code may never have reached. */
    missingDefinition(message) {
        return this.failure ?? new LoadError("signature", message);
    }

    /** Notes which definitions of these names count. Throws if the last one was never reached. */
    checkDefinitions(names) {
        const stoppedAt = this.failure && linesOf(this.failure, this.file).at(-1);
        for (const name of new Set(names)) {
            const declared = `(var|let|const|class|function) ${name}\\b`;
            const definition = new RegExp(`^(${declared}|${name}(\\.\\w+)* *=)`);
            const lines = this.code
                .split("\n")
                .map((text, index) => ({ text, number: index + 1 }))
                .filter(({ text }) => definition.test(text));
            const last = lines.at(-1);
            const isHoisted = last?.text.startsWith("function");
            if (last?.number > stoppedAt && !isHoisted) throw this.failure;
            const whole = lines.filter(({ text }) => !text.startsWith(`${name}.`));
            if (whole.length > 1) {
                const ruling = `the last one, on line ${whole.at(-1).number}, counts`;
                this.notes.push(`${name} is defined ${whole.length} times; ${ruling}.`);
            }
        }
        if (this.failure) {
            const place = stoppedAt ? `${this.file}:${stoppedAt}` : this.file;
            this.notes.push(`Your top-level code stopped at ${place}: ${summary(this.failure)}`);
        }
    }
}

/** Turns what the top level declares twice into `var`, so that the last counts. */
function allowingRedeclarations(text, attempt) {
    for (;;) {
        try {
            return attempt(text);
        } catch (error) {
            const [, twice] = /^Identifier '(.+)' has already been/.exec(error.message) ?? [];
            const relaxed = text.replace(TOP_LEVEL_DECLARATION, (whole, keyword, name) => {
                if (name !== twice) return whole;
                return keyword === "class" ? `var ${name} = ${whole}` : `var ${name}`;
            });
            if (relaxed === text) throw error;
            text = relaxed;
        }
    }
}

/** The file as a function's body, after a line that hands out its scope. @returns {Function} */
function compile(text, script, secret) {
    const directive = script.isStrict ? '"use strict";' : "";
    const preamble = `${directive} drillScript.evaluate = function () { return eval(arguments[0]); };`;
    const options = { filename: script.file, lineOffset: -1 };
    const attempt = (body) =>
        compileFunction(`${preamble}\n${secret?.unsealed(body) ?? body}`, ["drillScript"], options);
    try {
        return attempt(text);
    } catch {
        // Only a file that is no script is rewritten, so a script's strings are never touched.
        try {
            return allowingRedeclarations(withoutModuleSyntax(text), attempt);
        } catch (error) {
            throw syntaxError(error, script.file);
        }
    }
}

/**
 * @param {string} path @param {string} file What messages call it.
 * @param {import("./secret.js").Secret?} secret @returns {Script}
 */
function load(path, file, secret) {
    const isTypeScript = path.endsWith(".ts");
    const text = isTypeScript
        ? require("./typescript.js").readAsJavaScript(path, file)
        : readFileSync(path, "utf8");
    const script = new Script(text, file, isTypeScript);
    const body = compile(text.replace(/^#!/, "//"), script, secret);
    const { module } = script;
    const imports = importer(script);
    supplyGlobals(script.code);
    // Globals rather than parameters, so that the file may declare these names for itself.
    Object.assign(globalThis, { require: imports.require, module, exports: module.exports });
    try {
        body.call(module.exports, script);
    } catch (error) {
        if (error instanceof LoadError || error instanceof Unsupported) throw error;
        script.failure = error;
    }
    imports.finishLoading();
    return script;
}

module.exports = { Script, load };
