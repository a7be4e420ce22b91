// Reads the drawn board back from its SVG, so that a test can say what is on each square.

/**
 * What the board shows. A square is `row-column`, from 1, and lists are sorted.
 *
 * - `squares`: a string a row, with `Q` for a queen, `!` for one in the colour of attack, `q` for one in
 *   outline, `x` for the mark of an attacked square, the last letter of the name of what removed it, and `.` for nothing.
 * - `rays`: the pairs of squares that a ray of attack joins.
 * - `framed` and `deadEnds`: the rows framed as being filled, and as having no free square.
 * - `numbers`: the number written on each square that has one.
 * - `counts`: the number written at the end of each row that has one.
 */
export function readBoard(board) {
  return board.evaluate((svg) => {
    const n = Number(svg.getAttribute("aria-label").match(/\d+/)[0]);
    const grid = svg.querySelector('path[fill="var(--light-square)"]').getBBox();
    const rowAt = ({ y }) => Math.ceil(((y - grid.y) / grid.height) * n);
    const columnAt = ({ x }) => Math.ceil(((x - grid.x) / grid.width) * n);
    const squareAt = (point) => `${rowAt(point)}-${columnAt(point)}`;
    const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

    // All outlines of one paint share a path.
    const outlines = (ink, filter = "") =>
      [...svg.querySelectorAll(`path[stroke="var(--${ink})"]${filter}`)]
        .flatMap((path) => path.getAttribute("d").split(/(?=M)/))
        .map((data) => {
          const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
          path.setAttribute("d", data);
          const ends = [0, path.getTotalLength()].map((length) => path.getPointAtLength(length));
          const centre = middle(path.getBBox());
          path.remove();
          return { ends, centre };
        });
    const framedRows = (ink) => outlines(ink, ":not([stroke-dasharray])").map(({ centre }) => rowAt(centre));

    const rows = Array.from({ length: n }, () => Array(n).fill("."));
    const put = (point, sign) => (rows[rowAt(point) - 1][columnAt(point) - 1] = sign);
    for (const { centre } of outlines("piece-mark")) put(centre, "x");
    for (const queen of svg.querySelectorAll(".queen")) {
      const { e: x, f: y } = queen.transform.baseVal[0].matrix;
      const isAttacked = queen.getAttribute("color") === "var(--piece-attack)";
      put({ x, y }, queen.matches(".lifted") ? "q" : isAttacked ? "!" : "Q");
    }

    const [numbers, counts] = [{}, {}];
    for (const text of svg.querySelectorAll("text:not(.queen text)")) {
      const at = middle(text.getBBox());
      if (columnAt(at) > n) counts[rowAt(at)] = Number(text.textContent);
      else if (/^(Q\d+|AC)$/.test(text.textContent)) put(at, text.textContent.at(-1));
      else if (rowAt(at) >= 1 && columnAt(at) >= 1) numbers[squareAt(at)] = Number(text.textContent);
    }

    const rays = outlines("piece-attack", "[stroke-dasharray]").map(({ ends }) => ends.map(squareAt).sort().join(" "));
    return {
      squares: rows.map((row) => row.join("")),
      rays: rays.sort(),
      framed: framedRows("piece-now").sort(),
      deadEnds: framedRows("piece-attack").sort(),
      numbers,
      counts,
    };
  });
}
