// The Lesson view's grid of results. Python checks each field, which has data-group and data-round.

import { link } from "#link";
import { nearest } from "./controls.js";

export function listenToClassroom() {
  addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.dataset.round) return;
    const [group, round] = [Number(target.dataset.group), Number(target.dataset.round)];
    link.send({ do: "classroom", step: "enter", group, round, typed: target.value });
  });
  // Results come in a round at a time, so Enter goes down the column, as in a spreadsheet.
  addEventListener("keydown", (event) => {
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    const { group, round } = nearest(event, "input[data-round]")?.dataset ?? {};
    if (!step || !round) return;
    event.preventDefault();
    const next = document.querySelector(
      `[data-group="${Number(group) + step}"][data-round="${round}"]`,
    );
    if (next instanceof HTMLInputElement) {
      next.focus();
      next.select();
    }
  });
}
