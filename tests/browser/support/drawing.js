// Once drawing has taken 16 ms by `Date.now`, Yew puts off all further drawing until a timeout. Whether a test
// then sees the old page or the new would depend on the machine. Nothing else in the page reads that clock.

/** Runs in the page. From then on, an action is drawn before the task that it came in has ended. */
export function drawAtOnce() {
  const now = Date.now();
  Date.now = () => now;
}

/** Runs in the page. From then on, Yew takes every chance to put drawing off, as on a very slow machine. */
export function drawLate() {
  let now = Date.now();
  Date.now = () => (now += 20);
}
