// Ties the page to the service worker and the single file. A build that made them names them in <meta>s.
(() => {
  "use strict";

  /** @param {string} name */
  const announced = (name) => document.querySelector(`meta[name="${name}"]`)?.getAttribute("content");
  const singleFile = announced("single-file");
  const workerFile = announced("service-worker");
  const release = announced("release");

  /** Long enough for the first view to be drawn, and for its workers to be fetched. */
  const SETTLE_MS = 1000;

  /** Long enough for the browser to have begun reading a download. */
  const KEEP_MS = 60_000;

  /** @param {string} file */
  function keepForOffline(file) {
    // Plain HTTP and some private windows have no service workers, and the page works without one.
    setTimeout(() => navigator.serviceWorker?.register(file).catch(console.warn), SETTLE_MS);
  }

  /** The service worker keeps a release for as long as some tab holds its lock. */
  function holdRelease() {
    const untilLeft = () => new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
    navigator.locks?.request(`queenwalk ${release}`, { mode: "shared" }, untilLeft).catch(console.warn);
  }

  /**
   * Chromium's own download passes the service worker by, and so would fail with no network.
   * @param {MouseEvent} event
   */
  async function downloadThroughCache(event) {
    const link = event.target;
    if (!(link instanceof HTMLAnchorElement) || link.getAttribute("href") !== singleFile) return;
    event.preventDefault();
    const response = await fetch(`${link.href}?${release}`).catch(() => undefined);
    // If the fetch failed, the browser downloads the plain link, and reports any error itself.
    const href = response?.ok ? URL.createObjectURL(await response.blob()) : link.href;
    Object.assign(document.createElement("a"), { href, download: link.download }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  }

  // A sandboxed frame or a local file may not fetch the program, so the single file takes over.
  if (singleFile && (origin === "null" || location.protocol === "file:")) {
    location.replace(singleFile + location.search + location.hash);
  } else if (workerFile) {
    addEventListener("queenwalk-ready", () => keepForOffline(workerFile));
    addEventListener("pageshow", holdRelease);
    addEventListener("click", downloadThroughCache);
  }
})();
