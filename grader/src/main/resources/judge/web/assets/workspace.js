// A problem's page: its tabs, and the path from the editor to a verdict.
import { get, post, requestKey } from "./api.js";
import { el, keep, kept, notice, show } from "./dom.js";
import { openEditor } from "./editor.js";
import { explanation } from "./explanation.js";
import { openGame } from "./game.js";
import { refresh } from "./live.js";
import { headline, receipt, result } from "./result.js";

const byId = (id) => document.getElementById(id);
const { problem, slug, contest, assignment, account } = byId("work").dataset;
const practiceDraft = `draft:${account}:${slug}`;
const lastContestDraft = `${practiceDraft}:contest`;
// A contest starts from an empty page. Afterwards, practice goes on from the contest's draft if it has none of its own.
const drafts = contest ? [`${practiceDraft}:${contest}`] : [practiceDraft, kept(lastContestDraft)].filter(Boolean);
if (contest) {
  keep(lastContestDraft, drafts[0]);
}
const isPractice = !contest && !assignment;
const editor = openEditor(byId("language"), assignment ? [`${practiceDraft}:assignment-${assignment}`] : drafts);
const game = byId("play") && openGame(byId("play"), slug);

const tabs = [...document.querySelectorAll("[role=tab]")];
function openTab(name) {
  for (const tab of tabs) {
    const isChosen = tab.getAttribute("aria-controls") === name;
    tab.ariaSelected = String(isChosen);
    tab.tabIndex = isChosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls")).hidden = !isChosen;
  }
}

function enterTab(tab) {
  const name = tab.getAttribute("aria-controls");
  openTab(name);
  tab.focus();
  refresh();
  if (byId(name).querySelector(".view:empty")) {
    byId(name).querySelector("form").requestSubmit();
  }
}

tabs.forEach((tab, i) => {
  tab.addEventListener("click", () => enterTab(tab));
  tab.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (step) {
      enterTab(tabs[(i + step) % tabs.length]);
    }
  });
});
openTab("statement");

byId("explain")
  ?.querySelector("form")
  .addEventListener("submit", async (event) => {
    const view = byId("explain").querySelector(".view");
    show(view, el("p", { class: "empty" }, "Searching the game…"));
    try {
      show(view, explanation(await post(`/api/problems/${slug}/explain`, { input: event.target.input.value })));
    } catch (failure) {
      show(view, notice(failure.message));
    }
  });

const actions = {
  fix: isPractice && (() => send("/api/fixes")),
  play:
    game &&
    ((input) => {
      openTab("play");
      game.start(input);
      byId("play").scrollIntoView({ block: "nearest" });
    }),
};

let followed = 0;

/** Shows a submission until it is done, through a lost connection or a restart of the server. */
async function follow(id) {
  followed = id;
  let wait = 0.3;
  while (followed === id) {
    let pause = 50;
    try {
      const submission = await get(`/api/submissions/${id}?wait=${wait}`);
      // Only practice has progress to show.
      wait = isPractice ? wait : 10;
      if (followed !== id) {
        return;
      }
      show(byId("result"), result(submission, actions), receipt(submission));
      if (submission.status === "done") {
        byId("spoken").textContent = headline(submission);
        refresh();
        return;
      }
      pause = submission.status === "queued" ? 500 : pause;
    } catch (failure) {
      if (followed !== id) {
        return;
      }
      const isPassing = failure.status === 0 || failure.status >= 500;
      show(
        byId("result"),
        notice(isPassing ? "Your code is stored. Waiting for the judge to come back…" : failure.message),
      );
      if (!isPassing) {
        return;
      }
      pause = 1000;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** A request that got no answer may have been stored. Sent again under the same key, it cannot count twice. */
let unanswered = {};
let sending = false;
let lastJudged = "";

async function send(url, extra = {}) {
  if (sending) {
    return;
  }
  const body = {
    problem,
    contest: contest || undefined,
    assignment: assignment || undefined,
    ...editor.code(),
    ...extra,
  };
  const content = url + JSON.stringify(body);
  const counts = !isPractice && url === "/api/submissions";
  const again = assignment
    ? "Hand it in again? Where attempts are limited, that can cost another."
    : "Submit it again?";
  if (counts && content === lastJudged && !confirm(`You have just submitted this same code. ${again}`)) {
    return;
  }
  unanswered = unanswered.content === content ? unanswered : { content, key: requestKey() };
  sending = true;
  followed = 0;
  byId("spoken").textContent = "";
  show(byId("result"), el("p", { class: "empty" }, "Sending…"));
  byId("result").scrollIntoView({ block: "nearest" });
  try {
    const sent = unanswered;
    const { id } = await post(url, { ...body, key: sent.key });
    // The key is kept until the verdict is in, so that a double click is one submission.
    follow(id).then(() => {
      lastJudged = counts ? content : lastJudged;
      unanswered = unanswered === sent && followed === id ? {} : unanswered;
    });
  } catch (failure) {
    show(byId("result"), notice(failure.message));
  } finally {
    sending = false;
  }
}

const submit = () => send("/api/submissions");
const run = () => send("/api/runs", byId("use-input").checked ? { input: byId("input").value } : {});
byId("submit").addEventListener("click", submit);
byId("run").addEventListener("click", run);
byId("growth")?.addEventListener("click", () => send("/api/growth"));
byId("reset").addEventListener("click", editor.reset);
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

/** Old code is shown below the editor, and replaces the draft only when that is asked for. */
async function openOld() {
  const [, kind, number] = location.hash.match(/^#(attempt|submission)-(\d+)$/) ?? [];
  if (!kind) {
    return;
  }
  history.replaceState(null, "", location.pathname);
  followed = 0;
  try {
    const old = await get(kind === "attempt" ? `/api/history/${number}` : `/api/submissions/${number}/source`);
    const verdict = kind === "attempt" ? { ...old, status: "done" } : await get(`/api/submissions/${number}`);
    show(
      byId("result"),
      result(verdict, actions),
      el(
        "p",
        {},
        el("button", { id: "restore", click: () => editor.load(old) }, "Copy to the editor"),
        el("small", {}, " Ctrl-Z there brings your draft back."),
      ),
      el("pre", {}, old.source),
    );
    byId("result").scrollIntoView({ block: "nearest" });
  } catch (failure) {
    show(byId("result"), notice(failure.message));
  }
}
addEventListener("hashchange", openOld);
openOld();
