// Where the page scrolls, it brings up whatever the open piece of How it works is about.

import { whenDrawn } from "../../scripts/drawn.js";

const CARDS = { "beside-game": ".game", "beside-boxes": ".brain", "beside-record": ".record" };

function showWhatIsExplained() {
  for (const [side, card] of Object.entries(CARDS)) {
    if (document.querySelector(`#help[open].${side}`))
      document.querySelector(card)?.scrollIntoView();
  }
}

whenDrawn("dialogs/help", showWhatIsExplained);
addEventListener("toggle", showWhatIsExplained, true);
