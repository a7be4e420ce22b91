// Tells when the page has nothing left to do, so that what happens next does not depend on the machine's speed.

/** Runs in the page, before it starts. Leaves `window.comeToRest`. */
export function watchForRest() {
  const busy = new Set();

  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  window.requestAnimationFrame = (callback) => {
    const frame = request((time) => {
      busy.delete(frame);
      callback(time);
    });
    busy.add(frame);
    return frame;
  };
  window.cancelAnimationFrame = (frame) => {
    busy.delete(frame);
    cancel(frame);
  };

  // A worker is busy until it has said its name, and from each job to its answer.
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      busy.add(this);
      this.addEventListener("message", ({ data }) => data !== "loading" && busy.delete(this));
    }

    postMessage(...args) {
      busy.add(this);
      super.postMessage(...args);
    }

    terminate() {
      busy.delete(this);
      super.terminate();
    }
  };

  window.comeToRest = async () => {
    for (;;) {
      await new Promise((resolve) => request(() => setTimeout(resolve)));
      const link = await window.queenwalk.link();
      // A talk may play for a long time, and would end there too.
      if (/[#&](lesson|talk)=/.test(link) && (await window.queenwalk.state()).running) await window.queenwalk.step(1e9);
      // This has the address written now, and not after a delay.
      dispatchEvent(new Event("blur"));
      if (busy.size === 0 && link === location.href) return;
    }
  };
}
