// Saves a marker's changes one at a time, so that each sees what the one before has done.
import { post } from "./api.js";
import { toast } from "./dom.js";
import { snapshot } from "./forms.js";
import { BOXES, catchUp, isTypedIn } from "./regions.js";

let queue = Promise.resolve();
let waiting = 0;

export function inTurn(step) {
  waiting++;
  queue = queue
    .then(step)
    .catch((failure) => toast(failure.message, true))
    .finally(() => waiting--);
  return queue;
}

export const isSaving = () => waiting > 0;

function valueIn(box) {
  if ("number" in box.dataset) {
    return box.value === "" ? undefined : Number(box.value);
  }
  return box.value;
}

/**
 * Takes into a form what another marker has saved meanwhile, and their version, so that saving again is on purpose.
 * Returns whether they changed nothing that has been changed here.
 */
function merge(form, theirs) {
  const subject = (box) => (["score", "adjust"].includes(box.name) ? "points" : box.name);
  const boxes = [...form.querySelectorAll(BOXES)].filter((box) => theirs.elements[box.name]);
  const mine = new Set(boxes.filter((box) => box.value !== box.defaultValue).map(subject));
  const clashes = boxes.some(
    (box) => mine.has(subject(box)) && box.defaultValue !== theirs.elements[box.name].defaultValue,
  );
  for (const box of boxes) {
    const typed = box.value;
    box.defaultValue = theirs.elements[box.name].defaultValue;
    box.value = mine.has(subject(box)) ? typed : box.defaultValue;
  }
  for (const token of form.querySelectorAll("[name=version], [name=seen]")) {
    token.value = theirs.elements[token.name].value;
  }
  return !clashes;
}

// Points are added, or else set.
document.addEventListener("input", ({ target }) => {
  const other = target.form?.elements[{ score: "adjust", adjust: "score" }[target.name]];
  if (other && target.value.trim()) {
    other.value = "";
  }
});

export async function save(form, mayMerge = true) {
  const boxes = [...form.elements].filter((box) => box.name);
  const sent = boxes.map((box) => box.value);
  const whenSent = snapshot(form);
  let answer;
  try {
    answer = await post(form.dataset.save, Object.fromEntries(boxes.map((box) => [box.name, valueIn(box)])));
  } catch (failure) {
    form.classList.add("unsaved");
    const theirs = failure.status === 409 && (await catchUp()).getElementById(form.id);
    if (theirs && merge(form, theirs) && mayMerge) {
      await save(form, false);
      toast("Someone else has saved another part of this meanwhile. Both changes are kept.", false);
      return;
    }
    throw failure;
  }
  form.classList.remove("unsaved");
  if (form.classList.contains("remark") && !whenSent.hasChanged()) {
    form.remove();
  } else if ("autosave" in form.dataset) {
    // What has been typed since it was sent is still to save.
    boxes.forEach((box, i) => {
      box.defaultValue = sent[i];
    });
    form.elements.version.value = answer.version;
  } else {
    whenSent.clear();
  }
  await saved(answer);
}

export async function saved(answer) {
  document.getElementById("toast").hidden ||= !document.querySelector("form.unsaved");
  if (answer.notice) {
    toast(answer.notice, false);
  }
  await catchUp();
}

/** Not one whose last save failed: that takes its button. */
export function saveIfChanged(form) {
  inTurn(() => form.isConnected && isTypedIn(form) && !form.classList.contains("unsaved") && save(form));
}

export function saveAll() {
  for (const form of document.querySelectorAll("form[data-autosave], form.remark")) {
    saveIfChanged(form);
  }
  return queue;
}
