// The priority queues and heaps that LeetCode preloads from datastructures-js.
"use strict";

const READS_WRAPPERS = [
    /\.(element|priority)\b/,
    /\[["'](element|priority)["']\]/,
    /\{[\w\s,:]*\b(element|priority)\b[^{};]*\}\s*(=|of\b|\)\s*=>)/,
];

class PriorityQueue {
    #heap = [];
    #compare;

    /** @param {Function | {compare: Function}} order Positive when its first argument goes later. */
    constructor(order, values = []) {
        this.#compare = order?.compare ?? order;
        if (typeof this.#compare !== "function") {
            throw new TypeError("PriorityQueue needs a compare function");
        }
        for (const value of values) this.#insert(value);
    }

    #insert(value) {
        const heap = this.#heap;
        let at = heap.length;
        for (; at > 0 && this.#compare(heap[(at - 1) >> 1], value) > 0; at = (at - 1) >> 1) {
            heap[at] = heap[(at - 1) >> 1];
        }
        heap[at] = value;
    }

    enqueue(value) {
        this.#insert(value);
        return this;
    }

    dequeue() {
        const heap = this.#heap;
        const [first, last] = [this.front(), heap.pop()];
        let at = 0;
        for (let child = 1; child < heap.length; child = 2 * at + 1) {
            if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
            if (!(this.#compare(last, heap[child]) > 0)) break;
            heap[at] = heap[child];
            at = child;
        }
        if (heap.length > 0) heap[at] = last;
        return first;
    }

    push(...passed) {
        return this.enqueue(...passed);
    }

    pop() {
        return this.dequeue();
    }

    front() {
        return this.#heap[0] ?? null;
    }

    back() {
        const later = (one, other) => (this.#compare(other, one) > 0 ? other : one);
        return this.isEmpty() ? null : this.#heap.reduce(later);
    }

    contains(test) {
        return this.#heap.some((value) => test(value));
    }

    remove(test) {
        const removed = [];
        for (const value of this.#heap.splice(0)) {
            if (test(value)) removed.push(value);
            else this.#insert(value);
        }
        return removed;
    }

    /** Restores the order after values were changed in place. */
    fix() {
        this.remove(() => false);
        return this;
    }

    size() {
        return this.#heap.length;
    }

    clear() {
        this.#heap = [];
    }

    toArray() {
        const sign = (one, other) =>
            (this.#compare(one, other) > 0) - (this.#compare(other, one) > 0);
        return this.#heap.toSorted(sign);
    }

    isEmpty() {
        return this.size() === 0;
    }

    /** Empties the queue, as the library does. */
    *[Symbol.iterator]() {
        for (let left = this.size(); left > 0; left--) yield this.dequeue();
    }

    static fromArray(values, ...settings) {
        const queue = new this(...settings);
        for (const value of values) queue.push(value);
        return queue;
    }
}

/**
 * A queue ordered by a key. Before version 6 the library gave back `{ element, priority }`, and
 * solutions of both ages are about: each is told by how it makes or reads its queue.
 */
function keyedQueue(direction, readsWrappers) {
    return class extends PriorityQueue {
        #options;
        #wraps;

        /** @param {Function | {priority?: Function, compare?: Function}} [options] */
        constructor(options, values = []) {
            const isPlain = typeof options === "function";
            const keyOf = (value) => {
                if (this.#wraps) return value.priority;
                return isPlain ? options(value) : value;
            };
            const byKey = (one, other) => {
                const [left, right] = [keyOf(one), keyOf(other)];
                return direction * ((left > right) - (left < right));
            };
            super(options?.compare ?? byKey);
            this.#options = options;
            this.#wraps = options ? Boolean(options.priority) : readsWrappers;
            for (const value of values) this.enqueue(value);
        }

        enqueue(element, priority) {
            if (!this.#wraps) return super.enqueue(element);
            priority ??= this.#options?.priority(element) ?? element;
            return super.enqueue({ priority, element });
        }

        static from(entries) {
            const queue = new this();
            for (const [element, priority] of entries) queue.enqueue(element, priority);
            return queue;
        }
    };
}

/** A heap is a priority queue with other names for its methods. */
function asHeap(Queue) {
    const { enqueue, dequeue, front, back } = Queue.prototype;
    const Heap = class extends Queue {
        static heapify = Queue.fromArray;
    };
    const names = { insert: enqueue, extractRoot: dequeue, root: front, top: front, leaf: back };
    Object.assign(Heap.prototype, names);
    return Heap;
}

/** @param {string} code The solution, less its comments. */
function priorityQueuesFor(code) {
    const readsWrappers = READS_WRAPPERS.some((pattern) => pattern.test(code));
    return {
        PriorityQueue,
        MinPriorityQueue: keyedQueue(1, readsWrappers),
        MaxPriorityQueue: keyedQueue(-1, readsWrappers),
        Heap: asHeap(PriorityQueue),
        MinHeap: asHeap(keyedQueue(1, false)),
        MaxHeap: asHeap(keyedQueue(-1, false)),
    };
}

module.exports = { priorityQueuesFor };
