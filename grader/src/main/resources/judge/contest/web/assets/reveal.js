// The reveal, for a projector. A step shows one cell where it stands, and then follows its team to its new place.
import { post, request } from "./api.js";
import { byId, isCalm, pause, show, toast } from "./dom.js";
import "./fit.js";
import { refresh, swap } from "./live.js";

const LOOKING = 900;
const stage = byId("stage");
const view = () => byId("view").dataset;
const said = (root, name) => root.querySelector(`#view .${name}`)?.textContent.replace(/\s+/g, " ") ?? "";
const rowOf = (root, team) => root.querySelector(`tr[data-team="${team}"]`);
let drawn = "";
let isCrowned = false;
let accepted = "";

function fetchStep(step) {
  return request(`${stage.dataset.url}/parts/reveal?step=${step}`);
}

function draw(html) {
  drawn = html;
  swap(stage, html, 1200);
  const { step, team, doubts } = view();
  const isFinal = "final" in view();
  isCrowned &&= isFinal;
  rowOf(stage, team)?.classList.toggle("moving", !isCrowned);
  for (const row of isCrowned && !doubts ? stage.querySelectorAll("tbody tr") : []) {
    row.classList.toggle("winner", row.cells[0].textContent === "1" && row.cells[2].textContent !== "0");
  }
  show(byId("doubts"), doubts);
  byId("doubts").hidden = !doubts;
  const waiting =
    "over" in view() ? "Space or → reveals the marked cell, and ← steps back." : "The contest is not over yet.";
  show(
    byId("caption"),
    isCrowned
      ? said(stage, "winners")
      : `${said(stage, "result")} ${said(stage, "move")}`.trim() || (isFinal ? "Everything is revealed." : waiting),
  );
  byId("back").disabled = step === "0";
  byId("step").disabled = isCrowned || !("over" in view());
  const ending = doubts ? "These standings are provisional" : "These are the final standings";
  show(byId("step"), isCrowned ? ending : isFinal ? "Show the winner" : "Reveal next");
}

/** How far the board must scroll for a row to be clear of its heading and its foot. */
function distanceTo(row) {
  const board = stage.querySelector(".standings").getBoundingClientRect();
  const { top, bottom, height } = row.getBoundingClientRect();
  const margin = Math.min(2 * height, board.height / 4);
  return (
    Math.min(0, top - board.top - stage.querySelector("thead").offsetHeight - margin) ||
    Math.max(0, bottom - board.bottom + margin)
  );
}

async function bringIntoView(row) {
  const board = stage.querySelector(".standings");
  const top = row && Math.max(0, Math.min(board.scrollHeight - board.clientHeight, board.scrollTop + distanceTo(row)));
  if (row && Math.abs(top - board.scrollTop) > 2) {
    board.scrollTo({ top, behavior: isCalm() ? "instant" : "smooth" });
    await pause(800);
  }
}

async function travelWith(row) {
  while (row) {
    stage.querySelector(".standings").scrollTop += distanceTo(row);
    if (row.getAnimations().length === 0) {
      return;
    }
    await Promise.race([new Promise(requestAnimationFrame), pause(100)]);
  }
}

/** The cell and the team's totals, before any row moves. */
async function showInPlace(html) {
  const fresh = document.createElement("div");
  fresh.innerHTML = html;
  const { team, column } = fresh.querySelector("#view").dataset;
  const [old, latest] = [rowOf(stage, team), rowOf(fresh, team)];
  if (old && latest) {
    await bringIntoView(old);
    stage.querySelector(".moving")?.classList.remove("moving");
    old.classList.add("moving");
    for (const place of [2, 3, 4 + Number(column)]) {
      old.cells[place].replaceWith(latest.cells[place].cloneNode(true));
    }
    show(byId("caption"), said(fresh, "result"));
    await pause(old.rowIndex === latest.rowIndex ? LOOKING / 3 : LOOKING);
  }
}

async function forward() {
  if ("final" in view()) {
    isCrowned = true;
    refresh();
    draw(drawn);
    await bringIntoView(stage.querySelector("tbody tr"));
    return;
  }
  const step = Number(view().step);
  draw(await fetchStep(step));
  if (step === Number(view().steps) && !("final" in view())) {
    const { doubts } = view();
    if (doubts && doubts !== accepted && !confirm(`${doubts}\n\nGo on anyway?`)) {
      return;
    }
    accepted = doubts;
    await bringIntoView(stage.querySelector("tr:has(.next)"));
    await post(`/api${stage.dataset.url}/reveal`);
  }
  const html = await fetchStep(step + 1);
  await showInPlace(html);
  draw(html);
  await travelWith(rowOf(stage, view().team));
}

async function back() {
  const { team, step } = view();
  const wasCrowned = isCrowned;
  isCrowned = false;
  draw(await fetchStep(Math.max(0, Number(step) - (wasCrowned ? 0 : 1))));
  await travelWith(rowOf(stage, team));
}

// One thing at a time. A press during a step waits for its end, and further ones are dropped.
let queue = Promise.resolve();
let waiting = 0;

function inTurn(action) {
  if (waiting < 2) {
    waiting++;
    queue = queue
      .then(action)
      .catch((failure) => toast(failure.message, true))
      .finally(() => waiting--);
  }
}

byId("step").addEventListener("click", () => inTurn(forward));
byId("back").addEventListener("click", () => inTurn(back));

const KEYS = {
  " ": "step",
  ArrowRight: "step",
  PageDown: "step",
  ArrowLeft: "back",
  PageUp: "back",
  Backspace: "back",
};
let isHeld = false;
document.addEventListener("keydown", (event) => {
  const button = byId(event.key === "Enter" && event.target.closest(".remote") ? event.target.id : KEYS[event.key]);
  if (button && !event.altKey && !event.target.closest("#toast")) {
    event.preventDefault();
    if (!event.repeat && !isHeld) {
      button.click();
    }
    isHeld = true;
  }
});
for (const type of ["keyup", "blur"]) {
  addEventListener(type, (event) => {
    // Or Firefox would take the release of Space for a click on the button that has the focus.
    if (event.key === " " && event.target.closest(".remote")) {
      event.preventDefault();
    }
    isHeld = false;
  });
}

inTurn(async () => {
  draw(await fetchStep(""));
  isCrowned = "final" in view();
  draw(drawn);
  await travelWith(stage.querySelector("tr:has(.next)"));
});

// The end of the contest, or a rejudge, may come from elsewhere.
setInterval(async () => {
  const before = drawn;
  const html = waiting === 0 && before && (await fetchStep(view().step).catch(() => before));
  if (html && waiting === 0 && drawn === before && html !== before) {
    draw(html);
  }
}, 2000);
