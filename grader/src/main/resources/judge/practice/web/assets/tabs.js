// The tabs beside the editor, with the game and the explanation behind them.
import { post } from "./api.js";
import { byId, el, notice, show, thisTab } from "./dom.js";
import { explanation } from "./explanation.js";
import { openGame } from "./game.js";
import { refresh } from "./live.js";

async function explain(slug, input) {
  const view = byId("explain").querySelector(".view");
  show(view, el("p", { class: "empty" }, "Searching the game…"));
  try {
    show(view, explanation(await post(`/api/problems/${slug}/explain`, { input })));
  } catch (failure) {
    show(view, notice(failure.message));
  }
}

/** Returns what starts a game from an input, where the problem has one. `name` is what a reload finds them by. */
export function openTabs(slug, name) {
  const tabs = [...document.querySelectorAll("[role=tab]")];
  const panelOf = (tab) => tab.getAttribute("aria-controls");
  const game = byId("play") && openGame(byId("play"), slug, `game:${name}`);
  const asking = byId("explain")?.querySelector("form");

  // A problem that needed help comes due again.
  byId("help")?.addEventListener("toggle", () => post(`/api/problems/${slug}/help`, {}).catch(() => {}), {
    capture: true,
    once: true,
  });

  function open(panel) {
    thisTab.keep(`tab:${name}`, panel);
    for (const tab of tabs) {
      const isChosen = panelOf(tab) === panel;
      tab.ariaSelected = String(isChosen);
      tab.tabIndex = isChosen ? 0 : -1;
      byId(panelOf(tab)).hidden = !isChosen;
    }
  }

  function enter(panel) {
    open(panel);
    refresh();
    if (byId(panel).querySelector(".view:empty")) {
      if (panel === "play") {
        game.resume();
      } else {
        asking.requestSubmit();
      }
    }
  }

  tabs.forEach((tab, i) => {
    tab.addEventListener("click", () => enter(panelOf(tab)));
    tab.addEventListener("keydown", (event) => {
      const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
      if (step) {
        const next = tabs[(i + step) % tabs.length];
        enter(panelOf(next));
        next.focus();
      }
    });
  });
  asking?.addEventListener("submit", () => explain(slug, asking.input.value));
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const before = isReload ? thisTab.kept(`tab:${name}`) : location.hash.slice(1);
  enter(tabs.map(panelOf).find((panel) => panel === before) ?? "statement");

  return (
    game &&
    ((input) => {
      open("play");
      game.start(input);
      byId("play").scrollIntoView({ block: "nearest" });
    })
  );
}
