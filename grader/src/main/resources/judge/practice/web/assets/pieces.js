// Draws a position from its layout. One that has none stays words.
import { el, range } from "./dom.js";

const SHAPES = { ROW: row, STONES: heap("stone"), COINS: heap("coin"), TILES: tiles, BOARD: board };

/**
 * `moves` names the moves to mark: those that can be played, when `play` is given, or else the one that is made.
 * Pieces are for the mouse; the keyboard has the same moves as buttons beside them.
 */
export function pieces({ position, layout }, moves = [], play = undefined) {
  /** A piece that the move `name` reaches, and that the moves which `takenBy` accepts remove. */
  const piece = (kind, text, name, takenBy = (move) => move === name) => {
    const isLegal = play && moves.includes(name);
    const isTaken = !play && moves.some(takenBy);
    const node = el("span", { class: `${kind}${isLegal ? " legal" : ""}${isTaken ? " taken" : ""}` }, text);
    node.takenBy = takenBy;
    if (isLegal) {
      const preview = (on) => {
        for (const other of node.parentNode.children) {
          other.classList.toggle("taken", on && Boolean(other.takenBy?.(name)));
        }
      };
      node.addEventListener("click", () => play(name));
      node.addEventListener("mouseenter", () => preview(true));
      node.addEventListener("mouseleave", () => preview(false));
    }
    return node;
  };
  const drawn = layout && SHAPES[layout.kind](layout.numbers, piece, moves);
  drawn?.setAttribute("aria-hidden", "true");
  return el("figure", { class: "position" }, drawn, el("figcaption", {}, position));
}

function row(values, piece, moves) {
  const tallest = Math.max(1, ...values.map(Math.abs));
  const fromEnds = moves.some((move) => move === "left" || move === "right");
  return el(
    "div",
    { class: "pieces" },
    values.map((value, i) => {
      const end = (i === 0 && moves.includes("left") && "left") || (i === values.length - 1 && "right");
      const pile = fromEnds
        ? piece("pile", String(value), end)
        : piece("pile", String(value), String(i + 1), (move) => i < Number(move));
      pile.classList.toggle("negative", value < 0);
      pile.style.setProperty("--coins", Math.ceil((Math.abs(value) * Math.min(8, tallest)) / tallest));
      return pile;
    }),
  );
}

function heap(kind) {
  return ([count], piece) =>
    el(
      "div",
      { class: "pieces" },
      range(1, count).map((n) => piece(kind, "", String(n), (move) => n <= Number(move))),
    );
}

function board([size, x, y, ...holes], piece) {
  const isHole = (down, across) => holes.some((row, i) => i % 2 === 0 && row === down && holes[i + 1] === across);
  const coordinate = (text) => el("span", { class: "coordinate" }, text);
  const square = (down, across) =>
    piece(
      `square${(down + across) % 2 ? " dark" : ""}`,
      down === x && across === y ? "●" : isHole(down, across) ? "×" : "",
      `${down},${across}`,
    );
  const rows = range(1, size).map((down) => [coordinate(down), range(1, size).map((across) => square(down, across))]);
  const drawn = el("div", { class: "chessboard" }, coordinate(""), range(1, size).map(coordinate), rows);
  drawn.style.setProperty("--size", size + 1);
  return drawn;
}

function tiles(numbers, piece) {
  return el(
    "div",
    { class: "pieces" },
    numbers.map(String).map((name) => piece("tile", name, name)),
  );
}
