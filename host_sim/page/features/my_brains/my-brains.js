// The forms of My brains. Python checks what they hold, and says what is wrong.
//   form[data-sends]    its fields are added to that action
//   button[data-fills]  puts those values into its form

import { link } from "#link";
import { nearest } from "../../scripts/controls.js";

export function listenToBrains() {
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.sends) return;
    event.preventDefault();
    link.send({ ...Object.fromEntries(new FormData(form)), ...JSON.parse(form.dataset.sends) });
  });
  addEventListener("click", (event) => {
    const button = nearest(event, "button[data-fills]");
    for (const [name, value] of Object.entries(JSON.parse(button?.dataset.fills ?? "{}"))) {
      const field = button?.closest("form")?.elements.namedItem(name);
      /** @type {HTMLInputElement} */ (field).value = value;
      /** @type {HTMLInputElement} */ (field).dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
}

/**
 * Each step replaces the one before, and with it whatever had the focus.
 * @param {string} name a dialog's
 */
export function focusOnNewStep(name) {
  const dialog = document.querySelector(`#${name}[open]`);
  if (!dialog || dialog.contains(document.activeElement)) return;
  const first = dialog.querySelector("[autofocus]");
  if (first instanceof HTMLElement) first.focus();
  if (first instanceof HTMLInputElement) first.select();
}
