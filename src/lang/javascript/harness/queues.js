// The plain queues and the stack that LeetCode preloads from datastructures-js.
"use strict";

class Deque {
    #items = new Map();
    #first = 0;

    constructor(values = []) {
        for (const value of values) this.pushBack(value);
    }

    pushBack(value) {
        this.#items.set(this.#first + this.size(), value);
        return this;
    }

    pushFront(value) {
        this.#items.set(--this.#first, value);
        return this;
    }

    popBack() {
        const value = this.back();
        this.#items.delete(this.#first + this.size() - 1);
        return value;
    }

    popFront() {
        const value = this.front();
        this.#items.delete(this.#first++);
        return value;
    }

    front() {
        return this.#items.get(this.#first) ?? null;
    }

    back() {
        return this.#items.get(this.#first + this.size() - 1) ?? null;
    }

    size() {
        return this.#items.size;
    }

    isEmpty() {
        return this.size() === 0;
    }

    clear() {
        this.#items.clear();
    }

    toArray() {
        const item = (_, index) => this.#items.get(this.#first + index);
        return Array.from({ length: this.size() }, item);
    }

    clone() {
        return new this.constructor(this.toArray());
    }

    static fromArray(values) {
        return new this(values);
    }
}

const { pushBack, popBack, popFront, back } = Deque.prototype;

class Queue extends Deque {
    contains(wanted) {
        return this.toArray().some(typeof wanted === "function" ? wanted : (v) => v === wanted);
    }
}
Object.assign(Queue.prototype, {
    enqueue: pushBack,
    push: pushBack,
    dequeue: popFront,
    pop: popFront,
});

class Stack extends Deque {}
Object.assign(Stack.prototype, { push: pushBack, pop: popBack, peek: back });

module.exports = { Deque, Queue, Stack };
