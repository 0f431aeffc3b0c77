// A key works whichever control names it in data-keys: in the open dialog, or else on the page.

import { hold, letGo, nearest, work } from "./controls.js";

const PRESSING = ["Space", "Enter", "NumpadEnter"];
const SCROLLING = ["ArrowUp", "ArrowDown", "Home", "End"];

export function listenToKeys() {
  addEventListener("keydown", down);
  addEventListener("keyup", (event) => letGo(event.code));
}

/** @param {KeyboardEvent} event */
function down(event) {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const focused = PRESSING.includes(event.code) && nearest(event, "[data-hold]");
  const control = focused || (leftToTheBrowser(event) ? null : controlFor(event));
  if (!control) return;
  event.preventDefault();
  if (event.repeat && control.dataset.repeats === undefined) return;
  if (control.dataset.hold) hold(event.code, control);
  else work(control);
}

/** @param {KeyboardEvent} event */
function leftToTheBrowser(event) {
  if (nearest(event, "select, input[type=number], input[type=text]")) return true;
  // Whatever started the training is dimmed now, so Space goes past it to Stop.
  if (event.code === "Space" && nearest(event, "[aria-disabled], #boxes, #slider")) return false;
  if (PRESSING.includes(event.code)) return event.target !== document.body;
  if (SCROLLING.includes(event.code)) {
    const scrolls = document.documentElement.scrollHeight > innerHeight;
    return scrolls && !nearest(event, "#boxes, #slider");
  }
  return event.key.length === 1 && !document.querySelector("#shortcuts:checked");
}

/**
 * A Latin letter means itself, wherever the keyboard has it. Any other key goes by its place.
 * @param {KeyboardEvent} event
 * @returns {HTMLElement | undefined}
 */
function controlFor(event) {
  const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  const dialog = [...document.querySelectorAll("dialog[open]")].pop() ?? null;
  /** @type {NodeListOf<HTMLElement>} */
  const controls = document.querySelectorAll(`[data-keys~="${CSS.escape(code)}"]`);
  return [...controls].find(
    (each) => each.closest("dialog") === dialog && !each.closest("[inert]"),
  );
}
