// One student's page for a marker: what its forms, ticks, lines and links do.
import { post } from "./api.js";
import { byId, el } from "./dom.js";
import { holdingKeys } from "./keys.js";
import { mend } from "./mend.js";
import { catchUp, isTypedIn, shownAddress, turnTo } from "./regions.js";
import { inTurn, isSaving, save, saveAll, saved, saveIfChanged } from "./saving.js";

const isConfirmed = (source) => !source.dataset.confirm || confirm(source.dataset.confirm);

document.addEventListener("submit", ({ target: form }) => {
  if (form.dataset.save && isConfirmed(form)) {
    inTurn(() => form.isConnected && (isTypedIn(form) || form.classList.contains("spread")) && save(form));
    document.activeElement.blur();
  }
});

document.addEventListener("focusout", ({ target, relatedTarget }) => {
  const form = target.closest("form[data-autosave]");
  if (form && !form.contains(relatedTarget) && isTypedIn(form) && document.hasFocus()) {
    saveIfChanged(form);
  }
});

document.addEventListener("change", ({ target: box }) => {
  if (box.matches("input[data-save]")) {
    const on = box.checked;
    inTurn(async () => {
      const answer = await post(box.dataset.save, { on }).catch((failure) => {
        box.checked = !on;
        throw failure;
      });
      await saved(answer);
    });
  }
});

function commentOn(number) {
  const text = el("input", {
    name: "text",
    class: "grow",
    list: "used",
    required: true,
    maxlength: 2000,
    autocomplete: "off",
    placeholder: "A comment, or choose one used before",
    "aria-label": number.ariaLabel,
  });
  const form = el(
    "form",
    { class: "remark", "data-save": `${byId("student").dataset.api}/comments` },
    el("input", { type: "hidden", name: "problem", value: number.closest("[data-problem]").dataset.problem }),
    el("input", { type: "hidden", name: "source", value: number.closest("[data-source]").dataset.source }),
    el("input", { type: "hidden", name: "line", value: number.dataset.line, "data-number": "" }),
    text,
    el("button", {}, "Save"),
    el("button", { type: "button", class: "quiet", click: () => form.remove(), "aria-label": "Discard" }, "×"),
  );
  number.parentElement.after(form);
  text.focus();
}

/** `destination` is asked once all is saved, since that can change who needs attention next. */
function turn(destination) {
  holdingKeys(async () => {
    await saveAll();
    const url = destination();
    const before = shownAddress();
    if (url && (!isTypedIn(document.body) || confirm("Something that you typed here is not saved. Leave it?"))) {
      await inTurn(() => turnTo(url));
    }
    if (location.pathname !== shownAddress()) {
      history.pushState(null, "", shownAddress());
    }
    return shownAddress() !== before;
  });
}

addEventListener("popstate", () => location.pathname !== shownAddress() && turn(() => location.pathname));

document.addEventListener("click", async (event) => {
  const target = event.target.closest("button, a");
  const isPlain = !event.ctrlKey && !event.metaKey && !event.shiftKey;
  if (target?.matches("button[data-save]") && isConfirmed(target)) {
    inTurn(async () => saved(await post(target.dataset.save)));
  } else if (target?.matches(".number")) {
    commentOn(target);
  } else if (target?.matches(".mend")) {
    mend(target.closest("[data-problem]").dataset.problem, target.dataset);
  } else if (target?.matches("#student a") && isPlain) {
    event.preventDefault();
    turn(() => byId(target.id).href);
  } else if (target?.matches("nav a") && isPlain) {
    event.preventDefault();
    await saveAll();
    location.assign(target.href);
  }
});

addEventListener("beforeunload", (event) => {
  if (isSaving() || isTypedIn(document.body)) {
    event.preventDefault();
  }
});

setInterval(() => "pending" in byId("student").dataset && !isSaving() && inTurn(catchUp), 2000);
