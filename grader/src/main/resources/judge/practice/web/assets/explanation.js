// Why an input has its answer: best play to step through, and which positions win.
import { notation } from "./api.js";
import { el, range, show } from "./dom.js";
import { pieces } from "./pieces.js";

export function explanation(told, withAnswer = true) {
  return el(
    "div",
    { class: "explanation" },
    withAnswer && el("p", {}, "The answer is ", el("b", { class: "mono" }, notation(told.answer)), "."),
    told.note && el("p", { class: "muted" }, told.note),
    (told.line.length > 0 || told.end) && [el("h3", {}, "Best play"), stepper(told)],
    told.tree && [el("h3", {}, "The best move after every reply"), el("ul", { class: "tree" }, branch(told.tree))],
    told.picture && [el("h3", {}, "Winning and losing positions"), picture(told.picture)],
  );
}

function remark(style, step) {
  if (style === "SCORE") {
    return `${step.scores[0]} : ${step.scores[1]}`;
  }
  return style === "COST" ? `paid ${step.scores[1]}` : step.winning ? "a winning move" : "no move wins";
}

function stepper({ line, end, style }) {
  const stage = el("div", { "aria-live": "polite" });

  const rows = line.map((step, i) =>
    el(
      "button",
      { class: "quiet", click: () => go(i) },
      el("span", { class: `player-${step.player}` }, step.player === 1 ? "First" : "Second"),
      el("span", {}, step.description),
      el("small", {}, remark(style, step)),
    ),
  );
  if (end) {
    rows.push(
      el(
        "button",
        { class: "quiet", click: () => go(line.length) },
        el("span", {}, "End"),
        el("span", {}, end.outcome),
      ),
    );
  }
  function go(i) {
    show(stage, i < line.length ? pieces(line[i], [line[i].move]) : pieces(end));
    rows.forEach((row, j) => {
      row.ariaCurrent = String(i === j);
    });
  }
  go(0);
  return el(
    "div",
    { class: "stepper" },
    stage,
    el(
      "ol",
      { class: "steps" },
      rows.map((row) => el("li", {}, row)),
    ),
  );
}

function branch(node) {
  return el(
    "li",
    {},
    node.reply && `${node.reply}: `,
    el("b", {}, node.move),
    el("small", {}, ` ${node.position}${node.paid > 0 ? `; paid ${node.paid}` : ""}`),
    node.branches.length > 0 && el("ul", {}, node.branches.map(branch)),
  );
}

function picture({ rowName, firstRow, columnName, firstColumn, values, marked }) {
  const cell = (value, text, isInput) =>
    el("span", { class: `spot ${value > 0 ? "wins" : value < 0 ? "loses" : ""}${isInput ? " input" : ""}` }, text);
  const letter = (value) => (value > 0 ? "W" : value < 0 ? "L" : "=");
  const drawn = rowName
    ? el(
        "div",
        { class: "scroll", tabindex: 0, role: "group", "aria-label": "Winning and losing positions" },
        el(
          "table",
          { class: "grid" },
          el(
            "tr",
            {},
            el("td", {}),
            range(0, values[0].length - 1).map((j) => el("th", {}, firstColumn + j)),
          ),
          values.map((row, i) =>
            el(
              "tr",
              {},
              el("th", {}, firstRow + i),
              row.map((value, j) =>
                el("td", {}, cell(value, letter(value), marked[0] === firstRow + i && marked[1] === firstColumn + j)),
              ),
            ),
          ),
        ),
      )
    : el(
        "div",
        { class: "pieces" },
        values[0].map((value, j) =>
          cell(value, [String(firstColumn + j), el("small", {}, letter(value))], marked[0] === firstColumn + j),
        ),
      );
  const axes = rowName ? `${rowName} down, ${columnName} across` : `By ${columnName}`;
  const meanings = { W: "the mover wins", L: "the mover loses", "=": "nobody wins" };
  const used = new Set(values.flat().map(letter));
  const legend = Object.entries(meanings)
    .filter(([sign]) => used.has(sign))
    .map(([sign, meaning]) => `${sign} means that ${meaning}.`);
  const where = drawn.querySelector(".input") ? "This input is outlined." : "This input lies beyond the picture.";
  return [drawn, el("small", { class: "key" }, [`${axes}.`, ...legend, where].join(" "))];
}
