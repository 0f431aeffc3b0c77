// The forms of My brains. Python checks what they hold, and says what is wrong.
//   form[data-sends]    its fields are added to that action
//   button[data-fills]  puts those values into its form

import { link } from "#link";
import { nearest } from "../../scripts/controls.js";
import { whenDrawn } from "../../scripts/drawn.js";
import { focusOnNewStep } from "../../scripts/focus.js";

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
whenDrawn("dialogs/brains", () => focusOnNewStep("my-brains"));
