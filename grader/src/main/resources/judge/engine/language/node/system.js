// What one case sees of Node.js: its own standard streams and timers, and the modules that reach nothing outside.
// These turn an attempt at more into a verdict. The sandbox is what protects.
const { writeAll } = require("./wire.js");

const LARGEST_OUTPUT = 8 << 20;
const OUTPUT_PATH = "/dev/answer";
const HARMLESS =
  /^(assert|buffer|crypto|events|os|path|perf_hooks|querystring|readline|stream|string_decoder|url|util)(\/|$)/;
const isInput = (file) => file === 0 || file === "/dev/stdin";

/** An object whose members are each made when they are first used, as most cases use none. */
function lazy(makers, object = {}) {
  for (const [name, make] of Object.entries(makers)) {
    const settle = (value) => Object.defineProperty(object, name, { value, writable: true, configurable: true })[name];
    Object.defineProperty(object, name, {
      get: () => settle(make()),
      set: settle,
      configurable: true,
      enumerable: true,
    });
  }
  return object;
}

class System {
  output = [];
  filed = [];
  outputBytes = 0;
  inputRead = 0;
  refusedRead = "";
  refusedWrite = "";
  isOver = false;
  cancels = [];

  /** `input` is null for a function. `ends` has `fail(status, text)` and `exit(status)`, which do not return. */
  constructor(input, ends) {
    this.isProgram = input !== null;
    this.input = Buffer.from(input ?? "");
    this.ends = ends;
    this.modules = lazy({ process: () => this.newProcess(), fs: () => this.newFs(), console: () => this.newConsole() });
  }

  write(file, data) {
    const bytes = Buffer.from(data);
    if (this.isOver) return bytes.length;
    if (file === 2 || file === "/dev/stderr" || !this.isProgram) {
      writeAll(2, bytes);
    } else {
      this.outputBytes += bytes.length;
      if (this.outputBytes > LARGEST_OUTPUT) this.ends.fail("output", "");
      (file === OUTPUT_PATH ? this.filed : this.output).push(bytes);
    }
    return bytes.length;
  }

  /** A refused file is to blame if it left a program without its input, or without a place for its answer. */
  blamedFile() {
    return (this.inputRead === 0 && this.refusedRead) || (this.outputBytes === 0 && this.refusedWrite) || "";
  }

  answer() {
    return Buffer.concat(this.filed.length ? this.filed : this.output).toString();
  }

  close() {
    this.isOver = true;
    for (const cancel of this.cancels) cancel();
  }

  // A whole program may look for a local file and carry on without it. A function has no such excuse.
  refuse(file, note) {
    if (!this.isProgram) this.ends.fail("forbidden", `the file '${file}'`);
    this[note] ||= `the file '${file}'`;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), { code: "ENOENT" });
  }

  takeInput(file, most = Infinity) {
    if (!isInput(file)) this.refuse(file, "refusedRead");
    const taken = this.input.subarray(this.inputRead, this.inputRead + most);
    this.inputRead += taken.length;
    return taken;
  }

  writable(file) {
    if (![1, 2, "/dev/stdout", "/dev/stderr", OUTPUT_PATH].includes(file)) this.refuse(file, "refusedWrite");
    return file;
  }

  inputStream(file) {
    if (!isInput(file)) this.refuse(file, "refusedRead");
    const read = () => {
      const bytes = this.takeInput(0, 1 << 16);
      stream.push(bytes.length ? bytes : null);
    };
    const stream = new (require("node:stream").Readable)({ read });
    this.cancels.push(() => stream.removeAllListeners().destroy());
    return Object.assign(stream, { fd: 0 });
  }

  outputStream(file) {
    const write = (bytes, _encoding, done) => {
      this.write(file, bytes);
      done();
    };
    return Object.assign(new (require("node:stream").Writable)({ write }), { fd: this.writable(file) });
  }

  newProcess() {
    const { platform, version, versions, hrtime, nextTick, memoryUsage, cpuUsage, uptime } = process;
    const own = new (require("node:events"))();
    Object.assign(own, { platform, version, versions, hrtime, nextTick, memoryUsage, cpuUsage, uptime });
    Object.assign(own, { argv: ["node", "solution.js"], env: { OUTPUT_PATH, ONLINE_JUDGE: "true" }, cwd: () => "/" });
    own.exit = (status = own.exitCode) => this.ends.exit(Number(status ?? 0));
    own.openStdin = () => own.stdin;
    return lazy(
      { stdin: () => this.inputStream(0), stdout: () => this.outputStream(1), stderr: () => this.outputStream(2) },
      own,
    );
  }

  newFs() {
    const readFileSync = (file, options) => {
      const encoding = options?.encoding ?? (typeof options === "string" && options);
      return encoding ? this.takeInput(file).toString(encoding) : this.takeInput(file);
    };
    const writeFileSync = (file, data) => this.write(this.writable(file), data);
    const own = {
      readFileSync,
      writeFileSync,
      appendFileSync: writeFileSync,
      writeSync: (file, data, start = 0, size = data.length - start) =>
        writeFileSync(file, typeof data === "string" ? data : data.subarray(start, start + size)),
      readFile: (file, ...rest) => process.nextTick(rest.at(-1), null, readFileSync(file, rest[0])),
      readSync: (file, into, start = 0, size = into.length - start) => this.takeInput(file, size).copy(into, start),
      openSync: (file) => (isInput(file) ? 0 : this.writable(file)),
      closeSync: () => {},
      fstatSync: () => ({ size: this.input.length }),
      existsSync: isInput,
      createReadStream: (file, options) => this.inputStream(options?.fd ?? file).setEncoding(options?.encoding),
      createWriteStream: (file, options) => this.outputStream(options?.fd ?? file),
      promises: { readFile: async (file, options) => readFileSync(file, options) },
    };
    return this.guarded("fs", own);
  }

  // Merely naming a module does no harm, as an editor may have added that.
  guarded(name, own = {}) {
    const forbidden = (member) => () => this.ends.fail("forbidden", `${name}.${member}`);
    const isProbe = (member) => typeof member !== "string" || /^(__esModule|then|default)$/.test(member);
    return new Proxy(own, { get: (_, member) => own[member] ?? (isProbe(member) ? undefined : forbidden(member)) });
  }

  newConsole() {
    const { format } = require("node:util");
    const full = lazy({ console: () => new console.Console(this.outputStream(1), this.outputStream(2)) });
    const own = {};
    for (const name of Object.keys(console)) own[name] = (...values) => full.console[name](...values);
    own.log = (...values) => void this.write(1, `${format(...values)}\n`);
    return own;
  }

  /** Undefined unless Node.js has a module of this name. */
  require(wanted) {
    const name = wanted.replace(/^node:/, "");
    if (Object.hasOwn(this.modules, name)) return this.modules[name];
    if (name === "fs/promises") return this.modules.fs.promises;
    if (!require("node:module").builtinModules.includes(name)) return undefined;
    return HARMLESS.test(name) ? require(name) : this.guarded(name);
  }

  install(context) {
    const timer =
      (start, cancel) =>
      (...values) => {
        const started = start(...values);
        this.cancels.push(() => cancel(started));
        return started;
      };
    const passed =
      "Buffer URL TextEncoder TextDecoder structuredClone performance atob btoa queueMicrotask clearTimeout clearInterval clearImmediate";
    lazy(
      {
        ...Object.fromEntries(passed.split(" ").map((name) => [name, () => globalThis[name]])),
        console: () => this.modules.console,
        process: () => this.modules.process,
        global: () => context,
        setTimeout: () => timer(setTimeout, clearTimeout),
        setInterval: () => timer(setInterval, clearInterval),
        setImmediate: () => timer(setImmediate, clearImmediate),
      },
      context,
    );
  }
}

module.exports = { System, lazy };
