// The mouse and fingers, and the clicks that a keyboard or a screen reader makes.

import { link } from "#link";
import { hold, letGo, letGoOfAll, nearest, work } from "./controls.js";
import { hint } from "./tips.js";

const WAKE_MS = 5000;

/** @type {HTMLElement | null} */
let lastClicked = null;
/** @type {string | undefined} */
let lastMeaning;
/** @type {HTMLElement | null} */
let hovered = null;
/** @type {string | undefined} */
let pointedBox;
/** @type {EventTarget | null} */
let pressed = null;
let stirred = false;

export function listenToPointers() {
  addEventListener("click", click);
  addEventListener("pointerdown", down);
  addEventListener("pointerup", (event) => letGo(event.pointerId));
  addEventListener("pointercancel", (event) => letGo(event.pointerId));
  addEventListener("pointermove", move);
  addEventListener("keydown", () => {
    stirred = true;
  });
  addEventListener("blur", letGoOfAll);
  addEventListener("contextmenu", (event) => {
    if (nearest(event, "[data-hold]")) event.preventDefault();
  });
  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.id === "slider") {
      link.send({ do: "travel", to: target.valueAsNumber });
    }
  });
  // Someone who is reading has not walked away, so even a locked gadget keeps their game.
  setInterval(() => {
    if (stirred || document.querySelector("dialog[open]")) link.send({ do: "wake" });
    stirred = false;
  }, WAKE_MS);
}

/** @param {MouseEvent} event */
function click(event) {
  const box = nearest(event, "[data-box]");
  if (box) link.send({ do: "pick", box: Number(box.dataset.box) });
  // Outside its sheet, and not the end of a drag that began inside.
  // Nor the second half of a double click, when the first has made the sheet shorter.
  const outside = event.target === pressed && event.detail < 2;
  if (event.target instanceof HTMLDialogElement && outside) event.target.close();
  const control = nearest(event, "button, [data-action], [aria-disabled]");
  // Half of a double click may land on a control that was not there for the first half.
  const meaning = control?.dataset.action;
  const stray = event.detail > 1 && (control !== lastClicked || meaning !== lastMeaning);
  // A pointer has already held and released a gadget's button. A screen reader has not.
  const held = control?.dataset.hold && event.detail > 0;
  [lastClicked, lastMeaning] = [control, meaning];
  if (control && !stray && !held) work(control);
}

/** @param {PointerEvent} event */
function down(event) {
  pressed = event.target;
  hint(null);
  const button = nearest(event, "[data-hold]");
  if (button && event.button === 0) hold(event.pointerId, Number(button.dataset.hold));
}

/** @param {PointerEvent} event */
function move(event) {
  stirred = true;
  if (event.pointerType !== "mouse") return;
  const control = nearest(event, "[data-hint], [aria-description]");
  if (control !== hovered) hint(control);
  hovered = control;
  const box = nearest(event, "[data-box]")?.dataset.box;
  if (box !== pointedBox) link.send({ do: "point", box: box && Number(box) });
  pointedBox = box;
}
