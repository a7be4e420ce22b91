// Starts a worker. The query names the build, which keeps the files of another release out of the cache.
/* global importScripts, wasm_bindgen */
importScripts(`worker.js${location.search}`);
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(reportError);
