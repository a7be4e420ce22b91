// Keeps one whole release for use with no network. The build writes RELEASE and FILES above this line.
/* global RELEASE, FILES */
"use strict";

const serviceWorker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const { scope } = serviceWorker.registration;

/** Caches belong to the origin, which other copies of the site may share. No address holds a space. */
const OUR_CACHES = `queenwalk ${scope} `;
const CACHE = OUR_CACHES + RELEASE;

/** A name with a hash of the content in it, which therefore never goes stale. */
const HASHED = /-[0-9a-f]{12,}[._]/;

/** How long to wait on a network that is there but does not answer. */
const PATIENCE_MS = 2000;

/** Stores all of the files or none, so a broken download leaves the last release in charge. */
async function storeRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(scope + file, { cache: "no-cache" })));
  await serviceWorker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OUR_CACHES) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await serviceWorker.clients.claim();
}

/**
 * Asks the host first for any file that can change, so a new release shows on the first visit.
 * @param {Request} request
 * @param {string} file
 */
async function respond(request, file) {
  const stored = await caches.match(scope + file, { cacheName: CACHE, ignoreVary: true });
  if (!stored) return fetch(request);
  if (HASHED.test(file)) return stored;
  /** @type {Response | undefined} */
  const fresh = await Promise.race([
    fetch(request).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return fresh && fresh.status < 500 ? fresh : stored;
}

serviceWorker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
serviceWorker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
serviceWorker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  const file = path === "index.html" ? "" : path;
  if (FILES.includes(file)) event.respondWith(respond(request, file));
});
