// Keeps what is typed into a form through a slow save, and through a reload that something else on the page causes.
import { el, thisTab, toast } from "./dom.js";

const isTick = (box) => box.type === "checkbox" || box.type === "radio";
const boxesOf = (form) => [...form.elements].filter((box) => box.name && box.type !== "hidden");
const stateOf = (box) => (isTick(box) ? box.checked : box.value);

function stateAtFirst(box) {
  if (box.options) {
    return ([...box.options].find((option) => option.defaultSelected) ?? box.options[0])?.value ?? "";
  }
  return isTick(box) ? box.defaultChecked : box.defaultValue;
}

function put(box, state) {
  box[isTick(box) ? "checked" : "value"] = state;
}

/** A form as it is at the moment that it is sent. */
export function snapshot(form) {
  const sent = new Map(boxesOf(form).map((box) => [box, stateOf(box)]));
  const isAsSent = (box) => sent.get(box) === stateOf(box);
  return {
    hasChanged: () => !boxesOf(form).every(isAsSent),
    /** Empties the boxes that nobody has touched since. */
    clear() {
      for (const box of boxesOf(form).filter(isAsSent)) {
        put(box, stateAtFirst(box));
      }
    },
  };
}

function keyedBoxes() {
  const keyOf = (form, box) =>
    [form.getAttribute("id") ?? form.dataset.post?.split("?")[0], box.name, isTick(box) ? box.value : ""].join("|");
  return [...document.forms].flatMap((form) =>
    boxesOf(form)
      .filter((box) => box.type !== "password" && box.type !== "file")
      .map((box) => [keyOf(form, box), box]),
  );
}

/** Shows the server's new state, with what has been typed on top of it, and then says `message`. */
export function reloadKeepingTyped(message = "", isBad = false) {
  // The old page takes keys until the new one has come.
  addEventListener("pagehide", () => {
    const typed = keyedBoxes()
      .filter(([, box]) => stateOf(box) !== stateAtFirst(box))
      .map(([key, box]) => [key, stateOf(box)]);
    thisTab.keep("carried", JSON.stringify({ path: location.pathname, typed, message, isBad }));
  });
  location.reload();
}

/** After a refusal because the form was filled from an older state. */
export function reloadForConflict(failure) {
  reloadKeepingTyped(
    `${failure.message} The form now has those changes, and yours on top. Look it over, and save again.`,
    true,
  );
}

export function restoreTyped() {
  const carried = JSON.parse(thisTab.kept("carried"));
  thisTab.keep("carried", null);
  if (carried?.path !== location.pathname) {
    return;
  }
  const boxes = new Map(keyedBoxes());
  const homeless = carried.typed.filter(([key]) => !boxes.has(key)).map(([, state]) => state);
  for (const [key, state] of carried.typed.filter(([one]) => boxes.has(one))) {
    put(boxes.get(key), state);
    boxes.get(key).dispatchEvent(new Event("input", { bubbles: true }));
  }
  const message = [carried.message, unsent(homeless)].join(" ").trim();
  if (message) {
    toast(message, carried.isBad);
  }
}

function unsent(states) {
  const texts = states.filter((state) => typeof state === "string" && state.trim());
  return texts.length > 0 ? `This was typed in a box that is gone, and was not sent: ${texts.join(" / ")}` : "";
}

/** Runs a change of the page, and hands back the text of any box that it takes away. */
export function rescuingTyped(region, change) {
  const typed = [...region.querySelectorAll("form")]
    .flatMap(boxesOf)
    .filter((box) => stateOf(box) !== stateAtFirst(box));
  change();
  const message = unsent(typed.filter((box) => !box.isConnected).map(stateOf));
  if (message) {
    toast(message, true);
  }
}

/** Shows what a change would do. Gives the key of the choice that is pressed, or "" for none. */
export function choose(title, lines, choices) {
  const dialog = el(
    "dialog",
    { id: "preview-change", class: "card", "aria-label": title },
    el("h2", {}, title),
    el(
      "ul",
      {},
      lines.map((line) => el("li", {}, line)),
    ),
    el(
      "p",
      { class: "row" },
      Object.entries({ ...choices, "": "Cancel" }).map(([key, label], i) =>
        el("button", { class: i === 0 && "primary", click: () => dialog.close(key) }, label),
      ),
    ),
  );
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    }),
  );
}
