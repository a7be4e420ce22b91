use super::backjump::describe_blame;
use super::fine::describe_safety_test;
use super::local::describe_local;
use super::trace::describe_trace;
use super::{explain_rejection, reasons};
use crate::board::Square;
use crate::prose::{Sentence, Tone, grouped, pluralize};
use crate::queens::notation::Naming;
use crate::queens::snapshot::Snapshot;
use crate::search::{Event, Goal, LineChoice, Refuses, Space};

/// A longer tuple would crowd out the rest of the sentence.
const LONGEST_TUPLE: usize = 12;

pub fn describe(snapshot: &Snapshot, naming: Naming) -> Sentence {
    if let Some(moment) = &snapshot.local {
        return describe_local(moment, naming);
    }
    if let Some(moment) = snapshot.trace {
        return describe_trace(snapshot, moment, naming);
    }
    if let Some(sentence) = snapshot.blame.as_ref().and_then(|blame| describe_blame(snapshot, blame, naming))
    {
        return sentence;
    }
    if let Some(test) = snapshot.safety_test {
        return describe_safety_test(test, naming);
    }
    let narrator = Narrator { snapshot, space: &snapshot.space, naming, queens: &snapshot.queens };
    match (snapshot.event, snapshot.square) {
        _ if snapshot.is_solution => narrator.solution(),
        _ if snapshot.is_done => narrator.ending(),
        (Event::Place, Some(square)) => narrator.placement(square),
        (Event::Reject, Some(square)) => narrator.rejection(square),
        (Event::Backtrack, Some(square)) => narrator.lifting(square),
        _ => narrator.opening(),
    }
}

/// The step's sentence, with "Press Run or Step" added before the search has begun.
pub fn describe_with_prompt(snapshot: &Snapshot, naming: Naming) -> Sentence {
    let sentence = describe(snapshot, naming);
    let is_plain_search =
        snapshot.local.is_none() && snapshot.trace.is_none() && snapshot.safety_test.is_none();
    if snapshot.event != Event::Start || snapshot.is_done || snapshot.is_solution || !is_plain_search {
        return sentence;
    }
    sentence.plain(" Press ").with(Tone::Now, "Run").plain(" or ").with(Tone::Now, "Step").plain(".")
}

/// A tuple or a vector after the words that lead up to it, or nothing if it is too long.
fn if_short(lead: &str, entries: &str) -> String {
    if entries.split(',').count() <= LONGEST_TUPLE { format!("{lead} {entries}") } else { String::new() }
}

struct Narrator<'a> {
    snapshot: &'a Snapshot,
    space: &'a Space,
    naming: Naming,
    queens: &'a [Square],
}

impl Narrator<'_> {
    fn opening(&self) -> Sentence {
        let puzzle = match self.naming.n {
            _ if !self.queens.is_empty() => format!(
                "Add {} to the pinned ones, so that no two attack.",
                pluralize(u64::from(self.naming.n) - self.queens.len() as u64, "queen")
            ),
            1 => "Place 1 queen on a board of one square.".to_owned(),
            n => format!("Place {n} queens so that no two share a row, a column or a diagonal."),
        };
        Sentence::default().plain(puzzle + &reasons::first_pruning(self.snapshot))
    }

    fn placement(&self, square: Square) -> Sentence {
        let placed = format!("{} goes on {}", self.naming.queen(square), self.naming.square(square));
        let (sentence, noun) = (Sentence::default().with(Tone::Now, placed), self.naming.order.line_noun());
        let clash = Square::clashes(self.queens).next().filter(|_| self.snapshot.node().line.is_none());
        if let Some((first, second)) = clash {
            let attack = format!("{} attacks {}", self.naming.queen(first), self.naming.queen(second));
            return sentence.plain(" and the full board is tested: ").with(Tone::Attack, attack).plain(".");
        }
        let method = self.space.method;
        let is_fewest = method.line_choice == LineChoice::FewestFree;
        let verdict = match method.refuses {
            Refuses::Never => ". Attacks are not tested until the board is full.".to_owned(),
            Refuses::WipeOut if is_fewest => format!(
                ". Its {noun} has the fewest squares left ({}). No domain becomes empty.",
                reasons::domain_size(self.snapshot)
            ),
            Refuses::WipeOut => format!(": it is free, and every empty {noun} keeps a free square."),
            Refuses::Inconsistent => reasons::pruning(self.snapshot, self.naming),
            Refuses::Attacked if self.space.is_breadth_first() => {
                ": no queen attacks it, so this board joins the queue.".to_owned()
            }
            Refuses::Attacked if self.queens.len() == 1 => ": the board is empty, so it is safe.".to_owned(),
            Refuses::Attacked => ": no queen attacks it.".to_owned(),
        };
        // Under forward checking, the reason for this line is left out, as it has been given already.
        let line =
            reasons::why_this_line(self.snapshot, self.naming).filter(|_| method.refuses != Refuses::WipeOut);
        sentence.plain(verdict + &line.unwrap_or_default() + &reasons::why_this_value(self.snapshot))
    }

    fn rejection(&self, square: Square) -> Sentence {
        let refused = format!("{} can’t go on {}", self.naming.queen(square), self.naming.square(square));
        let sentence = Sentence::default().plain(refused);
        let sentence = match self.snapshot.refusal {
            Some(refusal) => sentence.plain(": ").then(explain_rejection(refusal, self.naming)),
            None => sentence.plain("."),
        };
        let line = reasons::why_this_line(self.snapshot, self.naming).unwrap_or_default();
        sentence.plain(line + &reasons::why_this_value(self.snapshot))
    }

    fn lifting(&self, square: Square) -> Sentence {
        let left = self.space.node(self.space.position(self.queens.iter().chain([&square])));
        let lifted = format!("{} is removed from {}", self.naming.queen(square), self.naming.square(square));
        let sentence = Sentence::default();
        let Some(line) = left.line.map(|line| self.naming.line(line)) else {
            let purpose = if left.is_solution() {
                ", to look for more solutions."
            } else {
                ", as the full board failed its test."
            };
            return sentence.with(Tone::Now, lifted).plain(purpose);
        };
        let reason = if left.is_dead_end() {
            let vector = if_short(" on path", &self.naming.vector(&[self.queens, &[square]].concat()));
            let square = if self.space.method.refuses.looks_ahead() { "possible" } else { "safe" };
            sentence
                .with(Tone::Attack, format!("Dead end{vector}"))
                .plain(format!(": {line} has no {square} square, so "))
        } else {
            sentence.plain(format!("Nothing is left to try in {line}, so "))
        };
        reason.with(Tone::Now, lifted).plain(".")
    }

    fn solution(&self) -> Sentence {
        let name = match (self.space.problem.goal, self.snapshot.tally) {
            (Goal::First, Some(_)) => "First solution".to_owned(),
            (Goal::All, Some(tally)) => format!("Solution {}", grouped(tally.solutions)),
            // After a jump the counters are unknown, so the solution has no number.
            (_, None) => "A solution".to_owned(),
        };
        let found = name + &if_short(",", &self.naming.tuple(self.queens));
        let reason = match self.snapshot.square {
            Some(square) => {
                format!(": {} fills the board, and no two queens attack.", self.naming.queen_on(square))
            }
            None => ": the pinned queens already fill the board.".to_owned(),
        };
        Sentence::default().with(Tone::Solution, found).plain(reason)
    }

    fn ending(&self) -> Sentence {
        let sentence = Sentence::default().plain(match reasons::first_wipe_out(self.space) {
            Some(line) => {
                format!("Before any try, arc consistency leaves {} no value: ", self.naming.line(line))
            }
            None => "Nothing is left to try: ".to_owned(),
        });
        let scope = if self.space.problem.is_plain() {
            format!(" for N = {}.", self.naming.n)
        } else {
            " on this board.".to_owned()
        };
        match self.snapshot.tally.map(|tally| tally.solutions) {
            Some(0) => sentence.plain("there is ").with(Tone::Attack, "no solution").plain(scope),
            Some(found) if self.space.problem.mirror && self.naming.n > 1 => {
                let half = format!(" with Q1 in the first half of its {}", self.naming.order.line_noun());
                // The middle square of an odd board holds its solutions' mirror images too.
                let rest = if self.naming.n.is_multiple_of(2) {
                    format!(". Their mirror images make {} for N = {}.", grouped(2 * found), self.naming.n)
                } else {
                    ". The other solutions are mirror images of these.".to_owned()
                };
                sentence
                    .plain("the search found ")
                    .with(Tone::Solution, pluralize(found, "solution"))
                    .plain(half + &rest)
            }
            Some(found) => sentence
                .plain("the search found ")
                .with(Tone::Solution, pluralize(found, "solution"))
                .plain(scope),
            None => sentence.plain("this is the last step of the search."),
        }
    }
}
