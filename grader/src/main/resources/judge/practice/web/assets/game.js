// A game against the perfect opponent. The server is sent all of the player's moves each time.
import { post } from "./api.js";
import { el, notice, show, thisTab } from "./dom.js";
import { pieces } from "./pieces.js";

/** `key` is where the game waits through a reload. */
export function openGame(panel, slug, key) {
  const form = panel.querySelector("form");
  const view = panel.querySelector(".view");
  let asked = 0;

  async function reach(game) {
    const turn = ++asked;
    const hadFocus = view.contains(document.activeElement);
    view.inert = true;
    try {
      const state = await post(`/api/problems/${slug}/play`, game);
      if (turn === asked) {
        const reached = { ...game, input: state.input, note: game.note ?? state.note };
        thisTab.keep(key, JSON.stringify(reached));
        draw(reached, state);
      }
    } catch (failure) {
      view.querySelector(".notice.bad")?.remove();
      view.querySelector(".empty")?.remove();
      view.prepend(notice(failure.message));
    }
    view.inert = false;
    if (hadFocus) {
      view.querySelector("button")?.focus();
    }
  }

  function draw(game, state) {
    const play = (name) => reach({ ...game, moves: [...game.moves, name] });
    const last = state.turns.at(-1);
    const hint = el("p", { class: "muted" });
    show(
      view,
      game.note && el("p", { class: "muted" }, game.note),
      last && !last.yours && el("p", {}, "Your opponent: ", el("b", {}, last.description)),
      pieces(
        state,
        state.moves.map((move) => move.name),
        play,
      ),
      state.score && el("p", {}, `Score: ${state.score}`),
      state.result && el("div", { class: "notice", id: "outcome" }, el("b", {}, state.result), " ", state.review),
      el(
        "div",
        { class: "row moves" },
        state.moves.map((move) => el("button", { click: () => play(move.name) }, move.description)),
      ),
      el(
        "p",
        { class: "row" },
        state.hint && el("button", { class: "quiet", click: () => show(hint, state.hint) }, "Hint"),
        game.moves.length > 0 &&
          el(
            "button",
            { class: "quiet", click: () => reach({ ...game, moves: game.moves.slice(0, -1) }) },
            "Take back",
          ),
      ),
      hint,
      el(
        "ol",
        { class: "muted" },
        state.turns.map((one) => el("li", {}, `${one.yours ? "You" : "Opponent"}: ${one.description}`)),
      ),
    );
  }

  /** The game in view stays until the new one is there, so a mistyped start costs nothing. */
  function begin(game) {
    form.input.value = game.input;
    form.second.checked = game.second;
    if (!view.querySelector(".position")) {
      show(view, el("p", { class: "empty" }, "Setting up…"));
    }
    reach(game);
  }

  form.addEventListener("submit", () => begin({ input: form.input.value, second: form.second.checked, moves: [] }));
  return {
    /** A counterexample is about the first player. */
    start: (input) => begin({ input, second: false, moves: [] }),
    resume: () =>
      begin(JSON.parse(thisTab.kept(key)) ?? { input: form.input.value, second: form.second.checked, moves: [] }),
  };
}
