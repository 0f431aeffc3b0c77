// Inside another site's frame, which may be sandboxed. A page cannot ask what its sandbox allows.

import { showNotice } from "./notices.js";

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

/**
 * Without allow-forms there is no submit event. Ours go nowhere, so the event is all they need.
 * Enter in a field comes here too, as a click on the form's button.
 * @param {MouseEvent} event
 */
function submitByHand(event) {
  const submitter = buttonOf(event);
  if (!submitter?.form || submitter.type !== "submit") return;
  event.preventDefault();
  if (!submitter.form.reportValidity()) return;
  submitter.form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, submitter }));
}

/**
 * Without allow-downloads a file is dropped, and nothing is heard of it.
 * @param {MouseEvent} event
 */
function explainDownload(event) {
  if (buttonOf(event)?.closest("[data-download]")) showNotice("framed");
}

if (self !== top) {
  addEventListener("click", submitByHand);
  addEventListener("click", explainDownload);
  if (origin === "null" && location.protocol !== "file:") showNotice("framed");
}
