// The code editor, with a draft for each language that is saved on every change.
import { keep, kept, toast } from "./dom.js";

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
  editor.commands.removeCommand("showSettingsMenu");
  editor.commands.removeCommand("openCommandPallete");
  editor.commands.removeCommand("gotoline");
  new ResizeObserver(() => editor.resize()).observe(editor.container);

  return editor;
}

export function newText(text, mode) {
  const session = library().createEditSession(text, `ace/mode/${mode}`);
  session.setOptions({ useWorker: false, tabSize: 4, useSoftTabs: true, wrap: true });
  return session;
}

/** `drafts` names where drafts are kept: the first that has one is opened, and the very first is saved to. */
export function openEditor(select, drafts) {
  const editor = plainEditor();
  const sessions = new Map();
  const modes = new Map([...select.options].map((option) => [option.value, option.dataset.mode]));
  const starter = () => select.selectedOptions[0].dataset.starter;
  const keyOf = (language) => `${drafts[0]}:${language}`;
  let warned = false;
  let following = false;

  function newSession(language) {
    const draft = drafts.map((name) => kept(`${name}:${language}`)).find((text) => text !== null);
    const session = newText(draft ?? starter(), modes.get(language));
    session.on("change", () => {
      if (!following && !keep(keyOf(language), session.getValue()) && !warned) {
        warned = true;
        toast("This browser cannot save drafts. Copy your code before you reload.", true);
      }
    });
    return session;
  }

  function choose(language) {
    select.value = language;
    if (!sessions.has(language)) {
      sessions.set(language, newSession(language));
    }
    editor.setSession(sessions.get(language));
  }

  // Another tab on the same problem would otherwise overwrite this one's draft with an older text.
  addEventListener("storage", (event) => {
    for (const [language, session] of sessions) {
      if (event.key === keyOf(language) && event.newValue !== null) {
        following = true;
        session.doc.setValue(event.newValue);
        following = false;
      }
    }
  });
  select.addEventListener("change", () => {
    choose(select.value);
    keep("language", select.value);
    keep(drafts[0], select.value);
  });
  choose([...drafts, "language"].map(kept).find((language) => modes.has(language)) ?? select.options[0].value);

  return {
    code: () => ({ language: select.value, source: editor.getValue() }),
    reset: () => editor.setValue(starter(), -1),
    /** Ctrl-Z brings back what was there. */
    load({ language, source }) {
      choose(language);
      keep(drafts[0], language);
      editor.setValue(source, -1);
    },
  };
}
