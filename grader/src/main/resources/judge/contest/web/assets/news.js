// Counts the announcements and answers that have not been read in this browser, and clears those that have been seen.
import { el, keep, kept, show } from "./dom.js";
import { refresh } from "./live.js";

const button = document.getElementById("news");
const inbox = document.getElementById("inbox");
const key = `read:${document.querySelector("meta[name=account]").content}:${document.querySelector(".banner").dataset.live}`;
const title = document.title;
const read = new Set();
/** They stay marked for as long as the page is open, so that the eye finds them. */
const marked = new Set();
let inSight = new Set();

function count() {
  for (const stamp of kept(key)?.split(" ") ?? []) {
    read.add(stamp);
  }
  const unread = [...document.querySelectorAll(".banner data")].filter((message) => !read.has(message.value));
  for (const message of unread) {
    marked.add(message.value);
  }
  for (const message of document.querySelectorAll("[data-stamp]")) {
    message.classList.toggle("unread", marked.has(message.dataset.stamp));
  }
  const stamps = unread.map((message) => message.value).join();
  if (stamps !== button.dataset.stamps) {
    button.dataset.stamps = stamps;
    button.hidden = unread.length === 0;
    show(
      button,
      el("b", {}, `${unread.length} unread`),
      el("span", { class: "wide-only" }, ` · ${unread[0]?.textContent ?? ""}`),
    );
    document.title = unread.length > 0 ? `(${unread.length}) ${title}` : title;
  }
}

function markRead(stamps) {
  if (stamps.some((stamp) => !read.has(stamp))) {
    for (const stamp of stamps) {
      read.add(stamp);
    }
    keep(key, [...read].join(" "));
  }
  count();
}

const stampsOf = (messages) => [...messages].map((message) => message.dataset.stamp);

button.addEventListener("click", () => {
  inbox.showModal();
  refresh();
});
inbox.addEventListener("close", () => {
  markRead(stampsOf(inbox.querySelectorAll("[data-stamp]")));
  marked.clear();
  count();
});
document.addEventListener("swapped", count);
addEventListener("storage", count);

// A message that has been on the screen for a while has been read.
setInterval(() => {
  const seen = stampsOf(
    [...document.querySelectorAll("[data-stamp]")].filter((message) => {
      const { top, height } = message.getBoundingClientRect();
      return !document.hidden && height > 0 && top > 0 && top + Math.min(height, 100) < innerHeight;
    }),
  );
  markRead(seen.filter((stamp) => inSight.has(stamp)));
  inSight = new Set(seen);
}, 1500);
