// The only script of the sandboxed frame. It starts a worker, which then talks to the page through a port.

addEventListener("message", ({ data: { script, files }, ports, source }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.postMessage(files, [...ports]);
  addEventListener("pagehide", () => worker.terminate());
});
