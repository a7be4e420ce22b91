// The rule that nothing a user made disappears unannounced.
import { expect } from "@playwright/test";

/** Runs in the page. What is stored, what the fields for the user's own words hold, and what the page says. */
export async function readWork() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const stored = (key) => JSON.parse(localStorage.getItem(`queenwalk.v1.${key}`));
  const typed = (label) => all(`[aria-label="${label}"]:is(input, textarea)`).map((field) => field.value);
  const talk = stored("talk")?.talk ?? { title: "", moments: [] };
  return {
    // Each kind of work as a list of its pieces.
    pieces: {
      // A size that was only passed through has a copy of another's queens, and no history.
      hand: Object.entries(stored("hand")?.boards ?? {}).flatMap(([n, { history, moves }]) =>
        history.length > 1 ? moves.boards.map(({ queens }) => `${n}: ${JSON.stringify(queens)}`) : [],
      ),
      draw: (stored("draw") ?? []).flatMap(({ exercise, moves }) => [...moves].map((sign, at) => `${exercise} ${at} ${sign}`)),
      practice: (stored("practice") ?? []).flatMap(({ answered }) => Array(answered).fill("answer")),
      check: [...(stored("check")?.text ?? "")],
      marking: [...(stored("marking")?.text ?? "")],
      talk: [...talk.title, ...talk.moments.flatMap(({ title, text, answer }) => ["moment", ...title, ...text, ...answer])],
    },
    // Each pair is what is on screen, if anything, and what is stored of it.
    fields: [
      // A program that came in a link is kept by that link until it is edited.
      [/program=/.test(await window.queenwalk.link()) ? [] : typed("Boards to check"), [stored("check")?.text ?? ""]],
      [typed("Hand-ins"), [stored("marking")?.text ?? ""]],
      [typed("Title of the talk"), [talk.title]],
      [typed("Heading"), talk.moments.map(({ title }) => title)],
      [typed("Caption"), talk.moments.map(({ text }) => text)],
    ],
    alerts: all("[role=alert]").map((alert) => alert.textContent.trim()),
    offersUndo: all(".check-input button").some((button) => button.textContent === "Undo"),
  };
}

/** The deeds by which a user asks for some of each kind of work to go. */
const REMOVALS = {
  hand: /^click Earlier version/,
  draw: /^click (Undo|Start again|Try again|Earlier version)|^press Control\+z/,
  practice: /^click (Try again|Earlier version)/,
  check: /^click Undo| in Boards to check$/,
  marking: /^click Clear the hand-ins| in Hand-ins$/,
  talk: /^click (Undo|Remove|New talk|Earlier version)| in (Title of the talk|Heading|Caption|Answer)$/,
};

function missing(before, after) {
  const left = [...after];
  return before.filter((piece) => !left.includes(piece) || !left.splice(left.indexOf(piece), 1));
}

export function expectWorkKept(before, deed, after) {
  for (const [shown, stored] of after.fields) if (shown.length > 0) expect(stored, "what is stored").toEqual(shown);
  const isAnnounced = after.alerts.some((alert) => /is full|not store|damaged/.test(alert));
  for (const [kind, removal] of Object.entries(REMOVALS)) {
    if (isAnnounced || removal.test(deed) || (kind === "check" && after.offersUndo)) continue;
    expect(missing(before.pieces[kind], after.pieces[kind]), `what was lost of “${kind}”`).toEqual([]);
  }
}
