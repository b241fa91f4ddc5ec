// The form that writes a problem. All that is typed stays in this browser until it is saved.
import { get, post } from "./api.js";
import { byPath, fields, nested } from "./bounds.js";
import { byId, el, notice, show, toast } from "./dom.js";
import { newText, plainEditor } from "./editor.js";
import { setFormulas } from "./formulas.js";
import { openDraft } from "./problem-drafts.js";

const form = byId("problem");
let editing = form.dataset.slug;
const shelf = openDraft(editing);
const field = (name) => form.elements.namedItem(name);
const named = [...form.elements].filter((one) => one.name);
const languages = [...field("language").options];
const editor = plainEditor();
const LARGEST_PICTURE = 2 << 20;

const STALE = "This problem was changed elsewhere after this draft began.";

// With one seed, what is saved has the cases that were checked.
const seed = Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 11n);
let draft = { typed: {}, bounds: {}, references: {}, examples: [], pictures: {}, saved: { seed } };
let outline = { parameters: [], starters: {}, example: {} };
let isUnkept = false;
let edits = 0;

function remember() {
  draft.typed = Object.fromEntries(named.map((one) => [one.name, one.type === "checkbox" ? one.checked : one.value]));
  edits++;
  isUnkept = !shelf.write(draft);
  byId("discard").hidden = false;
}

/** Runs a while after the last call, and drops its result if there has been another. */
function whenTypingStops(ask, use) {
  let latest = 0;
  return () => {
    const own = ++latest;
    setTimeout(async () => {
      const answer = own === latest && (await ask().catch((failure) => ({ failure })));
      if (own === latest) {
        use(answer);
      }
    }, 300);
  };
}

const preview = whenTypingStops(
  () => post("/api/authoring/preview", { statement: field("statement").value, pictures: Object.keys(draft.pictures) }),
  ({ html, failure }) => {
    if (failure) {
      show(byId("preview"), notice(failure.message));
      return;
    }
    // The server has made it safe, as it does for the problem's page.
    byId("preview").innerHTML = html;
    for (const picture of byId("preview").querySelectorAll("img")) {
      const { name } = picture.dataset;
      picture.src = `data:image/${/\.svg$/i.test(name) ? "svg+xml" : "png"};base64,${draft.pictures[name]}`;
    }
    setFormulas(byId("preview"));
  },
);

function showBounds(focused) {
  show(
    byId("bounds"),
    outline.parameters.map((parameter) => fields(parameter, draft.bounds, showBounds)),
  );
  byId("bounds-help").hidden = outline.parameters.length === 0;
  form.querySelector(`[data-path="${focused}"]`)?.focus();
}

/** The starter stands in until something has been written in that language. */
function showReference() {
  const { value, dataset } = field("language").selectedOptions[0];
  const session = newText(draft.references[value] ?? outline.starters[value] ?? "", dataset.mode);
  session.on("change", () => {
    draft.references[value] = session.getValue();
    remember();
  });
  editor.setSession(session);
}

function showExamples() {
  const box = (example, key, label, hint) =>
    el(
      "label",
      { class: "grow" },
      label,
      el(
        "textarea",
        {
          class: "mono",
          rows: 2,
          "data-key": key,
          placeholder: hint,
          spellcheck: "false",
          input: ({ target }) => (example[key] = target.value),
        },
        example[key],
      ),
    );
  const remove = (example) => {
    draft.examples = draft.examples.filter((other) => other !== example);
    showExamples();
    remember();
  };
  show(
    byId("examples"),
    draft.examples.map((example) =>
      el(
        "div",
        { class: "row" },
        box(example, "input", "Input", outline.example.input),
        box(example, "expected", "Answer", "the reference's"),
        el("button", { type: "button", class: "quiet", click: () => remove(example) }, "Remove"),
      ),
    ),
  );
}

const readSignature = whenTypingStops(
  async () =>
    field("signature").value.trim() ? post("/api/authoring/outline", { signature: field("signature").value }) : outline,
  (answer) => {
    byId("unread").hidden = !answer.failure;
    show(byId("unread"), answer.failure?.message);
    if (!answer.failure) {
      outline = answer;
      showBounds();
      if (!(field("language").value in draft.references)) {
        showReference();
      }
      for (const box of form.querySelectorAll("[data-key=input]")) {
        box.placeholder = outline.example.input ?? "";
      }
    }
  },
);

async function addPicture(file) {
  if (file.size > LARGEST_PICTURE || !/\.(png|jpe?g|gif|webp|svg)$/i.test(file.name)) {
    toast(`${file.name} was not added. Use PNG, JPEG, GIF, WebP or SVG of up to 2 MB.`, true);
    return;
  }
  const address = await new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(file);
  });
  const trial = Object.assign(new Image(), { src: address });
  if (
    !(await trial.decode().then(
      () => true,
      () => false,
    ))
  ) {
    toast(`${file.name} was not added, since it is not a picture that a browser can show.`, true);
    return;
  }
  const plain = file.name
    .replaceAll(/[^\w.-]+/g, "_")
    .replace(/^\W/, "_")
    .slice(-80);
  const name = plain in draft.pictures ? `${Object.keys(draft.pictures).length}-${plain}` : plain;
  draft.pictures[name] = address.slice(address.indexOf(",") + 1);
  const box = field("statement");
  box.setRangeText(
    `\n\n![${file.name.replace(/\.\w+$/, "").replaceAll(/[[\]]/g, "")}](${name})\n\n`,
    box.selectionEnd,
    box.selectionEnd,
    "end",
  );
  remember();
  preview();
}

function request() {
  const text = (name) => field(name).value.trim();
  const shown = new Set([...form.querySelectorAll("[data-path]")].map((one) => one.dataset.path));
  const asked = new Set(outline.parameters.flatMap(({ name, keys }) => keys.map((key) => `${name}.${key}`)));
  // What the form has no field for was written in the folder, and holds while the signature does.
  const isKept = (path) => shown.has(path) || (!asked.has(path) && text("signature") === draft.saved.signature);
  const times = languages
    .filter(({ value }) => text(`time-${value}`))
    .map(({ value }) => [value, Number(text(`time-${value}`))]);
  const statement = field("statement").value;
  return {
    slug: text("slug"),
    replace: Boolean(editing),
    version: draft.saved.version,
    seed: draft.saved.seed,
    title: text("title"),
    difficulty: text("difficulty"),
    tags: text("tags")
      .split(",")
      .map((tag) => tag.trim())
      .filter(Boolean),
    private: field("private").checked,
    signature: text("signature"),
    bounds: nested(draft.bounds, isKept),
    comparison: {
      checker: draft.saved.checker,
      ...(text("order") && { [text("order")]: true }),
      tolerance: text("tolerance") ? Number(text("tolerance")) : undefined,
    },
    limits: {
      timeMillis: times.length > 0 ? Object.fromEntries(times) : undefined,
      memoryMegabytes: draft.saved.memory,
    },
    statement,
    language: text("language"),
    reference: editor.getValue(),
    examples: draft.examples,
    pictures: Object.fromEntries(
      Object.entries(draft.pictures).filter(([name]) => editing || statement.includes(name)),
    ),
  };
}

function unsetFormulas() {
  return [...byId("preview").querySelectorAll(".formula[title]")].map((formula) => ({
    weight: "note",
    text: `the formula ${formula.textContent} is shown as it is typed. ${formula.title}`,
  }));
}

function report({ groups, findings, timeMillis, suggestedMillis }) {
  const faults = findings.filter((finding) => finding.weight === "fault").length;
  const times = (millis) => languages.map(({ value, text }) => `${text} ${millis[value]} ms`).join(", ");
  const cases = ({ name, points, size, shown }) =>
    el(
      "details",
      { open: name === "sample" || name === "small" },
      el("summary", {}, `${name}: ${size} ${size === 1 ? "case" : "cases"}, ${points} points`),
      el(
        "table",
        {},
        el(
          "thead",
          {},
          el(
            "tr",
            {},
            el("th", {}, size > shown.length ? `Input (${shown.length} shown)` : "Input"),
            el("th", {}, "Answer"),
          ),
        ),
        el(
          "tbody",
          { class: "mono" },
          shown.map((one) => el("tr", {}, el("td", {}, one.input), el("td", {}, one.expected))),
        ),
      ),
    );
  const ink = { fault: "WA", note: "CE", ok: "AC" };
  const differs = suggestedMillis[languages[0].value] && times(suggestedMillis) !== times(timeMillis);
  return el(
    "section",
    { class: "card" },
    el("h2", { class: `verdict ${faults ? "WA" : "AC"}` }, faults ? "Not ready to save" : "Ready to save"),
    el(
      "ul",
      {},
      findings.map(({ weight, text }) => el("li", {}, el("span", { class: `verdict ${ink[weight]}` }, weight), text)),
    ),
    el("p", {}, `Time limits: ${times(timeMillis)}.`, differs && ` Suggested: ${times(suggestedMillis)}.`),
    groups.map(cases),
  );
}

/** In the form's own words, with the fields that it names marked. */
function complaint(message) {
  let worded = message.replace('"generate": to make inputs, "bounds" needs', "To make inputs, the judge needs");
  for (const box of form.querySelectorAll("[data-path]")) {
    const { path } = box.dataset;
    const mention = new RegExp(`"bounds\\.${path}"|(?<![\\w.])${path}\\b`, "g");
    box.ariaInvalid = mention.test(worded) ? "true" : null;
    const owner = path.slice(0, path.lastIndexOf(".")).replaceAll(".items", "[·]").replace(".graph", "");
    worded = worded.replace(mention, () => `“${box.labels[0].firstChild.textContent}” of ${owner}`);
  }
  return notice(worded.replace(" in problem.json", ""));
}

/** Whether to go on, if the problem was changed elsewhere after this draft began. */
async function mayReplace() {
  const { version } = (await fromServer()).saved;
  if (version !== draft.saved.version && !confirm(`${STALE} Replace those changes with this form?`)) {
    return false;
  }
  draft.saved.version = version;
  return true;
}

/** Whatever is typed after the save began stays in the form, as a change to the problem that has just been saved. */
async function afterSaving(slug, sentAt) {
  editing = slug;
  draft.saved = (await fromServer()).saved;
  field("slug").value = slug;
  field("slug").readOnly = true;
  shelf.moveTo(slug);
  history.replaceState(null, "", `/write?problem=${encodeURIComponent(slug)}`);
  if (edits === sentAt) {
    isUnkept = false;
    location.assign(`/problems/${encodeURIComponent(slug)}`);
  } else {
    remember();
    show(byId("discard"), "Back to what is saved");
    toast(
      "The problem is saved as it was when you pressed Save. What you typed since is still here: save again.",
      false,
    );
  }
}

function showOtherDrafts() {
  const others = shelf.others();
  byId("other-drafts").hidden = others.length === 0;
  show(
    byId("other-drafts"),
    "Also unsaved in this browser: ",
    others.map((other) =>
      el(
        "button",
        { class: "quiet", click: () => shelf.switchTo(other) },
        other.typed.title || "A draft with no title",
      ),
    ),
  );
}

async function send(action) {
  if (form.ariaBusy === "true") {
    return;
  }
  form.ariaBusy = "true";
  show(byId("report"), el("p", { class: "notice" }, "Making the cases and checking them…"));
  try {
    if (action === "save" && editing && !(await mayReplace())) {
      throw new Error("Nothing was saved.");
    }
    const sentAt = edits;
    const answer = await post(`/api/authoring/${action}`, request(), { signal: null });
    if (answer.saved) {
      await afterSaving(answer.slug, sentAt);
    }
    for (const box of form.querySelectorAll("[aria-invalid]")) {
      box.ariaInvalid = null;
    }
    show(byId("report"), report({ ...answer, findings: [...unsetFormulas(), ...answer.findings] }));
  } catch (failure) {
    show(byId("report"), complaint(failure.message));
  }
  form.ariaBusy = "false";
  byId("check").scrollIntoView({ block: "start" });
}

async function fromServer() {
  const { version, description, statement, language, reference, examples, pictures } = await get(
    `/api/authoring/problems/${encodeURIComponent(editing)}`,
  );
  const { comparison = {}, limits = {}, tags = [] } = description;
  const times = languages.map(({ value }) => [
    `time-${value}`,
    typeof limits.timeMillis === "number" ? limits.timeMillis : (limits.timeMillis?.[value] ?? ""),
  ]);
  const { title, difficulty, signature } = description;
  return {
    typed: {
      ...{ title, difficulty, signature, statement, language, slug: editing, tags: tags.join(", ") },
      private: Boolean(description.private),
      order: ["anyOrderInside", "anyOrder"].find((key) => comparison[key]),
      tolerance: comparison.tolerance,
      ...Object.fromEntries(times),
    },
    bounds: byPath(description.bounds),
    references: { [language]: reference },
    examples,
    pictures,
    saved: { version, seed: description.seed, signature, checker: comparison.checker, memory: limits.memoryMegabytes },
  };
}

field("statement").addEventListener("input", preview);
field("signature").addEventListener("input", readSignature);
field("language").addEventListener("change", showReference);
form.addEventListener("input", remember);
byId("picture").addEventListener("change", async ({ target }) => {
  for (const file of [...target.files]) {
    await addPicture(file);
  }
  target.value = "";
});
byId("add-example").addEventListener("click", () => {
  draft.examples.push({ input: "", expected: "" });
  showExamples();
  byId("examples").lastElementChild.querySelector("textarea").focus();
});
byId("check").addEventListener("click", () => send("check"));
byId("save").addEventListener("click", () => send("save"));
byId("discard").addEventListener("click", () => {
  if (confirm("Throw away what has not been saved?")) {
    shelf.drop();
    isUnkept = false;
    form.reset();
    location.reload();
  }
});
addEventListener("beforeunload", (event) => isUnkept && event.preventDefault());

try {
  byId("discard").hidden = !shelf.found;
  showOtherDrafts();
  const stored = editing ? await fromServer() : draft;
  draft = shelf.found ?? stored;
  if (draft.saved.version !== stored.saved.version) {
    form.before(notice(`${STALE} “Back to what is saved” shows those changes.`));
  }
  for (const one of named.filter(({ name }) => draft.typed[name] !== undefined)) {
    one[one.type === "checkbox" ? "checked" : "value"] = draft.typed[one.name];
  }
  showReference();
  showExamples();
  readSignature();
  preview();
} catch (failure) {
  form.replaceWith(notice(failure.message));
}
