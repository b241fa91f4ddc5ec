// Brings a page up to date after a save, and leaves alone whatever someone is still typing in.
import { request } from "./api.js";
import { highlight } from "./listing.js";

const REGIONS = "[data-region], [data-regions]";
const served = new Map([...document.querySelectorAll(REGIONS)].map((region) => [region.id, region.outerHTML]));

export function isTypedIn(element) {
  return [...element.querySelectorAll("textarea, input:not([type=hidden], [type=checkbox], .ace_editor *)")].some(
    (box) => !box.closest("dialog") && box.value !== box.defaultValue,
  );
}

/** Returns the page as the server now has it. */
export async function catchUp() {
  const page = new DOMParser().parseFromString(await request(location.pathname), "text/html");
  const focused = document.activeElement.id;
  for (const fresh of page.querySelectorAll(REGIONS)) {
    const old = document.getElementById(fresh.id);
    if (old && !isTypedIn(old) && served.get(fresh.id) !== fresh.outerHTML) {
      served.set(fresh.id, fresh.outerHTML);
      const copy = document.importNode(fresh, true);
      old.replaceWith(copy);
      highlight(copy);
    }
  }
  if (focused && document.activeElement.id !== focused) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
  return page;
}
