// Draws a position from the words that a game's rules describe it with. A shape that is not known here stays words.
import { el, range } from "./dom.js";

const MOST_PIECES = 120;
const BOARD = 15;

/**
 * `moves` names the moves to mark: those that can be played, when `play` is given, or else the one that is made.
 * Pieces are for the mouse; the keyboard has the same moves as buttons beside them.
 */
export function pieces(position, moves = [], play = undefined) {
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
  const drawn = [row, heap, board, pool, interval].map((shape) => shape(position, piece, moves)).find(Boolean);
  drawn?.setAttribute("aria-hidden", "true");
  return el("figure", { class: "position" }, drawn, el("figcaption", {}, position));
}

function row(position, piece, moves) {
  const values = position
    .match(/^\[([-\d ]*)]/)?.[1]
    .split(" ")
    .filter(Boolean)
    .map(Number);
  if (!values || values.length > MOST_PIECES) {
    return null;
  }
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

function heap(position, piece) {
  const [, number, noun] = position.match(/^(?:the number )?(\d+)(?: (stone|coin)s?)?$/) ?? [];
  return (
    number <= MOST_PIECES &&
    el(
      "div",
      { class: "pieces" },
      range(1, Number(number)).map((n) => piece(noun ?? "stone", "", String(n), (move) => n <= Number(move))),
    )
  );
}

function board(position, piece) {
  const [, x, y] = position.match(/^\((\d+), (\d+)\)$/)?.map(Number) ?? [];
  return (
    x <= BOARD &&
    y <= BOARD &&
    el(
      "div",
      { class: "chessboard" },
      range(1, BOARD).map((down) =>
        range(1, BOARD).map((across) => piece("square", down === x && across === y ? "●" : "", `${down},${across}`)),
      ),
    )
  );
}

function pool(position, piece) {
  const numbers = position
    .match(/\{([\d ]*)}$/)?.[1]
    .split(" ")
    .filter(Boolean);
  return (
    numbers &&
    el(
      "div",
      { class: "pieces" },
      numbers.map((number) => piece("tile", number, number)),
    )
  );
}

function interval(position, piece) {
  const [, only, from = only, to = only] = position.match(/^(?:only (\d+)|(\d+) to (\d+)\b)/) ?? [];
  return (
    to - from < MOST_PIECES &&
    el(
      "div",
      { class: "pieces" },
      range(Number(from), Number(to)).map((n) => piece("tile", String(n), String(n))),
    )
  );
}
