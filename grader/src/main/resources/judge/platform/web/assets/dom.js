/** Makes an element. Children that are strings become text, never HTML. */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, value);
    } else if (value !== undefined && value !== false) {
      element.setAttribute(name, value);
    }
  }
  show(element, ...children);
  return element;
}

/** Replaces an element's children, leaving out those that are absent. */
export function show(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

export function range(from, to) {
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);
}

/** Labelled values, without those that are empty. */
export function facts(pairs) {
  const given = Object.entries(pairs).filter(([, value]) => value);
  return el(
    "dl",
    { class: "facts sample" },
    given.map(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]),
  );
}

export function notice(text) {
  return el("p", { class: "notice bad", role: "alert" }, text);
}

export function toast(text, bad) {
  const box = document.getElementById("toast");
  box.className = bad ? "notice bad" : "notice";
  show(box, el("span", {}, text), el("button", { class: "quiet", click: () => (box.hidden = true) }, "Close"));
  box.hidden = false;
}

/** Storage that may be turned off or full. `keep` tells whether it worked, and takes null to remove. */
function shelf(name) {
  const attempt = (use, otherwise) => {
    try {
      return use(window[name]);
    } catch {
      return otherwise;
    }
  };
  return {
    keep: (key, value) =>
      attempt((storage) => (value === null ? storage.removeItem(key) : storage.setItem(key, value)) ?? true, false),
    kept: (key) => attempt((storage) => storage.getItem(key), null),
    keys: () => attempt(Object.keys, []),
  };
}

export const { keep, kept, keys: keptKeys } = shelf("localStorage");

/** For this tab alone, through a reload. */
export const thisTab = shelf("sessionStorage");

export function pause(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

export const byId = (id) => document.getElementById(id);

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
