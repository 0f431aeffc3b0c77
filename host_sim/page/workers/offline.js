// The site's service worker. It keeps a copy of the page, so that one visit is enough.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const CACHE = `${SITE} $EDITION`;

async function keepThisEdition() {
  const cache = await caches.open(CACHE);
  await cache.add(new Request(SITE, { cache: "no-cache" }));
  await worker.skipWaiting();
}

async function dropOtherEditions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${SITE} `) && name !== CACHE) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(SITE, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepThisEdition()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherEditions()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === SITE || address === `${SITE}index.html`) event.respondWith(answer(event.request));
});
