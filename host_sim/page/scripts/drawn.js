// Telling a feature's script that one of its parts has just been drawn.

const drawn = new EventTarget();

/**
 * @param {string} part
 * @param {() => void} job
 */
export function whenDrawn(part, job) {
  drawn.addEventListener(part, job);
}

/** @param {string} part */
export function noteDrawn(part) {
  drawn.dispatchEvent(new Event(part));
}
