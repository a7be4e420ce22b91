// Once drawing has taken 16 ms by `Date.now`, Yew puts off all further drawing until a timeout.

/** Runs in the page. From then on, Yew takes every chance to put drawing off, as on a very slow machine. */
export function drawLate() {
  let now = Date.now();
  Date.now = () => (now += 20);
}
