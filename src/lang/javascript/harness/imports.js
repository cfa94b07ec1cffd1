// What `require` and `import` give a file that has left its repository.
"use strict";

const { isBuiltin } = require("node:module");
const { LoadError, linesOf } = require("./errors.js");
const { NODE_CLASSES, nodeClassInFile } = require("./nodes.js");
const { library } = require("./supplied.js");

const IMPORT = /^[ \t]*import\b\s*(?:([\w$\s,{}*]+?)\s*from\s*)?(["'][^"'\n]+["'])/gm;
const EXPORT_LIST = /^[ \t]*export\s*(\{[^}]*\}|\*)(\s*from\s*["'].+["'])?/gm;
const EXPORTED_DECLARATION =
    /^([ \t]*)export\s+(?:default\s+(?=(?:function|class)\s+[\w$])|(?!default\b))/gm;
const EXPORTED_VALUE = /^([ \t]*)export\s+default\b/gm;
const TEST_LIBRARY =
    /^((node|bun):test|ava|chai|jest|@jest\/globals|mocha|tape|vitest)$|(@std|deno\.land\/std.*)\/(assert|testing)/;

const lineEnds = (statement) => statement.replace(/.+/g, "");

/** TypeScript drops an import whose names are only types, or unused. @param {string} text */
function withoutUnusedImports(text) {
    const words = new Set(text.replace(IMPORT, "").match(/[\w$]+/g));
    return text.replace(IMPORT, (statement, clause) => {
        const isUsed = !clause || clause.match(/[\w$]+/g)?.some((name) => words.has(name));
        return isUsed ? statement : lineEnds(statement);
    });
}

/** An ES module as a script, with every line where it was. @param {string} text */
function withoutModuleSyntax(text) {
    const declarations = (statement, clause = "", source) => {
        const bindings = clause.match(/\{[^}]*\}|[\w$]+(?=\s*(,|$))/g) ?? [];
        const patterns = bindings.map((binding) => binding.replace(/\s+as\s/g, ":"));
        const declared = patterns.map((pattern) => `const ${pattern} = require(${source});`);
        return declared.join("").replaceAll("\n", " ") + lineEnds(statement);
    };
    return text
        .replace(IMPORT, declarations)
        .replace(EXPORT_LIST, lineEnds)
        .replace(EXPORTED_DECLARATION, (words, indent) => lineEnds(words) + indent)
        .replace(EXPORTED_VALUE, "$1module.exports =")
        .replaceAll("import.meta", "({})");
}

/** A test library that runs nothing: every member and every call gives itself. */
const idle = new Proxy(function () {}, { get: () => idle, apply: () => idle });

/** The author's own module: the node types by name, and the one that its path suggests as a whole. */
function ownModule(path) {
    return new Proxy(nodeClassInFile(path.split("/").at(-1)), {
        get: (type, key) => NODE_CLASSES[key] ?? type[key],
        apply() {
            throw new Error(`drill reads this one file, and not ${path}`);
        },
    });
}

/** @param {import("./load.js").Script} script */
function importer(script) {
    const { file, notes } = script;
    let isLoading = true;

    /** `assert`, except that a failure at the top level cannot hide the definitions below it. */
    const lenient = (assert) =>
        new Proxy(assert, {
            get: (_, key) =>
                typeof assert[key] === "function" ? lenient(assert[key]) : assert[key],
            apply(_, self, passed) {
                try {
                    return Reflect.apply(assert, self, passed);
                } catch (error) {
                    if (!isLoading || error.code !== "ERR_ASSERTION") throw error;
                    notes.push(`Your own assertion at ${file}:${linesOf(error, file)[0]} failed.`);
                }
            },
        });

    function find(name) {
        if (TEST_LIBRARY.test(name)) return idle;
        if (/^(node:)?assert\b/.test(name)) return lenient(require(name));
        if (isBuiltin(name)) return require(name);
        const supplied = library(name, script.code);
        if (supplied) return supplied;
        const [, part] = /^lodash[./](\w+)(\.js)?$/.exec(name) ?? [];
        if (part) return library("lodash", script.code)[part];
        if (/^([./~#]|@\/)/.test(name)) return ownModule(name);
        const [line] = linesOf(new Error(), file);
        const advice = `drill lacks the library \`${name}\`. Do without it.`;
        throw new LoadError("compile", `${file}:${line}: ${advice}`, line);
    }

    return { require: find, finishLoading: () => (isLoading = false) };
}

module.exports = { importer, withoutModuleSyntax, withoutUnusedImports };
