// The Experiment view's fields, and its board pages.
//   data-piece    is a piece of writing         data-chooses   a menu: its action, less the value
//   data-prints   downloads the board pages     data-turns     leads to another screen

import { link } from "#link";
import { nearest } from "./controls.js";
import { whileBusy } from "./files.js";
import { drawPieces } from "./lettering.js";

export function listenToExperiment() {
  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLTextAreaElement && target.dataset.piece) {
      const { piece, number } = target.dataset;
      const text = target.value;
      link.send({ do: "experiment", step: "write", number: Number(number), piece, text });
    } else if (target instanceof HTMLSelectElement && target.dataset.chooses) {
      link.send({ ...JSON.parse(target.dataset.chooses), value: target.value });
    }
  });
  addEventListener("click", (event) => {
    const printer = nearest(event, "[data-prints]");
    if (printer) whileBusy(printer, () => print(JSON.parse(printer.dataset.prints ?? "")));
    if (nearest(event, "[data-turns]:not([aria-disabled])")) {
      // The button is about to go, so the focus starts again from the top.
      const title = /** @type {HTMLElement} */ (document.getElementById("experiment-title"));
      title.tabIndex = -1;
      title.focus();
    }
  });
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
