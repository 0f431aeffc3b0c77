// The dialog that makes a link. Python has written the options of each choice.

import { link } from "#link";
import { nearest } from "../../scripts/controls.js";
import { tell } from "../../scripts/tips.js";

// Any other address works only on this computer, and holds a private token or its user's folders.
const isOnASite = link.form === "standalone" && location.protocol.startsWith("http");
document.documentElement.toggleAttribute("data-on-a-site", isOnASite);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (document.getElementById(`link-${name}`));

function make() {
  const view = field("view").value;
  field("game").disabled = view === "story"; // which has brains of its own
  const chosen = [field("language"), field("game")].filter((each) => each.value && !each.disabled);
  const options = chosen.map((each) => each.value).join("&");
  const page = isOnASite ? location.origin + location.pathname : "";
  field("made").value = `${page}#${view}${options && "?"}${options}`;
}

addEventListener("input", (event) => nearest(event, "#link") && make());
addEventListener("click", (event) => {
  if (nearest(event, "#open-link")) make();
  const button = nearest(event, "#copy-link");
  if (!button) return;
  make();
  field("made").select();
  // Unlike navigator.clipboard, this works on a plain http:// site and in a frame.
  if (document.execCommand("copy")) tell(button.dataset.copied ?? "");
});
