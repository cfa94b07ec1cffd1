// Builds nodes from node tables, and reads them back. The spec describes each kind of node.
"use strict";

const { compileFunction } = require("node:vm");
const { Malformed, nameOf } = require("./wire.js");

const NO_LINK = -1;
/** What each kind of value holds inside all its lists. @type {Map<string, string>} */
const INNERMOST = new Map();

/** The classes that a solution need not define, under each of their names. */
const NODE_CLASSES = {};
/** The same classes, each with the words that a file of it may have in its name. */
const CLASSES_BY_WORDS = [];

/** @param {string[][]} definitions As src/lang/javascript/nodes.rs writes them. */
function defineNodeClasses(definitions) {
    for (const [typeName, name, definition] of definitions) {
        const Class = compileFunction(`"use strict"; return ${definition}`)();
        NODE_CLASSES[Class.name] = NODE_CLASSES[name] = Class;
        const words = typeName.replace("Node", "").split(/(?=[A-Z])/);
        CLASSES_BY_WORDS.push([new RegExp(words.join("|"), "i"), Class]);
    }
}

/** The class that a file of this name probably exports. @param {string} file @returns {Function} */
function nodeClassInFile(file) {
    return CLASSES_BY_WORDS.find(([words]) => words.test(file))?.[1] ?? NODE_CLASSES.Node;
}

/** A node type as src/lang/spec.rs writes it, with the solution's own class if it has one. */
class NodeType {
    /** @param {any[]} spec @param {import("./load.js").Script} script */
    constructor([, className, valueField, linkFields, ...flags], script) {
        const [hasLinkList, isReference, mustBeCopy, mustKeepOriginal] = flags;
        Object.assign(this, { valueField, linkFields });
        Object.assign(this, { hasLinkList, isReference, mustBeCopy, mustKeepOriginal });
        const supplied = NODE_CLASSES[className];
        this.className = supplied.name;
        this.Class = script.find([supplied.name]) ?? script.find([className]) ?? supplied;
    }

    /** The solution's own class may have any constructor, so the fields are set afterwards. */
    build([values, links]) {
        const { Class, valueField, linkFields } = this;
        const nodes = [];
        for (let index = 0; index < values.length; index++) {
            nodes.push(new Class(values[index]));
            nodes[index][valueField] = values[index];
        }
        for (let slot = 0; slot < linkFields.length; slot++) {
            for (let index = 0; index < nodes.length; index++) {
                const link = links[index * linkFields.length + slot];
                if (this.hasLinkList) nodes[index][linkFields[slot]] = link.map((other) => nodes[other]);
                else nodes[index][linkFields[slot]] = link === NO_LINK ? null : nodes[link];
            }
        }
        return nodes;
    }

    /** The table of `nodes` and of all that they lead to, which it appends to them. */
    table(nodes) {
        const indexes = new Map(nodes.map((node, index) => [node, index]));
        const indexOf = (node) => {
            if (!indexes.has(node)) indexes.set(node, nodes.push(node) - 1);
            return indexes.get(node);
        };
        const [values, links] = [[], []];
        for (const node of nodes) {
            values.push(this.value(node));
            for (const field of this.linkFields) {
                const link = node[field];
                if (!this.hasLinkList) links.push(isAbsent(link) ? NO_LINK : indexOf(link));
                else if (Array.isArray(link)) links.push(Array.from(link, indexOf));
                else throw new Malformed(`a node with no array of ${field}`);
            }
        }
        return [values, links];
    }

    value(node) {
        const { className, valueField } = this;
        const value = node?.[valueField];
        if (isAbsent(value)) {
            throw new Malformed(`${nameOf(node)} that is not a proper ${className}`);
        }
        return value;
    }
}

/** The arguments and the result of one call. */
class Converter {
    /** The nodes of each structure among the arguments. */
    built = [];
    /** The arguments that a result must be a copy of. */
    originals = [];

    /** @param {{types: Map<string, NodeType>, rowMakers: Map<string, Function>}} classes */
    constructor({ types, rowMakers }) {
        this.types = types;
        this.rowMakers = rowMakers;
    }

    /** @param {string} kind */
    hasNodes(kind) {
        if (!INNERMOST.has(kind)) INNERMOST.set(kind, kind.replace(/list<|[[\]>]/g, ""));
        return this.types.has(INNERMOST.get(kind));
    }

    /** @param {string[]} kinds @param {any[]} values */
    arguments(kinds, values) {
        return kinds.map((kind, index) => this.build(kind, values[index]));
    }

    build(kind, value) {
        const makeRow = this.rowMakers.size > 0 && this.rowMakers.get(itemKind(kind));
        if (makeRow) return value.map(makeRow);
        if (!this.hasNodes(kind)) return value;
        const type = this.types.get(kind);
        if (!type) return value.map((item) => this.build(itemKind(kind), item));
        if (type.isReference) return this.nodeAt(value);
        const nodes = type.build(value);
        this.built.push(nodes);
        if (type.mustBeCopy) this.originals.push({ type, nodes, sent: value });
        return nodes[0] ?? null;
    }

    /** @param {number} index Counts through all the structures. */
    nodeAt(index) {
        for (const nodes of this.built) {
            if (index < nodes.length) return nodes[index];
            index -= nodes.length;
        }
    }

    /** Plain data for a result. Throws Malformed for something that is not made of nodes. */
    read(kind, result) {
        if (!this.hasNodes(kind)) return result;
        const type = this.types.get(kind);
        if (!type) {
            const read = (item) => this.read(itemKind(kind), item);
            return Array.isArray(result) ? result.map(read) : result;
        }
        if (isAbsent(result)) return null;
        return type.isReference ? type.value(result) : this.readNodes(type, result);
    }

    /** @param {NodeType} type */
    readNodes(type, root) {
        const reached = [root];
        const table = type.table(reached);
        if (this.originals.length === 0) return [table[0], table[1], false, false];
        const originals = this.originals.filter((original) => original.type === type);
        const originalNodes = new Set(originals.flatMap(({ nodes }) => nodes));
        const hasChanged = ({ nodes, sent }) =>
            !require("node:util").isDeepStrictEqual(type.table([...nodes]), sent);
        const sharesANode = reached.some((node) => originalNodes.has(node));
        return [...table, sharesANode, type.mustKeepOriginal && originals.some(hasChanged)];
    }
}

/** @param {string} kind @returns {string} */
function itemKind(kind) {
    return kind.endsWith("[]") ? kind.slice(0, -2) : kind.slice("list<".length, -1);
}

function isAbsent(node) {
    return node === null || node === undefined;
}

module.exports = { Converter, NODE_CLASSES, NodeType, defineNodeClasses, itemKind, nodeClassInFile };
