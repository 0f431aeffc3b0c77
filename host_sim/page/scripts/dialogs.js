// A dialog hides the page's banners, so they move into whichever is on top. None ever closes one.

const banners = /** @type {HTMLElement} */ (document.querySelector(".banners"));
const home = banners.parentElement;

/** @type {HTMLDialogElement[]} in the order that they were opened */
let opened = [];

export function listenToDialogs() {
  addEventListener("close", placeBanners, true);
}

export function topDialog() {
  opened = opened.filter((dialog) => dialog.open && dialog.isConnected);
  return opened.at(-1) ?? null;
}

/** @param {string} name */
export function openDialog(name) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById(name));
  dialog.showModal();
  opened.push(dialog);
  placeBanners();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function placeBanners() {
  const place = topDialog()?.querySelector(".banner-place") ?? home;
  if (banners.parentElement !== place) place?.prepend(banners);
}
