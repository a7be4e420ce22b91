// What engines may draw differently: themes, small windows and the Share dialog.
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "./support/test.js";

// WebKitGTK's window gets no narrower.
const PHONE = [450, 800];
const LAPTOP = [1366, 768];

const photograph = async (tab) => PNG.sync.read(await tab.page.screenshot());

/** The colour on the screen at a point, as red, green and blue. */
async function colourAt(tab, x, y) {
  const { data, width } = await photograph(tab);
  const start = 4 * (Math.round(y) * width + Math.round(x));
  return [...data.subarray(start, start + 3)];
}

test("the page and the board follow the theme", async ({ tab }) => {
  await tab.goto("");
  const { x, y, width, height } = await tab.box('svg[aria-label^="Board"]');
  // This is in square (3, 3), which is a light one.
  const offset = Math.min(width, height) / 8;
  const square = () => colourAt(tab, x + width / 2 + offset, y + height / 2 + offset);
  const margin = () => colourAt(tab, 4, y);
  await tab.click("Share and more");

  await tab.choose("Theme", "dark");
  await expect.poll(margin).toEqual([0x14, 0x16, 0x1c]);
  await expect.poll(square).toEqual([0xdc, 0xd6, 0xc6]);

  await tab.choose("Theme", "light");
  await expect.poll(margin).toEqual([0xf5, 0xf4, 0xf0]);
  await expect.poll(square).toEqual([0xf1, 0xea, 0xd9]);
});

test("a phone shows the board, the tree and the buttons at once", async ({ tab }) => {
  await tab.page.resize(...PHONE);
  await tab.goto("n=6");
  await tab.click("Step", "Step");
  await tab.expectState({ step: 2 });
  const board = await tab.box(".board-box");
  const tree = await tab.box(".tree-box");
  const transport = await tab.box(".transport");
  expect(Math.min(board.width, board.height, tree.width, tree.height)).toBeGreaterThan(150);
  expect(board.bottom).toBeLessThanOrEqual(tree.top);
  expect(tree.bottom).toBeLessThanOrEqual(transport.top);
  const root = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
  expect(await tab.page.evaluate(root)).toEqual(PHONE);
});

for (const [name, size] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`the QR code can be scanned from a ${name}`, async ({ tab }) => {
    await tab.page.resize(...size);
    await tab.goto("n=6&step=12");
    await tab.click("Share and more", "Share");
    await tab.box(".qr");
    // On a phone it is below the link.
    await tab.page.evaluate(() => document.querySelector("dialog").scrollBy(0, innerHeight));
    const scan = async () => {
      const { data, width, height } = await photograph(tab);
      return jsQR(data, width, height)?.data;
    };
    await expect.poll(scan).toBe(`${tab.url}#n=6&step=12`);
  });
}
