// Starts a worker. The query names the tab's release, whose files the service worker then answers with.
/* global importScripts, wasm_bindgen */
importScripts(`worker.js${location.search}`);
fetch(`worker_bg.wasm${location.search}`)
  .then((response) => {
    // Word of each chunk lets the page tell a slow download from one that has stalled.
    const progress = new WritableStream({ write: () => postMessage("loading") });
    return Promise.all([response.clone().body?.pipeTo(progress), wasm_bindgen({ module_or_path: response })]);
  })
  .catch(reportError);
