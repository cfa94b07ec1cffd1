// Values to bytes and back. The tags are those of src/kit/wire.rs.
"use strict";

const [NULL, FALSE, TRUE, INT, FLOAT, STRING, LIST, PACKED_INTS, PACKED_CHARS, MALFORMED] =
    Array(10).keys();
const MOST_DEPTH = 16;
const MOST_BYTES = 16 << 20;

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

    value() {
        const { bytes, view } = this;
        const tag = bytes[this.take(1)];
        if (tag <= TRUE) return tag === NULL ? null : tag === TRUE;
        if (tag === FLOAT) return view.getFloat64(this.take(8), true);
        if (tag === INT) return Number(view.getBigInt64(this.take(8), true));
        const count = view.getUint32(this.take(4), true);
        if (tag === PACKED_INTS) return this.ints(count);
        if (tag === LIST) {
            const items = [];
            while (items.length < count) items.push(this.value());
            return items;
        }
        const text = bytes.toString("utf8", this.take(count), this.at);
        return tag === PACKED_CHARS ? [...text] : text;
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

class Writer {
    bytes = Buffer.allocUnsafe(256);
    /** The first four bytes are for the length of the rest. */
    length = 4;

    /** Writes a tag, makes room for `count` bytes after it, and gives their offset. */
    open(tag, count) {
        const end = this.length + 1 + count;
        if (end > MOST_BYTES) throw new Malformed("an answer far larger than any right one");
        if (end > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * end);
        this.bytes[this.length] = tag;
        this.length = end;
        return end - count;
    }

    /** The same, for a tag that a count follows. */
    openCounted(tag, count, bytesEach) {
        const at = this.open(tag, 4 + count * bytesEach);
        return this.bytes.writeUInt32LE(count, at);
    }

    value(value, depth) {
        if (value === null) this.open(NULL, 0);
        else if (typeof value === "boolean") this.open(value ? TRUE : FALSE, 0);
        else if (typeof value === "bigint" || Number.isSafeInteger(value)) this.int(BigInt(value));
        else if (typeof value === "number") this.float(value);
        else if (typeof value === "string") this.text(STRING, value);
        else if (Array.isArray(value) || ArrayBuffer.isView(value)) this.list(value, depth);
        else this.text(MALFORMED, value instanceof Malformed ? value.description : nameOf(value));
    }

    int(number) {
        if (BigInt.asIntN(64, number) !== number) throw new Malformed("an integer beyond 64 bits");
        const at = this.open(INT, 8);
        this.bytes.writeBigInt64LE(number, at);
    }

    float(number) {
        const at = this.open(FLOAT, 8);
        this.bytes.writeDoubleLE(number, at);
    }

    text(tag, text) {
        const at = this.openCounted(tag, Buffer.byteLength(text), 1);
        this.bytes.write(text, at);
    }

    list(items, depth) {
        if (depth > MOST_DEPTH) throw new Malformed("a list that contains itself");
        // Unlike `every`, this sees the holes of a sparse array.
        if (items.findIndex((item) => typeof item !== "number" || (item | 0) !== item) < 0) {
            const at = this.openCounted(PACKED_INTS, items.length, 4);
            items.forEach((item, index) => this.bytes.writeInt32LE(item, at + 4 * index));
        } else {
            this.openCounted(LIST, items.length, 0);
            for (const item of items) this.value(item, depth + 1);
        }
    }
}

/** @param {Buffer} bytes */
function decode(bytes) {
    return new Reader(bytes).value();
}

/** A whole message: its length, then the value. @returns {Buffer} */
function encode(value) {
    const writer = new Writer();
    writer.value(value, 0);
    writer.bytes.writeUInt32LE(writer.length - 4);
    return writer.bytes.subarray(0, writer.length);
}

module.exports = { Malformed, decode, encode, nameOf };
