// Every export, put through the program that it is meant for.
import { consume, need, pagesOf, sizeOf, typeset } from "./support/consumers.js";
import { test, expect } from "./support/fixtures.js";

const BOUNDED = "method=bounded&goal=first&nodes=numbers&number=unpruned&marks=bound&edges=1&step=end";
const TREES = [
  "n=1",
  "step=20",
  "step=end",
  BOUNDED,
  "goal=first&number=placed&marks=under&step=end",
  "n=6&method=mrv&labels=chess&tree=whole&step=end",
  "nodes=vectors&step=end",
  "n=8&step=981",
  "n=24&step=5000",
];

async function* exports(app, kind, links = TREES) {
  await app.goto();
  for (const link of links) {
    await app.call("open", link);
    yield [link, await app.call("export", kind)];
  }
}

for (const kind of ["tree-svg", "board-svg"]) {
  test(`rsvg-convert draws ${kind}`, async ({ app }) => {
    need("rsvg-convert");
    for await (const [link, svg] of exports(app, kind, [...TREES, "n=8&tree=whole&step=end"])) {
      const [width, height] = svg.match(/"0 0 (\d+) (\d+)"/).slice(1).map(Number);
      expect(sizeOf(consume("figure.svg", svg, "rsvg-convert")), link).toEqual({ width, height });
    }
  });
}

test("dot lays out the root and a node for every try", async ({ app }) => {
  need("dot");
  for await (const [link, dot] of exports(app, "tree-dot")) {
    const plain = String(consume("tree.dot", dot, "dot", "-Tplain"));
    const [nodes, edges] = [/^node /gm, /^edge /gm].map((start) => plain.match(start)?.length ?? 0);
    const { done, tries } = await app.state();
    expect(edges, link).toBe(nodes - 1);
    if (done) expect(edges, link).toBe(tries);
    if (link === BOUNDED) expect(String(consume("tree.dot", dot, "dot", "-Tsvg"))).toMatch(/>x₄=3<[^]*>24<[^]*>B</);
  }
});

test("pdflatex sets each tree on one page, up to the largest", async ({ app }) => {
  need("pdflatex", "pdftotext");
  test.setTimeout(180_000);
  const largest = ["n=7&method=bounded&edges=1&number=tried&tree=whole&step=end", "n=8&method=mrv&tree=whole&step=end"];
  for await (const [link, tex] of exports(app, "tree-tikz", [...TREES, ...largest])) {
    const pages = pagesOf(typeset(tex));
    expect(pages, link).toHaveLength(1);
    if (link === "step=end") expect(pages[0]).toMatch(/\(2, 4, 1, 3\)[^]*\(3, 1, 4, 2\)/);
    if (link === BOUNDED) expect(pages[0].replace(/B\s+bounded/, "").match(/B/g)).toHaveLength(7);
    if (link === BOUNDED) expect(pages[0]).toContain("bounded");
  }
});

test("the worksheet prints as a blank tree, with its key on the next page", async ({ app, page }) => {
  need("pdftotext");
  await app.goto();
  await app.click("Export", "Handout", "Worksheet");
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await app.click("Print");
  await expect(page).toHaveTitle("printed");
  for (const format of ["A4", "Letter"]) {
    const [blank, key, ...more] = pagesOf(await page.pdf({ format, preferCSSPageSize: true }));
    expect(blank).toMatch(/4 queens[^]*Name:/);
    expect(blank).not.toMatch(/\(2, 4|Export/);
    expect(key).toMatch(/Answer key[^]*\(2, 4, 1, 3\)/);
    expect(more).toEqual([]);
  }
});
