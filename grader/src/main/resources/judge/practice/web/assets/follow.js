// Shows what becomes of a submission, in one element.
import { get, post } from "./api.js";
import { el, notice, pause, show } from "./dom.js";
import { receipt, result } from "./result.js";

export function resultPane(element) {
  let turn = 0;

  /** Until it is done, through a lost connection or a restart of the server. Gives nothing if something else takes its place. */
  async function follow(id, actions, ...below) {
    const mine = ++turn;
    let wait = 0.3;

    while (turn === mine) {
      let rest = 50;
      try {
        const submission = await get(`/api/submissions/${id}?wait=${wait}`);
        if (turn !== mine) {
          return;
        }
        show(element, result(submission, actions), receipt(submission), below);
        if (submission.status === "done") {
          return submission;
        }
        // Only practice has progress to show.
        wait = actions.hasProgress ? 0.3 : 10;
        rest = submission.status === "queued" && actions.hasProgress ? 500 : rest;
      } catch (failure) {
        const isPassing = failure.status === 0 || failure.status >= 500;
        if (turn === mine) {
          show(
            element,
            notice(isPassing ? "Your code is stored. Waiting for the judge to come back…" : failure.message),
            below,
          );
        }
        if (!isPassing) {
          return;
        }
        rest = 1000;
      }
      await pause(rest);
    }
  }

  function say(...nodes) {
    turn++;
    show(element, nodes);
  }

  /** Judges old code as practice does, for its counterexample. That leaves no history. */
  async function findCause({ problem, language, source }, actions, ...below) {
    const mine = ++turn;
    try {
      const { id } = await post("/api/causes", { problem, language, source });
      if (turn === mine) {
        await follow(
          id,
          { ...actions, hasProgress: true },
          el("p", { class: "muted" }, "Judged again just now, which changes nothing."),
          below,
        );
      }
    } catch (failure) {
      if (turn === mine) {
        element.append(notice(failure.message));
      }
    }
  }

  /** One from the history. The command line keeps a verdict's reason, but not its counterexample. */
  async function attempt(old, actions, ...below) {
    if (old.submission) {
      await follow(old.submission, actions, below);
      return;
    }
    say(result({ ...old, status: "done" }, actions), below);
    if (old.language && !["AC", "JE"].includes(old.verdict)) {
      await findCause(old, actions, below);
    }
  }

  return { follow, say, findCause, attempt };
}
