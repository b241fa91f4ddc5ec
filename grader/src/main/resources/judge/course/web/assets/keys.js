// The review page's keys. Those pressed while it turns to another student are kept, and are for that student.
import { BOXES } from "./regions.js";

import { byId } from "./dom.js";

const ahead = [];
let isTurning = false;

export async function holdingKeys(turn) {
  if (isTurning) {
    return;
  }
  isTurning = true;
  const hasTurned = await turn().finally(() => {
    isTurning = false;
  });
  if (!hasTurned) {
    ahead.length = 0;
  }
  while (ahead.length > 0 && !isTurning) {
    replay(ahead.shift());
  }
}

function replay(press) {
  const box = document.activeElement;
  if (act(press) || !box.matches(BOXES)) {
    return;
  }
  if (press.key === "Backspace") {
    box.value = box.value.slice(0, -1);
  } else if ([...press.key].length === 1) {
    box.value += press.key;
  }
}

/** Returns whether the key was the page's, and not text. */
function act(press) {
  const focused = document.activeElement;
  if (byId("mending").open || focused.matches("select")) {
    return false;
  }
  return focused.matches(BOXES) ? inBox(focused, press) : shortcut(press.key.toLowerCase());
}

function inBox(box, { key, shiftKey, isComposing }) {
  if (key === "Escape") {
    box.blur();
    if (box.form?.classList.contains("remark") && !box.value) {
      box.form.remove();
    }
    return true;
  }
  if (key === "Enter" && !shiftKey && !isComposing) {
    box.form.requestSubmit();
    return true;
  }
  return false;
}

function shortcut(key) {
  const box = byId({ p: "whole-adjust", c: "whole-comment" }[key]);
  const all = [...document.querySelectorAll("[data-key]")].filter((element) => element.dataset.key === key);
  // Of several with one key, the first that is not yet scrolled past.
  const control =
    all.find((element) => element.closest(".answer")?.getBoundingClientRect().bottom > innerHeight / 3) ?? all[0];
  box?.focus();
  box?.setSelectionRange(box.value.length, box.value.length);
  control?.click();
  return Boolean(box ?? control);
}

document.addEventListener("keydown", (event) => {
  // AltGr, which types characters, comes as Ctrl and Alt on Windows.
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) {
    return;
  }
  if (isTurning && !event.repeat) {
    ahead.push(event);
  }
  if (isTurning || act(event)) {
    event.preventDefault();
  }
});
