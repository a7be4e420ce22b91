// The page as a visitor and a script see it: accessible names, and `window.queenwalk`.
import { expect } from "@playwright/test";

const IN_THE_MENU = ["Share", "Export", "Present", "Help"];

export class Queenwalk {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator('svg[aria-label^="Board"]');
    this.tree = page.locator('svg[aria-label^="State-space tree"]');
    this.sentence = page.locator(".sentence");
    this.status = page.locator("#status");
    this.more = page.getByTitle("Share and more");
    this.size = page.getByRole("spinbutton", { name: "Queens", exact: true });
    this.solutions = page.getByRole("button", { name: /^Solution \d/ });
    // A live region may stand empty until it has something to say.
    this.notices = page.getByRole("alert").filter({ hasText: /\S/ });
  }

  /** Loads the page at `link`: settings for the fragment, or a query that starts with `?`. */
  async goto(link = "") {
    await this.page.goto(this.url + (link === "" || link.startsWith("?") ? link : `#${link}`));
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.waitForFunction(() => window.queenwalk !== undefined);
  }

  /** Waits for a few frames: enough for a redraw, or for a stray run to give itself away. */
  async painted() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** Where an element is on screen, once it has stopped moving. */
  async restingBox(locator) {
    let box = await locator.boundingBox();
    await expect(async () => {
      const before = box;
      await this.painted();
      box = await locator.boundingBox();
      expect(box).toEqual(before);
    }).toPass({ timeout: 30_000, intervals: [0] });
    return box;
  }

  /** Calls a function of the script interface. */
  call(name, ...args) {
    return this.page.evaluate(([name, args]) => window.queenwalk[name](...args), [name, args]);
  }

  state() {
    return this.call("state");
  }

  /** Waits until the state has these fields. */
  async expectState(fields) {
    await expect.poll(() => this.state()).toMatchObject(fields);
  }

  /** The settings in the address bar's fragment. */
  address() {
    return Object.fromEntries(new URLSearchParams(new URL(this.page.url()).hash.slice(1)));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  select(name) {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) {
      // While presenting there is no such menu, and Share is a button of its own.
      if (IN_THE_MENU.includes(name) && (await this.page.locator(".header").count()) > 0) await this.menuItem(name);
      else await this.button(name).click();
    }
  }

  async menuItem(name) {
    await this.more.click();
    await this.page.getByRole("button", { name: new RegExp(`^${name} `) }).click();
  }

  /** Goes to a screen of the Explore menu. */
  async explore(name) {
    await this.page.getByText("Explore", { exact: true }).click();
    await this.page.getByRole("button", { name: new RegExp(`^${name} `) }).click();
  }

  /** Picks a value in the header's menu or the Method menu, and closes the menu again. */
  async setOption(name, value) {
    if (name === "Fill") {
      await this.page.getByLabel(/^Method: /).click();
      await this.page.getByRole("button", { name: /^Rows, columns/ }).click();
    } else {
      await this.more.click();
    }
    await this.select(name).selectOption(value);
    await this.page.keyboard.press("Escape");
  }

  /** The middle of a square on screen. The board is 400 of its picture's 425 units, after 22 for labels. */
  async middleOf(n, row, column) {
    const { x, y, width, height } = await this.restingBox(this.board);
    const side = Math.min(width, height);
    const along = (index) => ((22 + (400 * (index - 0.5)) / n) * side) / 425;
    return [x + (width - side) / 2 + along(column), y + (height - side) / 2 + along(row)];
  }

  async setSize(n) {
    await this.size.fill(String(n));
    await this.size.blur();
  }

  /** Opens "Copy as text", and gives the field that a worker fills in with one form. */
  async solutionsAsText(form) {
    await this.click("Copy as text");
    await this.select("Form").selectOption(form);
    return this.page.getByRole("textbox", { name: "Solutions as text" });
  }
}

/** The squares of a tuple: `queensAt(2, 4)` is `[[1, 2], [2, 4]]`. */
export function queensAt(...columns) {
  return columns.map((column, index) => [index + 1, column]);
}
