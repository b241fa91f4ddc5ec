// A submission's own page.
import { get } from "./api.js";
import { el, notice } from "./dom.js";
import { resultPane } from "./follow.js";
import { highlight } from "./listing.js";

const element = document.getElementById("result");
const pane = resultPane(element);
const { url, mayPractise } = element.dataset;
const actions = { explains: true };

highlight(document);
try {
  const found = await get(url);
  if ("number" in found) {
    await pane.attempt(found, actions);
  } else {
    const done = await pane.follow(found.id, actions);
    if (mayPractise !== undefined && done && !done.counterexample && !["AC", "CE"].includes(done.verdict)) {
      const code = { ...done, ...(await get(`${url}/source`)) };
      element.append(
        el(
          "p",
          {},
          el(
            "button",
            { id: "seek-cause", click: () => pane.findCause(code, actions) },
            "Find the cause, as in practice",
          ),
        ),
      );
    }
  }
} catch (failure) {
  pane.say(notice(failure.message));
}
