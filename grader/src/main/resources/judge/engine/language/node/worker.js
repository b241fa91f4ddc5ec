// The worker for JavaScript and TypeScript. The cases run on a thread, whose stack and heap can be sized on any system.
// This main thread stays free to say why that one died, and where it was when it is told to stop.
const { Worker } = require("node:worker_threads");
const { framesOf } = require("./frames.js");
const { send } = require("./wire.js");

const [heapMegabytes, stackMegabytes] = process.argv.slice(2).map(Number);
const callNumber = new Int32Array(new SharedArrayBuffer(4));
let files = [];

const thread = new Worker(`${__dirname}/cases.js`, {
  workerData: callNumber,
  resourceLimits: { maxOldGenerationSizeMb: heapMegabytes, stackSizeMb: stackMegabytes },
  // Otherwise they are piped to this process's own, which would then no longer block.
  stdout: true,
  stderr: true,
});

function end(status, text, places) {
  const { user, system } = process.cpuUsage();
  send([status, text, [String(callNumber[0]), ...framesOf(places, files)], (user + system) * 1000, 0, false]);
  process.reallyExit(0);
}

thread.on("message", (loaded) => {
  files = loaded;
});
thread.on("exit", (status) => process.exit(status));
thread.on("error", (error) => {
  if (error?.code === "ERR_WORKER_OUT_OF_MEMORY") end("memory", "", []);
  end("error", String(error), []);
});

// Only the debugger can see into a thread that is busy.
process.on("SIGTERM", () => {
  const session = new (require("node:inspector").Session)();
  const scripts = new Map();
  session.connect();
  session.on("NodeWorker.attachedToWorker", ({ params: { sessionId } }) => {
    ["Debugger.enable", "Debugger.pause"].forEach((method, id) => {
      session.post("NodeWorker.sendMessageToWorker", { sessionId, message: JSON.stringify({ id, method }) });
    });
  });
  session.on("NodeWorker.receivedMessageFromWorker", (received) => {
    const { method, params } = JSON.parse(received.params.message);
    if (method === "Debugger.scriptParsed") scripts.set(params.scriptId, params.url);
    if (method === "Debugger.paused") {
      const place = ({ location, functionName }) => [
        scripts.get(location.scriptId),
        location.lineNumber + 1,
        functionName,
      ];
      end("stopped", "", params.callFrames.map(place));
    }
  });
  session.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
  setTimeout(() => end("stopped", "", []), 350);
});
