// Problems that are still being written, in this browser. Each tab has a draft of its own, so none overwrites another's.
import { requestKey } from "./api.js";
import { keep, kept, keptKeys, thisTab } from "./dom.js";

const familyOf = (slug) => `problem-draft:${slug}`;

/** `slug` is empty for a new problem. */
export function openDraft(slug) {
  let family = familyOf(slug);
  let key;
  let held = null;
  const all = () =>
    keptKeys()
      .filter((one) => one === family || one.startsWith(`${family}:`))
      .map((one) => ({ ...JSON.parse(kept(one)), key: one }))
      .sort((a, b) => (b.editedAt ?? 0) - (a.editedAt ?? 0));

  function take(chosen = `${family}:${requestKey()}`) {
    key = chosen;
    thisTab.keep(family, key);
  }

  /** Whether all of it fitted. */
  function store(isOpen) {
    const text = (more) => JSON.stringify({ ...held, isOpen, ...more });
    return !held || keep(key, text()) || (keep(key, text({ pictures: {} })) && false);
  }

  take(thisTab.kept(family) ?? all().find((one) => !one.isOpen)?.key);
  held = JSON.parse(kept(key));
  store(true);
  // Another tab has taken this draft over, as a duplicated one does.
  addEventListener("storage", (event) => {
    if (event.key === key) {
      take();
      store(true);
    }
  });
  addEventListener("pagehide", () => store(false));
  addEventListener("pageshow", () => store(true));

  return {
    /** What was there when the page opened; null if nothing. */
    found: held,
    others: () => all().filter((one) => one.key !== key),
    write(draft) {
      held = { ...draft, editedAt: Date.now() };
      return store(true);
    },
    drop() {
      held = null;
      keep(key, null);
    },
    /** For a new problem that has been saved, and is being changed from now on. */
    moveTo(saved) {
      this.drop();
      thisTab.keep(family, null);
      family = familyOf(saved);
      take();
    },
    switchTo(other) {
      thisTab.keep(family, other.key);
      location.reload();
    },
  };
}
