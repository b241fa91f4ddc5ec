// A loaded solution. Each case gets a context of its own, with new globals and built-ins, and runs the top level again.
const fs = require("node:fs");
const vm = require("node:vm");
const { scriptName } = require("./frames.js");
const { Nodes } = require("./nodes.js");
const { lazy } = require("./system.js");

const ownScript = (name) => () => new vm.Script(fs.readFileSync(`${__dirname}/${name}`, "utf8"), { filename: name });
const scripts = lazy({ supplied: ownScript("supplied.js"), lodash: ownScript("lodash.min.js") });

// Before Node.js 20.18, a context's globals are ten times slower to reach than variables are.
const BUILT_INS = "const { Array, BigInt, Infinity, Map, Math, Number, Object, Set, String, parseInt } = globalThis;";

/** What the problem asks for, or a module that the solution asks for, is not there. */
class Missing extends Error {
  constructor(what) {
    super(typeof what === "string" ? `Cannot find module '${what}'` : "");
    this.what = what;
  }
}

class Solution {
  /** The description is NodeLanguage's. */
  constructor([isProgram, files, names, owners, callees, nodeKind, wrapsByDefault]) {
    Object.assign(this, { isProgram, names, owners, callees, nodeKind, wrapsByDefault });
    this.files = files.map(([module, code, lines, lastLine]) => ({ module, code, lines, lastLine }));
    this.catches = this.files.some(({ code }) => /\bcatch\b/.test(code));
    const found = [...names.flat(), ...owners, "ListNode", "TreeNode"].map((name) => `${name}: reach(() => ${name})`);
    const mayAwait = (code, index) => isProgram && index === 0 && /\bawait\b/.test(code);
    const compile = () =>
      this.files.map(
        ({ code }, index) =>
          new vm.Script(
            `{ ${BUILT_INS} (require, module, exports, __filename, __dirname) => ${mayAwait(code, index) ? "async" : ""} function judgeTopLevel() { ${code}
          ; return (reach) => ({ ${found.filter((member) => !/^(delete|new|in|do|with|default|function|class|switch|void):/.test(member))} }); } }`,
            { filename: scriptName(index) },
          ),
      );
    // With the first case, so that a file which only a program can be is that case's failure.
    lazy({ scripts: compile }, this);
  }

  /** Runs the top level, and returns what it declares and exports. */
  start(system) {
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
    scripts.supplied.runInContext(context);
    this.supplied = context.supply(this.nodeKind, this.wrapsByDefault);
    system.install(context);
    const library = lazy({
      lodash: () => {
        scripts.lodash.runInContext(context);
        return context._;
      },
    });
    lazy(
      { _: () => Object.defineProperty(context, "_", { value: undefined, writable: true }) && library.lodash },
      context,
    );
    const modules = [];
    const run = (index) => {
      const module = { exports: {} };
      modules[index] = module;
      const topLevel = this.scripts[index].runInContext(context)(require, module, module.exports, "/solution.js", "/");
      require.main ??= this.isProgram ? module : {};
      return topLevel.call(module.exports);
    };
    const require = (name) => {
      const own = name
        .replace(/\.[cm]?[jt]s$/, "")
        .replace(/\/index$/, "")
        .replace(/.*\//, "");
      const index = name.startsWith(".") ? this.files.findIndex(({ module }) => module === own) : -1;
      if (index >= 0) {
        if (!modules[index]) run(index);
        return modules[index].exports;
      }
      if (name === "lodash") return library.lodash;
      const found = /^@?datastructures-js(\/(priority-queue|heap|queue|deque|stack))?$/.test(name)
        ? this.supplied.structures
        : system.require(name);
      if (!found) throw new Missing(name);
      return found;
    };
    const declared = run(0);
    const { exports } = modules[0];
    const reach = (variable) => {
      try {
        return variable();
      } catch {
        return undefined;
      }
    };
    const own = typeof declared === "function" && !this.isProgram ? declared(reach) : {};
    return (name) =>
      [own[name], exports?.[name], exports, exports?.default].find(
        (value, place) => typeof value === "function" && (place < 2 || value.name === name),
      );
  }

  /** Makes a script's calls, and writes each result at once, since a later call may change it. */
  answer(system, reader, writer, callNumber) {
    const find = this.start(system);
    const { ListNode, TreeNode, Node, newList } = this.supplied;
    const constructors = {
      LIST_NODE: find("ListNode") ?? ListNode,
      TREE_NODE: find("TreeNode") ?? TreeNode,
      [this.nodeKind]: Node,
    };
    const nodes = new Nodes(constructors, newList);
    const calls = reader.value(newList);
    let object;
    writer.list(calls.length);
    for (let number = 0; number < calls.length; number++) {
      callNumber[0] = number + 1;
      const place = calls[number][0];
      const [role, reported, result, parameters] = this.callees[place];
      const values = parameters.map((type, index) => nodes.argument(type, calls[number][index + 1]));
      let returned;
      if (role === "CONSTRUCTOR") {
        object = this.construct(find, values);
      } else if (role === "METHOD") {
        returned = object[this.names[place][0]](...values);
      } else if (role === "ROUND_TRIP") {
        returned = this.functionOf(find, 2)(this.functionOf(find, 1)(...values));
      } else {
        returned = this.functionOf(find, 0)(...values);
      }
      if (reported >= 0) writer.list(2);
      writer.value(result[0] === "VOID" ? null : nodes.result(result, returned));
      if (reported >= 0) writer.value(nodes.result(parameters[reported], values[reported]));
    }
  }

  construct(find, values) {
    const Class = find(this.owners[0]);
    if (!Class) throw new Missing(null);
    const object = new Class(...values);
    const lacking = this.names.findIndex(([name], place) => place > 0 && typeof object[name] !== "function");
    if (lacking >= 0) throw new Missing(lacking);
    return object;
  }

  /** A method of a new object of the first class that has it, or else a free function. */
  functionOf(find, place) {
    for (const Class of this.owners.map(find).filter(Boolean)) {
      for (const owner of [new Class(), Class]) {
        const name = this.names[place].find((one) => typeof owner[one] === "function");
        if (name) return (...values) => owner[name](...values);
      }
    }
    const free = this.names[place].map(find).find(Boolean);
    if (!free) throw new Missing(place > 0 ? place : null);
    return free;
  }
}

module.exports = { Solution, Missing };
