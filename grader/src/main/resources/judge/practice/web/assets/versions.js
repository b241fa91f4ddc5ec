// The list of a problem's earlier drafts, from any machine.
import { el, show } from "./dom.js";
import { isInherited } from "./drafts.js";
import { showTimes } from "./live.js";

export async function showVersions(dialog, drafts, editor) {
  // Those that this page knows of are worth showing without the server.
  await drafts.fetchOthers().catch(() => {});
  const current = editor.code();
  const versions = drafts
    .versions()
    .filter((one) => one.source.trim() && editor.takes(one.language) && !editor.isStarter(one));
  const use = (version) => {
    dialog.close();
    editor.load(version);
  };
  const row = (version) =>
    el(
      "div",
      { class: "version" },
      el(
        "div",
        { class: "row" },
        el(
          "span",
          {},
          document.querySelector(`#language [value=${version.language}]`).text,
          ", ",
          isInherited(version)
            ? "kept by a browser"
            : el("time", { datetime: new Date(version.editedAt).toISOString() }),
        ),
        version.source === current.source && version.language === current.language
          ? el("small", {}, "In the editor")
          : el("button", { click: () => use(version) }, "Use this one"),
      ),
      el("pre", { tabindex: 0 }, version.source),
    );
  show(
    dialog.querySelector(".versions"),
    versions.length > 0 ? versions.map(row) : el("p", { class: "empty" }, "Nothing written yet."),
  );
  showTimes(dialog);
  dialog.showModal();
}
