// The projector's page: each key press reveals the marked cell, and the view follows the next one.
import { post } from "./api.js";
import { toast } from "./dom.js";
import { refresh } from "./live.js";

const button = document.getElementById("step");
let busy = false;

async function step() {
  if (busy || button.disabled) {
    return;
  }
  busy = true;
  try {
    const contest = await post(button.dataset.url);
    await refresh();
    if (contest.phase === "finished") {
      button.disabled = true;
      button.textContent = "These are the final standings";
      scrollTo({ top: 0 });
    }
  } catch (failure) {
    toast(failure.message, true);
  } finally {
    busy = false;
  }
}

button.addEventListener("click", step);
document.addEventListener("keydown", (event) => {
  const isOnControl = event.target.closest("a, button");
  if (["ArrowRight", "PageDown"].includes(event.key) || (event.key === " " && !isOnControl)) {
    event.preventDefault();
    step();
  }
});
document.addEventListener("swapped", (event) =>
  event.target.querySelector(".next")?.scrollIntoView({ block: "center" }),
);
