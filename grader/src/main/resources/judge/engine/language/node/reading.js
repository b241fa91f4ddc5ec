// Checks a source's syntax without running it, after TypeScript's own compiler has taken off its types or its imports.
const { SourceMap } = require("node:module");
const vm = require("node:vm");

class Mistake {
  constructor(line, message) {
    this.line = line;
    this.message = message;
  }
}

function transpiled(ts, text, isTyped) {
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
    fileName: isTyped ? "solution.ts" : "solution.js",
    reportDiagnostics: true,
    compilerOptions: {
      target: "es2022",
      module: "commonjs",
      esModuleInterop: true,
      experimentalDecorators: true,
      sourceMap: true,
    },
  });
  const [first] = diagnostics;
  if (first) {
    const line = first.file ? first.file.getLineAndCharacterOfPosition(first.start).line + 1 : 0;
    throw new Mistake(line, ts.flattenDiagnosticMessageText(first.messageText, " ").replace(/\.$/, ""));
  }
  const map = new SourceMap(JSON.parse(sourceMapText));
  const lines = outputText
    .split("\n")
    .map((line, index) => (map.findEntry(index, line.search(/\S|$/)).originalLine ?? -1) + 1);
  return [outputText, lines];
}

// As a module may.
function awaitsAtTheTop(code) {
  try {
    return /\bawait\b/.test(code) && Boolean(new (async () => {}).constructor(code));
  } catch {
    return false;
  }
}

function checked([code, lines]) {
  try {
    vm.compileFunction(code, [], { filename: "solution" });
    return [code, lines];
  } catch (error) {
    if (awaitsAtTheTop(code)) return [code, lines];
    const line = Number(/^solution:(\d+)/.exec(error.stack)?.[1] ?? 0);
    throw new Mistake(lines.length ? (lines[line - 1] ?? 0) : line, error.message);
  }
}

/** For each source, its files as code and lines, or else the line and the words of its first mistake. */
function read([compiler, isTyped, sources]) {
  const ts = compiler && require(compiler);
  return sources.map((texts) => {
    try {
      return [texts.map((text) => checked(ts ? transpiled(ts, text, isTyped) : [text, []]))];
    } catch (mistake) {
      return [mistake.line ?? 0, mistake.message];
    }
  });
}

module.exports = { read };
