// A site's copy for working offline, and word of a newer one.

import { showNotice } from "../scripts/notices.js";

export async function keepOffline() {
  const script = document.querySelector("meta[name=offline]")?.getAttribute("content");
  const workers = script && navigator.serviceWorker;
  if (!workers) return;
  let keeper = workers.controller; // none on a first visit, whose page is the newest
  workers.addEventListener("controllerchange", () => {
    if (keeper) showNotice("new-release");
    keeper = workers.controller;
  });
  const registration = await workers.register(script);
  // A browser looks only when the page is opened, and a tab may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(console.warn);
  });
}
