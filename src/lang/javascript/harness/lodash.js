// The part of lodash that solutions use, for where it is not installed. LeetCode preloads all of it as `_`.
"use strict";

const { throwNotInstalled } = require("./unsupported.js");

const isObject = (value) => typeof value === "object" && value !== null;
const isList = (items) => typeof items === "string" || typeof items?.length === "number";
const valuesOf = (items) => (isList(items) ? Array.from(items) : Object.values(items ?? {}));
const isKeyed = (items) => items instanceof Map || items instanceof Set;
const pairsOf = (items) => (isKeyed(items) ? [...items.entries()] : Object.entries(items ?? {}));

/** A function, or lodash's shorthand for one: nothing, a path, a pair or an object to match. */
function callback(rule) {
    if (typeof rule === "function") return rule;
    if (rule === undefined || rule === null) return (value) => value;
    if (!isObject(rule)) {
        const path = String(rule).match(/[^.[\]]+/g) ?? [];
        return (value) => path.reduce((inner, key) => inner?.[key], value);
    }
    const wanted = Array.isArray(rule) ? [rule] : Object.entries(rule);
    return (value) => wanted.every(([key, expected]) => isEqual(value?.[key], expected));
}

/** One of Array's methods, for lists and objects alike. */
const overValues = (method) => (items, rule) => {
    const [visit, keys] = [callback(rule), isList(items) ? null : Object.keys(items ?? {})];
    return valuesOf(items)[method]((value, index) => visit(value, keys?.[index] ?? index, items));
};

function isEqual(one, other) {
    if (one === other || Object.is(one, other)) return true;
    if (!isObject(one) || !isObject(other)) return false;
    if ((one.constructor ?? Object) !== (other.constructor ?? Object)) return false;
    if (isKeyed(one)) {
        const valueAt = (key) => (other instanceof Map ? other.get(key) : key);
        const isShared = ([key, value]) =>
            isObject(key)
                ? pairsOf(other).some((pair) => isEqual(pair, [key, value]))
                : other.has(key) && isEqual(value, valueAt(key));
        return one.size === other.size && pairsOf(one).every(isShared);
    }
    if (Array.isArray(one)) {
        return one.length === other.length && valuesOf(one).every((v, i) => isEqual(v, other[i]));
    }
    const keys = Object.keys(one);
    const isShared = (key) => Object.hasOwn(other, key) && isEqual(one[key], other[key]);
    return keys.length === Object.keys(other).length && keys.every(isShared);
}

/** A copy of the same class, with `inner` applied to what it holds. */
function copy(value, inner, copies = new Map()) {
    if (!isObject(value)) return value;
    if (copies.has(value)) return copies.get(value);
    if (ArrayBuffer.isView(value)) return value.slice();
    const isBuiltIn = Array.isArray(value) || isKeyed(value);
    const made = isBuiltIn ? new value.constructor() : Object.create(Object.getPrototypeOf(value));
    copies.set(value, made);
    for (const [key, item] of Array.isArray(value) ? value.entries() : pairsOf(value)) {
        if (value instanceof Set) made.add(inner(item, copies));
        else if (value instanceof Map) made.set(key, inner(item, copies));
        else made[key] = inner(item, copies);
    }
    return made;
}

const copyDeep = (value, copies) => copy(value, copyDeep, copies);

const extreme = (beats) => (items, rule) => {
    const keyOf = callback(rule);
    let best, bestKey;
    for (const item of items ?? []) {
        const key = keyOf(item);
        if (key === undefined || key === null || Number.isNaN(key)) continue;
        if (bestKey === undefined || beats(key, bestKey)) [best, bestKey] = [item, key];
    }
    return best;
};
const [maxBy, minBy] = [extreme((a, b) => a > b), extreme((a, b) => a < b)];

const bisect = (goesAfter) => (items, value, rule) => {
    const keyOf = callback(rule);
    let [low, high] = [0, items.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (goesAfter(keyOf(value), keyOf(items[middle]))) low = middle + 1;
        else high = middle;
    }
    return low;
};
const [sortedIndexBy, sortedLastIndexBy] = [bisect((a, b) => a > b), bisect((a, b) => a >= b)];

function sumBy(items, rule) {
    const keyOf = callback(rule);
    const terms = valuesOf(items).map((item) => keyOf(item));
    const known = terms.filter((term) => term !== undefined);
    return known.length > 0 ? known.reduce((sum, term) => sum + term) : 0;
}

function orderBy(items, rules, orders) {
    const keyers = [rules].flat().map(callback);
    if (keyers.length === 0) keyers.push(callback());
    const signs = [orders].flat().map((order) => (order === "desc" ? -1 : 1));
    const rows = valuesOf(items).map((item) => ({ item, keys: keyers.map((key) => key(item)) }));
    rows.sort(({ keys: left }, { keys: right }) => {
        const at = left.findIndex((key, index) => key < right[index] || key > right[index]);
        return at < 0 ? 0 : (signs[at] ?? 1) * (left[at] < right[at] ? -1 : 1);
    });
    return rows.map((row) => row.item);
}

function groupBy(items, rule) {
    const [groups, keyOf] = [Object.create(null), callback(rule)];
    for (const item of valuesOf(items)) (groups[keyOf(item)] ??= []).push(item);
    return { ...groups };
}

function mapValues(object, rule) {
    const change = callback(rule);
    return Object.fromEntries(pairsOf(object).map(([key, v]) => [key, change(v, key, object)]));
}

function uniqBy(items, rule) {
    const [seen, keyOf] = [new Set(), callback(rule)];
    return valuesOf(items).filter((item) => seen.size < seen.add(keyOf(item)).size);
}

function range(start = 0, end, step) {
    if (end === undefined) [start, end] = [0, start];
    step ??= start < end ? 1 : -1;
    const length = Math.ceil((end - start) / (step || 1));
    return Array.from({ length }, (_, index) => start + index * step);
}

function zip(...passed) {
    const lists = passed.filter(isObject);
    const longest = Math.max(0, ...lists.map((list) => list.length));
    return range(longest).map((index) => lists.map((list) => list[index]));
}

function difference(items, ...others) {
    const unwanted = new Set(others.flat());
    return items.filter((item) => !unwanted.has(item));
}

function memoize(work, keyOf = (first) => first) {
    function remembering(...passed) {
        const [key, { cache }] = [keyOf(...passed), remembering];
        if (!cache.has(key)) cache.set(key, work.apply(this, passed));
        return cache.get(key);
    }
    return Object.assign(remembering, { cache: new Map() });
}

const size = (items) => (isKeyed(items) ? items.size : valuesOf(items).length);

/** These end a chain that `_(value)` began. */
const ENDING = {
    __proto__: null,
    ...{ isEqual, maxBy, minBy, size, sortedIndexBy, sortedLastIndexBy, sumBy },
    ...Object.fromEntries(["every", "find", "findIndex", "some"].map((m) => [m, overValues(m)])),
    clamp: (number, low, high) => Math.max(low, Math.min(number, high)),
    clone: (value) => copy(value, (item) => item),
    cloneDeep: (value) => copyDeep(value),
    first: (items) => items?.[0],
    head: (items) => items?.[0],
    isEmpty: (items) => size(items) === 0,
    isNil: (value) => value === undefined || value === null,
    join: (items, separator) => valuesOf(items).join(separator),
    last: (items) => items?.[items.length - 1],
    max: (items) => maxBy(items),
    mean: (items) => sumBy(items) / items.length,
    min: (items) => minBy(items),
    sortedIndex: (items, value) => sortedIndexBy(items, value),
    sortedLastIndex: (items, value) => sortedLastIndexBy(items, value),
    sum: (items) => sumBy(items),
    times: (count, make) => range(Math.max(0, count)).map((index) => callback(make)(index)),
};

const CONTINUING = {
    __proto__: null,
    ...{ difference, groupBy, mapValues, memoize, orderBy, range, uniqBy, zip },
    ...Object.fromEntries(["filter", "flatMap", "map"].map((m) => [m, overValues(m)])),
    chunk: (items, each = 1) =>
        range(0, items.length, each).map((at) => Array.from(items.slice(at, at + each))),
    compact: (items) => items.filter(Boolean),
    countBy: (items, rule) => mapValues(groupBy(items, rule), "length"),
    drop: (items, count = 1) => valuesOf(items).slice(count),
    entries: pairsOf,
    flatten: (items) => items.flat(),
    flattenDeep: (items) => items.flat(Infinity),
    fromPairs: Object.fromEntries,
    intersection: (items, ...others) =>
        others.reduce(
            (shared, other) => difference(shared, difference(shared, other)),
            uniqBy(items),
        ),
    keys: (object) => Object.keys(object ?? {}),
    reverse: (items) => items.reverse(),
    sortBy: (items, ...rules) => orderBy(items, rules.flat()),
    take: (items, count = 1) => valuesOf(items).slice(0, count),
    takeRight: (items, count = 1) => valuesOf(items).slice(Math.max(0, items.length - count)),
    toPairs: pairsOf,
    union: (...lists) => uniqBy(lists.flat()),
    uniq: (items) => uniqBy(items),
    unzip: (lists) => zip(...lists),
    values: valuesOf,
    without: (items, ...unwanted) => difference(items, unwanted),
};

/** @returns {Function} */
function member(name) {
    const lacking = () => {
        if (require("./lodash_names.js").includes(name)) throwNotInstalled("lodash");
        throw new TypeError(`_.${name} is not a function`);
    };
    return ENDING[name] ?? CONTINUING[name] ?? lacking;
}

/** @param {boolean} isExplicit Whether only `value()` ends it. */
function chain(value, isExplicit) {
    const step = (name, passed) => {
        if (name === "value") return value;
        const result = member(name)(value, ...passed);
        return !isExplicit && name in ENDING ? result : chain(result, isExplicit);
    };
    const get = (_, name) =>
        typeof name === "string" ? (...passed) => step(name, passed) : undefined;
    return new Proxy({}, { get });
}

const lodash = new Proxy((value) => chain(value, false), {
    get(_, name) {
        if (name === "_") return lodash;
        if (name === "chain") return (value) => chain(value, true);
        return typeof name === "string" ? member(name) : undefined;
    },
});

module.exports = lodash;
