// Builds linked lists, trees and graphs from values, and reads them back.
"use strict";

const { Malformed, nameOf } = require("./wire.js");

function ListNode(val = 0, next = null) {
    this.val = val;
    this.next = next;
}

function TreeNode(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
}

function _Node(val = 0, neighbors = []) {
    this.val = val;
    this.neighbors = neighbors;
}

/** @param {string} kind @returns {string} */
function itemKind(kind) {
    return kind.endsWith("[]") ? kind.slice(0, -2) : kind.slice("list<".length, -1);
}

/** The arguments and the result of one call, in the solution's own node classes. */
class Converter {
    listNodes = [];
    treeNodes = [];
    graphNodes = [];

    /** @param {{ListNode: Function, TreeNode: Function, GraphNode: Function}} classes */
    constructor(classes) {
        this.classes = classes;
    }

    /** @param {string[]} kinds @param {any[]} values */
    arguments(kinds, values) {
        const built = kinds.map((kind, index) => this.build(kind, values[index]));
        return built.filter((_, index) => kinds[index] !== "CyclePos");
    }

    build(kind, value) {
        switch (kind) {
            case "ListNode":
            case "CyclicList":
                return this.list(value);
            case "CyclePos":
                if (value >= 0) this.listNodes.at(-1).next = this.listNodes[value];
                return null;
            case "TreeNode":
                return this.tree(value);
            case "TreeRef":
                return this.treeNodes.find((node) => node.val === value);
            case "GraphNode":
                return this.graph(value);
            default:
                if (!kind.includes("Node")) return value;
                return value.map((item) => this.build(itemKind(kind), item));
        }
    }

    /** The solution's own class may have any constructor, so the usual fields are set afterwards. */
    node(kind, value) {
        const node = new this.classes[kind](value);
        node.val = value;
        return node;
    }

    list(values) {
        const nodes = (this.listNodes = values.map((value) => this.node("ListNode", value)));
        nodes.forEach((node, index) => (node.next = nodes[index + 1] ?? null));
        return nodes[0] ?? null;
    }

    tree(values) {
        const slots = values.map((value) => (value === null ? null : this.node("TreeNode", value)));
        const nodes = slots.filter((node) => node !== null);
        nodes.forEach((node, index) => {
            node.left = slots[2 * index + 1] ?? null;
            node.right = slots[2 * index + 2] ?? null;
        });
        if (this.treeNodes.length === 0) this.treeNodes = nodes;
        return nodes[0] ?? null;
    }

    graph(rows) {
        const nodes = (this.graphNodes = rows.map((_, index) => this.node("GraphNode", index + 1)));
        nodes.forEach((node, index) => (node.neighbors = rows[index].map((to) => nodes[to - 1])));
        return nodes[0] ?? null;
    }

    /** Plain data for a result. Throws Malformed for a structure that has none. */
    read(kind, result) {
        if (isAbsent(result) && /(Node|Ref)$/.test(kind)) return null;
        switch (kind) {
            case "ListNode":
                return listValues(result);
            case "TreeNode":
                return levelOrder(result);
            case "TreeRef":
                return checked(result, "TreeNode").val;
            case "GraphNode":
                return adjacency(result, this.graphNodes);
            default:
                if (!kind.includes("Node") || !Array.isArray(result)) return result;
                return result.map((item) => this.read(itemKind(kind), item));
        }
    }
}

function isAbsent(node) {
    return node === null || node === undefined;
}

function checked(node, name) {
    if (isAbsent(node?.val)) throw new Malformed(`${nameOf(node)} that is not a proper ${name}`);
    if (typeof node.val === "string") throw new Malformed(`a ${name} whose val is a string`);
    return node;
}

function listValues(head) {
    const nodes = new Set();
    for (let node = head; !isAbsent(node); node = node.next) {
        if (nodes.has(node)) throw new Malformed("a linked list with a cycle");
        nodes.add(checked(node, "ListNode"));
    }
    return Array.from(nodes, (node) => node.val);
}

function levelOrder(root) {
    const [slots, seen] = [[root], new Set()];
    for (const node of slots) {
        if (isAbsent(node)) continue;
        if (seen.has(node)) throw new Malformed("a tree that reaches one node twice");
        seen.add(checked(node, "TreeNode"));
        slots.push(node.left, node.right);
    }
    while (isAbsent(slots.at(-1))) slots.pop();
    return slots.map((node) => node?.val ?? null);
}

function adjacency(start, originals) {
    const seen = new Set([start]);
    for (const node of seen) {
        const { neighbors } = checked(node, "_Node");
        if (!Array.isArray(neighbors)) throw new Malformed("a node with no array of neighbors");
        for (const neighbour of neighbors) seen.add(neighbour);
    }
    if (originals.some((node) => seen.has(node))) {
        throw new Malformed("a graph that shares a node with the original");
    }
    if (start.val !== 1) throw new Malformed("a node other than node 1");
    const nodes = [...seen].sort((one, other) => one.val - other.val);
    if (nodes.some((node, index) => node.val !== index + 1)) {
        throw new Malformed("a graph whose nodes are not numbered 1 to n, once each");
    }
    return nodes.map((node) => node.neighbors.map((neighbour) => neighbour.val));
}

module.exports = { Converter, NODE_TYPES: { ListNode, TreeNode, _Node, Node: _Node } };
