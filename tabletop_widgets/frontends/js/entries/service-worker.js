/** Gives the site's front page when the network does not. site/downloads.js keeps it. */

const PATIENCE_MS = 3000;
const worker = /** @type {any} */ (self);
const home = new URL(".", location.href);

/** @param {Request} request */
async function frontPage(request) {
  const kept = await (await caches.open(`tabletop-widgets ${home.pathname}`)).match(home);
  // The browser's own cache might hold a page whose files the host no longer has.
  const fresh = fetch(request.url, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise((give) => setTimeout(give, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer instanceof Response && answer.ok && !answer.redirected ? answer : kept;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const page = new URL(request.url).pathname.replace(/index\.html$/, "");
  if (request.mode !== "navigate" || page !== home.pathname) return;
  // JupyterLite's own listener follows in this file, and has everything else.
  event.stopImmediatePropagation();
  event.respondWith(frontPage(request));
});
