// A student's page: handing in files, and reading marked code.
import { requestKey, upload } from "./api.js";
import { toast } from "./dom.js";
import { snapshot } from "./forms.js";
import { highlight } from "./listing.js";
import { refresh } from "./live.js";

highlight(document);

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () =>
      reject(new Error(`Cannot read ${file.name}. Choose it again; for a folder, make a zip of it.`));
    reader.readAsDataURL(file);
  });
}

const form = document.getElementById("hand-in");
// It stays until a receipt has come, so that sending the same files again cannot cost a second attempt.
let key = requestKey();

form?.addEventListener("change", () => {
  key = requestKey();
});

form?.addEventListener("submit", async () => {
  if (form.ariaBusy === "true") {
    return;
  }
  form.ariaBusy = "true";
  try {
    const sent = snapshot(form);
    const chosen = [...form.elements.files.files];
    if (chosen.reduce((size, file) => size + file.size, 0) > Number(form.dataset.largest)) {
      throw new Error(
        `A hand-in may be ${form.dataset.largest / 2 ** 20} MB at most. Nothing was handed in. Leave out build folders and data.`,
      );
    }
    const files = await Promise.all(chosen.map(async (file) => ({ name: file.name, content: await base64(file) })));
    const body = JSON.stringify({ files, key, problem: form.elements.problem?.value || undefined });
    const { receipt } = await upload(form.dataset.url, body, "");
    sent.clear();
    toast(
      `Received ${receipt.received}.${receipt.answers.length ? "" : " These files hold no new code for any problem."}`,
      !receipt.answers.length,
    );
    await refresh();
    document.getElementById(`receipt-${receipt.number}`)?.scrollIntoView({ block: "center" });
  } catch (failure) {
    toast(failure.message, true);
  } finally {
    form.ariaBusy = "false";
  }
});
