// What a control does is written on it:
//   data-action   sends that to Python          data-opens, data-closes   a dialog
//   data-hold     is a button of the gadget     data-page                 one of PAGE_JOBS
//   data-picks    asks for a file, with the field that has that id
//   aria-disabled does nothing but say why, which is its aria-description

import { link } from "#link";
import { openDialog } from "./dialogs.js";
import { unfold } from "./folding.js";
import { tell } from "./tips.js";

/** @type {Record<string, () => unknown>} */
const PAGE_JOBS = {
  full_screen: () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen?.(),
  take_over: () => link.takeOver(),
};

/** @type {Map<string | number, number>} the button that each key or finger is holding down */
const holders = new Map();

/** @param {HTMLElement} control */
export function work(control) {
  if (control.getAttribute("aria-disabled")) {
    tell(control.getAttribute("aria-description") ?? "");
    return;
  }
  tell("");
  const { action, opens, closes, page, focuses, picks, unfolds, shows } = control.dataset;
  if (action) link.send(JSON.parse(action));
  if (closes !== undefined) control.closest("dialog")?.close();
  if (!control.hasAttribute("popovertarget")) closeMenu();
  if (unfolds) unfold(unfolds);
  if (shows) unfold(shows, true);
  if (opens) openDialog(opens);
  if (focuses) document.getElementById(focuses)?.focus({ preventScroll: true });
  if (picks) document.getElementById(picks)?.click();
  if (page) PAGE_JOBS[page]();
}

function closeMenu() {
  /** @type {HTMLElement | null} */ (document.querySelector(":popover-open"))?.hidePopover();
}

/**
 * @param {string | number} holder a key's code, or a pointer's id
 * @param {number} button
 */
export function hold(holder, button) {
  letGo(holder);
  holders.set(holder, button);
  link.send({ do: "hold", button, down: true });
}

/** @param {string | number} holder */
export function letGo(holder) {
  const button = holders.get(holder);
  if (holders.delete(holder) && ![...holders.values()].some((held) => held === button)) {
    link.send({ do: "hold", button, down: false });
  }
}

export function letGoOfAll() {
  for (const holder of holders.keys()) letGo(holder);
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null} the nearest such element to where it happened
 */
export function nearest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}
