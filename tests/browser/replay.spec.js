// `queenwalk.replay`. The reader itself is tested natively.
import { expect, test } from "./support/fixtures.js";

test("replay gives the placements and the first fault, or an error", async ({ app }) => {
  await app.goto("n=4");
  const replay = (text) => app.call("replay", text);
  expect(await replay("n = 4\n[1]\n[1, 3]\n[1, 3, 2]\n[1, 4]")).toEqual({
    n: 4,
    order: "rows",
    placements: [[1, 1], [2, 3], [3, 2], [2, 4]],
    fault: { kind: "attacked", square: [3, 2] },
  });
  expect((await replay("place 0 1\nplace 1 3\nplace 2 0\nplace 3 2")).fault).toBeNull();
  expect(await replay("2 4 1 3")).toEqual({ error: expect.stringContaining("No search was found") });
});
