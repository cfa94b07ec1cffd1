// Finds a solution's entry points, and calls them as the signature says.
"use strict";

const { LoadError } = require("./errors.js");
const { Converter, NodeType, itemKind } = require("./nodes.js");
const { rowMakers } = require("./rows.js");
const { Malformed, nameOf } = require("./wire.js");

// Taken now, because a solution may assign to `process` without declaring it.
const { cpuUsage } = process;
const wallNanoseconds = process.hrtime.bigint;

/** In nanoseconds. A shorter call can read as no time at all. */
const CPU_CLOCK_STEP = 1000;

/** Of the whole process: Node has no exact clock for one thread. @returns {number} */
function cpuNanoseconds() {
    const { user, system } = cpuUsage();
    return Math.round(user + system) * 1000;
}

class Measurement {
    /** @param {boolean} isTimed */
    constructor(isTimed) {
        this.isTimed = isTimed;
        this.nanoseconds = 0;
    }

    /**
     * Both clocks can only overstate this thread's time, so the lesser counts. The wall clock is
     * the finer: a scan of thousands of items can take under a microsecond.
     * @template T @param {() => T} work @returns {T}
     */
    time(work) {
        if (!this.isTimed) return work();
        const cpuBefore = cpuNanoseconds();
        const wallBefore = wallNanoseconds();
        const result = work();
        const wall = Number(wallNanoseconds() - wallBefore);
        const cpu = cpuNanoseconds() - cpuBefore;
        this.nanoseconds = Math.min(cpu + CPU_CLOCK_STEP, wall);
        return result;
    }
}

/** Copies the lists that `kind` has, and no deeper, since a list may contain itself. @param {string?} kind */
function copyOfLists(kind, value) {
    if (!(Array.isArray(value) || ArrayBuffer.isView(value)) || !/[\]>]$/.test(kind)) return value;
    const inner = itemKind(kind);
    return Array.prototype.map.call(value, (item) => copyOfLists(inner, item));
}

/** One function or method of the signature. */
class SolutionCaller {
    constructor([names, kinds, resultKind, inPlace], classes) {
        Object.assign(this, { names, kinds, resultKind, inPlace, classes });
    }

    /** This function as a method of an object or of its class. @returns {Function | undefined} */
    on(instance) {
        for (const owner of [instance, instance.constructor]) {
            const name = this.names.find((name) => typeof owner?.[name] === "function");
            if (name) return owner[name].bind(owner);
        }
    }

    /** Asked before each call, because a property may hide the method at any time. @returns {Function} */
    methodOf(instance) {
        const method = this.on(instance);
        if (method) return method;
        const name = this.names.find((name) => name in instance);
        throw new TypeError(`the property \`this.${name}\` hides the method \`${name}\`. Rename it.`);
    }

    /** @param {Function} method @param {any[]} values @param {Measurement} [measurement] */
    call(method, values, measurement) {
        const { types, rowMakers } = this.classes;
        const converter = types.size + rowMakers.size > 0 ? new Converter(this.classes) : null;
        const passed = converter ? converter.arguments(this.kinds, values) : values;
        const result = measurement ? measurement.time(() => method(...passed)) : method(...passed);
        if (this.resultKind === null) return null;
        const answer = this.inPlace === null ? result : passed[this.inPlace];
        return converter ? converter.read(this.resultKind, answer) : answer;
    }
}

/** Parameters are not counted: a right solution may leave some out, or add some for recursion. */
class Solution {
    /**
     * @param {any[]} spec @param {import("./load.js").Script} script
     * @param {import("./secret.js").Secret?} secret
     */
    constructor(spec, script, secret) {
        const [kind, classNames, constructorKinds, functions, nodeSpecs, , rowSpecs] = spec;
        const types = new Map(nodeSpecs.map((spec) => [spec[0], new NodeType(spec, script)]));
        const classes = { types, rowMakers: rowMakers(rowSpecs, script) };
        const entries = functions.map((entry) => new SolutionCaller(entry, classes));
        Object.assign(this, { kind, classNames, constructorKinds, classes, entries, secret });
        this.create = this.factory(script);
        script.checkDefinitions([...classNames, ...entries.flatMap((entry) => entry.names)]);
    }

    /** What makes the object that has the methods: the file's class, or else its free functions. */
    factory(script) {
        const Class = script.find(this.classNames);
        if (this.kind === "design") {
            const Design = Class ?? script.onlyExport();
            if (Design) return (...passed) => new Design(...passed);
            throw script.missingDefinition(`there is no class \`${this.classNames[0]}\``);
        }
        this.secret?.replaceStubs(script, Class);
        const makeEntry = this.secret?.entryMaker(script, this.entries[0].names);
        if (makeEntry) return () => ({ [this.entries[0].names[0]]: makeEntry().bind(undefined) });
        if (Class && this.entries.every((entry) => entry.on(new Class()))) return () => new Class();
        const functions = {};
        for (const { names } of this.entries) {
            const found = script.find(names) ?? (this.kind === "function" && script.onlyExport());
            if (!found) throw script.missingDefinition(`there is no function \`${names[0]}\``);
            // As on LeetCode, `this` is the global object, which inner functions share.
            functions[names[0]] = found.bind(undefined);
        }
        this.function = this.entries[0].on(functions);
        return () => functions;
    }

    /** @param {any[]} values @param {Measurement} measurement */
    answer(values, measurement) {
        const [first] = this.entries;
        this.secret?.keep(values.pop());
        if (this.kind === "function") return first.call(this.function ?? first.on(this.create()), values, measurement);
        if (this.kind === "design") return measurement.time(() => this.replay(values[0]));
        return measurement.time(() => this.roundTrip(values));
    }

    roundTrip(values) {
        const [encoder, decoder] = this.entries;
        const text = encoder.call(encoder.on(this.create()), values);
        if (typeof text !== "string") {
            throw new Malformed(`${nameOf(text)} from \`${encoder.names[0]}\`, not a string`);
        }
        return decoder.call(decoder.on(this.create()), [text]);
    }

    replay([construction, ...calls]) {
        const converter = new Converter(this.classes);
        const passed = converter.arguments(this.constructorKinds, construction.slice(1));
        const instance = this.create(...passed);
        // Looked for only now, because a constructor may be what defines the methods.
        const methods = new Map();
        for (const entry of this.entries) {
            const [name] = entry.names;
            if (!entry.on(instance) && !entry.names.some((name) => name in Object.getPrototypeOf(instance))) {
                throw new LoadError("signature", `\`${construction[0]}\` has no method \`${name}\``);
            }
            // Copied, because a later call may change the list that this one returned.
            methods.set(name, (values) => copyOfLists(entry.resultKind, entry.call(entry.methodOf(instance), values)));
        }
        return [null, ...calls.map((call) => methods.get(call[0])(call.slice(1)))];
    }
}

module.exports = { Measurement, Solution };
