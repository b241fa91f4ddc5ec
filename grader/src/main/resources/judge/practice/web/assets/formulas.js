// Sets a statement's formulas. KaTeX is loaded only for a page that has one.
import { el } from "./dom.js";

let loading;

function katex() {
  loading ??= new Promise((resolve, reject) => {
    document.head.append(
      el("link", { rel: "stylesheet", href: "/assets/katex/katex.min.css" }),
      el("script", { src: "/assets/katex/katex.min.js", load: () => resolve(window.katex), error: reject }),
    );
  });
  return loading;
}

/** One that cannot be set stays as it was typed. */
export async function setFormulas(root) {
  for (const formula of root.querySelectorAll(".formula")) {
    const tex = formula.textContent;
    try {
      (await katex()).render(tex, formula, { displayMode: formula.matches(".apart"), strict: false, maxSize: 20 });
    } catch (failure) {
      formula.textContent = tex;
      formula.classList.add("mono");
      formula.title = failure.message ?? "";
    }
  }
}

setFormulas(document);
