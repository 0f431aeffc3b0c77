// Downloads, and opening a backup. If one is refused, Python says why in a banner.

import { link } from "#link";
import { nearest } from "./controls.js";
import { drawPieces } from "./lettering.js";

export function listenToFiles() {
  addEventListener("click", (event) => {
    const button = nearest(event, "button[data-download]");
    if (button) whileBusy(button, () => link.download(button.dataset.download ?? ""));
    const printer = nearest(event, "[data-prints]");
    if (printer) whileBusy(printer, () => print(JSON.parse(printer.dataset.prints ?? "")));
  });
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.download) return;
    const options = Object.fromEntries(new FormData(form));
    event.preventDefault();
    whileBusy(event.submitter ?? form, () => link.download(form.dataset.download ?? "", options));
  });
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
    const file = target.files[0];
    target.value = ""; // or the same file could not be chosen twice
    const { dataset } = target;
    whileBusy(target, () => link.upload(file, "adds" in dataset, "forGadget" in dataset));
  });
}

/**
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} errand
 */
export async function whileBusy(control, errand) {
  if (control.getAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  await errand();
  control.removeAttribute("aria-busy");
}

/** @param {import("./lettering.js").Layout} layout */
async function print(layout) {
  const paper = /** @type {HTMLSelectElement} */ (document.getElementById("experiment-paper"));
  /** @type {Record<string, string>} */
  const texts = {};
  for (const field of document.querySelectorAll("[data-piece]")) {
    const text = field instanceof HTMLTextAreaElement ? field.value : field.textContent;
    texts[field.getAttribute("data-piece") ?? ""] = text?.trim() ?? "";
  }
  const lettering = await drawPieces(texts, layout);
  await link.download("experiment_board", { paper: paper.value, ...lettering });
}
