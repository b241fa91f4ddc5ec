// The form of an assignment's settings, which is the assignment file with boxes for its keys.
import { parse, post, request, upload } from "./api.js";
import { byId, el, show, toast } from "./dom.js";
import { addPool, checkExam, fillExam, pools, readExam } from "./exam-settings.js";
import "./filters.js";
import { changedKeys, merged } from "./merge.js";

const form = byId("settings");
const field = (name) => form.elements.namedItem(name);
const boxes = (name) => [...form.querySelectorAll(`[name=${name}]`)];
const TEXTS = [
  "title",
  "timeZone",
  "opens",
  "due",
  "closes",
  "credit",
  "feedback",
  "feedbackBefore",
  "handIn",
  "category",
];
const NUMBERS = ["attempts", "nearMissPercent"];
const LATE = ["percentPerDay", "mostPercent", "graceMinutes"];
const CHECK = "/api/course/assignment-file";

function extension(id = "", time = "") {
  const row = el(
    "div",
    { class: "row" },
    el("input", {
      class: "grow",
      list: "students",
      value: id,
      required: true,
      placeholder: "The student's id",
      "aria-label": "The student's id",
    }),
    el("input", {
      type: "datetime-local",
      step: "any",
      value: time,
      required: true,
      "aria-label": "Due for this student",
    }),
    el("button", { type: "button", class: "quiet", click: () => row.remove() }, "Remove"),
  );
  return row;
}

function showWorths() {
  for (const box of boxes("problem")) {
    field(`worth-${box.value}`).disabled = !box.checked;
  }
}

let order = [];

/** The versions that a loaded file names. Games may have been handed out from them. */
let families;

function fill(settings) {
  const all = { credit: "groups", handIn: "here", feedback: "counterexample", ...settings, ...settings.late };
  for (const name of [...TEXTS, ...NUMBERS, ...LATE, "seed"]) {
    field(name).value = String(all[name] ?? "");
  }
  order = Object.keys(settings.problems);
  families = settings.families;
  // A file may spell it in other letters.
  field("category").value =
    [...(field("category").options ?? [])].find(
      ({ value }) => value.toLowerCase() === (all.category ?? "").toLowerCase(),
    )?.value ??
    all.category ??
    "";
  fillExam(settings);
  for (const box of boxes("problem")) {
    box.checked = order.includes(box.value);
    field(`worth-${box.value}`).value = settings.problems[box.value] ?? 100;
  }
  for (const box of boxes("language")) {
    // As AssignmentSettings reads a file that names no languages.
    const isImplied =
      box.dataset.basic === "true" || Object.keys(settings.forbid ?? {}).length === 0 || box.value in settings.forbid;
    box.checked = settings.languages?.length ? settings.languages.includes(box.value) : isImplied;
    field(`forbid-${box.value}`).value = settings.forbid?.[box.value]?.join(", ") ?? "";
  }
  show(
    byId("extensions"),
    Object.entries(settings.extensions ?? {}).map(([id, time]) => extension(id, time)),
  );
  showWorths();
}

const given = (names, convert) =>
  Object.fromEntries(
    names.filter((name) => field(name).value.trim()).map((name) => [name, convert(field(name).value.trim())]),
  );
const ticked = (name) =>
  boxes(name)
    .filter((box) => box.checked)
    .map((box) => box.value);
const unlessEmpty = (pairs) => (pairs.length > 0 ? Object.fromEntries(pairs) : undefined);

/** An extension that is for nobody would do nothing. A name is taken for its id. */
function studentId(typed) {
  const students = [...byId("students").options];
  const is = (text) => text.toLowerCase() === typed.toLowerCase();
  const named = students.filter((student) => is(student.text));
  if (students.some((student) => is(student.value)) || named.length !== 1) {
    const isKnown = students.length === 0 ? !typed.includes(" ") : students.some((student) => is(student.value));
    if (!isKnown && !confirm(`No student has the id "${typed}", so that extension does nothing yet. Keep it?`)) {
      throw new Error("Nothing was saved. Give the extension a student's id.");
    }
    return typed;
  }
  return named[0].value;
}

function read() {
  checkExam();
  if (ticked("problem").length + pools().length === 0 || ticked("language").length === 0) {
    throw new Error("Tick at least one problem, and one language.");
  }
  if (field("percentPerDay").value && !field("due").value) {
    throw new Error("A late rule needs a due time. Give one, or leave the percent empty.");
  }
  return asTyped(studentId);
}

/** As JSON. The seed is put in as it was typed, since it may have more digits than a number can. */
function asTyped(idOf = String) {
  const worths = new Map([
    ...ticked("problem").map((slug) => [slug, Number(field(`worth-${slug}`).value)]),
    ...pools().map((pool) => [pool.name, pool.worth]),
  ]);
  const problems = [...new Set([...order, ...worths.keys()])].filter((name) => worths.has(name));
  const text = JSON.stringify({
    ...given(TEXTS, String),
    problems: Object.fromEntries(problems.map((name) => [name, worths.get(name)])),
    pools: unlessEmpty(pools().map((pool) => [pool.name, pool.slugs])),
    exam: readExam(),
    families,
    languages: ticked("language"),
    ...given(NUMBERS, Number),
    late: field("percentPerDay").value ? given(LATE, Number) : undefined,
    extensions: unlessEmpty(
      [...byId("extensions").children].map((row) => [idOf(row.children[0].value.trim()), row.children[1].value]),
    ),
    forbid: unlessEmpty(
      boxes("language")
        .map((box) => [
          box.value,
          field(`forbid-${box.value}`)
            .value.split(/[\s,]+/)
            .filter(Boolean),
        ])
        .filter(([, names]) => names.length > 0),
    ),
  });
  return field("seed").value ? `${text.slice(0, -1)},"seed":${field("seed").value}}` : text;
}

/** Whom a new assignment is for. */
function audience() {
  const { course } = form.dataset;
  if (field("who").value === "sections" && ticked("section").length === 0) {
    throw new Error("Tick at least one section.");
  }
  const named = field("studentsOf").value ? { studentsOf: field("studentsOf").value } : { students: [] };
  return { course, ...{ sections: { sections: ticked("section") }, named }[field("who").value] };
}

function on(target, type, action) {
  target.addEventListener(type, async () => {
    if (form.ariaBusy !== "true") {
      form.ariaBusy = "true";
      await action().catch((failure) => toast(failure.message, true));
      form.ariaBusy = "false";
    }
  });
}

/** The form as the server had it, when that was last known. */
let base;

const wordsFor = (key) =>
  (
    field(key)?.labels?.[0]?.firstChild.textContent.trim() ??
    { late: "the late rule", forbid: "forbidden calls" }[key] ??
    key
  ).toLowerCase();

/** Takes in what was saved elsewhere, under what has been typed here, so that saving again undoes nothing unseen. */
async function catchUp(failure) {
  const page = new DOMParser().parseFromString(await request(location.pathname), "text/html");
  const { file, version } = page.getElementById("settings").dataset;
  if (version === form.dataset.version) {
    throw failure;
  }
  const mine = parse(asTyped());
  fill(parse(file));
  const theirs = parse(asTyped());
  const clashes = [];
  fill(
    merged(base, mine, theirs, ([key, ...rest], value) =>
      clashes.push(` For ${[wordsFor(key), ...rest].join(", ")}, yours is in place of ${value ?? "nothing"}.`),
    ),
  );
  show(
    byId("conflict"),
    `Nothing was saved, since this was changed elsewhere after you opened the page: ${changedKeys(base, theirs).map(wordsFor).join(", ")}. The form now has those changes and yours.`,
    clashes,
    " Look it over, and save again.",
  );
  byId("conflict").hidden = false;
  byId("conflict").scrollIntoView({ block: "nearest" });
  form.dataset.version = version;
  base = theirs;
}

on(form, "submit", async () => {
  const { id, version } = form.dataset;
  const settings = read();
  const sent = asTyped();
  const takers = id ? "" : JSON.stringify(audience());
  const { warnings } = await post(`/api/course/assignment-warnings?for=${id ?? ""}`, settings);
  if (warnings.length > 0 && !confirm(`${warnings.join("\n\n")}\n\nSet the assignment all the same?`)) {
    return;
  }

  const answer = await post(
    id ? `/api/assignments/${id}/settings?ask=true&seen=${version}` : "/api/assignments",
    takers ? `${takers.slice(0, -1)},${settings.slice(1)}` : settings,
  ).catch((failure) => (failure.status === 409 ? catchUp(failure) : Promise.reject(failure)));
  if (!answer) {
    return;
  }
  byId("conflict").hidden = true;
  Object.assign(form.dataset, { id: id || answer.id, version: answer.version });
  base = answer.proposed ? base : parse(sent);
  if (asTyped() !== sent) {
    history.replaceState(null, "", `/assignments/${form.dataset.id}/settings`);
    show(byId("set"), "Save");
    toast(`${answer.notice ?? "It is set."} What you changed meanwhile is not saved yet.`, false);
  } else if (id && !answer.proposed) {
    toast(answer.notice, false);
  } else {
    location.assign(`/assignments/${form.dataset.id}/marks`);
  }
});

on(byId("load"), "change", async () => {
  const [file] = byId("load").files;
  byId("load").value = "";
  fill(parse((await upload(CHECK, file)).text));
  toast(`Loaded ${file.name} into the form. It counts once you press ${byId("set").textContent}.`, false);
});

on(byId("save-file"), "click", async () => {
  if (form.reportValidity()) {
    const { text } = await upload(CHECK, read(), "");
    el("a", { href: URL.createObjectURL(new Blob([text])), download: "assignment.json" }).click();
  }
});

byId("extend").addEventListener("click", () =>
  byId("extensions")
    .appendChild(extension("", field("due").value))
    .firstChild.focus(),
);
byId("add-pool").addEventListener("click", () => {
  const slugs = ticked("problem");
  if (slugs.length < 2) {
    toast("Tick two problems or more first.", true);
    return;
  }
  addPool(`question-${pools().length + 1}`, Number(field(`worth-${slugs[0]}`).value), slugs);
  for (const box of boxes("problem")) {
    box.checked = false;
  }
  showWorths();
});
form.addEventListener("change", ({ target }) => {
  showWorths();
  if (target.name === "section") {
    field("who").value = "sections";
  }
  byId("named")?.toggleAttribute("hidden", field("who").value !== "named");
});
show(
  byId("zones"),
  Intl.supportedValuesOf("timeZone").map((zone) => el("option", { value: zone })),
);
fill(
  form.dataset.file
    ? parse(form.dataset.file)
    : {
        problems: {},
        timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
        category: field("category").value,
        credit: "cases",
        feedbackBefore: "verdicts",
        seed: crypto.getRandomValues(new BigUint64Array(1))[0] >> 12n,
      },
);
base = parse(asTyped());
