// Keeps each element with data-live equal to the part of the page that the server has at that address.
import { request } from "./api.js";
import { isCalm, pause } from "./dom.js";
import { rescuingTyped } from "./forms.js";
import { morphChildren, session } from "./turbo.es2017-esm.js";

// Only Turbo's morphing is wanted, not its navigation.
session.stop();
// What someone has typed, ticked or unfolded is theirs, whatever the server's copy says.
document.addEventListener("turbo:before-morph-attribute", (event) => {
  const theirs = { value: "input, textarea", checked: "input", selected: "option", open: "details" }[
    event.detail.attributeName
  ];
  if (theirs && event.target.matches(theirs)) {
    event.preventDefault();
  }
});

const PERIOD = 2000;
const shown = new WeakMap();
const asked = new WeakMap();

export function showTimes(root) {
  for (const time of root.querySelectorAll("time[datetime]")) {
    const date = new Date(time.dateTime);
    const today = date.toDateString() === new Date().toDateString();
    time.textContent = date.toLocaleString(
      [],
      today ? { timeStyle: "short" } : { dateStyle: "medium", timeStyle: "short" },
    );
  }
}

/** What arrives above a box with text in it must not push the box out of view. */
function keepingTypistInPlace(change) {
  const box = document.activeElement;
  const top = box.getBoundingClientRect().top;
  const isTyping = box.matches("[data-live] input") && box.value;
  change();
  if (isTyping && box.isConnected && top >= 0 && top < innerHeight) {
    scrollBy(0, box.getBoundingClientRect().top - top);
  }
}

/** Rows that change places slide there, so that the eye can follow a team. */
export function swap(region, html, millis = 700) {
  const rows = () => [...region.querySelectorAll("tr[data-team]")];
  const before = new Map(rows().map((row) => [row.dataset.team, row.offsetTop]));
  const latest = document.createElement("div");
  latest.innerHTML = html;
  showTimes(latest);
  keepingTypistInPlace(() =>
    rescuingTyped(region, () =>
      morphChildren(region, latest, { callbacks: { beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh) } }),
    ),
  );
  for (const [row, top] of rows().map((one) => [one, one.offsetTop])) {
    row.classList.toggle("own", row.dataset.team === region.dataset.own);
    const distance = (before.get(row.dataset.team) ?? top) - top;
    if (distance && !isCalm()) {
      row.animate({ transform: [`translateY(${distance}px)`, "none"] }, { duration: millis, easing: "ease-in-out" });
    }
  }
  region.dispatchEvent(new Event("swapped", { bubbles: true }));
}

async function update(region) {
  const turn = (asked.get(region) ?? 0) + 1;
  asked.set(region, turn);
  const html = await request(region.dataset.live);
  if (turn === asked.get(region) && html !== shown.get(region)) {
    shown.set(region, html);
    swap(region, html);
  }
}

export function refresh() {
  return refreshAll("[data-live]");
}

async function refreshAll(selector) {
  const regions = [...document.querySelectorAll(selector)].filter(
    (region) => !region.closest("[hidden], :is(details, dialog):not([open])"),
  );
  const warning = document.getElementById("offline");
  try {
    // With no part in view, something else has to show that the judge is back.
    await Promise.all(regions.length > 0 || warning.hidden ? regions.map(update) : [request("/assets/icon.svg")]);
    warning.hidden = true;
  } catch (failure) {
    warning.textContent = failure.status ? failure.message : "Cannot reach the judge. Trying again…";
    warning.hidden = failure.status === 401;
  }
}

export async function watch() {
  document.addEventListener("visibilitychange", refresh);
  document.addEventListener("toggle", refresh, true);
  addEventListener("online", refresh);
  await refresh();
  for (let round = 1; ; round++) {
    await pause(PERIOD);
    if (!document.hidden) {
      // The banner's clock runs by itself, so every other round will do for it.
      const regions = round % 2 ? "[data-live]:not(.banner)" : "[data-live]";
      // A part that waits for nothing says so, and is asked for less often.
      await refreshAll(round % 8 ? `${regions}:not(:has([data-settled]))` : regions);
    }
  }
}
