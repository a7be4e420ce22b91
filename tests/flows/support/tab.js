// What a user does in a tab, in terms of the few things that firefox.js and webkit.js both offer as a `page`.
import { expect } from "@playwright/test";


/** Runs in the page. The middle of the first element at the path that a click would reach. */
function reachableMiddle(path) {
  const found = document.evaluate(path, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  for (let index = 0; index < found.snapshotLength; index++) {
    const element = found.snapshotItem(index);
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (width > 0 && element.contains(document.elementFromPoint(...middle))) return middle;
  }
  return null;
}

export class Tab {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async goto(link, address = this.url) {
    await this.page.navigate(`${address}#${link}`);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.until(() => window.queenwalk !== undefined);
    }

  /** Waits until the script has a truthy result in the page, and returns that. */
  async until(script, ...args) {
    let result;
    const run = async () => (result = await this.page.evaluate(script, ...args));
    await expect.poll(run, { message: `${script} ${args}`, intervals: [50] }).toBeTruthy();
    return result;
  }

  call(name, ...args) {
    return this.page.evaluate((name, args) => window.queenwalk[name](...args), name, args);
  }

  /** Clicks the controls with these names, with the real pointer. */
  async click(...names) {
    for (const name of names) {
      const path = `//*[self::button or self::summary][@aria-label="${name}" or normalize-space()="${name}" or strong="${name}"]`;
      await this.page.clickAt(...(await this.until(reachableMiddle, path)));
    }
  }

  /** Types over the text of a field. */
  async fill(label, text) {
    await this.page.clickAt(...(await this.until(reachableMiddle, `//*[@aria-label="${label}"]`)));
    await this.page.evaluate(() => document.activeElement.select());
    await this.page.type(text);
  }

  /** Chooses in a select, whose list is a window of the system and out of the pointer's reach. */
  async choose(label, value) {
    const choose = (label, value) => {
      const select = document.querySelector(`select[aria-label="${label}"]`);
      if (select) select.value = value;
      return select?.value === value && select.dispatchEvent(new Event("change", { bubbles: true }));
    };
    await this.until(choose, label, value);
  }

  /** Waits for the element, and returns its place in the window. */
  box(selector) {
    return this.until((selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON(), selector);
  }

  async expectState(fields) {
    await expect.poll(() => this.call("state")).toMatchObject(fields);
  }

  async expectText(text) {
    await expect.poll(() => this.page.evaluate(() => document.getElementById("app").textContent)).toContain(text);
  }
}
