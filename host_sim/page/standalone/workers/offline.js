// The site's service worker. It keeps a copy of the page, so that one visit is enough.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const CACHE = `${SITE} $EDITION`;

async function keepThisEdition() {
  const page = await fetch(SITE, { cache: "no-cache" });
  // One that is still being uploaded must not replace a whole one. The browser will try again.
  if (!page.ok || !(await page.clone().text()).includes("</html>")) throw Error("not whole");
  await (await caches.open(CACHE)).put(SITE, page);
  await worker.skipWaiting();
}

async function replaceOtherEditions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${SITE} `) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim(); // so that a tab on its first visit hears of the next edition too
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(SITE, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisEdition()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOtherEditions()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === SITE || address === `${SITE}index.html`) event.respondWith(answer(event.request));
});
