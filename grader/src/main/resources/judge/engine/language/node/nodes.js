// Builds linked nodes from their table, and makes the table of those that a result leads to.
const { Unsendable } = require("./wire.js");

const LINKS = { LIST_NODE: ["next"], TREE_NODE: ["left", "right"], RANDOM_NODE: ["next", "random"] };
const LISTS = { GRAPH_NODE: "neighbors", NARY_NODE: "children" };

// LeetCode compares what is printed, so it takes a number's digits, as in the keys of an object, for the number.
function asNumbers(value, depth) {
  if (depth > 0 && Array.isArray(value)) return value.map((item) => asNumbers(item, depth - 1));
  return typeof value === "string" && /^-?(0|[1-9]\d{0,15})(\.\d+)?$/.test(value) ? Number(value) : value;
}

/** The nodes of one request. A type is a kind of value and how many arrays deep that lies. */
class Nodes {
  given = [];

  constructor(constructors, newList) {
    this.constructors = constructors;
    this.newList = newList;
  }

  argument([kind, depth], sent) {
    if (!kind.endsWith("_NODE")) return sent;
    if (depth > 0) return sent.map((item) => this.argument([kind, depth - 1], item));
    const [first, count] = sent;
    const before = this.given.length;
    for (let i = 0; i < count; i++) {
      const node = new this.constructors[kind](sent[2 + 2 * i]);
      node.val = sent[2 + 2 * i];
      this.given.push(node);
    }
    for (let i = 0, at = 2 + 2 * count; i < count; i++) {
      const links = LISTS[kind] ? this.newList() : this.given[before + i];
      for (let k = 0; k < sent[3 + 2 * i]; k++) links[LINKS[kind]?.[k] ?? k] = this.given[sent[at++] - 1] ?? null;
      if (LISTS[kind]) this.given[before + i][LISTS[kind]] = links;
    }
    return this.given[first - 1] ?? null;
  }

  result([kind, depth], value) {
    if (/^(INT|LONG|DOUBLE)$/.test(kind)) return asNumbers(value, depth);
    if (!kind.endsWith("_NODE")) return value;
    if (depth > 0) return Array.isArray(value) ? value.map((item) => this.result([kind, depth - 1], item)) : value;
    const places = new Map();
    const placeOf = (node) => {
      if (node === null || node === undefined) return 0;

      if (typeof node !== "object" || node.val === null || !Number.isSafeInteger(Number(node.val))) {
        throw new Unsendable("unfit", "something that is not a node with a whole number as its val");
      }
      if (!places.has(node)) places.set(node, places.size + 1);
      return places.get(node);
    };
    placeOf(Array.isArray(value) && value.length === 0 ? null : value);
    const table = [];
    const starts = [];
    for (const node of places.keys()) {
      const links = LISTS[kind] ? Array.from(node[LISTS[kind]] ?? []) : LINKS[kind].map((name) => node[name]);
      starts.push(table.length);
      table.push(0, Number(node.val), links.length);
      for (const link of links) table.push(placeOf(link));
    }
    this.given.forEach((node, index) => {
      if (places.has(node)) table[starts[places.get(node) - 1]] = index + 1;
    });
    return table;
  }
}

module.exports = { Nodes };
