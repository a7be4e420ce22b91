//! What a student is told about their own moves.

use crate::board::Square;
use crate::choice::Choice;
use crate::prose::{Sentence, Tone, pluralize};
use crate::queens::narration::{describe, explain_rejection};
use crate::queens::notation::Naming;
use crate::queens::setup::BoardSetup;
use crate::queens::snapshot::Snapshot;
use crate::search::{Event, Goal, LineChoice, Order, Problem, Refusal};

pub fn describe_setup(setup: &BoardSetup, naming: Naming) -> Sentence {
    let (sentence, mut clashes) = (Sentence::default(), Square::clashes(&setup.queens));
    if let Some((first, second, attack)) = clashes.next().and_then(|(a, b)| Some((a, b, a.attack(b)?))) {
        let pair = format!("{} and {} attack each other", naming.square(first), naming.square(second));
        let others = match clashes.count() {
            0 => ".".to_owned(),
            more => format!(", as well as {}.", pluralize(more as u64, "other pair")),
        };
        return sentence
            .plain("The queens on ")
            .with(Tone::Attack, pair)
            .plain(format!(" along a {attack}{others}"));
    }
    match (setup.queens.len() as u64, u64::from(naming.n)) {
        (0, n) => sentence.plain(format!(
            "Place {} so that no two attack. Pick a square to place or remove a queen.",
            pluralize(n, "queen")
        )),
        (placed, n) if placed == n => sentence
            .with(Tone::Solution, "Solved!")
            .plain(format!(" {}: no two queens attack.", naming.tuple(&setup.queens))),
        (placed, n) => sentence.plain(format!("{placed} of {n} queens, and no two attack.")),
    }
}

/// What to do next on a board of one's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Pending,
    Place(Square),
    RemoveAttacked(Square),
    Backtrack(Square),
    Unsolvable,
}

pub fn describe_hint(hint: Hint, naming: Naming) -> Sentence {
    Sentence::default().with(Tone::Now, "Hint: ").plain(match hint {
        Hint::Pending => "looking for one…".to_owned(),
        Hint::Place(square) => format!("a queen on {} leads to a solution.", naming.square(square)),
        Hint::RemoveAttacked(queen) => {
            format!("remove the queen on {}, which is attacked.", naming.square(queen))
        }
        Hint::Backtrack(queen) => {
            format!(
                "no solution has all these queens. Backtrack: remove the queen on {}.",
                naming.square(queen)
            )
        }
        Hint::Unsolvable => "this board has no solution at all.".to_owned(),
    })
}

/// Why a guess is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    BoardIsFull,
    /// The line that is being filled.
    WrongLine(u8),
    Blocked,
    Refused(Refusal),
    /// The method never tries that square.
    NotTried,
    AlreadyTried,
    NotTheFirst,
    /// The line that still has a square to take.
    TooSoonToRemove(u8),
}

/// The verdict on the last guess, or else what has just happened.
pub fn describe_practice(
    snapshot: &Snapshot,
    mistake: Option<(Mistake, Option<Square>)>,
    was_right: bool,
    naming: Naming,
) -> Sentence {
    let sentence = Sentence::default();
    let Some((mistake, square)) = mistake else {
        if snapshot.event == Event::Start && !snapshot.is_done {
            return sentence.plain("The search is about to begin.");
        }
        let mut sentence = if was_right { sentence.with(Tone::Solution, "Right. ") } else { sentence };
        sentence.0.extend(describe(snapshot, naming).0);
        return sentence;
    };
    sentence.with(Tone::Attack, "Not right. ").plain(describe_mistake(mistake, square, naming))
}

/// All that decides the right answer to an exercise, apart from what its board shows.
pub fn describe_task(problem: &Problem) -> String {
    let (line, goal) = (
        problem.order.line_noun(),
        if problem.goal == Goal::First { "Stop at the first solution" } else { "Find all solutions" },
    );
    let order = if problem.info().line_choice == LineChoice::FewestFree {
        format!("the {line} with the fewest safe squares first")
    } else {
        format!("{line} by {line}")
    };
    let mirror =
        if problem.mirror { format!(" Q1 stays in the first half of its {line}.") } else { String::new() };
    format!("{}, {order}. {goal}.{mirror}", problem.method.title())
}

pub(super) fn describe_mistake(mistake: Mistake, square: Option<Square>, naming: Naming) -> String {
    let square = square.map(|square| naming.square(square)).unwrap_or_default();
    match mistake {
        Mistake::BoardIsFull => "The board is full, so no queen can be added.".to_owned(),
        Mistake::WrongLine(line) => {
            format!("The search is filling {}. Place a queen there, or backtrack.", naming.line(line))
        }
        Mistake::Blocked => format!("{square} is blocked."),
        Mistake::Refused(Refusal::Attacked(queen, attack)) => {
            format!("{} attacks {square} along a {attack}.", naming.queen_on(queen))
        }
        Mistake::Refused(refusal) => {
            format!("No queen can go on {square}: {}", explain_rejection(refusal, naming))
        }
        Mistake::NotTried => format!("This search never tries {square} here."),
        Mistake::AlreadyTried => {
            format!("{square} has been tried with these queens, and all that follows from it.")
        }
        Mistake::NotTheFirst => {
            let side = if naming.order == Order::Rows { "left" } else { "top" };
            format!(
                "{square} is safe, but squares are tried from the {side}, and an earlier one is safe too."
            )
        }
        Mistake::TooSoonToRemove(line) => {
            format!("There is still a square in {} that takes a queen.", naming.line(line))
        }
    }
}
