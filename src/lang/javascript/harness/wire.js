// Values to bytes and back. The tags are those of src/kit/wire.rs.
"use strict";

const [NULL, FALSE, TRUE, INT, FLOAT, STRING, LIST, PACKED_INTS, PACKED_CHARS, MALFORMED] =
    Array(10).keys();
const MOST_DEPTH = 16;
const MOST_BYTES = 16 << 20;
/** Up to this length, a loop copies ASCII sooner than a call into Node does. */
const SHORT_TEXT = 12;
const WORD = 2 ** 32;

/** A result that has no value. */
class Malformed {
    /** @param {string} description */
    constructor(description) {
        this.description = description;
    }
}

/** What a value is, in words: "a number", "an Object". @returns {string} */
function nameOf(value) {
    if (value === undefined || value === null) return String(value);
    const name = typeof value === "object" ? value.constructor?.name || "object" : typeof value;
    return `${/^[aeio]/i.test(name) ? "an" : "a"} ${name}`;
}

class Reader {
    /** @param {Buffer} bytes */
    constructor(bytes) {
        this.bytes = bytes;
        this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
        this.at = 0;
    }

    /** Steps over `count` bytes, and gives their offset. */
    take(count) {
        return (this.at += count) - count;
    }

    byte() {
        return this.bytes[this.at++];
    }

    count() {
        return this.view.getUint32(this.take(4), true);
    }

    value() {
        const { view } = this;
        const tag = this.byte();
        if (tag <= TRUE) return tag === NULL ? null : tag === TRUE;
        if (tag === FLOAT) return view.getFloat64(this.take(8), true);
        if (tag === INT) return Number(view.getBigInt64(this.take(8), true));
        const count = this.count();
        if (tag === PACKED_INTS) return this.ints(count);
        if (tag === LIST) {
            const items = [];
            while (items.length < count) items.push(this.value());
            return items;
        }
        const text = this.text(this.take(count), this.at);
        return tag === PACKED_CHARS ? [...text] : text;
    }

    text(start, end) {
        const { bytes } = this;
        let text = "";
        if (end - start <= SHORT_TEXT) {
            for (let at = start; at < end && bytes[at] < 128; at++) text += String.fromCharCode(bytes[at]);
        }
        return text.length === end - start ? text : bytes.toString("utf8", start, end);
    }

    ints(count) {
        const { view } = this;
        const start = this.take(4 * count);
        const items = new Array(count);
        for (let index = 0; index < count; index++) {
            items[index] = view.getInt32(start + 4 * index, true);
        }
        return items;
    }
}

/** Collects messages, each its length and then a value. */
class Writer {
    bytes = Buffer.alloc(0);
    view = new DataView(new ArrayBuffer(0));
    /** Where the last whole message ends, and where the one being written has got to. */
    finished = 0;
    length = 0;

    /** A message that throws leaves nothing behind. */
    message(value) {
        this.length = this.finished + 4;
        this.value(value, 0);
        this.view.setUint32(this.finished, this.length - this.finished - 4, true);
        this.finished = this.length;
    }

    /** The messages so far. The next one overwrites them. @returns {Buffer} */
    take() {
        const messages = this.bytes.subarray(0, this.finished);
        this.finished = 0;
        return messages;
    }

    /** Writes a tag, makes room for `count` bytes after it, and gives their offset. */
    open(tag, count) {
        const end = this.length + 1 + count;
        if (end - this.finished > MOST_BYTES) throw new Malformed("an answer far larger than any right one");
        if (end > this.bytes.length) {
            this.bytes = Buffer.concat([this.bytes, Buffer.alloc(1)], 2 * end);
            this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
        }
        this.bytes[this.length] = tag;
        this.length = end;
        return end - count;
    }

    /** The same, for a tag that a count follows. */
    openCounted(tag, count, bytesEach) {
        const at = this.open(tag, 4 + count * bytesEach);
        this.view.setUint32(at, count, true);
        return at + 4;
    }

    value(value, depth) {
        if (value === null) this.open(NULL, 0);
        else if (typeof value === "boolean") this.open(value ? TRUE : FALSE, 0);
        else if (Number.isSafeInteger(value)) this.int(value);
        else if (typeof value === "bigint") this.bigInt(value);
        else if (typeof value === "number") this.float(value);
        else if (typeof value === "string") this.text(STRING, value);
        else if (Array.isArray(value) || ArrayBuffer.isView(value)) this.list(value, depth);
        else this.text(MALFORMED, value instanceof Malformed ? value.description : nameOf(value));
    }

    int(number) {
        const at = this.open(INT, 8);
        this.view.setInt32(at, number | 0, true);
        this.view.setInt32(at + 4, Math.floor(number / WORD), true);
    }

    bigInt(number) {
        if (BigInt.asIntN(64, number) !== number) throw new Malformed("an integer beyond 64 bits");
        const at = this.open(INT, 8);
        this.view.setBigInt64(at, number, true);
    }

    float(number) {
        const at = this.open(FLOAT, 8);
        this.view.setFloat64(at, number, true);
    }

    text(tag, text) {
        let ascii = 0;
        while (ascii < SHORT_TEXT && ascii < text.length && text.charCodeAt(ascii) < 128) ascii++;
        const isShort = ascii === text.length;
        const at = this.openCounted(tag, isShort ? ascii : Buffer.byteLength(text), 1);
        if (!isShort) this.bytes.write(text, at);
        else for (let index = 0; index < ascii; index++) this.bytes[at + index] = text.charCodeAt(index);
    }

    list(items, depth) {
        if (depth > MOST_DEPTH) throw new Malformed("a list that contains itself");
        const { length } = items;
        let ints = 0;
        while (ints < length && typeof items[ints] === "number" && (items[ints] | 0) === items[ints]) ints++;
        const at = ints === length ? this.openCounted(PACKED_INTS, length, 4) : this.openCounted(LIST, length, 0);
        for (let index = 0; index < length; index++) {
            if (ints === length) this.view.setInt32(at + 4 * index, items[index], true);
            else this.value(items[index], depth + 1);
        }
    }
}

/** @param {Buffer} bytes */
function decode(bytes) {
    return new Reader(bytes).value();
}

module.exports = { Malformed, Reader, Writer, decode, nameOf };
