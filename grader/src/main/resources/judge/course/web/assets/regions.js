// Brings the review page up to date after a save, or turns it to another student, without loading it again.
import { request } from "./api.js";
import { highlight } from "./listing.js";

const REGIONS = "[data-region]";
export const BOXES = "textarea, input:not([type=hidden], [type=checkbox])";
let served;
// After Back the address is already another student's.
let address = location.pathname;

function remember() {
  served = new Map([...document.querySelectorAll(REGIONS)].map((region) => [region.id, region.outerHTML]));
  highlight(document);
}

export function shownAddress() {
  return address;
}

export function isTypedIn(element) {
  return [...element.querySelectorAll(BOXES)].some((box) => !box.closest("dialog") && box.value !== box.defaultValue);
}

async function fetchPage(url) {
  const page = new DOMParser().parseFromString(await request(url), "text/html");
  if (!page.getElementById("student")) {
    throw new Error("You are signed out. Sign in again in another tab, and then go on here.");
  }
  return page;
}

/** Leaves alone whatever someone is typing in. Returns the page as the server now has it. */
export async function catchUp() {
  const page = await fetchPage(address);
  const focused = document.activeElement;
  for (const fresh of page.querySelectorAll(REGIONS)) {
    const old = document.getElementById(fresh.id);
    const isInUse = old && (isTypedIn(old) || (focused.matches(BOXES) && old.contains(focused)));
    if (old && !isInUse && served.get(fresh.id) !== fresh.outerHTML) {
      served.set(fresh.id, fresh.outerHTML);
      const copy = document.importNode(fresh, true);
      old.replaceWith(copy);
      highlight(copy);
    }
  }
  if (focused.id && !focused.isConnected) {
    document.getElementById(focused.id)?.focus({ preventScroll: true });
  }
  return page;
}

/** The editor for mending stays, since it is made once. */
export async function turnTo(url) {
  const page = await fetchPage(url);
  const parts = (root) => [...root.getElementById("main").children].filter((part) => part.id !== "mending");
  for (const part of parts(document)) {
    part.remove();
  }
  document.getElementById("main").prepend(...parts(page).map((part) => document.importNode(part, true)));
  document.title = page.title;
  address = new URL(url, location).pathname;
  scrollTo(0, 0);
  remember();
}

remember();
