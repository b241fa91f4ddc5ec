// Narrows a list of problems as its filters change. The server does the matching, as it does for a draw.
import { get, request } from "./api.js";
import { byId, show, toast } from "./dom.js";

const filters = byId("filters");
let latest = 0;
let waiting;

export function filterQuery() {
  const given = [...filters.querySelectorAll("[name]")].filter((field) => field.value.trim());
  return new URLSearchParams(given.map((field) => [field.name, field.value]));
}

async function redrawList(isLatest) {
  const address = `/?${filterQuery()}`;
  const page = new DOMParser().parseFromString(await request(address), "text/html");
  if (isLatest()) {
    history.replaceState(null, "", address);
    byId("progress").replaceWith(page.getElementById("progress"));
    for (const id of ["solved", "next", "found"]) {
      show(byId(id), ...page.getElementById(id).childNodes);
    }
  }
}

/** What is ticked stays in sight. */
async function hideOthers(isLatest) {
  const matching = new Set((await get(`/api/problems?${filterQuery()}`)).map((problem) => problem.slug));
  for (const box of isLatest() ? document.querySelectorAll("[name=problem]") : []) {
    box.closest(".row").hidden = !box.checked && !matching.has(box.value);
  }
}

filters?.addEventListener("input", () => {
  const own = ++latest;
  clearTimeout(waiting);
  waiting = setTimeout(
    () =>
      (byId("found") ? redrawList : hideOthers)(() => own === latest).catch((failure) => toast(failure.message, true)),
    120,
  );
});
// Enter here must not send the form around it.
filters?.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
