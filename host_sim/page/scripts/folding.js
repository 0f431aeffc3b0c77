// What is out of sight until it is asked for. This browser remembers which have been.
//   data-unfolds   shows that part, or folds it away     data-shows   only shows it

import { whenDrawn } from "./drawn.js";
import { remember, remembered } from "./remembered.js";

const KEY = "matchbox-unfolded";
const unfolded = new Set(remembered(KEY)?.split(" ").filter(Boolean));

/**
 * @param {string} part
 * @param {boolean} wanted
 */
export function unfold(part, wanted = !unfolded.has(part)) {
  if (wanted) unfolded.add(part);
  else unfolded.delete(part);
  remember(KEY, [...unfolded].join(" "));
  mark();
}

function mark() {
  document.documentElement.dataset.unfolded = [...unfolded].join(" ");
  for (const button of document.querySelectorAll("[data-unfolds]")) {
    button.ariaExpanded = String(unfolded.has(button.getAttribute("data-unfolds") ?? ""));
  }
}

mark();
whenDrawn("training", mark);
