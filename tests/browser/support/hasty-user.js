// A user who does things at random, and waits for nothing. It lives inside the page, where an action takes no round trip.

/**
 * Runs in the page, and so may use nothing from outside itself. Leaves `window.hastyUser`.
 * `links` are good links, which it opens, mixes and mangles.
 */
export function installHastyUser({ seed, links }) {
  const KEYS = [
    ...[" ", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown", "PageDown", "PageUp", "Home", "End"],
    ...["Enter", "Escape", "Delete", "Backspace", "F5", ..."sunp[]+-0fb?qzyx"],
  ];
  // No size from 12 to 16, whose trees take seconds to count.
  const NUMBERS = [..."0123456789", "10", "20", "32", "33", "77", "981", "5,000", "-1", "2.5", "1e3", "9".repeat(25)];
  const JUNK = ["", " ", "end", "-", ",", "%", "%ff", "&", "=", "#", "?", "♛", "\u202e", "<b>", "1-1,1-2", "40-40"];
  const BOARDS = [
    ...["(2, 4, 1, 3)\n", "(3, 4, 1, 2)\n", "[1, 3, 5, 0, 2, 4]\n", "[0, -1, -1, -1, -1]\n", "b4 d5\n", "Q\n"],
    ...[". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n", "0 1 0\n0 0 0\n1 0\n", "1Q2/3Q/Q3/2Q1\n", "(1, 1) (40, 2)\n"],
  ];
  const pairs = links.flatMap((link) => link.split("&"));

  // These open windows of the browser's own, which nobody here could close.
  window.print = () => {};
  Element.prototype.requestFullscreen = async () => {};

  // Park and Miller's generator.
  let state = (Math.imul(seed, 0x9e3779b1) >>> 2) + 1;
  const random = () => (state = (state * 48_271) % 0x7fffffff) / 0x7fffffff;
  const below = (limit) => Math.floor(random() * limit);
  const pick = (items) => items[below(items.length)];
  const weighted = (entries) => entries.flatMap(([weight, item]) => Array(weight).fill(item));
  const some = (most, make) => Array.from({ length: 1 + below(most) }, make);

  const nameOf = (element) => (element.ariaLabel ?? element.textContent).slice(0, 30) || element.localName;
  const fire = (element, Kind, type, details) =>
    element.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...details }));

  /** One of the elements that a hand could reach: an open dialog shuts out the rest. */
  function reach(selector) {
    const all = (document.querySelector("dialog[open]") ?? document).querySelectorAll(selector);
    return pick([...all].filter((element) => !element.disabled && element.checkVisibility()));
  }

  function enter(field, value) {
    field.focus();
    field.value = value;
    fire(field, InputEvent, "input");
    // Now and then the field is left half edited.
    if (field.localName === "select" || random() < 0.9) fire(field, Event, "change");
    return `enter ${JSON.stringify(value)} in ${nameOf(field)}`;
  }

  function pointIn(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { clientX: x + random() * width, clientY: y + random() * height, pointerId: 1, isPrimary: true };
  }

  function follow(link) {
    location.hash = link;
    return `follow #${link}`;
  }

  function click(selector) {
    const control = reach(selector);
    control?.focus();
    control?.click();
    return control && `click ${nameOf(control)}`;
  }

  function press() {
    const key = pick(KEYS);
    const target = (random() < 0.5 && reach("[tabindex]")) || document.querySelector("dialog[open]") || document.body;
    target.focus();
    fire(target, KeyboardEvent, "keydown", { key, ctrlKey: "zy".includes(key), shiftKey: random() < 0.1 });
    return `press "${key}" on ${target.ariaLabel ?? target.localName}`;
  }

  function choose() {
    const select = reach("select");
    return select && enter(select, pick(select.options).value);
  }

  function type() {
    const field = reach(":is(textarea, input:not([type=checkbox], [type=file])):not([readonly])");
    if (!field) return;
    if (field.type === "range") return enter(field, Math.round(random() * field.max));
    if (field.type === "textarea") return enter(field, some(4, () => pick(random() < 0.9 ? BOARDS : JUNK)).join(""));
    return enter(field, pick(random() < 0.85 ? NUMBERS : JUNK));
  }

  function point() {
    const picture = reach("svg[aria-label], [role=option], [role=application]");
    if (!picture) return;
    const from = pointIn(picture);
    const to = random() < 0.7 ? from : pointIn(picture);
    fire(picture, PointerEvent, "pointermove", from);
    fire(picture, PointerEvent, "pointerdown", from);
    for (const type of ["pointermove", "pointerup", "click"]) fire(picture, PointerEvent, type, to);
    return `${from === to ? "tap" : "drag"} ${nameOf(picture)}`;
  }

  function scroll() {
    const picture = reach("svg[aria-label], [role=listbox]");
    if (!picture) return;
    const turn = { deltaX: below(600) - 300, deltaY: below(4000) - 2000, ctrlKey: random() < 0.2 };
    if (fire(picture, WheelEvent, "wheel", { ...pointIn(picture), ...turn })) picture.scrollBy(0, turn.deltaY);
    return `scroll ${nameOf(picture)}`;
  }

  function editLink() {
    const pair = () => (random() < 0.7 ? pick(pairs) : pick(pairs).replace(/=.*/, () => `=${pick(pick([NUMBERS, JUNK]))}`));
    const link = [location.hash.slice(1), ...some(3, pair)].join("&");
    const cut = below(link.length);
    return follow(random() < 0.8 ? link : link.slice(0, cut) + pick(JUNK) + link.slice(cut + below(3)));
  }

  // An action that finds nothing to act on returns nothing.
  const ACTIONS = weighted([
    [24, () => click(":is(button, summary, [type=checkbox]):not(header *)")],
    [7, () => click("header :is(button, summary, [type=checkbox], a[href^='#'])")],
    [3, () => click("dialog [aria-label=Close]")],
    [14, press],
    [6, choose],
    [8, type],
    [10, point],
    [3, scroll],
    [2, editLink],
    [1, () => follow(pick(links))],
  ]);

  // The page redraws in a microtask, hears workers and links in a task, and paints, slowly, in a frame.
  const PAUSES = weighted([
    [10, (resolve) => queueMicrotask(resolve)],
    [4, (resolve) => scheduler.postTask(resolve)],
    [1, (resolve) => requestAnimationFrame(resolve)],
  ]);

  window.hastyUser = {
    /** All that it has done, in words. */
    deeds: [],
    size: () => ({ width: 320 + below(1280), height: 320 + below(680) }),
    async act(count) {
      const total = this.deeds.length + count;
      // A panic takes the app out of the page.
      while (this.deeds.length < total && document.getElementById("app")) {
        const deed = pick(ACTIONS)();
        if (!deed) continue;
        this.deeds.push(deed);
        await new Promise(pick(PAUSES));
      }
    },
  };
}
