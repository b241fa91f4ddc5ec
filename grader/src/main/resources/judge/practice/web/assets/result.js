// Draws a submission, a run or a growth study, at any stage.
import { notation } from "./api.js";
import { el, facts, notice } from "./dom.js";
import { explanation } from "./explanation.js";
import { growth } from "./plot.js";

const TITLES = {
  AC: "Accepted",
  WA: "Wrong Answer",
  TLE: "Time Limit Exceeded",
  MLE: "Memory Limit Exceeded",
  RE: "Runtime Error",
  CE: "Compile Error",
  OLE: "Output Limit Exceeded",
  SV: "Security Violation",
  JE: "Judge Error",
};

export function headline(submission) {
  if (submission.runs && submission.verdict === "AC") {
    return "Passed this run";
  }
  return submission.headline ?? TITLES[submission.verdict] ?? "Finished";
}

export function result(submission, actions) {
  if (submission.refused) {
    return notice(submission.refused);
  }
  if (submission.status === "done") {
    return submission.growth ? growth(submission.growth) : judged(submission, actions);
  }
  if (submission.preliminary) {
    return [judged(submission.preliminary, actions), el("p", { class: "muted busy" }, "Looking for the cause…")];
  }
  if (submission.decided) {
    const { verdict, message } = submission.decided;
    return [
      el("h2", { class: `verdict ${verdict}` }, TITLES[verdict]),
      el("p", { class: "said" }, message),
      groups(submission.progress),
      el("p", { class: "muted busy" }, "Running the other groups for the score…"),
    ];
  }
  return [
    el("h2", { class: "busy" }, submission.status === "queued" ? "Stored, and waiting its turn" : "Judging"),
    groups(submission.progress),
  ];
}

/** Of a hand-in, which has it from the moment that it is stored. */
export function receipt({ receipt: given, attempt, attemptsLeft }) {
  return (
    given &&
    el(
      "p",
      { id: "receipt", class: "muted said" },
      `Received ${given.received}, ${given.daysLate > 0 ? `${given.daysLate} d late` : "on time"}. `,
      attemptsLeft !== undefined &&
        `${attempt === "free" ? "This cost no attempt. " : ""}Attempts left: ${attemptsLeft}. `,
      el("small", { class: "mono" }, `SHA-256 ${given.digest}`),
    )
  );
}

function judged(submission, actions) {
  const { verdict, runs } = submission;
  // A run earns no points, and shows each of its cases in full.
  const isPartial = verdict === "AC" && submission.checked === "partial";
  const { score, maxScore, cpuMillis, memoryBytes, cases, groups: byGroup } = runs ? {} : submission;
  const usage =
    verdict === "AC" &&
    cpuMillis !== undefined &&
    `slowest case ${cpuMillis} ms, ${Math.round(memoryBytes / 2 ** 20)} MB`;
  const explains = !runs?.length;
  return [
    el(
      "div",
      { class: "row" },
      el(
        "h2",
        { id: "verdict", class: `verdict ${submission.forbidden ? "SV" : isPartial ? "partial" : (verdict ?? "")}` },
        headline(submission),
      ),
      maxScore > 0 && !isPartial && el("b", {}, submission.receipt ? `${score}%` : `${score} of ${maxScore}`),
      usage && el("span", { class: "muted" }, usage),
    ),
    explains && !isPartial && submission.message && el("p", { class: "said" }, submission.message),
    explains && submission.details && el("pre", {}, submission.details),
    submission.notes?.map((note) => el("p", { class: "muted" }, note)),
    verdict === "AC" &&
      !runs &&
      actions.unseen &&
      el("p", { id: "try-unseen" }, actions.unseen.cloneNode(true), el("small", {}, " New rules, the same technique.")),
    mistake(submission),
    fix(submission, actions),
    !isPartial && groups(byGroup),
    submission.reach &&
      el("p", {}, submission.slowness === "stuck" ? submission.reach : `${submission.reach} Growth shows how fast.`),
    runs?.map(run),
    counterexample(submission.counterexample, actions) ?? (actions.explains && failedCase(submission.failure)),
    printed(cases),
  ];
}

function mistake({ mistake: name, mistakeReason }) {
  return (
    name &&
    el(
      "p",
      { id: "mistake" },
      "Your answers are those of a known mistake. ",
      el("b", {}, `${name}.`),
      ` ${mistakeReason}`,
    )
  );
}

/** The line comes first, so that there is something left to find. */
function fix(submission, actions) {
  const { fix: found, fixSought, verdict, status, runs, groups: byGroup } = submission;
  if (found) {
    const others = found.alsoLines.length > 0 && `line ${found.alsoLines.join(", ")}`;
    return el(
      "section",
      { id: "fix" },
      el("p", {}, el("b", {}, "One change from right."), ` Look at line ${found.line}:`),
      el("pre", {}, found.code),
      el(
        "details",
        {},
        el("summary", {}, "Show the change"),
        el("pre", {}, found.fixed),
        others && el("p", {}, `Likewise on ${others}.`),
      ),
    );
  }
  if (fixSought) {
    return el("p", { id: "fix" }, "No single small change was found that makes it pass every case.");
  }

  const mayAsk = actions.fix && status === "done" && byGroup && !runs && verdict !== "AC" && verdict !== "JE";
  return mayAsk && el("p", {}, el("button", { id: "seek-fix", click: actions.fix }, "Look for the smallest fix"));
}

function groups(list) {
  return (
    list?.length > 0 &&
    el(
      "div",
      { class: "groups" },
      list.map((group) => {
        const verdict = group.verdict ?? (group.passed === group.size ? "AC" : "");
        const count = group.size === undefined ? "" : `${group.passed} of ${group.size}`;
        return el(
          "div",
          { class: `group ${verdict}` },
          el("b", {}, group.name),
          el("span", { class: `verdict ${verdict}` }, verdict),
          count && el("progress", { value: group.passed, max: Math.max(1, group.size), "aria-label": group.name }),
          el(
            "small",
            {},
            [
              count,
              group.maxScore > 0 &&
                (count ? `${group.score ?? group.maxScore} points` : `${group.score} of ${group.maxScore} points`),
            ]
              .filter(Boolean)
              .join(" · "),
          ),
        );
      }),
    )
  );
}

function run(one) {
  return [
    one.verdict &&
      el("p", { class: `verdict run ${one.verdict}` }, one.verdict === "AC" ? "Right" : TITLES[one.verdict]),
    facts({
      Input: one.input,
      Expected: one.expected,
      Yours: one.actual ?? one.message,
      Where: one.details,
      Printed: one.printed,
    }),
  ];
}

/** A class's case, one call on each line with its answer. */
function calls({ input, actual, message }) {
  const lines = input.calls.slice(0, 40).map((name, i) => {
    const answer = actual?.[i] ?? null;
    return `${name}(${input.arguments[i].map(notation).join(", ")})${answer === null ? "" : ` → ${notation(answer)}`}`.slice(
      0,
      200,
    );
  });
  return facts({ Calls: lines.join("\n") + (input.calls.length > lines.length ? "\n…" : ""), Why: message });
}

function compared(found) {
  if (
    Array.isArray(found.input.calls) &&
    found.input.arguments?.length === found.input.calls.length &&
    found.input.arguments.every(Array.isArray)
  ) {
    return calls(found);
  }
  return facts({
    Input: Object.entries(found.input)
      .map(([name, value]) => `${name} = ${notation(value)}`)
      .join(", ")
      .slice(0, 2000),
    Expected: notation(found.expected),
    Yours: found.actual === null ? found.message : notation(found.actual),
  });
}

function failedCase(failure) {
  return failure && [el("h3", {}, "The case that failed"), compared(failure)];
}

function counterexample(found, actions) {
  return (
    found &&
    el(
      "section",
      { id: "counterexample" },
      el("h3", {}, found.smallest ? "The smallest input that fails" : "The smallest failing input found"),
      compared(found),
      actions.play &&
        found.explanation.line.length > 0 &&
        el("p", {}, el("button", { click: () => actions.play(found.inputText) }, "Play this game")),
      (actions.play || actions.explains) && explanation(found.explanation, false),
    )
  );
}

function printed(cases) {
  const talkative = cases?.find((one) => one.printed && one.verdict !== "AC") ?? cases?.find((one) => one.printed);
  return (
    talkative &&
    el(
      "details",
      {},
      el("summary", {}, `Printed on ${talkative.group} ${talkative.index}`),
      el("pre", {}, talkative.printed),
    )
  );
}
