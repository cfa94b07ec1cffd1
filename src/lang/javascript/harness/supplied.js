// The names that a solution may use without defining them. A library loads on its first use.
"use strict";

const { NODE_CLASSES } = require("./nodes.js");
const { installed, reportNewerMembers, throwNotInstalled } = require("./unsupported.js");

/** What LeetCode preloads from datastructures-js, and drill has no version of. */
const ONLY_IF_INSTALLED = {
    set: ["EnhancedSet"],
    "linked-list": ["LinkedList", "DoublyLinkedList"],
    "binary-search-tree": ["BinarySearchTree", "AvlTree"],
    graph: ["Graph", "DirectedGraph"],
    trie: ["Trie"],
};

const LIBRARIES = [
    {
        packages: /^lodash(-es)?$/,
        globals: ["_"],
        load() {
            const real = installed("lodash");
            return real ? Object.assign(real, { _: real }) : require("./lodash.js");
        },
    },
    {
        packages: /^@datastructures-js\/(queue|deque|stack)$/,
        globals: ["Queue", "Deque", "Stack"],
        load: () => require("./queues.js"),
    },
    {
        packages: /^@datastructures-js\/(priority-queue|heap)$/,
        globals: ["PriorityQueue", "Heap"].flatMap((name) => [name, `Min${name}`, `Max${name}`]),
        load: (code) => require("./priority_queues.js").priorityQueuesFor(code),
    },
    ...Object.entries(ONLY_IF_INSTALLED).map(([part, globals]) => {
        const name = `@datastructures-js/${part}`;
        const load = () => installed(name) ?? throwNotInstalled(name);
        return { packages: new RegExp(`^${name}$`), globals, load };
    }),
];
const TEST_RUNNER = ["describe", "it", "test"];

/** A global that stays out of `Object.keys` until the solution assigns its own value to it. */
function supply(name, make) {
    let supplied;
    Object.defineProperty(globalThis, name, {
        configurable: true,
        get: () => (supplied ??= make()),
        set(value) {
            Object.defineProperty(globalThis, name, { value, writable: true, enumerable: true });
        },
    });
}

/** LeetCode's Node has `groupBy`, which Node 20 lacks. */
function supplyGrouping() {
    Map.groupBy ??= (items, keyOf) => {
        const groups = new Map();
        Array.from(items).forEach((item, index) => {
            const key = keyOf(item, index);
            if (!groups.has(key)) groups.set(key, []);
            groups.get(key).push(item);
        });
        return groups;
    };
    Object.groupBy ??= (items, keyOf) => {
        const groups = Map.groupBy(items, (item, index) => String(keyOf(item, index)));
        return Object.setPrototypeOf(Object.fromEntries(groups), null);
    };
}

/** @param {string} code The solution, less its comments. */
function supplyGlobals(code) {
    for (const [name, type] of Object.entries(NODE_CLASSES)) supply(name, () => type);
    supplyGrouping();
    reportNewerMembers(code);
    for (const name of TEST_RUNNER) supply(name, () => () => {});
    for (const { globals, load } of LIBRARIES) {
        for (const name of globals) supply(name, () => load(code)[name]);
    }
}

/** Whether this value of a name is drill's or JavaScript's, rather than the solution's. */
function isSupplied(name, value) {
    try {
        return !Object.keys(globalThis).includes(name) && value === globalThis[name];
    } catch {
        // A package that is not installed has the name too, as it may with `Trie`.
        return false;
    }
}

/** @param {string} name A package. @param {string} code @returns {object | undefined} */
function library(name, code) {
    return LIBRARIES.find(({ packages }) => packages.test(name))?.load(code);
}

module.exports = { isSupplied, library, supplyGlobals };
