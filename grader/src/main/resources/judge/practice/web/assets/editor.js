// The code editor, with a draft for each language.
import { keep, kept, thisTab, toast } from "./dom.js";
import { isFromHere } from "./drafts.js";

/** In characters. An assignment's timeline notes a paste from this length on. */
const LARGE_PASTE = 200;

export function library() {
  const ace = window.ace;
  ace.config.set("useStrictCSP", true);
  ace.config.set("basePath", "/assets");
  return ace;
}

/** In the element #editor. */
export function plainEditor() {
  const editor = library().edit("editor", {
    showPrintMargin: false,
    showFoldWidgets: false,
    displayIndentGuides: false,
    enableKeyboardAccessibility: true,
    fontSize: 14,
  });
  editor.renderer.setScrollMargin(8, 8);
  editor.textInput.getElement().ariaLabel = "The code";
  editor.commands.removeCommand("showSettingsMenu");
  editor.commands.removeCommand("openCommandPallete");
  editor.commands.removeCommand("gotoline");
  new ResizeObserver(() => editor.resize(true)).observe(editor.container);

  return editor;
}

export function newText(text, mode) {
  const session = library().createEditSession(text);
  session.setOptions({ useWorker: false, tabSize: 4, useSoftTabs: true, wrap: true });
  // After the options, or JavaScript's mode would start a checker of its own.
  session.setMode(`ace/mode/${mode}`);
  return session;
}

export function openEditor(select, drafts) {
  const editor = plainEditor();
  const sessions = new Map();
  const options = new Map([...select.options].map((option) => [option.value, option.dataset]));
  const edited = new Set();
  const newest = (language) => drafts.versions().find((version) => version.language === language);
  const announced = new Set();
  let following = false;
  let copied = "";
  let paste = 0;

  // Moving one's own code about is no paste.
  editor.on("copy", ({ text }) => {
    copied = text;
  });
  editor.on("paste", ({ text }) => {
    paste = text.length >= LARGE_PASTE && text.replaceAll("\r", "") !== copied.replaceAll("\r", "") ? text.length : 0;
  });
  const followExam = () => editor.setReadOnly(document.body.dataset.exam === "over");
  document.addEventListener("exam-stage", followExam);
  followExam();

  function newSession(language) {
    const { starter, mode } = options.get(language);
    const session = newText(newest(language)?.source ?? starter, mode);
    session.on("change", ({ action, start, lines }) => {
      if (!following) {
        // Select all and paste is as final as Reset.
        if (action === "remove" && start.row === 0 && session.getValue() === "" && lines.join("").length > 1) {
          drafts.setAside(language);
        }
        edited.add(language);
        drafts.write(language, session.getValue(), action === "insert" ? paste : 0);
        paste = action === "insert" ? 0 : paste;
      }
    });
    return session;
  }

  function choose(language) {
    select.value = language;
    thisTab.keep(`language:${drafts.name}`, language);
    if (!sessions.has(language)) {
      sessions.set(language, newSession(language));
    }
    editor.setSession(sessions.get(language));
  }

  function replace(text) {
    drafts.setAside(select.value);
    editor.getSession().markUndoGroup();
    editor.setValue(text, -1);
    editor.focus();
  }

  /** Takes what another tab has written. A teammate's work replaces only what nobody has touched here. */
  async function catchUp() {
    await drafts.fetchOthers();
    for (const [language, session] of sessions) {
      const latest = newest(language);
      if (!latest || latest.source === session.getValue()) {
        continue;
      }
      if (!edited.has(language) || isFromHere(latest)) {
        drafts.setAside(language);
        following = true;
        session.doc.setValue(latest.source);
        following = false;
      } else if (!announced.has(latest.writer)) {
        announced.add(latest.writer);
        toast("Another machine has a newer draft of this problem. It is under Drafts.", false);
      }
    }
  }

  // A failure is mended by the next try.
  const tryToCatchUp = () => catchUp().catch(() => {});
  addEventListener("focus", tryToCatchUp);
  drafts.whenAnotherTabSaves(tryToCatchUp);
  setInterval(() => document.hidden || tryToCatchUp(), 20000);
  select.addEventListener("change", () => {
    choose(select.value);
    keep("language", select.value);
  });
  choose(
    [thisTab.kept(`language:${drafts.name}`), drafts.versions()[0]?.language, kept("language")].find((language) =>
      options.has(language),
    ) ?? select.options[0].value,
  );

  return {
    code: () => ({ language: select.value, source: editor.getValue() }),
    takes: (language) => options.has(language),
    isStarter: ({ language, source }) => options.get(language)?.starter === source,
    reset: () => replace(options.get(select.value).starter),
    /** Ctrl-Z brings back what was there, and so does the list of drafts. */
    load({ language, source }) {
      choose(language);
      replace(source);
    },
  };
}
