// The Lesson view's grid of results, which works as a spreadsheet does. Python reads each entry.

import { nearest } from "../../scripts/controls.js";
import { sendEdit } from "../../scripts/typing.js";

const CELL = "input[data-round]";
const MOST_PASTED = 4000; // letters: far more than any block that fits
/** @type {Record<string, [number, number]>} down, and across */
const STEPS = {
  Enter: [1, 0], // results come in a round at a time
  ArrowDown: [1, 0],
  ArrowUp: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** @param {Event} event */
const cellOf = (event) => /** @type {HTMLInputElement | null} */ (nearest(event, CELL));

// Typing replaces what a cell held.
for (const arriving of ["focusin", "click"]) {
  addEventListener(arriving, (event) => cellOf(event)?.select());
}
addEventListener("keydown", (event) => {
  const { group, round } = cellOf(event)?.dataset ?? {};
  if (!round || !(event.key in STEPS)) return;
  event.preventDefault();
  const [down, across] = event.key === "Enter" && event.shiftKey ? [-1, 0] : STEPS[event.key];
  const next = `wins-${Number(group) + down}-${Number(round) + across}`;
  document.getElementById(next)?.focus();
});
addEventListener("paste", (event) => {
  const cell = cellOf(event);
  if (!cell) return;
  event.preventDefault();
  const value = event.clipboardData?.getData("text").slice(0, MOST_PASTED) ?? "";
  sendEdit({ ...JSON.parse(cell.dataset.types ?? ""), step: "paste", value });
});
