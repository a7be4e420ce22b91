// A user who does things at random, with the real mouse and keys.
import { handIns } from "./data.js";

const KEYS = [
  ...["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown", "PageDown", "PageDown", "PageUp", "Home", "End", "Escape"],
  ...["Control+z", ..."kkxusntq"],
];
const TEXTS = {
  "Boards to check": ["2 4 1 3\n", "n = 4\n[1]\n[1, 3]\n[1, 3, 2]\n[1, 4]\n", "place 0 1\nplace 1 3\nremove 1 3\n", "♛ <b>"],
  "Numbers": ["{2, 3, 5}, d = 5", "1 1 x"],
  "Edges or adjacency matrix": ["a-b, b-c, c-a", "0 1\n1 0", "a-"],
  "Hand-ins": [`${handIns[0]}\n`, `${handIns[1].slice(0, -9)}\n`, "no link\n"],
};
const WORDS = ["4", "5", "6", "0", "-1", "<b>Zoë</b>"];

const CONTROLS = ":is(button, summary, [type=checkbox], a[href^='#']:not([target]))";
/** Where a run stops depends on time. The rest take seconds, or leave the page. */
const AVOIDED = "^(Run$|Count|Work|Estimate|Export|Download|Print|Copy(?! into))";

/** Runs in the page. One of the elements that a hand could reach, and a point on it. */
function reach({ selector, avoided, draws: [which, across, down] }) {
  const nameOf = (element) => (element.ariaLabel ?? element.textContent).trim() || element.labels?.[0]?.textContent || "";
  const all = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter(
    (element) => !element.disabled && element.checkVisibility() && !new RegExp(avoided).test(nameOf(element)),
  );
  const element = all[Math.floor(which * all.length)];
  if (!element) return null;
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [x + across * width, y + down * height].map(Math.round);
  if (!element.contains(document.elementFromPoint(...point))) return null;
  window.reached = element;
  return { name: nameOf(element).slice(0, 40), point, options: element.options?.length };
}

export class RandomUser {
  constructor(page, seed) {
    this.page = page;
    this.state = (Math.imul(seed, 0x9e3779b1) >>> 2) + 1;
  }

  /** Park and Miller's generator. */
  random() {
    this.state = (this.state * 48_271) % 0x7fffffff;
    return this.state / 0x7fffffff;
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  reach(selector) {
    const inside = () => 0.1 + 0.8 * this.random();
    return this.page.evaluate(reach, { selector, avoided: AVOIDED, draws: [this.random(), inside(), inside()] });
  }

  /** Does one thing, and says what. */
  async act() {
    const actions = [
      [9, () => this.click(`main ${CONTROLS}:not(.tabs *, .tree-card *), dialog ${CONTROLS}`)],
      [1, () => this.click(CONTROLS)],
      [20, () => this.click("details[open] :is(button, [type=checkbox])")],
      [9, () => this.click(".playable")],
      [2, () => this.click('svg.board, svg[aria-label^="State-space tree"]')],
      [5, () => this.press()],
      [4, () => this.type()],
      [2, () => this.choose()],
      [1, () => this.travel()],
    ].flatMap(([weight, action]) => Array(weight).fill(action));
    // An action that finds nothing to act on says nothing.
    return (await this.pick(actions)()) ?? this.act();
  }

  async click(selector) {
    const found = await this.reach(selector);
    if (!found) return null;
    await this.page.mouse.click(...found.point);
    return `click ${found.name} at ${found.point}`;
  }

  async press() {
    const key = this.pick(KEYS);
    const focus = await this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.localName);
    await this.page.keyboard.press(key);
    return `press ${key} in ${focus}`;
  }

  async type() {
    const found = await this.reach(":is(textarea, input:not([type=checkbox], [type=file], [type=range])):not([readonly])");
    if (!found) return null;
    const text = this.pick(TEXTS[found.name] ?? WORDS);
    await this.page.mouse.click(...found.point);
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press("Enter");
    return `type ${JSON.stringify(text)} in ${found.name}`;
  }

  /** The list of a select is a window of the system, and out of the mouse's reach. */
  async choose() {
    const found = await this.reach("select");
    if (!found) return null;
    const select = await this.page.evaluateHandle(() => window.reached);
    const [value] = await select.selectOption({ index: Math.floor(this.random() * found.options) });
    return `choose ${value} for ${found.name}`;
  }

  async travel() {
    const way = this.pick(["Back", "Back", "Forward"]);
    if (!(await this.page.evaluate((way) => window.navigation[`canGo${way}`], way))) return null;
    await this.page[`go${way}`]();
    return `go ${way}`;
  }
}
