// Turns the pages of a board that is longer than the screen, unless someone has just scrolled it.
import "./fit.js";

import { isCalm } from "./dom.js";

const PERIOD = 8000;
let touchedAt = 0;

for (const type of ["wheel", "keydown", "pointerdown"]) {
  addEventListener(type, () => {
    touchedAt = Date.now();
  });
}

setInterval(() => {
  const board = document.querySelector(".standings");
  if (board && Date.now() - touchedAt > 3 * PERIOD) {
    const isAtEnd = board.scrollTop + board.clientHeight >= board.scrollHeight - 2;
    const page = board.clientHeight - 2 * board.querySelector("tbody tr").offsetHeight;
    board.scrollTo({ top: isAtEnd ? 0 : board.scrollTop + page, behavior: isCalm() ? "instant" : "smooth" });
  }
}, PERIOD);
