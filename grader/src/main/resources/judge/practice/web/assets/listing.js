// Colours code that is only read, with the editor's own tokenizer.
import { el, show } from "./dom.js";
import { library } from "./editor.js";

export function highlight(root) {
  for (const listing of root.querySelectorAll(".listing")) {
    library().config.loadModule(["mode", `ace/mode/${listing.dataset.mode}`], ({ Mode }) => {
      const tokenizer = new Mode().getTokenizer();
      let state = "start";
      for (const line of listing.querySelectorAll(".text")) {
        const read = tokenizer.getLineTokens(line.textContent, state);
        state = read.state;
        show(
          line,
          read.tokens.map(({ type, value }) => el("span", { class: `ace_${type.replaceAll(".", " ace_")}` }, value)),
        );
      }
    });
  }
}
