// Keeps the newest release for use with no network, and any older one that a tab still runs.
// The build writes RELEASE and FILES above this line.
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

/**
 * Fails unless the answer is the very file that was built, whatever a portal or a proxy sends in its place.
 * @param {string} file
 * @param {RequestCache} cache
 */
async function fetchVerified(file, cache) {
  const response = await fetch(scope + file, { cache, integrity: FILES[file] });
  // A browser will not open a page from an answer that came by a redirect, so this is a copy.
  return new Response(await response.blob(), response);
}

/** Stores all of the files or none, so a broken download leaves the last release in charge. */
async function storeRelease() {
  const files = Object.keys(FILES);
  // Tries the browser's cache first, to save a download. If that fails the check, the file is downloaded again.
  const responses = await Promise.all(
    files.map((file) => fetchVerified(file, "no-cache").catch(() => fetchVerified(file, "reload"))),
  );
  // Caches are listed oldest first, and a release that is deployed again is the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, index) => cache.put(scope + file, responses[index])));
  await serviceWorker.skipWaiting();
}

/** Each tab holds a lock that is named after its release: see `offline.js`. */
async function dropUnusedReleases() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(OUR_CACHES));
  const older = ours.slice(0, Math.max(0, ours.indexOf(CACHE)));
  const { held = [] } = await navigator.locks.query();
  const inUse = held.map(({ name }) => name?.replace("queenwalk ", OUR_CACHES));
  await Promise.all(older.filter((name) => !inUse.includes(name)).map((name) => caches.delete(name)));
}

/**
 * @param {string} file
 * @param {string} release
 */
const stored = (file, release) => caches.match(scope + file, { cacheName: OUR_CACHES + release, ignoreVary: true });

/**
 * Replaces a stored file with the host's, if that is the right one.
 * @param {string} file
 */
async function mend(file) {
  const response = await fetchVerified(file, "reload");
  await (await caches.open(CACHE)).put(scope + file, response);
}

/**
 * Asks the host first for any file that can change, so a new release shows on the first visit.
 * @param {Request} request
 * @param {string} file
 */
async function respond(request, file) {
  // A tab names its release in the query when it asks for a file with no hash in its name.
  const pinned = await stored(file, new URL(request.url).search.slice(1));
  // A worker takes its address from the response, and the stored one has no query to pass on.
  if (pinned) return new Response(pinned.body, pinned);
  // After a failed start, `boot.js` fetches with `cache: "reload"`. The stored copy is then repaired.
  if (request.cache === "reload" && HASHED.test(file)) await mend(file).catch(console.warn);
  const kept = await stored(file, RELEASE);
  if (!kept) return fetch(request);
  if (HASHED.test(file)) return kept;
  // The query names a release that is not stored yet, so the file must come from the network.
  if (request.mode !== "navigate" && request.url.includes("?")) return fetch(request);
  /** @type {Response | undefined} */
  const fresh = await Promise.race([
    fetch(request).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  return fresh && fresh.status < 500 ? fresh : kept;
}

serviceWorker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
serviceWorker.addEventListener("activate", (event) => {
  event.waitUntil(dropUnusedReleases().then(() => serviceWorker.clients.claim()));
});
serviceWorker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  // Some hosts redirect `x.html` to `x`, so that is the address that visitors keep.
  const file = [path || "index.html", `${path}.html`].find((name) => Object.hasOwn(FILES, name));
  if (!file) return;
  event.respondWith(respond(request, file));
  if (request.mode === "navigate") event.waitUntil(dropUnusedReleases());
});
