// A problem's page: its tabs, and the path from the editor to a verdict.
import { get, post, requestKey } from "./api.js";
import { byId, el, keep, kept, notice, show, thisTab, toast } from "./dom.js";
import { openDrafts } from "./drafts.js";
import { openEditor } from "./editor.js";
import { resultPane } from "./follow.js";
import { refresh } from "./live.js";
import { headline } from "./result.js";
import { openTabs } from "./tabs.js";
import { showVersions } from "./versions.js";

const place = byId("work").dataset;
const { slug, assignment } = place;
const pane = resultPane(byId("result"));
/** Empty in practice, which a contest's page becomes once the contest is finished. */
let contest = "upsolving" in place ? "" : place.contest;
const isPractice = () => !contest && !assignment;

const languages = [...byId("language").options].map((option) => option.value);
const drafts = await openDrafts(place, languages, (state) => show(byId("saved"), state)).catch((failure) => {
  pane.say(notice(failure.message));
  throw failure;
});
const editor = openEditor(byId("language"), drafts);
const play = openTabs(slug, drafts.name);

/** A fix is for the code that got the verdict, whatever the editor holds by now. */
async function seekFix(id) {
  const judged = await get(`/api/submissions/${id}/source`).catch((failure) => toast(failure.message, true));
  if (judged) {
    await send("/api/fixes", { language: judged.language, source: judged.source });
  }
}

const unseen = byId("unseen")?.firstElementChild;
const actions = (id) => ({ fix: isPractice() && (() => seekFix(id)), play, hasProgress: isPractice(), unseen });
const SHOWN = `shown:${drafts.name}`;
const SENT = `sent:${drafts.name}`;

async function follow(id) {
  thisTab.keep(SHOWN, id);
  const done = await pane.follow(id, actions(id));
  if (done) {
    byId("spoken").textContent = headline(done);
    refresh();
  }
  return done;
}

/** A request that got no answer may have been stored. Sent again under the same key, it cannot count twice. */
let unanswered = {};
let sending = false;

function isMeant(content) {
  const again = assignment
    ? "Hand it in again? Where attempts are limited, that can cost another."
    : "Submit it again?";
  return (
    content !== kept(SENT) ||
    content === unanswered.content ||
    confirm(`You have just submitted this same code. ${again}`)
  );
}

async function send(url, extra = {}) {
  const code = editor.code();
  const body = {
    problem: contest ? place.problem : slug,
    contest: contest || undefined,
    assignment: assignment || undefined,
    ...code,
    ...extra,
  };
  const content = url + JSON.stringify(body);
  const counts = !isPractice() && url === "/api/submissions";
  if (sending || (counts && !isMeant(content))) {
    return;
  }
  unanswered = unanswered.content === content ? unanswered : { content, key: requestKey() };
  const sent = unanswered;
  sending = true;
  byId("spoken").textContent = "";
  pane.say(el("p", { class: "empty" }, "Sending…"));
  byId("result").scrollIntoView({ block: "nearest" });
  const stored = await post(url, { ...body, key: sent.key }).catch((failure) => pane.say(notice(failure.message)));
  sending = false;
  drafts.flush();
  if (stored && counts) {
    keep(SENT, content);
  }
  // The key is kept until the verdict is in, so that a double click is one submission.
  if (stored && (await follow(stored.id))) {
    unanswered = unanswered === sent ? {} : unanswered;
    if (editor.code().source === code.source) {
      byId("result").scrollIntoView({ block: "nearest" });
    }
  }
}

const submit = () => send("/api/submissions");
const run = () => send("/api/runs", byId("use-input").checked ? { input: byId("input").value } : {});

byId("submit").addEventListener("click", submit);
byId("run").addEventListener("click", run);
byId("growth")?.addEventListener("click", () => send("/api/growth"));
byId("reset").addEventListener("click", editor.reset);
byId("show-drafts").addEventListener("click", () => showVersions(byId("drafts"), drafts, editor));
byId("use-input").addEventListener("change", (event) => {
  byId("input").hidden = !event.target.checked;
});
document.addEventListener(
  "keydown",
  (event) => {
    const action = (event.ctrlKey || event.metaKey) && !event.repeat && { Enter: submit, "'": run }[event.key];
    if (action) {
      event.preventDefault();
      event.stopPropagation();
      action();
    }
  },
  true,
);

document.addEventListener("swapped", () => {
  if (contest && document.querySelector("[data-phase=finished]")) {
    contest = "";
    toast(
      "The contest is finished. What you submit from now on is practice. Reload for the hints and the editorial.",
      false,
    );
  }
});

/** Old code is shown below the editor, and replaces the draft only when that is asked for. */
async function openOld() {
  const [, kind, number] = location.hash.match(/^#(attempt|submission)-(\d+)$/) ?? [];
  if (!kind) {
    return;
  }
  history.replaceState(null, "", location.pathname);
  try {
    const old = await get(kind === "attempt" ? `/api/history/${number}` : `/api/submissions/${number}/source`);
    const below = [
      el(
        "p",
        {},
        el("button", { id: "restore", click: () => editor.load(old) }, "Copy to the editor"),
        el("small", {}, " What is there now stays under Drafts."),
      ),
      el("pre", { tabindex: 0 }, old.source),
    ];
    byId("result").scrollIntoView({ block: "nearest" });
    await (kind === "attempt" ? pane.attempt(old, { play }, below) : pane.follow(number, { play }, below));
  } catch (failure) {
    pane.say(notice(failure.message));
  }
}

addEventListener("hashchange", openOld);
if (/\d$/.test(location.hash)) {
  openOld();
} else if (thisTab.kept(SHOWN) && performance.getEntriesByType("navigation")[0]?.type !== "navigate") {
  follow(thisTab.kept(SHOWN));
}
