// One student's page for a marker: saving, comments on lines, and the keys.
import { post } from "./api.js";
import { el, toast } from "./dom.js";
import { highlight } from "./listing.js";
import { mend } from "./mend.js";
import { catchUp, isTypedIn } from "./regions.js";

const byId = (id) => document.getElementById(id);
let saving = Promise.resolve();
let unsaved = 0;

/** One at a time, so that each sees what the one before has done. */
function inTurn(step) {
  unsaved++;
  saving = saving
    .then(step)
    .catch((failure) => toast(failure.message, true))
    .finally(() => unsaved--);
  return saving;
}

function valueIn(box) {
  if ("number" in box.dataset) {
    return box.value === "" ? undefined : Number(box.value);
  }
  return box.value;
}

/** A token says what the marker saw. After a conflict it takes the server's, so that saving again is on purpose. */
function renewTokens(form, page) {
  for (const token of form.querySelectorAll("[name=version], [name=seen]")) {
    token.value = page.getElementById(form.id)?.elements[token.name].value ?? token.value;
  }
}

async function save(form) {
  const boxes = [...form.elements].filter((box) => box.name);
  const sent = boxes.map((box) => box.value);
  let answer;
  try {
    answer = await post(form.dataset.save, Object.fromEntries(boxes.map((box) => [box.name, valueIn(box)])));
  } catch (failure) {
    form.classList.add("unsaved");
    if (failure.status === 409) {
      renewTokens(form, await catchUp());
    }
    throw failure;
  }
  form.classList.remove("unsaved");
  if (form.classList.contains("remark")) {
    form.remove();
  } else if ("autosave" in form.dataset) {
    // What has been typed since it was sent is still to save.
    boxes.forEach((box, i) => {
      box.defaultValue = sent[i];
    });
    form.elements.version.value = answer.version;
  } else {
    form.reset();
  }
  await saved(answer);
}

async function saved(answer) {
  byId("toast").hidden = true;
  if (answer.notice) {
    toast(answer.notice, false);
  }
  await catchUp();
}

const isConfirmed = (source) => !source.dataset.confirm || confirm(source.dataset.confirm);

/** Not one whose last save failed: that takes its button. */
function saveIfChanged(form) {
  inTurn(() => form.isConnected && isTypedIn(form) && !form.classList.contains("unsaved") && save(form));
}

document.addEventListener("submit", ({ target: form }) => {
  if (form.dataset.save && isConfirmed(form)) {
    inTurn(() => form.isConnected && (isTypedIn(form) || form.classList.contains("spread")) && save(form));
  }
});

document.addEventListener("focusout", ({ target, relatedTarget }) => {
  const form = target.closest("form[data-autosave]");
  if (form && !form.contains(relatedTarget) && isTypedIn(form) && document.hasFocus()) {
    saveIfChanged(form);
  }
});

document.addEventListener("change", ({ target: box }) => {
  if (box.matches("input[data-save]")) {
    const on = box.checked;
    inTurn(async () => {
      try {
        await saved(await post(box.dataset.save, { on }));
      } catch (failure) {
        box.checked = !on;
        throw failure;
      }
    });
  }
});

function commentOn(number) {
  const text = el("input", {
    name: "text",
    class: "grow",
    list: "used",
    required: true,
    maxlength: 2000,
    autocomplete: "off",
    placeholder: "A comment, or choose one used before",
    "aria-label": number.ariaLabel,
  });
  const form = el(
    "form",
    { class: "remark", "data-save": `${byId("student").dataset.api}/comments` },
    el("input", { type: "hidden", name: "problem", value: number.closest("[data-problem]").dataset.problem }),
    el("input", { type: "hidden", name: "source", value: number.closest("[data-source]").dataset.source }),
    el("input", { type: "hidden", name: "line", value: number.dataset.line, "data-number": "" }),
    text,
    el("button", {}, "Save"),
    el("button", { type: "button", class: "quiet", click: () => form.remove(), "aria-label": "Discard" }, "×"),
  );
  number.parentElement.after(form);
  text.focus();
}

async function leaveFor(url) {
  for (const form of document.querySelectorAll("form[data-autosave], form.remark")) {
    saveIfChanged(form);
  }
  await saving;
  if (
    document.querySelector("form.unsaved") &&
    isTypedIn(document.body) &&
    !confirm("Something here is not saved. Leave it?")
  ) {
    return;
  }
  removeEventListener("beforeunload", warn);
  location.assign(url);
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("button, a");
  if (target?.matches("button[data-save]") && isConfirmed(target)) {
    inTurn(async () => saved(await post(target.dataset.save)));
  } else if (target?.matches(".number")) {
    commentOn(target);
  } else if (target?.matches(".mend")) {
    mend(target.closest("[data-problem]").dataset.problem, target.dataset);
  } else if (target?.matches("#student a[href]") && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    leaveFor(target.href);
  }
});

function typing(event) {
  const box = event.target;
  if (event.key === "Escape") {
    box.blur();
    if (box.form?.classList.contains("remark") && !box.value) {
      box.form.remove();
    }
  } else if (event.key === "Enter" && box.matches("textarea") && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    box.form.requestSubmit();
  }
}

/** Of several with one key, the first that is not yet scrolled past. */
function keyed(key) {
  const all = [...document.querySelectorAll("[data-key]")].filter((element) => element.dataset.key === key);
  return all.find((element) => element.closest(".answer")?.getBoundingClientRect().bottom > innerHeight / 3) ?? all[0];
}

document.addEventListener("keydown", (event) => {
  if (byId("mending").open || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  if (event.target.matches("textarea, select, input:not([type=checkbox])")) {
    typing(event);
    return;
  }
  const key = event.key.toLowerCase();
  const box = byId({ p: "whole-adjust", c: "whole-comment" }[key]);
  if (box || keyed(key)) {
    event.preventDefault();
    box ? box.focus() : keyed(key).click();
  }
});

function warn(event) {
  if (unsaved > 0 || isTypedIn(document.body)) {
    event.preventDefault();
  }
}

addEventListener("beforeunload", warn);
setInterval(() => "pending" in byId("student").dataset && unsaved === 0 && inTurn(catchUp), 2000);
highlight(document);
