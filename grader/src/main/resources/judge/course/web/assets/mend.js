// A changed copy of a student's code, run on the assignment's cases.
import { get, post } from "./api.js";
import { byId, el, notice, pause, show } from "./dom.js";
import { newText, plainEditor } from "./editor.js";
import { result } from "./result.js";

const copies = new Map();
let editor;
let opened;
let latest = 0;

export function mend(problem, { language, mode, text, title }) {
  editor ??= plainEditor();
  if (!copies.has(text + problem)) {
    copies.set(text + problem, newText(text, mode));
  }
  opened = { problem, language };
  latest++;
  show(byId("mended"));
  show(byId("mended-title"), title);
  byId("mending").showModal();
  editor.setSession(copies.get(text + problem));
  editor.focus();
}

async function run() {
  const turn = ++latest;
  const url = byId("student").dataset.mends;
  show(byId("mended"), el("p", { class: "muted" }, "Judging…"));
  try {
    const { id } = await post(`${url}?student=${byId("student").dataset.alias}`, {
      ...opened,
      source: editor.getValue(),
    });
    while (turn === latest) {
      const judged = await get(`${url}/${id}`);
      if (judged.status === "done" && turn === latest) {
        show(byId("mended"), result(judged, {}));
        return;
      }
      await pause(200);
    }
  } catch (failure) {
    show(byId("mended"), notice(failure.message));
  }
}

byId("run-mend").addEventListener("click", run);
byId("close-mend").addEventListener("click", () => byId("mending").close());
byId("mending").addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.stopPropagation();
      run();
    }
  },
  true,
);
