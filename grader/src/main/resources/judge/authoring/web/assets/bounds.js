// The fields for a signature's bounds. What is typed is kept by path, such as "grid.items.maxLength".
import { el } from "./dom.js";

const BOXES = {
  minLength: "Least length",
  maxLength: "Greatest length",
  min: "Least number",
  max: "Greatest number",
  alphabet: "Characters",
  nodes: "Nodes",
  first: "First node",
  minWeight: "Least weight",
  maxWeight: "Greatest weight",
};
const HINTS = { minLength: "0", alphabet: "a-z", nodes: "n", first: "0", minWeight: "none", maxWeight: "none" };
const TICKS = {
  sorted: "Sorted",
  descending: "Descending",
  distinct: "Distinct",
  rectangular: "Rows of one length",
  square: "Square",
  searchTree: "Search tree",
};
const GRAPHS = {
  "": "No",
  tree: "A tree",
  connected: "Connected",
  undirected: "Undirected",
  directed: "Directed",
  dag: "Directed, no cycles",
};

/** From `bounds` as problem.json has it. */
export function byPath(bounds, prefix = "") {
  return Object.assign(
    {},
    ...Object.entries(bounds ?? {}).map(([key, value]) => {
      if (typeof value === "object") {
        return byPath(value, `${prefix}${key}.`);
      }
      const keys = key === "length" ? ["minLength", "maxLength"] : [key];
      return Object.fromEntries(keys.map((one) => [prefix + one, typeof value === "boolean" ? value : String(value)]));
    }),
  );
}

/** The inverse, of the paths that are `wanted`. */
export function nested(typed, wanted) {
  const bounds = Object.create(null);
  for (const [path, value] of Object.entries(typed)) {
    const keys = path.split(".");
    const isIdle = keys.includes("graph", 1) && !typed[`${keys.slice(0, -1).join(".")}.kind`];
    if (value && wanted(path) && !isIdle) {
      let owner = bounds;
      for (const key of keys.slice(0, -1)) {
        owner[key] ??= Object.create(null);
        owner = owner[key];
      }
      owner[keys.at(-1)] = value;
    }
  }
  return bounds;
}

function field(path, typed, redraw) {
  const key = path.split(".").at(-1);
  const attributes = {
    "data-path": path,
    input: ({ target }) => (typed[path] = key in TICKS ? target.checked : target.value),
  };
  if (key in TICKS) {
    return el(
      "label",
      { class: "check" },
      el("input", { ...attributes, type: "checkbox", checked: Boolean(typed[path]) }),
      TICKS[key],
    );
  }
  if (key === "kind") {
    const options = Object.entries(GRAPHS).map(([value, text]) =>
      el("option", { value, selected: typed[path] === value }, text),
    );
    return el("label", {}, "A graph's edges", el("select", { ...attributes, change: () => redraw(path) }, options));
  }
  return el(
    "label",
    {},
    BOXES[key],
    el("input", { ...attributes, value: typed[path], placeholder: HINTS[key], autocomplete: "off" }),
  );
}

/** A row for the parameter, one for each level of its items, and one for a graph. */
export function fields({ name, type, keys }, typed, redraw) {
  const isGraph = Boolean(typed[`${name}.graph.kind`]);
  const shown = keys.filter((key) =>
    isGraph ? /^(graph\.|m..Length)/.test(key) : key === "graph.kind" || !key.startsWith("graph."),
  );
  const levels = Map.groupBy(shown, (key) => key.split(".").slice(0, -1).join("."));
  return el(
    "fieldset",
    { class: "stack" },
    el("legend", {}, el("b", { class: "mono" }, name), " ", el("small", {}, type)),
    [...levels].map(([level, own]) =>
      el(
        "div",
        { class: "row" },
        level.startsWith("items") && el("code", {}, name + level.replaceAll(/items\.?/g, "[·]")),
        own.map((key) => field(`${name}.${key}`, typed, redraw)),
      ),
    ),
  );
}
