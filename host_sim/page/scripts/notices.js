// The shell's notices about the browser. One takes no focus, closes nothing, and can be dismissed.

import { remember, remembered } from "./remembered.js";

const PLACE_KNOWN = "matchbox-brain-place-known";

/** @param {"new-release" | "kept-by-place" | "framed"} name */
export function showNotice(name) {
  const notice = /** @type {HTMLElement} */ (document.getElementById(name));
  notice.hidden = false;
  return notice;
}

for (const button of document.querySelectorAll("[data-hides]")) {
  button.addEventListener("click", () => button.parentElement?.setAttribute("hidden", ""));
}

// Firefox gives each path storage of its own, so a file that has moved finds this mark gone too.
const isKeptByPlace = location.protocol === "file:" && navigator.userAgent.includes("Firefox/");
if (isKeptByPlace && !remembered(PLACE_KNOWN)) {
  const dismiss = showNotice("kept-by-place").querySelector("button");
  dismiss?.addEventListener("click", () => remember(PLACE_KNOWN, "yes"));
}
