// What must never be seen on any screen: text that is cut or overlaps, a control out of reach, a highlight out of view.

/** Runs in the page. Gives one line for each blemish. */
export function findBlemishes() {
  const found = [];
  const name = (element) => `${element.tagName.toLowerCase()} “${(element.ariaLabel ?? element.textContent).slice(0, 32)}”`;
  const styles = new Map();
  const styleOf = (element) => styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  // What is there only for a screen reader has a clip path.
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && lineage(element).every((each) => styleOf(each).clipPath === "none");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const pokesOut = (box, frame, [from, to], slack) => box[from] < frame[from] - slack || box[to] > frame[to] + slack;
  const [ACROSS, DOWN] = [["left", "right"], ["top", "bottom"]];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  /** Whether part of a box can never be seen. Scrolling reaches it only where a list or a page scrolls down. */
  function isCut(element, box, mayScroll) {
    const axes = new Set([ACROSS, DOWN]);
    for (const frame of lineage(element)) {
      for (const axis of axes) {
        const overflow = styleOf(frame)[axis === DOWN ? "overflowY" : "overflowX"];
        const scrolls = ["auto", "scroll"].includes(overflow) && (axis === DOWN || frame.matches(".shelf, .paper, .totals"));
        if (scrolls && mayScroll) axes.delete(axis);
        else if (overflow !== "visible" && pokesOut(box, frame.getBoundingClientRect(), axis, axis === DOWN ? 3 : 1)) return true;
      }
    }
    return [...axes].some((axis) => pokesOut(box, screen, axis, 1));
  }

  const texts = [];
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    // A picture places its own labels, and the model's tests check those.
    if (!node.data.trim() || element.closest("svg, textarea, option")) continue;
    const block = lineage(element).find((each) => styleOf(each).display !== "contents");
    if (!isShown(block)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const mayScroll = !element.closest(".talk-words, .lesson-words");
    for (const box of range.getClientRects()) {
      // A space at the end of a wrapped line may hang over the edge.
      if (styleOf(block).whiteSpace === "pre-wrap") box.width -= parseFloat(styleOf(block).fontSize);
      if (isCut(block, box, mayScroll)) found.push(`cut: ${name(element)}`);
      else if (!isCut(block, box, false)) texts.push({ element, box });
    }
    if (parseFloat(styleOf(block).fontSize) < 11) found.push(`tiny: ${name(element)}`);
  }

  const overlap = (a, b, [from, to]) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const covers = (a, b) => overlap(a, b, ACROSS) > 2 && overlap(a, b, DOWN) > Math.min(a.height, b.height) * 0.4;
  texts.forEach((one, index) => {
    const other = texts.slice(index + 1).find((other) => covers(one.box, other.box));
    if (other) found.push(`overlap: ${name(one.element)} and ${name(other.element)}`);
  });

  const ruler = document.createElement("canvas").getContext("2d");
  for (const control of all("#app :is(button, summary, select, a, input:not(.unseen), textarea)")) {
    const box = control.getBoundingClientRect();
    if (isCut(control.parentElement, box, true)) found.push(`out of reach: ${name(control)}`);
    if (isCut(control.parentElement, box, false)) continue;
    const [{ x, y, width, height }] = control.getClientRects();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(top) && !control.closest("label")?.contains(top)) found.push(`covered: ${name(control)}`);
    const hidden = control.matches(".button") && texts.find((text) => !control.contains(text.element) && covers(box, text.box));
    if (hidden) found.push(`overlap: ${name(control)} and ${name(hidden.element)}`);
    if (control.matches("select")) {
      const { fontWeight, fontSize, fontFamily, letterSpacing, paddingLeft, paddingRight } = styleOf(control);
      ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      ruler.letterSpacing = `${parseFloat(letterSpacing) || 0}px`;
      const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      if (ruler.measureText(control.selectedOptions[0].text).width > room + 1) found.push(`cut: ${name(control)}`);
    }
  }

  for (const mark of all(":is(.highlight, .picked-right) path, .in-lesson .listing [aria-current], .held-still .watch li")) {
    const box = mark.getBoundingClientRect();
    const frame = (mark.ownerSVGElement ?? mark).getBoundingClientRect();
    const isOutside = [ACROSS, DOWN].some((axis) => pokesOut(box, frame, axis, 8));
    if (isOutside || isCut(mark.closest("div"), mark.ownerSVGElement ? frame : box, false)) found.push(`out of view: ${name(mark)}`);
  }
  for (const picture of all("svg.board, svg.tree, .histogram, .chart")) {
    const { width, height } = picture.getBoundingClientRect();
    if (Math.min(width, height) < 56) found.push(`tiny: ${name(picture)}`);
  }
  return [...new Set(found)];
}
