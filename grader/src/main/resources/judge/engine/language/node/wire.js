// The messages that docs/maintainer/adding-a-language.md describes.
const fs = require("node:fs");

const LARGEST_REPLY = 32 << 20;
const DEEPEST = 60;
const [N, T, F, I, D, S, L, A] = Buffer.from("NTFIDSLA");

/** A value that cannot be sent, with the status and the words that say why. */
class Unsendable {
  constructor(status, what) {
    this.status = status;
    this.what = what;
  }
}

function readExactly(size) {
  const bytes = Buffer.allocUnsafe(size);
  for (let done = 0; done < size; ) {
    const got = fs.readSync(0, bytes, done, size - done);
    if (got === 0) process.exit(0);
    done += got;
  }
  return bytes;
}

class Reader {
  constructor() {
    this.bytes = readExactly(readExactly(4).readInt32LE());
    this.at = 0;
  }

  count() {
    this.at += 5;
    return this.bytes.readInt32LE(this.at - 4);
  }

  // A small one stays a small integer to V8, so that its array is of the quickest kind.
  integer() {
    const low = this.bytes.readInt32LE(this.at);
    const high = this.bytes.readInt32LE(this.at + 4);
    this.at += 8;
    return high === low >> 31 ? low : high * 2 ** 32 + (low >>> 0);
  }

  /** `newList` makes an empty array of the realm that the value is for. */
  value(newList = () => []) {
    const tag = this.bytes[this.at];
    if (tag === S) {
      const size = this.count();
      this.at += size;
      return this.bytes.toString("utf8", this.at - size, this.at);
    }
    if (tag === L || tag === A) {
      const list = newList();
      for (let i = 0, size = this.count(); i < size; i++) list[i] = tag === A ? this.integer() : this.value(newList);
      return list;
    }
    this.at += tag === D ? 9 : 1;
    if (tag === D) return this.bytes.readDoubleLE(this.at - 8);
    return tag === I ? this.integer() : tag === N ? null : tag === T;
  }
}

class Writer {
  bytes = Buffer.allocUnsafe(1024);
  size = 4;

  // Returns where the content goes.
  tag(tag, room) {
    if (this.size + room > LARGEST_REPLY) throw new Unsendable("output", "");
    if (this.size + room >= this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * (this.size + room) + 1);
    this.bytes[this.size] = tag;
    this.size += 1 + room;
    return this.size - room;
  }

  list(size) {
    const at = this.tag(L, 4);
    this.bytes.writeInt32LE(size, at);
  }

  value(value, depth = 0) {
    if (value === null || value === undefined || typeof value === "boolean") {
      this.tag(value === true ? T : value === false ? F : N, 0);
    } else if (typeof value === "number" || typeof value === "bigint") {
      this.number(value);
    } else if (typeof value === "string") {
      const size = Buffer.byteLength(value);
      const at = this.tag(S, 4 + size);
      this.bytes.writeInt32LE(size, at);
      this.bytes.write(value, at + 4);
    } else if (!Array.isArray(value) && !ArrayBuffer.isView(value)) {
      throw new Unsendable("unfit", `a value of type ${value.constructor?.name ?? typeof value}`);
    } else if (depth > DEEPEST) {
      throw new Unsendable("unfit", "an array that holds itself");
    } else {
      const size = value.length;
      this.list(Math.min(size, LARGEST_REPLY));
      for (let i = 0; i < size; i++) this.value(value[i], depth + 1);
    }
  }

  number(value) {
    if (typeof value === "bigint" ? value === BigInt.asIntN(64, value) : Number.isSafeInteger(value)) {
      const at = this.tag(I, 8);
      this.bytes.writeBigInt64LE(BigInt(value), at);
    } else {
      const at = this.tag(D, 8);
      this.bytes.writeDoubleLE(Number(value), at);
    }
  }

  send() {
    this.bytes.writeInt32LE(this.size - 4);
    writeAll(1, this.bytes.subarray(0, this.size));
  }
}

function writeAll(file, bytes) {
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(file, bytes, done);
}

function send(message) {
  const writer = new Writer();
  writer.value(message);
  writer.send();
}

module.exports = { Reader, Writer, Unsendable, send, writeAll };
