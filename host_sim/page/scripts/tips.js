// One line in a corner, for hints and refusals, so that nothing ever covers the gadget.

const SHOWN_MS = 5000;
const HINT_AFTER_MS = 700;

let timer = 0;
let hinting = false;

/** @param {string} text nothing takes the tip away */
export function tell(text) {
  clearTimeout(timer);
  hinting = false;
  for (const tip of document.querySelectorAll(".tip")) tip.textContent = "";
  const inDialog = [...document.querySelectorAll("dialog[open] .tip")].pop();
  const tip = inDialog ?? document.getElementById("tip");
  if (!tip || !text) return;
  tip.textContent = text;
  timer = setTimeout(tell, SHOWN_MS, "");
}

/** @param {HTMLElement | null} control the one that the mouse has come to rest on */
export function hint(control) {
  const text = control?.getAttribute("aria-description") ?? control?.dataset.hint;
  if (hinting || text) tell("");
  if (!text) return;
  hinting = true;
  timer = setTimeout(() => {
    tell(text);
    hinting = true;
  }, HINT_AFTER_MS);
}
