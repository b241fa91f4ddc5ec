// The thread that answers the judge's requests.
const { parentPort, workerData: callNumber } = require("node:worker_threads");
const { framesOf, placesIn } = require("./frames.js");
const { Solution, Missing } = require("./solution.js");
const { System } = require("./system.js");
const { Reader, Writer, Unsendable, send } = require("./wire.js");

// Memory that one case has left resident would be charged to the next, so past this much the worker is not used again.
const MOST_LEFT_BYTES = 128 << 20;
// LeetCode has these, and Node.js 18 or 20 does not.
const NEWER =
  /\.(groupBy|to(Sorted|Reversed|Spliced)|with|union|intersection|difference|isSu(b|per)setOf) is not a function/;
const UNWINDING = Symbol("the case has been answered");

let solution;
let running;

function cpuNanos() {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1000;
}

class Case {
  startedAt = cpuNanos();

  constructor(input) {
    this.system = new System(input, {
      fail: (status, text) => this.fail(status, text, new Error()),
      exit: (status) => this.exit(status),
    });
    callNumber[0] = 0;
  }

  /** `writer` has the status and the payload. */
  reply(writer, frames, mayGoOn) {
    const reusable = mayGoOn && process.memoryUsage.rss() < MOST_LEFT_BYTES;
    this.system.close();
    for (const value of [frames, cpuNanos() - this.startedAt, 0, reusable]) writer.value(value);
    writer.send();
    // The judge reads this process's peak, and then ends it.
    if (!reusable) new Reader();
  }

  end(status, payload, cause, mayGoOn) {
    const writer = new Writer();
    const blamed = this.system.blamedFile();
    writer.list(6);
    writer.value(blamed ? "forbidden" : status);
    writer.value(blamed || payload);
    this.reply(writer, cause ? [String(callNumber[0]), ...framesOf(placesIn(cause), solution.files)] : [], mayGoOn);
  }

  // No exception is thrown, which the solution could catch.
  fail(status, text, cause) {
    this.end(status, text, cause, false);
  }

  exit(status, isUnwound = false) {
    if (!this.system.isOver) {
      this.system.modules.process.emit("exit", status);
      const isAnswer = solution.isProgram && status === 0;
      this.end(
        isAnswer ? "ok" : "exit",
        isAnswer ? this.system.answer() : status,
        !isAnswer && new Error(),
        isUnwound || !solution.catches,
      );
    }
    if (!isUnwound) throw UNWINDING;
  }

  threw(error) {
    if (this.system.isOver) return;
    const text =
      typeof error?.stack === "string" ? `${error.name}: ${error.message}` : require("node:util").inspect(error);
    if (error instanceof Unsendable) {
      this.end(error.status, error.what, null, true);
    } else if (error instanceof Missing) {
      const [[line] = [0]] = framesOf(placesIn(error), solution.files);
      this.end("missing", typeof error.what === "string" ? [error.what, line] : error.what, null, false);
    } else if (text.startsWith("RangeError: Maximum call stack")) {
      this.end("overflow", "", error, false);
    } else if (
      /^RangeError: (Array buffer allocation failed|Invalid string length|(Map|Set) maximum size)/.test(text)
    ) {
      this.end("memory", "", error, false);
    } else {
      const isNewer = NEWER.test(text) && Number.parseInt(process.versions.node, 10) < 22;
      this.end(
        "error",
        isNewer ? `${text}. It may be newer than Node.js ${process.versions.node}` : text,
        error,
        !solution.isProgram,
      );
    }
  }
}

function call(reader) {
  running = new Case(solution.isProgram ? reader.value()[0] : null);
  try {
    if (solution.isProgram) {
      solution.start(running.system);
    } else {
      const writer = new Writer();
      writer.list(6);
      writer.value("ok");
      solution.answer(running.system, reader, writer, callNumber);
      running.reply(writer, [], true);
    }
  } catch (error) {
    running.threw(error);
  }
}

// A function is answered at once. A program goes on until Node.js has nothing more to do for it.
function serve() {
  for (;;) {
    const reader = new Reader();
    reader.count();
    const command = reader.value();
    if (command === "call") {
      call(reader);
      if (solution.isProgram) return setImmediate(() => {});
    } else if (command === "read") {
      send(["ok", require("./reading.js").read(reader.value()), [], 0, 0, true]);
    } else {
      solution = new Solution(reader.value());
      parentPort.postMessage(solution.files);
      send(["ok", [], [], 0, 0, true]);
    }
  }
}

Error.stackTraceLimit = 64;
process.on("uncaughtException", (error) => running.threw(error));
process.on("unhandledRejection", (error) => running.threw(error));
process.on("beforeExit", () => {
  running.exit(Number(running.system.modules.process.exitCode ?? 0), true);
  serve();
});
send(["ready"]);
serve();
